import { quote } from '../../base/words';
import { journeyProbe, stepNamesOf } from '../../browser/acting/journey';
import type { Both } from '../../schema/finding';
import type { Journey } from '../../schema/journey';
import type { Trial } from '../../schema/trial';
import type { Exercise } from '../check';
import { hasError } from '../confirm';
import { combined, judged, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { judgeMoment } from './judge-moment';
import { momentsOf, referenceObstacle } from './moments';

/** Starts the subject of a journey's check. */
export const JOURNEY = 'journey:';

export function journeyExercise(subject: string, { steps }: Journey): Exercise<Trial> {
  return {
    probe: journeyProbe(subject, steps),
    judge: (trials, scene, earlier) => judgeJourney(subject, trials, scene, earlier),
  };
}

/** Every step is judged, and the first at which the apps part is the finding. */
function judgeJourney(subject: string, trials: Both<Trial>, scene: Scene, earlier?: Trial): Outcome {
  const { moves } = trials.reference;
  const hitch = moves.at(-1)?.hitch;
  if (hitch)
    return unobserved(`Step ${moves.length} could not be taken in the reference: ${hitch.reason}. Correct it in the plan.`);
  const obstacle = referenceObstacle(trials);
  if (obstacle) return obstacle;

  const moments = momentsOf(stepNamesOf(trials.reference), trials, earlier);
  const outcomes: Outcome[] = [];
  for (const [index, moment] of moments.entries()) {
    const outcome = judgeMoment(moment, scene);
    const [error] = outcome.differences.filter(({ severity }) => severity === 'error');
    if (error)
      return judged([{ ...error, check: 'behaviour', subject, after: subject, message: `Step ${index + 1}: ${error.message}` }]);
    // A step on the way need not show anything, as long as the last one does.
    const isQuiet = index < moves.length - 1 && moment.effects.reference.summary.length === 0 && !moment.moves.candidate.hitch;
    if (!isQuiet) outcomes.push({ ...outcome, differences: [] });
    const [write] = moment.effects.reference.writes;
    if (write && index < moves.length - 1)
      return unobserved(
        `Step ${index + 1} sends ${quote(`${write.method} ${write.path}`)}, which is held, so the steps after it show nothing.`,
      );
  }
  const outcome = combined(outcomes);
  return moments.length === moves.length || hasError(outcome) || outcome.verdict !== 'pass'
    ? outcome
    : unobserved('The candidate did not get this far.');
}
