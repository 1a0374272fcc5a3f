// Each library words its pager's caption in its own way: "Total 23", "1–10 of 23", "Page 1 of 3".
import { withPlainDigits } from '../../language/values/digits';
import type { Fact } from '../../model/content';
import type { Both, Side } from '../../model/finding';
import { forBoth } from '../../model/sides';
import type { Read } from './account';
import { CHANGED, excerpt, TEXT_LOST, type Discrepancy } from './discrepancy';
import { partsOf } from './parts';

const captionOf = ({ content }: Read): Fact[] => content.facts.filter(({ paging, role }) => paging && role !== 'field');
const numbersIn = (facts: Fact[]): number[] =>
  facts
    .flatMap(({ text }) => withPlainDigits(text).match(/\d+([.,\s]\d{3}(?!\d))*/g) ?? [])
    .map((digits) => Number(digits.replace(/\D/g, '')));

function pageSizeOf({ content }: Read): number {
  const [chosen] = numbersIn(content.facts.filter(({ paging, role }) => paging && role === 'field'));
  return chosen ?? Math.max(1, ...content.lists.map(({ rows }) => rows));
}

/**
 * Captions with as many numbers are compared like any other text. Of others, only the total is, which may be one of pages.
 * `isSettled` tells the facts that need no further account.
 */
export function accountForPaging(views: Both<Read>): { isSettled: (fact: Fact) => boolean; discrepancies: Discrepancy[] } {
  const captions = forBoth((side) => captionOf(views[side]));
  const numbers = forBoth((side) => numbersIn(captions[side]));
  // The chosen page size is compared with its control.
  if (numbers.reference.length === numbers.candidate.length)
    return { isSettled: ({ paging, role }) => paging === true && role === 'field', discrepancies: [] };

  const isSettled = ({ paging }: Fact): boolean => paging === true;
  const totals = forBoth((side) => Math.max(0, ...numbers[side]));
  const pagesOf = (side: Side): number => Math.max(1, Math.ceil(totals[side] / pageSizeOf(views[side])));
  const isSame =
    totals.reference === totals.candidate ||
    pagesOf('reference') === totals.candidate ||
    pagesOf('candidate') === totals.reference;
  const [first] = captions.reference;
  const part = first && partsOf(views.reference.content).ofFacts[views.reference.content.facts.indexOf(first)];
  if (!part || isSame || totals.reference === 0) return { isSettled, discrepancies: [] };

  const words = forBoth((side) => excerpt(captions[side].map(({ text }) => text).join(' ')));
  const isGone = numbers.candidate.length === 0;
  const discrepancy: Discrepancy = {
    // The rows and the pages are all still there, so a user can still tell.
    ...(isGone ? TEXT_LOST : CHANGED),
    part,
    place: 'total',
    id: 'total',
    where: part.heading,
    says: `the old app's pager says ${words.reference} and the new one's ${isGone ? 'tells no total' : words.candidate}`,
    pieces: { reference: [], candidate: [] },
    boxes: { reference: first.box, candidate: captions.candidate[0]?.box },
  };
  return { isSettled, discrepancies: [discrepancy] };
}
