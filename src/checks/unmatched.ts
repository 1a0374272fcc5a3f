import { listOf } from '../text/words';
import { titleOf } from '../match/subjects';
import type { Subject } from '../model/observation';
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
