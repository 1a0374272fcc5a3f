// Gives each cell of one column its fate, and tells of the gravest in one discrepancy.
import { groupBy, unique } from '../../base/collections';
import { slug } from '../../base/identity';
import { quote } from '../../base/words';
import { RELATIONS } from '../../language/values/compare';
import type { Both } from '../../schema/finding';
import { columnKey, withoutSigns } from '../completeness/column-key';
import { holds, type ColumnPair, type RowPair } from './column-pairs';
import { bothShow, byGravity, CHANGED, excerpt, FATES, LOST, MOVED, TEXT_LOST, type Discrepancy, type Fate } from './discrepancy';
import { explain, type Change } from './explain';
import { isControl, keyOf, relationOf, Wording, type Piece } from './pieces';
import { nameOf } from './row-pairs';
import { boxAround, type Column, type Records } from './state';
import { fatesOfWords, type Replacement } from './words';

export interface PairedLists extends Both<Records> {
  rows: RowPair[];
  columns: ColumnPair[];
}

interface Cell extends Replacement {
  row: number;
  fate?: Fate;
}

const hasKey = ({ key }: Piece): boolean => key !== '';
const PICTURE_LOST: Fate = { kind: 'picture-lost', gravity: 'warning' };

/** An icon counts where it is all that a cell shows, and the icon of a button never does. */
function telling(cell: Piece[]): Piece[] {
  const texts = cell.filter(({ sort }) => sort !== 'picture');
  return texts.some(hasKey) ? texts : cell.filter(({ fact }) => fact.role !== 'control');
}

/** The piece that is closest to a value, among those not yet taken. */
function closest(piece: Piece, others: Piece[]): { other: Piece; relation: (typeof RELATIONS)[number] } | undefined {
  const related = others.flatMap((other) => (other.value ? { other, relation: relationOf(piece, other) } : []));
  return related
    .sort((a, b) => RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation))
    .find(({ relation }) => relation !== 'other');
}

/** Settles the values of one cell, and leaves what else one app shows there and the other does not. */
function compareCell(
  old: Piece[],
  own: Piece[],
  rows: Both<Piece[]>,
  { other, isNamesake }: ColumnPair,
): { settled: Omit<Cell, 'row'>[]; rest: Replacement } {
  const [inCell, inRow, inOldRow, inOldCell] = [own, rows.candidate, rows.reference, old].map(Wording.of) as [
    Wording,
    Wording,
    Wording,
    Wording,
  ];
  const settled: Omit<Cell, 'row'>[] = [];
  let free = [...own];
  const settle = (piece: Piece, among: Piece[]): boolean => {
    const found = closest(piece, among);
    if (!found) return false;
    free = free.filter((each) => each !== found.other);
    // The header may now hold the unit, and a tooltip the rest of a date.
    const unit = piece.text.replace(/[-\d\s.,]/g, '');
    const isKept =
      found.relation === 'unit-lost'
        ? (other?.name.includes(unit) ?? false) && (unit.length > 1 || !/\p{L}/u.test(unit))
        : /\d/.test(found.other.fact.hint ?? '');
    if (found.relation !== 'same')
      settled.push({ old: [piece], rewritten: [found.other], fate: FATES[isKept ? 'other-form' : found.relation] });
    return true;
  };
  const left = old.filter((piece) =>
    piece.value
      ? !settle(piece, free) &&
        !(
          piece.value.readings[0].type !== 'quantity' &&
          inCell.has(piece) &&
          !free.some(({ value }) => value?.readings[0].type === 'date')
        )
      : hasKey(piece) && !holds(own, piece, inCell) && !(piece.sort !== 'picture' && inCell.hasWordsOf(piece)),
  );
  const [owed, said] = isNamesake ? [old, inOldCell] : [rows.reference, inOldRow];
  const spare = (): Piece[] =>
    telling(free).filter((piece) => !owed.some((each) => relationOf(each, piece) !== 'other') && !holds([], piece, said));
  // What is elsewhere in the row has only moved, unless something else has taken its place under the same name.
  const isReplaced = isNamesake && left.length === old.filter(hasKey).length && spare().some(hasKey);
  const rest = left.filter(
    (piece) => isReplaced || !(piece.value ? settle(piece, rows.candidate) : piece.sort !== 'picture' && inRow.has(piece)),
  );
  const [value, replacement] = [rest, spare()].map((pieces) => pieces.find((piece) => piece.value));
  if (value && replacement)
    return { settled: [...settled, { old: [value], rewritten: [replacement], fate: CHANGED }], rest: { old: [], rewritten: [] } };
  return { settled, rest: { old: rest, rewritten: rest.length > 0 || !old.some(hasKey) ? spare() : [] } };
}

