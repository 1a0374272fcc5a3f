// Tells of what is wrong with one column in one discrepancy, however many of its cells differ.
import { unique } from '../../text/collections';
import { slug } from '../../model/ids';
import { quote } from '../../text/words';
import { columnKey, withoutSigns } from '../completeness/column-key';
import { cellsOf, type Cell, type PairedLists } from './cells';
import type { ColumnPair } from './column-pairs';
import { bothShow, byGravity, CHANGED, excerpt, LOST, MOVED, REWORDED, type Discrepancy, type Fate } from './discrepancy';
import { explain, type Change } from './explain';
import { hasKey, isControl, keyOf, type Piece } from './pieces';
import { nameOf } from './row-pairs';
import { boxAround, type Column } from './state';

const MISSING: Fate = { kind: 'column-missing', gravity: 'error' };

const titleOf = ({ name }: Column): string => withoutSigns(name).trim();

/** `isElsewhere` says whether the candidate shows a piece outside these records, as it does the name of a group of rows. */
export function columnDiscrepancies(lists: PairedLists, pair: ColumnPair, isElsewhere: (piece: Piece) => boolean): Discrepancy[] {
  const { part, columns } = lists.reference;
  const { column, other } = pair;
  const name = titleOf(column);
  const found = cellsOf(lists, pair);
  const lost = new Set(found.filter(({ fate, rewritten }) => fate.gravity !== 'info' && !rewritten.some(hasKey)));
  const hasMoved = [...lost].every(({ old }) => old.every(isElsewhere));
  const cells = found
    .map((cell) => (hasMoved && lost.has(cell) ? { ...cell, fate: MOVED } : cell))
    .sort((a, b) => byGravity(a.fate, b.fate));
  const place = { part, place: slug(name) || 'values', id: `${part.key} ${slug(name) || columns.indexOf(column)}` };

  const whole = column.header && slug(name) !== '' ? ofWholeColumn(lists, pair, cells) : undefined;
  if (whole)
    return [
      {
        ...place,
        ...whole.fate,
        completes: columnKey({ kind: 'column', name }),
        where: '',
        says: `The column ${quote(name)} ${whole.says}`,
        pieces: { reference: column.cells.flat(), candidate: [] },
        boxes: { reference: column.header?.box, candidate: other?.header?.box },
      },
    ];
  const [first] = cells;
  return first ? [{ ...place, ...ofCells(lists, pair, first, cells) }] : [];
}

/** What became of a table's column, where that is not a matter of its cells. */
function ofWholeColumn(
  { rows, candidate }: PairedLists,
  { column, other, isNamesake }: ColumnPair,
  cells: Cell[],
): { fate: Fate; says: string } | undefined {
  const [first] = cells;
  const pieces = column.cells.flat();
  const isEmpty = !pieces.some((piece) => hasKey(piece) || isControl(piece));
  if (!other && (first?.fate === LOST || (isEmpty && candidate.list.table)))
    return { fate: MISSING, says: 'is missing from the candidate' };

  const newName =
    other && other.name !== '' && keyOf(titleOf(other)) !== keyOf(titleOf(column)) ? quote(titleOf(other)) : undefined;
  const holdsOtherText = first?.fate === CHANGED && cells.length >= rows.length && !first.old[0]?.value;
  if (newName && !isNamesake && holdsOtherText)
    return { fate: MISSING, says: `is missing from the candidate, which has ${newName} in its place` };
  if (first && first.fate.gravity !== 'info') return undefined;
  if (newName) return { fate: REWORDED, says: `is now called ${newName}` };
  const hasMoved = !other?.header && pieces.some((piece) => !isControl(piece));
  return hasMoved ? { fate: { kind: 'column-moved', gravity: 'info' }, says: 'is shown in another form' } : undefined;
}

/** The first of the gravest cells speaks for all that share its fate. */
function ofCells(
  lists: PairedLists,
  { column, other }: ColumnPair,
  first: Cell,
  cells: Cell[],
): Omit<Discrepancy, 'part' | 'place' | 'id'> {
  const { rows, part } = lists.reference;
  const { kind, gravity, because = [] } = first.fate;
  const alike = cells.filter(({ fate }) => fate.kind === kind && fate.gravity === gravity);
  const changes = alike.flatMap(({ old: [one], rewritten: [another] }): Change[] =>
    one && another && gravity === 'error' ? [[one, another]] : [],
  );
  const own = rows[first.row] ?? [];
  const rowName = nameOf(
    own.filter((piece) => !first.old.includes(piece)),
    rows.filter((row) => row !== own),
  );
  const name = titleOf(column);
  const pieces = { reference: alike.flatMap(({ old }) => old), candidate: alike.flatMap(({ rewritten }) => rewritten) };
  const reasons = explain(changes, unique(alike.map(({ row }) => row)).length, lists.rows.length);
  return {
    kind,
    gravity,
    where: [part.heading, `row ${rowName ? excerpt(rowName.text) : first.row + 1}`, name ? `column ${quote(name)}` : []]
      .flat()
      .join(', '),
    says: [bothShow({ reference: first.old, candidate: first.rewritten }), because, reasons].flat().join('. '),
    pieces,
    boxes: { candidate: boxAround(pieces.candidate) ?? other?.header?.box ?? lists.candidate.list.box },
  };
}
