import { isDisposable } from '../../config/disposable';
import { journeyProbe, stepNamesOf } from '../../driver/steps/journey';
import { bySeverity, type Both } from '../../model/finding';
import type { Journey } from '../../model/journey';
import { forBoth } from '../../model/sides';
import type { Trial } from '../../model/trial';
import { quote } from '../../text/words';
import type { Exercise, Setting } from '../check';
import { hasError } from '../confirm';
import { combined, dueTo, judged, unobserved, type Difference, type Outcome } from '../outcome';
import { judgeAnswered } from '../saving/judge-write';
import { screensNear } from '../saving/ways';
import type { Scene } from '../scene';
import { stopIn, unmet } from './conditions';
import { judgeMoment } from './judge-moment';
import { momentsOf, referenceObstacle } from './moments';

/** Starts the subject of a journey's check. */
export const JOURNEY = 'journey:';

export function journeyExercise(subject: string, journey: Journey, setting: Setting): Exercise<Trial> {
  return {
    probe: journeyProbe(subject, journey, isDisposable(setting.config) ? screensNear(setting) : undefined),
    judge(trials, scene, earlier) {
      if (journey.only) return judgeAlone(subject, journey, trials.candidate);
      const outcome = judgeJourney(subject, trials, scene, earlier);
      if (outcome.verdict !== 'pass') return outcome;
      const [wrong] = unmet(journey.expect ?? [], trials.reference);
      if (wrong) return unobserved(`The reference does not meet what the plan expects: ${wrong.says}. Correct it there.`);
      return judgeConditions(subject, journey, trials.candidate);
    },
  };
}

function judgeAlone(subject: string, journey: Journey, trial: Trial): Outcome {
  const stop = stopIn(trial);
  if (!stop) return judgeConditions(subject, journey, trial);
  return stop.isApps
    ? judged([{ subject, after: subject, kind: 'step-failed', severity: 'error', message: stop.says }])
    : dueTo('environment', unobserved(stop.says));
}

/** A fault in what only the candidate has takes nothing away that users had. */
const judgeConditions = (subject: string, { expect = [], only }: Journey, trial: Trial): Outcome =>
  judged(
    unmet(expect, trial)
      .map(({ condition, says }): Difference => ({
        subject,
        after: subject,
        kind: condition.noFault ?? 'condition-unmet',
        severity: only && condition.noFault ? 'warning' : 'error',
        message: `After its steps, ${says}.`,
      }))
      .sort(bySeverity)
      .slice(0, 1),
  );

/** Every step is judged, and the first at which the apps part is the finding. */
function judgeJourney(subject: string, trials: Both<Trial>, scene: Scene, earlier?: Trial): Outcome {
  const { moves } = trials.reference;
  const hitch = moves.at(-1)?.hitch;
  if (hitch)
    return unobserved(`Step ${moves.length} could not be taken in the reference: ${hitch.reason}. Correct it in the plan.`);
  const obstacle = referenceObstacle(trials);
  if (obstacle) return obstacle;

  const moments = momentsOf(stepNamesOf(trials.reference), trials, earlier).map((moment) => ({
    ...moment,
    seeded: forBoth((side) => trials[side].start),
  }));
  const starts = forBoth((side) => trials[side].start);
  const outcomes: Outcome[] = [];
  for (const [index, moment] of moments.entries()) {
    const isSent = moment.effects.reference.writes.some((call) => call.outcome !== 'held');
    const asHeld = judgeMoment(moment, scene);
    const outcome = isSent && asHeld.verdict === 'pass' ? judgeAnswered(moment, scene, starts) : asHeld;
    const [error] = outcome.differences.filter(({ severity }) => severity === 'error');
    if (error)
      return judged([{ ...error, check: 'behaviour', subject, after: subject, message: `Step ${index + 1}: ${error.message}` }]);
    // A step on the way need not show anything, as long as the last one does.
    const isQuiet = index < moves.length - 1 && moment.effects.reference.summary.length === 0 && !moment.moves.candidate.hitch;
    if (!isQuiet) outcomes.push({ ...outcome, differences: [] });
    const [write] = moment.effects.reference.writes;
    if (write && !isSent && index < moves.length - 1)
      return unobserved(
        `Step ${index + 1} sends ${quote(`${write.method} ${write.path}`)}, which is held, so the steps after it show nothing.`,
      );
  }
  const outcome = combined(outcomes);
  return moments.length === moves.length || hasError(outcome) || outcome.verdict !== 'pass'
    ? outcome
    : unobserved('The candidate did not get this far.');
}