function cellsOf(lists: PairedLists, pair: ColumnPair): Cell[] {
  const { reference, candidate, rows } = lists;
  const { column, other } = pair;
  const olds = rows.map(([row]) => telling(column.cells[row] ?? []));
  const compared = rows.map(([row, counterpart], at) =>
    compareCell(
      olds[at] ?? [],
      other?.cells[counterpart] ?? [],
      { reference: reference.rows[row] ?? [], candidate: candidate.rows[counterpart] ?? [] },
      pair,
    ),
  );
  const keys = olds.map((cell) => unique(cell.filter(hasKey).map(({ key }) => key)));
  const counts = groupBy(keys.flat(), (key) => key);
  const fates = fatesOfWords(
    compared.map(({ rest }) => rest),
    { keys, isFetched: reference.isFetched, isValue: reference.list.table },
  );
  const isConstant = ({ key }: Piece): boolean => counts.get(key)?.length === rows.length;
  // The name of a button is checked with that button, unless each row has its own.
  const isButton = (piece: Piece): boolean =>
    isControl(piece) &&
    piece.sort === 'words' &&
    (reference.isFetched || rows.length < 2 || Number(counts.get(piece.key)?.length) > 1);

  return compared.flatMap(({ settled, rest }, at) => {
    const row = rows[at]?.[0] ?? 0;
    const isSwapped = rest.rewritten.some(hasKey) && rest.rewritten.every(({ key }) => counts.has(key));
    const isIdle = rest.old.every((piece) => isButton(piece) || (piece.sort === 'picture' && isConstant(piece)));
    let fate = fates[at];
    if (isIdle && !(isSwapped && (rest.old.length > 0 || !rest.rewritten.some(isControl)))) fate = undefined;
    else if (fate === LOST && rest.old.every(({ sort }) => sort === 'picture'))
      fate =
        rest.old.some(({ fact }) => fact.picture?.kind !== 'icon' && fact.picture) || counts.size === rows.length
          ? PICTURE_LOST
          : isSaidInWords(column, lists)
            ? MOVED
            : LOST;
    else if (fate === LOST && rest.old.every((piece) => piece.sort === 'words' && isConstant(piece)))
      fate = olds[at]?.some(({ value }) => value) ? FATES['unit-lost'] : column.header ? LOST : TEXT_LOST;
    return [...settled.map((cell) => ({ ...cell, row })), ...(fate ? [{ ...rest, row, fate }] : [])];
  });
}

/** Another column of the reference sorts the rows into the same classes as these icons do. */
function isSaidInWords(column: Column, { reference }: PairedLists): boolean {
  const classesOf = ({ cells }: Column): string[] => cells.map((cell) => cell.map(({ key }) => key).join());
  const own = classesOf(column);
  return reference.columns.some((other) => {
    const theirs = classesOf(other);
    const sizes = [own, theirs, own.map((key, row) => `${key}\n${theirs[row]}`)].map((keys) => unique(keys).length);
    return other.cells.flat().some(({ sort }) => sort !== 'picture') && unique(sizes).length === 1;
  });
}

