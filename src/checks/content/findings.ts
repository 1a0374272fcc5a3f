// Turns discrepancies into findings: one for each place, however many values differ there.
import { groupBy, unique } from '../../text/collections';
import { forBoth } from '../../model/sides';
import { count } from '../../text/words';
import { combined, judged, unobserved, type Difference, type Outcome } from '../outcome';
import { boxOf, byGravity, spell, type Discrepancy } from './discrepancy';
import type { Sifted } from './noise';
import { FRAME } from './parts';

const MOST_VALUES = 20;

const sentenceOf = ({ where, says }: Discrepancy): string => (where ? `${where}: ${says}` : says);

/** The first one speaks for all. `cause` names the screen, so that what shows in several of its states is one finding. */
export function differenceFor(alike: [Discrepancy, ...Discrepancy[]], screen: string): Difference {
  const [first] = alike;
  const { part, place, kind, gravity, completes } = first;
  const details = unique(alike.map(sentenceOf));
  const subject = completes ?? `${part.key}/${place}`;
  return {
    check: completes ? 'completeness' : 'content',
    subject: gravity === 'info' && !completes ? `${subject}/${kind}` : subject,
    kind,
    severity: gravity === 'unclear' ? 'warning' : gravity,
    message: `${sentenceOf(first)}.${details.length > 1 ? ` The same goes for ${count(details.length - 1, 'more place')}.` : ''}`,
    details: details.length > 1 ? details : undefined,
    timed: gravity === 'warning',
    cause: gravity === 'info' ? undefined : part.key === FRAME ? `content:${FRAME}/${first.id}` : `${screen}/${subject}`,
    ...forBoth((side) => ({
      value:
        unique(alike.flatMap(({ pieces }) => pieces[side].slice(0, MOST_VALUES).map((piece) => spell([piece]))))
          .slice(0, MOST_VALUES)
          .join('\n') || undefined,
      box: boxOf(first, side),
    })),
  };
}

export const byPlace = (discrepancies: Discrepancy[]): [Discrepancy, ...Discrepancy[]][] => {
  const groups = groupBy(discrepancies.toSorted(byGravity), ({ part, place, completes, gravity, kind }) =>
    [completes ?? `${part.key}/${place}`, gravity === 'info' ? kind : ''].join(),
  );
  return [...groups.values()].map(([first, ...others]) => [first, ...others.filter(({ gravity }) => gravity === first.gravity)]);
};

export const doubtOf = (discrepancy: Discrepancy): string =>
  `Cannot tell other wording from other data. ${sentenceOf(discrepancy)}. If both mean the same, accept this check.`;

/** A rerun may show that what is unclear is only noise. */
export function outcomeOf(
  { discrepancies, otherData }: Sifted,
  screen: string,
  reword = (difference: Difference): Difference => difference,
): Outcome {
  const clear = discrepancies.filter(({ gravity }) => gravity !== 'unclear');
  return combined([
    judged(byPlace(clear).map((alike) => reword(differenceFor(alike, screen)))),
    ...otherData.map((reason) => unobserved(reason, true)),
    ...discrepancies.filter(({ gravity }) => gravity === 'unclear').map((each) => unobserved(doubtOf(each), true)),
  ]);
}
