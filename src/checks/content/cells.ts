// Gives each cell of one column its fate.
import { groupBy, unique } from '../../text/collections';
import { RELATIONS } from '../../language/values/compare';
import type { Both } from '../../model/finding';
import { holds, type ColumnPair, type RowPair } from './column-pairs';
import { CHANGED, fateOfValue, FATES, LOST, MOVED, TEXT_LOST, type Fate } from './discrepancy';
import { hasKey, isControl, isText, relationOf, withoutOtherData, Wording, type Piece } from './pieces';
import type { Column, Records } from './state';
import { fatesOfWords, keyOfAll, type Replacement } from './words';

export interface PairedLists extends Both<Records> {
  rows: RowPair[];
  columns: ColumnPair[];
}

export interface Cell extends Replacement {
  row: number;
  fate: Fate;
}

const PICTURE_LOST: Fate = { kind: 'picture-lost', gravity: 'warning' };

const isIcon = ({ fact }: Piece): boolean => fact.picture?.kind === 'icon';

/** An icon counts where it is all that a cell shows, and the icon of a button never does. */
function telling(cell: Piece[]): Piece[] {
  const texts = cell.filter(({ sort }) => sort !== 'picture');
  return texts.some(hasKey) ? texts : cell.filter(({ fact }) => fact.role !== 'control');
}

/** Where the reference's cell is only an icon, so is the candidate's when its icon can be pressed, as one with a tooltip can. */
function withIconAsData(cell: Piece[], old: Piece[]): Piece[] {
  const isOneIcon = (pieces: Piece[]): boolean => pieces.length === 1 && pieces[0]?.sort === 'picture';
  return isOneIcon(old) && isOneIcon(cell) ? cell.map((piece) => ({ ...piece, fact: { ...piece.fact, role: undefined } })) : cell;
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
  const owed = isNamesake ? old : rows.reference;
  const [said, inCell, inRow] = [
    Wording.of(owed),
    Wording.of(withoutOtherData(own, owed)),
    Wording.of(withoutOtherData(rows.candidate, rows.reference)),
  ];
  const settled: Omit<Cell, 'row'>[] = [];
  let free = [...own];
  const settle = (piece: Piece, among: Piece[]): boolean => {
    const found = closest(piece, among);
    if (!found) return false;
    free = free.filter((each) => each !== found.other);
    const fate = fateOfValue(piece, found.other, other?.name ?? '');
    if (fate) settled.push({ old: [piece], rewritten: [found.other], fate });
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

/** The cells of one column whose fate is anything but "the same". */
export function cellsOf(lists: PairedLists, pair: ColumnPair): Cell[] {
  const { reference, candidate, rows } = lists;
  const { column, other } = pair;
  const olds = rows.map(([row]) => telling(column.cells[row] ?? []));
  const wholes = new Set(olds.map(keyOfAll));
  const compared = rows.map(([row, counterpart], at) => {
    const old = olds[at] ?? [];
    const own = withIconAsData(other?.cells[counterpart] ?? [], old);
    // "Not paid" holds "Paid", and is still what another row says.
    const isAnothers =
      !old.some(({ value }) => value) &&
      own.some(isText) &&
      keyOfAll(telling(own)) !== keyOfAll(old) &&
      wholes.has(keyOfAll(telling(own)));
    if (isAnothers) return { settled: [], rest: { old, rewritten: telling(own) } };
    return compareCell(old, own, { reference: reference.rows[row] ?? [], candidate: candidate.rows[counterpart] ?? [] }, pair);
  });
  const keys = olds.map((cell) => unique(cell.filter(hasKey).map(({ key }) => key)));
  const counts = groupBy(keys.flat(), (key) => key);
  const fates = fatesOfWords(
    compared.map(({ rest }) => rest),
    { keys, isFetched: reference.isFetched, isValue: reference.list.table },
  );
  // Blocks that the app's own words head are sections, whose icons only decorate them.
  const areSections =
    !reference.list.table &&
    reference.rows.filter((row) => row.find(({ sort }) => sort !== 'picture')?.sort === 'words').length >
      reference.rows.length / 2 &&
    new Set(reference.rows.map((row) => row.find(({ sort }) => sort !== 'picture')?.key)).size === reference.rows.length &&
    reference.isFetched;
  const hasOwnIcons = [...counts.values()].every(({ length }) => length === 1);
  const isConstant = ({ key }: Piece): boolean => counts.get(key)?.length === rows.length;
  // An icon that other rows still show was not redrawn, so another one in its place tells another state.
  const shown = new Set(rows.flatMap(([, row]) => other?.cells[row] ?? []).map(({ key }) => key));
  const isKeptElsewhere = (piece: Piece): boolean => isIcon(piece) && shown.has(piece.key);
  // The name of a button is checked with that button, unless each row has its own.
  const isButton = (piece: Piece): boolean =>
    isControl(piece) &&
    piece.sort === 'words' &&
    (reference.isFetched || rows.length < 2 || Number(counts.get(piece.key)?.length) > 1);

  /** What is the same in every row, or is only drawn, counts for less than a row's own data. */
  const weighed = (fate: Fate | undefined, { old, rewritten }: Replacement, cell: Piece[]): Fate | undefined => {
    const isSwapped =
      rewritten.some(hasKey) && rewritten.every(({ key }) => counts.has(key)) && (old.length > 0 || !rewritten.some(isControl));
    const isOtherState = old.length > 0 && old.every(isKeptElsewhere) && rewritten.some(isIcon);
    // Icons that some sections share tell a state after all, if the candidate draws with the same ones.
    const isDecoration = areSections && (hasOwnIcons || !(isSwapped || isOtherState));
    if (isDecoration && [...old, ...rewritten].every(({ sort }) => sort === 'picture') && rewritten.length > 0) return undefined;
    if (isOtherState) return CHANGED;
    if (!isSwapped && old.every((piece) => isButton(piece) || (piece.sort === 'picture' && isConstant(piece)))) return undefined;
    if (fate !== LOST) return fate;
    if (old.every(({ sort }) => sort === 'picture')) {
      const isImage =
        old.some(({ fact }) => fact.picture && fact.picture.kind !== 'icon') || counts.size === rows.length || areSections;
      return isImage ? PICTURE_LOST : isSaidInWords(column, lists) ? MOVED : LOST;
    }
    if (!old.every((piece) => piece.sort === 'words' && isConstant(piece))) return LOST;
    return cell.some(({ value }) => value) ? { ...FATES['unit-lost'], gravity: 'warning' } : column.header ? LOST : TEXT_LOST;
  };
  return compared.flatMap(({ settled, rest }, at) => {
    const fate = weighed(fates[at], rest, olds[at] ?? []);
    return [...settled, ...(fate ? [{ ...rest, fate }] : [])].map((cell) => ({ ...cell, row: rows[at]?.[0] ?? 0 }));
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
