import { trialOf } from '../../driver/probes/probe';
import { stepsOf } from '../../match/steps';
import type { Call } from '../../model/observation';
import type { Trial } from '../../model/trial';
import type { Check, Exercise, Surveyed } from '../check';
import { byEndpoint, isAnsweredRead, subjectOf } from '../network/endpoints';
import { unobserved, type Outcome } from '../outcome';
import { ALL_FAULTS, FAULTS, isFailure, isFault, isOddity, isUnread, type Fault } from './faults';
import { judgeFault } from './judge';
import { otherAnswersProbe, type OtherAnswers } from './other-answers';
import { faultProbe, type FaultTrial } from './probe';
import { doubtfulReplies, judgeRefusal } from './refusal';
import { isRefused } from './reply';

const REFUSED = 'refused';

/** An answer without a list cannot be emptied, nor one without text be made long. Only the screen's own record can be unknown. */
function applies(fault: Fault, endpoint: string, calls: Call[], route: string): boolean {
  if (fault === 'not-found') return route.includes('/:') && endpoint.endsWith('/:id');
  // What an answer that was not read holds is unknown, so its checks count.
  return !isOddity(fault) || calls.some((call) => isUnread(call) || call.oddities?.some((oddity) => oddity === fault));
}

function faultsOf({ observation, route, isShell, sharedEndpoints }: Surveyed): [string, string][] {
  return [...(observation ? byEndpoint(observation, route) : [])]
    .filter(([endpoint, calls]) => calls.every(isAnsweredRead) && sharedEndpoints.includes(endpoint) === isShell)
    .flatMap(([endpoint, calls]) =>
      ALL_FAULTS.filter((fault) => applies(fault, endpoint, calls, route)).map((fault): [string, string] => [
        `${subjectOf(endpoint)}/${fault}`,
        `${endpoint} ${FAULTS[fault]}`,
      ]),
    );
}

const asTimed = (outcome: Outcome): Outcome => ({
  ...outcome,
  differences: outcome.differences.map((difference) => ({ ...difference, timed: true })),
});

export const states: Check = {
  viewports: ['desktop'],
  subjects: (surveyed) =>
    Object.fromEntries([
      ...faultsOf(surveyed),
      ...surveyed.actions
        .filter(({ seen }) => seen?.after.calls.some(isRefused))
        .map(({ subject, title }) => [`${subject}/${REFUSED}`, `${title}, refused by the server`]),
    ]),
  exercise(subject, setting): Exercise<Trial, OtherAnswers> | Exercise<FaultTrial> | Outcome {
    const [, what = '', fault = ''] = /^(.*)\/([^/]*)$/.exec(subject) ?? [];
    const { unit, isRerun } = setting;
    if (fault === REFUSED) {
      const steps = stepsOf(what);
      return {
        probe: trialOf(steps, unit.rules),
        followUp(trials) {
          const replies = doubtfulReplies(steps, trials);
          return replies && otherAnswersProbe(steps, unit.rules, trials, replies);
        },
        judge: (trials, scene, earlier, others) => asTimed(judgeRefusal(steps, trials, scene, earlier, others)),
      } satisfies Exercise<Trial, OtherAnswers>;
    }
    if (!isFault(fault)) return unobserved(`"${subject}" names no request and fault. Run "parity plan".`);
    const planned = ALL_FAULTS.filter((each) => each === fault || Object.hasOwn(unit.known.states ?? {}, `${what}/${each}`));
    // A failure is told from the empty and the loading state, so a rerun needs those too. Its own comes last, for the screenshot.
    const told = isFailure(fault) ? planned.filter((each) => each === 'empty' || each === 'loading') : [];
    return {
      probe: faultProbe(what, isRerun ? [...told, fault] : planned, setting),
      judge: (trials, scene) => asTimed(judgeFault(fault, trials, scene)),
    } satisfies Exercise<FaultTrial>;
  },
};
