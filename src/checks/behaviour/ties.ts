import { forBoth } from '../../base/sides';
import { isField } from '../../browser/acting/forms';
import type { Both } from '../../schema/finding';
import type { List, Move } from '../../schema/trial';
import type { Change } from './changes';
import { placesIn, type Rows } from './same-rows';

/** The kind for a column that is one tie from top to bottom, which says nothing of how either app sorts. */
export const ALL_TIED = 'all-tied';

/** A field in a header filters by its column, and does not sort. */
export const sortedColumn = ({ target }: Move): number | undefined => (target && !isField(target) ? target.heads : undefined);

/**
 * Explains two sorted tables that differ only among rows which read the same in the sorted column. No database promises an order
 * there, and a time that is shown to the minute hides the seconds by which two copies of the data differ.
 */
export function tiesBehind(lists: Both<List | undefined>, columns: Both<number | undefined>, unsorted: Rows): Change | undefined {
  const { reference, candidate } = forBoth((side) => lists[side]?.rows ?? []);
  const cells = forBoth((side) => lists[side]?.cells?.map((row) => row[columns[side] ?? -1]) ?? []);
  if (reference.length !== candidate.length || cells.reference.length < 2 || cells.reference.includes(undefined))
    return undefined;

  let tie = 0;
  const ties = cells.reference.map((cell, index) => (index > 0 && cell !== cells.reference[index - 1] ? ++tie : tie));
  const staysInTie = (rows: Rows, others: Rows): boolean[] =>
    placesIn(rows, others).map((places, index) => places.some((place) => ties[place] === ties[index]));
  const [there, back] = [staysInTie(reference, candidate), staysInTie(candidate, reference)];
  const isInPlace = there.map((stays, index) => stays && back[index] === true);

  // The last tie may go on over the next page, so that each app shows other rows of it.
  const from = ties.indexOf(tie);
  const isPaged = placesIn(reference, unsorted).some((places) => places.length === 0);
  const [first, ...others] = cells.candidate.slice(from);
  const isSameTie = first === cells.reference[from] || there.slice(from).includes(true);
  const goesOn = isPaged && first !== undefined && others.every((cell) => cell === first) && isSameTie;
  if (isInPlace.slice(0, goesOn ? from : undefined).includes(false)) return undefined;

  return tie === 0
    ? { kind: ALL_TIED, severity: 'info', message: 'the apps differ in their rows, but the column reads the same in each row' }
    : { kind: 'ties-reordered', severity: 'info', message: 'rows that read the same in the column stand in another order' };
}
