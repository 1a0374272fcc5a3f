import { isField } from '../../match/forms';
import type { PairedLists } from '../content/cells';
import { holds } from '../content/column-pairs';
import type { Discrepancy } from '../content/discrepancy';
import type { EffectAccount } from '../content/effect';
import type { Piece } from '../content/pieces';
import { ROWS } from '../content/records';
import type { Moment } from './moments';

/** The kind for a column that is one tie from top to bottom, which says nothing of how either app sorts. */
export const ALL_TIED = 'all-tied';

const keyOf = (cell: Piece[]): string => cell.map(({ key }) => key).join();

/** The column under the header that was pressed. A field in a header filters by its column, and does not sort. */
function sortedColumn({ columns }: PairedLists, { moves, after }: Moment): PairedLists['columns'][number] | undefined {
  const { target } = moves.reference;
  if (!target?.inHeader || isField(target)) return undefined;
  const { box } = after.reference.subjects.find(({ key }) => key === target.key) ?? target;
  const middle = box.x + box.width / 2;
  return columns.find(({ column: { header } }) => header && header.box.x <= middle && middle <= header.box.x + header.box.width);
}

/**
 * Explains two sorted tables that differ only among rows which read the same in the sorted column. No database promises an order
 * there, and a time that is shown to the minute hides the seconds by which two copies of the data differ.
 */
export function withTies(found: Discrepancy, { account }: EffectAccount, moment: Moment): Discrepancy {
  const lists = account.lists.find(({ reference }) => reference.part === found.part);
  const { column, other } = (found.place === ROWS && lists && sortedColumn(lists, moment)) || {};
  if (!lists || !column || !other || column.cells.length !== other.cells.length || column.cells.length < 2) return found;

  const keys = column.cells.map(keyOf);
  const meanings = new Map(lists.rows.map(([row, counterpart]) => [keyOf(other.cells[counterpart] ?? []), keys[row]]));
  const readsAlike = other.cells.every(
    (cell, row) =>
      meanings.get(keyOf(cell)) === keys[row] ||
      (!meanings.has(keyOf(cell)) && column.cells[row]?.every((piece) => holds(cell, piece))),
  );
  const staysInTie = lists.rows.every(([row, counterpart]) => keys[row] === keys[counterpart]);
  // The last tie may go on over the next page, so that each app shows other rows of it.
  const paired = new Set(lists.rows.map(([row]) => row));
  const isPaged = lists.reference.rows.flat().some(account.isNew.reference);
  const isRestTied = keys.every((key, row) => paired.has(row) || (isPaged && key === keys.at(-1)));
  if (!readsAlike || !staysInTie || !isRestTied) return found;
  return new Set(keys).size === 1
    ? {
        ...found,
        kind: ALL_TIED,
        gravity: 'info',
        says: 'the apps differ in their rows, but the column reads the same in each row',
      }
    : { ...found, kind: 'ties-reordered', gravity: 'info', says: 'rows that read the same in the column stand in another order' };
}
