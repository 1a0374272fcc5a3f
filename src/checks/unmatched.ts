import { titleOf } from '../match/subjects';
import type { Subject } from '../model/observation';
import { listOf } from '../text/words';
import { dueTo, unobserved, type Outcome } from './outcome';

export const notOnReference = (): Outcome =>
  dueTo('data', unobserved('The reference no longer shows this. If its screen or data changed, run "parity plan".'));

export function ambiguity(subject: Subject, candidates: Subject[]): Outcome {
  const reason =
    `Cannot tell what became of ${titleOf(subject)}: the candidate has ${listOf(candidates.map(titleOf))}. ` +
    'If it was reworded, pair the names under "renamedControls" in the config.';
  return dueTo('match', unobserved(reason, true));
}
