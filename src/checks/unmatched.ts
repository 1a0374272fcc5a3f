import { listOf } from '../base/words';
import { titleOf } from '../browser/subjects';
import type { Subject } from '../schema/observation';
import { unobserved, type Outcome } from './outcome';

export const notOnReference = (): Outcome =>
  unobserved('The reference no longer shows this. If its screen or data changed, run "parity plan".');

export const ambiguity = (subject: Subject, candidates: Subject[]): Outcome =>
  unobserved(
    `Cannot tell what became of ${titleOf(subject)}: the candidate has ${listOf(candidates.map(titleOf))}. ` +
      'If it was reworded, pair the names under "renamedControls" in the config.',
    true,
  );
