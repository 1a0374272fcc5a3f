// Each step and expectation as a call of the player's, which a replay makes and a spec spells out.
import type { Expectation, Flow, Step, Target, Values } from '../../model/map';
import type { Player } from './player';

export type Argument = string | number | string[] | { values: Values } | { target: Target };

export interface PlayerCall {
  method: keyof Player;
  args: Argument[];
}

function callOfStep(step: Step): PlayerCall {
  if (step.do === 'open') return { method: 'open', args: [step.path] };
  if (step.do === 'key') return { method: 'key', args: [step.value] };
  return { method: step.do, args: [{ target: step.on }, ...('value' in step ? [step.value] : [])] };
}

export function callOfExpectation(expected: Expectation): PlayerCall {
  switch (expected.that) {
    case 'writes': {
      const { request, with: values, times } = expected;
      const rest = times > 1 ? [{ values }, times] : Object.keys(values).length > 0 ? [{ values }] : [];
      return { method: 'expectWrite', args: [request, ...rest] };
    }
    case 'reads':
      return { method: 'expectRead', args: [expected.request, { values: expected.with }] };
    case 'saves':
      return { method: 'expectSaved', args: [expected.request] };
    case 'writes-nothing':
      return { method: 'expectNoWrite', args: [] };
    case 'shows':
      return { method: 'expectText', args: [expected.text] };
    case 'hides':
      return { method: 'expectNoText', args: [expected.text] };
    case 'lists':
      return { method: 'expectRows', args: [expected.rows] };
    case 'disabled':
      return { method: 'expectDisabled', args: [{ target: expected.on }] };
    case 'invalid':
      return { method: 'expectInvalid', args: [{ target: expected.on }] };
    case 'downloads':
      return { method: 'expectDownload', args: [expected.type, ...(expected.lines.length > 0 ? [expected.lines] : [])] };
    case 'stores':
      return { method: 'expectStored', args: [expected.key] };
  }
}

export const callsOfSteps = (steps: readonly Step[]): PlayerCall[] =>
  steps.flatMap((step) => [callOfStep(step), ...(step.expect ?? []).map(callOfExpectation)]);

export const targetsIn = (calls: readonly PlayerCall[]): Target[] =>
  calls.flatMap(({ args }) => args.flatMap((arg) => (typeof arg === 'object' && 'target' in arg ? [arg.target] : [])));

export type Script = Pick<Flow, 'login' | 'creates' | 'arrange' | 'act' | 'assert'>;

export const scriptOf = ({ login, creates, arrange, act, assert }: Script): Script => ({ login, creates, arrange, act, assert });

export const callsOfScript = ({ arrange, act, assert }: Script): PlayerCall[] => [
  ...callsOfSteps([...arrange, ...act]),
  ...assert.map(callOfExpectation),
];
