import { listOf } from '../base/words';
import { titleOf } from '../browser/subjects';
import type { Subject } from '../schema/observation';
import { LEFTOVER_REASONS } from './leftovers';
import { unobserved, type Outcome } from './outcome';

export const notOnReference = (): Outcome =>
  unobserved('The reference no longer shows this. If its screen or data changed, run "parity plan".');

export const ambiguity = (subject: Subject, candidates: Subject[]): Outcome =>
  unobserved(
    `${LEFTOVER_REASONS.match} ${titleOf(subject)}: the candidate has ${listOf(candidates.map(titleOf))}. ` +
      'If it was reworded, pair the names under "renamedControls" in the config.',
    true,
  );
