import { matchInAction } from '../../match/in-action';
import type { Renames } from '../../match/match-evidence';
import { titleOf } from '../../match/subjects';
import type { Keyed, Tour } from '../../model/accessibility';
import { SIDES, type Both } from '../../model/finding';
import type { Subject } from '../../model/observation';
import { judged, unless, unobserved, type Difference, type Outcome } from '../outcome';

export type Pairing = Both<Subject>;

/** The wanted subjects of the reference, with their counterparts. One that is lost is another check's finding. */
export function pairsOf(shown: Both<{ subjects: Subject[] }>, isWanted: (key: string) => boolean, renames: Renames): Pairing[] {
  const matches = matchInAction(shown.reference.subjects, shown.candidate.subjects, renames);
  return shown.reference.subjects.flatMap((reference) => {
    const match = matches.get(reference.key);
    return isWanted(reference.key) && match?.outcome === 'matched' ? { reference, candidate: match.counterpart } : [];
  });
}

const TOO_MANY_STOPS = 'The screen has more tab stops than are tried. Give the unit a path with less data.';

interface Toured {
  subjects: Pairing;
  keyed: Both<Keyed>;
}

/** The pairs of controls that the keyboard reaches in the reference, and that can be used in the candidate. */
function touredIn(pairs: Pairing[], tours: Both<Tour>): Toured[] {
  return pairs.flatMap((subjects) => {
    const reference = tours.reference.controls[subjects.reference.key];
    const candidate = tours.candidate.controls[subjects.candidate.key];
    return reference?.reached && candidate ? { subjects, keyed: { reference, candidate } } : [];
  });
}

function differenceOf({ subjects, keyed }: Toured, subject: string, kind: string, message: string): Difference {
  const { make } = keyed.candidate;
  return {
    subject: `${subject}:${subjects.reference.key}`,
    kind,
    severity: 'error',
    message,
    // One component has the fault wherever it is used. A bare tag names no component.
    cause: `${kind}:${make.includes('.') || kind === 'focus-invisible' ? make : subjects.reference.key}`,
    reference: { box: subjects.reference.box },
    candidate: { value: make, box: subjects.candidate.box },
  };
}

const nothingPaired = (tours: Both<Tour>, pairs: Pairing[]): Outcome | undefined =>
  pairs.length === 0 && Object.keys(tours.reference.controls).length > 0
    ? unobserved('No control of this screen was found in both apps, so the keyboard could not be compared.')
    : undefined;

/** `others` is all that the candidate shows, since another link may lead to the same place. */
export function judgeReach(pairs: Pairing[], tours: Both<Tour>, others: Subject[], subject: string): Outcome {
  const hasTwin = ({ destination }: Subject): boolean =>
    destination !== '' &&
    others.some((other) => other.destination === destination && tours.candidate.controls[other.key]?.reached);
  const differences = touredIn(pairs, tours).flatMap((toured) => {
    const { keyed, subjects } = toured;
    const title = titleOf(subjects.reference);
    if (hasTwin(subjects.reference) && !keyed.candidate.reached) return [];
    if (!keyed.candidate.reached && !tours.candidate.cutShort)
      return differenceOf(
        toured,
        subject,
        'keyboard-unreachable',
        `The keyboard reaches the ${title} in the reference, and not in the candidate.`,
      );
    return keyed.candidate.worksBy === 'mouse' && (keyed.reference.worksBy ?? 'keys') === 'keys'
      ? differenceOf(
          toured,
          subject,
          'keyboard-inoperable',
          `In the candidate the ${title} works by mouse, and not by Enter or Space as in the reference.`,
        )
      : [];
  });
  if (differences.length > 0) return judged(differences);
  if (tours.reference.cutShort || tours.candidate.cutShort) return unobserved(TOO_MANY_STOPS);
  return nothingPaired(tours, pairs) ?? judged([]);
}

export function judgeFocusRings(pairs: Pairing[], tours: Both<Tour>, subject: string): Outcome {
  const unmarked = touredIn(pairs, tours).filter(
    ({ keyed }) => keyed.reference.showsFocus && keyed.candidate.showsFocus === false,
  );
  const isCutShort = SIDES.some(
    (side) => tours[side].cutShort && pairs.some((pair) => tours[side].controls[pair[side].key]?.reached === false),
  );
  const message = ({ subjects }: Toured): string =>
    `The ${titleOf(subjects.reference)} shows that it has the focus in the reference, and not in the candidate.`;
  return (
    nothingPaired(tours, pairs) ??
    unless(
      isCutShort && TOO_MANY_STOPS,
      judged(unmarked.map((toured) => differenceOf(toured, subject, 'focus-invisible', message(toured)))),
    )
  );
}
