// Pairs the columns of two lists whose rows are paired: by name, else by what they hold.
import { textLikeness } from '../../language/likeness';
import { withoutNumbers } from '../../match/labels';
import { TEXTS } from '../../match/thresholds';
import { unique } from '../../text/collections';
import { keyOf, relationOf, Wording, type Piece } from './pieces';
import type { Column, Records } from './state';
import { isSameLabel, keyOfAll } from './words';

export type RowPair = [old: number, rewritten: number];

export interface ColumnPair {
  column: Column;
  other?: Column;
  /** With one name they must hold the same, and a value in the column beside it is a swap. */
  isNamesake: boolean;
}

const SAMPLE = 30;

const nameKey = ({ name }: Column): string => keyOf(withoutNumbers(name)) || keyOf(name);

export const holds = (cell: Piece[], piece: Piece, wording = Wording.of(cell)): boolean =>
  cell.some((other) => relationOf(piece, other) !== 'other') ||
  (piece.sort !== 'picture' && piece.value?.readings[0].type !== 'quantity' && wording.has(piece));

export function pairColumns(old: Records, rewritten: Records, rows: RowPair[], renamed: Record<string, string>): ColumnPair[] {
  const sample = rows.slice(0, SAMPLE);
  const pairs = old.columns.map((column): ColumnPair => ({ column, isNamesake: false }));
  const pairBy = (score: (column: Column, other: Column) => number | boolean, isNamesake = false): void => {
    const scored = pairs.flatMap((pair) =>
      rewritten.columns.map((other) => ({ pair, other, fit: pair.other ? 0 : Number(score(pair.column, other)) })),
    );
    for (const { pair, other, fit } of scored.sort((a, b) => b.fit - a.fit))
      if (fit > 0 && !pair.other && !pairs.some((each) => each.other === other)) Object.assign(pair, { other, isNamesake });
  };
  const isOnly = (column: Column, { columns }: Records): boolean =>
    columns.filter((each) => nameKey(each) === nameKey(column)).length === 1;
  const cellsOf = (column: Column, other: Column): [Piece[], Piece[]][] =>
    sample.map(([row, counterpart]) => [column.cells[row] ?? [], other.cells[counterpart] ?? []]);

  pairBy(
    (column, other) =>
      column.name !== '' &&
      keyOf(renamed[column.name] ?? column.name) === keyOf(other.name) &&
      (column.header !== undefined || isOnly(column, old)) &&
      (other.header !== undefined || isOnly(other, rewritten)) &&
      keyOf(other.name) !== '',
    true,
  );
  pairBy(
    (column, other) =>
      nameKey(column) !== '' && nameKey(column) === nameKey(other) && isOnly(column, old) && isOnly(other, rewritten),
    true,
  );
  pairBy((column, other) => {
    const filled = cellsOf(column, other).filter(([cell]) => keyOfAll(cell) !== '');
    const share = filled.filter(([cell, within]) => cell.some((piece) => holds(within, piece))).length / filled.length;
    return share >= 0.5 ? share : 0;
  });
  pairBy(
    (column, other) =>
      column.name !== '' && (isSameLabel(column.name, other.name) || textLikeness(column.name, other.name) >= TEXTS.reworded),
  );
  // Words may have become icons, or other words. They still sort the rows into the same classes.
  pairBy((column, other) => {
    const keys = cellsOf(column, other).map((cells) => cells.map(keyOfAll));
    const [classes, own, joint] = [([key]: string[]) => key, ([, key]: string[]) => key, String].map(
      (of) => unique(keys.map(of)).length,
    );
    return Number(classes) > 1 && Number(classes) < keys.length && classes === own && own === joint;
  });
  const typeOf = ({ cells }: Column): string | undefined => {
    const piece = cells.flat().find(({ key }) => key !== '');
    return piece?.value?.readings[0].type ?? (piece && (piece.sort === 'picture' ? 'picture' : 'text'));
  };
  // What is left of two tables is paired only where it stands between the same neighbours.
  const standsAlike = (column: Column, other: Column): boolean => {
    const [at, otherAt] = [old.columns.indexOf(column), rewritten.columns.indexOf(other)];
    return [-1, 1].every(
      (step) =>
        pairs[at + step]?.other === rewritten.columns[otherAt + step] ||
        (at === otherAt && pairs.length === rewritten.columns.length),
    );
  };
  const areTables = old.list.table && rewritten.list.table;
  pairBy((column, other) => typeOf(column) === typeOf(other) && (!areTables || standsAlike(column, other)));
  return pairs;
}