/** `isElsewhere` says whether the candidate shows a piece outside these records, as it does the name of a group of rows. */
export function columnDiscrepancies(lists: PairedLists, pair: ColumnPair, isElsewhere: (piece: Piece) => boolean): Discrepancy[] {
  const { reference, rows } = lists;
  const { column, other } = pair;
  const name = withoutSigns(column.name).trim();
  const place = slug(name) || 'values';
  const base = { part: reference.part, place, id: `${reference.part.key} ${slug(name) || reference.columns.indexOf(column)}` };
  const completes = column.header && slug(name) !== '' ? columnKey({ kind: 'column', name }) : undefined;
  const found = cellsOf(lists, pair);
  const lost = found.filter(({ fate, rewritten }) => fate?.gravity !== 'info' && !rewritten.some(hasKey));
  const hasMoved = lost.length > 0 && lost.every(({ old }) => old.every(isElsewhere));
  const cells = found.map((cell) => (hasMoved && lost.includes(cell) ? { ...cell, fate: MOVED } : cell));
  const [first] = cells.toSorted((a, b) => byGravity(a.fate ?? MOVED, b.fate ?? MOVED));
  const fate = first?.fate;

  const ofColumn = (kind: string, gravity: Fate['gravity'], says: string): Discrepancy[] => [
    {
      ...base,
      kind,
      gravity,
      completes,
      where: '',
      says: `The column ${quote(name)} ${says}`,
      pieces: { reference: column.cells.flat(), candidate: [] },
      boxes: { reference: column.header?.box, candidate: other?.header?.box },
    },
  ];
  const isRenamed = other && other.name !== '' && keyOf(withoutSigns(other.name)) !== keyOf(name);
  if (
    completes &&
    !other &&
    (fate === LOST || (!column.cells.flat().some(hasKey) && lists.candidate.list.table && !column.cells.flat().some(isControl)))
  )
    return ofColumn('column-missing', 'error', 'is missing from the candidate');
  if (completes && isRenamed && !pair.isNamesake && fate === CHANGED && cells.length >= rows.length && !first?.old[0]?.value)
    return ofColumn('column-missing', 'error', `is missing from the candidate, which has ${quote(other.name)} in its place`);
  if (!first || !fate || (fate.gravity === 'info' && completes && (isRenamed || !other?.header))) {
    if (completes && isRenamed)
      return ofColumn('wording-changed', 'info', `is now called ${quote(withoutSigns(other.name).trim())}`);
    return completes && !other?.header && column.cells.flat().some((piece) => !isControl(piece))
      ? ofColumn('column-moved', 'info', 'is shown in another form')
      : [];
  }

  const alike = cells.filter((cell) => cell.fate?.kind === fate.kind && cell.fate.gravity === fate.gravity);
  const changes = alike.flatMap(({ old: [one], rewritten: [another] }): Change[] => (one && another ? [[one, another]] : []));
  const differing = unique(alike.map(({ row }) => row)).length;
  const own = reference.rows[first.row] ?? [];
  const rowName = nameOf(
    own.filter((piece) => !first.old.includes(piece)),
    reference.rows.filter((row) => row !== own),
  );
  const sentences = [
    bothShow({ reference: first.old, candidate: first.rewritten }),
    ...(fate.because ? [fate.because] : []),
    ...explain(fate.gravity === 'error' ? changes : [], differing, rows.length),
  ];
  const pieces = { reference: alike.flatMap(({ old }) => old), candidate: alike.flatMap(({ rewritten }) => rewritten) };
  return [
    {
      ...base,
      kind: fate.kind,
      gravity: fate.gravity,
      where: [
        reference.part.heading,
        `row ${rowName ? excerpt(rowName.text) : first.row + 1}`,
        ...(name ? [`column ${quote(name)}`] : []),
      ].join(', '),
      says: sentences.join('. '),
      pieces,
      boxes: { candidate: boxAround(pieces.candidate) ?? other?.header?.box ?? lists.candidate.list.box },
    },
  ];
}
