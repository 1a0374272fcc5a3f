import type { Operation } from '../../src/map/events';
import { candidateOf } from '../../src/map/outline/candidate';
import { reconcile, type Found } from '../../src/map/outline/reconcile';
import type { Flow, Target } from '../../src/model/map';

type Given = Partial<Omit<Operation, 'control'>> & { control?: Partial<Operation['control']> };

export const targetOf = (label: string, more: Partial<Target> = {}): Target => ({
  ...{ page: '/orders', key: `button:${label}`, label, role: 'button', by: 'role', name: label },
  ...more,
});

/** An operation on a list of orders, done with the control of this label. */
export const operation = (label: string, effect: Operation['effect'], given: Given = {}): Operation => ({
  ...{ login: '', page: '/orders', action: label, noun: 'orders', words: 'orders', effect },
  arrange: [{ do: 'open', path: '/orders' }],
  act: [{ do: 'press', on: targetOf(label) }],
  observed: [{ that: 'shows', text: 'Done' }],
  ...given,
  control: { label, field: '', testId: '', repeated: false, isToggle: false, isField: false, ...given.control },
});

export const writes = (request: string, parameters: string[] = []): Operation['effect'] => ({ is: 'write', request, parameters });
export const refuses = (field: string, label: string, fault: 'missing' | 'invalid' = 'missing'): Operation['effect'] => ({
  ...{ is: 'refusal', request: 'POST /api/orders' },
  ...{ field, label, fault },
});
export const withForm = (fields = ['name'], isPrefilled = false): Given => ({
  form: { fields, isPrefilled, bearers: { emails: [] } },
  submit: 'Save',
});

export const foundOf = (each: Operation): Found => ({ ...candidateOf(each), who: [''] });
export const flowsOf = (operations: Operation[], stored: Flow[] = []): Flow[] =>
  reconcile(stored, operations.map(foundOf), new Map(), '2031-01-01');
