import type { Flow, FlowKind } from '../../model/map';
import { byText, humanise } from '../../text/words';
import type { Operation } from '../events';
import { nounsOfRoute, singular } from '../nouns';
import { identityOf } from './identity';
import { namingOf } from './naming';

/** A flow that this map found, before it is reconciled with those that are stored. */
export type Candidate = Omit<Flow, 'id' | 'status' | 'reason' | 'missing' | 'history' | 'who'> & {
  /** The id of the action on its page that starts it. */
  action: string;
};

const PRIORITIES: Record<FlowKind, Flow['priority']> = {
  ...{ create: 'high', edit: 'high', delete: 'high', change: 'high', lifecycle: 'high' },
  ...{ refuse: 'medium', search: 'medium', filter: 'medium', download: 'medium', combined: 'medium' },
  ...{ sort: 'low', page: 'low' },
};

const folderOf = (page: string): string => nounsOfRoute(page).slice(0, 2).map(humanise).join('/') || 'General';

export function candidateOf(operation: Operation): Candidate {
  const { login, page, action, arrange, act, observed, effect } = operation;
  const naming = namingOf(operation);
  const priority = effect.is === 'refusal' && effect.fault === 'invalid' ? 'low' : PRIORITIES[naming.kind];
  return {
    ...naming,
    priority,
    folder: folderOf(page),
    page,
    login,
    identity: identityOf(operation),
    arrange,
    act,
    assert: observed,
    action,
  };
}

/** Of two ways to do one thing, the better is on the page of its records, needs no record's id, and is shorter. */
export function byMerit(a: Candidate, b: Candidate): number {
  const marks = ({ page, object, kind, arrange, act }: Candidate): number[] => [
    Number(singular(nounsOfRoute(page).at(-1) ?? '') !== object),
    page.split(':id').length,
    arrange.length,
    // A pager is tried the better, the further it goes.
    kind === 'page' ? -act.length : act.length,
  ];
  const [own, other] = [marks(a), marks(b)];
  return own.map((mark, at) => mark - (other[at] ?? 0)).find(Boolean) ?? byText(`${a.page} ${a.action}`, `${b.page} ${b.action}`);
}
