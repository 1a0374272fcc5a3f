// Pairs the tables and lists of two states, and accounts for their rows.
import { phraseOf } from '../../language/likeness';
import type { Both } from '../../model/finding';
import { count, listOf } from '../../text/words';
import type { PairedLists } from './cells';
import { holds, pairColumns, type RowPair } from './column-pairs';
import { columnDiscrepancies } from './columns';
import { excerpt, type Discrepancy, type Fate } from './discrepancy';
import { keyOf, Wording, type Piece } from './pieces';
import { nameOf, pairRows, withRestInPlace } from './row-pairs';
import { boxAround, type Records, type State } from './state';

interface RecordsAccount {
  lists: PairedLists[];
  discrepancies: Discrepancy[];
  /** The pieces of the rows that one app shows in a list and the other does not. They are compared as loose ones. */
  unlisted: Both<Piece[]>;
}

export const ROWS = 'rows';
/** No list is cut into pages of fewer rows. */
const SMALLEST_PAGE = 5;

const namesOf = ({ columns }: Records): string[] => columns.flatMap(({ name }) => keyOf(name) || []);

/** One column tells the rows apart and reads the same from top to bottom, whatever is wrong with the others. */
function sharesColumn(old: Records, rewritten: Records): boolean {
  if (old.rows.length !== rewritten.rows.length || old.rows.length < 2) return false;
  return old.columns.some(
    ({ cells }) =>
      new Set(cells.map(([piece]) => piece?.key)).size === cells.length &&
      rewritten.columns.some((other) => cells.every(([piece], row) => piece && holds(other.cells[row] ?? [], piece))),
  );
}

function pairLists({ reference, candidate }: Both<State>, renamed: Record<string, string>): PairedLists[] {
  const scored = reference.records.flatMap((old, at) =>
    candidate.records.flatMap((rewritten, otherAt) => {
      const names = namesOf(old).filter((name) => namesOf(rewritten).includes(name)).length / namesOf(old).length || 0;
      const found = pairRows(old.rows, rewritten.rows);
      const paired = found.filter((row) => row !== undefined).length;
      const share = paired / Math.min(old.rows.length, rewritten.rows.length) || 0;
      const isOnlyTable = [reference, candidate].every(({ records }) => records.filter(({ list }) => list.table).length === 1);
      const areTables = old.list.table && rewritten.list.table;
      if (
        names < 0.5 &&
        share < 0.5 &&
        !(areTables && isOnlyTable && (paired > 0 || old.columns.length === rewritten.columns.length))
      )
        return [];
      const score = names + share + paired / (old.rows.length + rewritten.rows.length + 1) - Math.abs(at - otherAt) / 100;
      // With no data to go by, rows that are only reworded can be told by their order alone.
      const isWording = old.rows.flat().every(({ sort }) => sort === 'words' || sort === 'picture') && reference.isFetched;
      const isInPlace = isWording || (areTables && found.length === 1) || sharesColumn(old, rewritten);
      return [{ old, rewritten, score, found: isInPlace ? withRestInPlace(found, rewritten.rows.length) : found }];
    }),
  );
  const lists: PairedLists[] = [];
  for (const { old, rewritten, found } of scored.sort((a, b) => b.score - a.score)) {
    if (lists.some((each) => each.reference === old || each.candidate === rewritten)) continue;
    const rows = found.flatMap((other, row): RowPair[] => (other === undefined ? [] : [[row, other]]));
    lists.push({ reference: old, candidate: rewritten, rows, columns: pairColumns(old, rewritten, rows, renamed) });
  }
  return lists;
}

function describe(rows: Piece[][], { rows: all }: Records): string {
  const names = rows.slice(0, 4).map((row) => excerpt(nameOf(row, all)?.text ?? ''));
  return listOf([...names.slice(0, rows.length > 4 ? 3 : 4), ...(rows.length > 4 ? [`${rows.length - 3} more`] : [])]);
}

const describeAll = (records: Records | undefined): string =>
  !records
    ? 'none of them'
    : records.rows.length === 0
      ? 'no rows'
      : `${count(totalOf(records), 'row')} (${describe(records.rows, records)})`;

/** The rows that were read, less those of other runs, and the rest. */
const totalOf = ({ rows, list }: Records): number => (list.rest === undefined ? rows.length : list.rows);

/** Whether a user can get to more rows than are drawn. */
const goesOn = ({ list }: Records, { pagers, view }: State): boolean =>
  list.windowed === true ||
  pagers.some(({ last }) => last > 1) ||
  view.subjects.some(({ label, state }) => !state.disabled && phraseOf(label).verbs.has('next'));

function rowsDiscrepancy(
  old: Records,
  paired: PairedLists | undefined,
  lost: Piece[][],
  added: Piece[][],
  states: Both<State>,
): Discrepancy[] {
  const rewritten = paired?.candidate;
  const isInOrder = paired?.rows.every(([, other], at, rows) => at === 0 || other > Number(rows[at - 1]?.[1])) ?? true;
  const lostUnread =
    rewritten && lost.length + added.length === 0
      ? totalOf(old) - old.rows.length - (totalOf(rewritten) - rewritten.rows.length)
      : 0;
  if (lost.length + added.length === 0 && isInOrder && lostUnread === 0) return [];

  const isStart =
    paired !== undefined && paired.rows.length > 0 && paired.rows.every(([row, other], at) => row === at && other === at);
  const fateOf = (): Fate => {
    if (lost.length + added.length === 0 && !isInOrder) return { kind: 'order-changed', gravity: 'warning' };
    // One row more or less is a slip, where a page of another size is a choice.
    const isPage = isStart && Math.abs(lost.length - added.length + lostUnread) > 1 && paired.rows.length >= SMALLEST_PAGE;
    if (lost.length > 0 || lostUnread > 0) {
      const isPaged = isPage && added.length === 0 && rewritten && goesOn(rewritten, states.candidate);
      return isPaged
        ? { kind: 'page-shorter', gravity: rewritten.list.windowed ? 'info' : 'warning' }
        : { kind: 'rows-changed', gravity: 'error' };
    }
    if (isPage && goesOn(old, states.reference)) return { kind: 'page-longer', gravity: 'info' };
    // A card may be a new feature, and a last row a total.
    const isRecords = old.list.table || old.isFetched;
    return {
      kind: 'rows-changed',
      gravity: !isRecords ? 'info' : old.list.table && !(isStart && added.length === 1) ? 'error' : 'warning',
    };
  };
  const isPartly = rewritten && paired.rows.length > 0;
  const sentences = [
    `the old app shows ${describeAll(old)} and the new one ${describeAll(rewritten)}`,
    ...(isPartly && lost.length > 0 ? [`The new one lacks ${describe(lost, old)}`] : []),
    ...(isPartly && added.length > 0 ? [`The new one adds ${describe(added, rewritten)}`] : []),
  ];
  const isOrder = lost.length + added.length === 0;
  return [
    {
      ...fateOf(),
      part: old.part,
      place: ROWS,
      isEmptied: rewritten === undefined || rewritten.rows.length === 0,
      id: `${old.part.key} ${ROWS}`,
      where: old.part.heading,
      says: sentences.join('. '),
      pieces: { reference: (isOrder ? old.rows : lost).flat(), candidate: added.flat() },
      boxes: { reference: boxAround(lost.flat()) ?? old.list.box, candidate: boxAround(added.flat()) ?? rewritten?.list.box },
    },
  ];
}

/** `earlier` are the lists that were paired before the step that led here. They still hold records, whatever those now are. */
export function accountForRecords(states: Both<State>, renamed: Record<string, string>, earlier: PairedLists[]): RecordsAccount {
  const lists = pairLists(states, renamed);
  const unpairedIn = (side: 'reference' | 'candidate', records: Records): Piece[][] => {
    const paired = new Set(lists.find((each) => each[side] === records)?.rows.map((pair) => pair[side === 'reference' ? 0 : 1]));
    return records.rows.filter((_row, at) => !paired.has(at));
  };
  const outside = (side: 'reference' | 'candidate', own?: Records): ((piece: Piece) => boolean) => {
    const others = states[side].records
      .filter((records) => records !== own)
      .flatMap((records) => unpairedIn(side, records).flat());
    const pieces = [...states[side].loose, ...states[side].tucked, ...others];
    const wording = Wording.of(pieces);
    return (piece) => holds(piece.value ? pieces : [], piece, wording);
  };
  const unlisted: Both<Piece[]> = {
    reference: [],
    candidate: states.candidate.records.flatMap((records) => unpairedIn('candidate', records).flat()),
  };
  const discrepancies = states.reference.records.flatMap((old) => {
    const paired = lists.find(({ reference }) => reference === old);
    const [inCandidate, inReference] = [outside('candidate', paired?.candidate), outside('reference', old)];
    // A record may be shown in another list, or in no list.
    const isShownIn =
      (shows: (piece: Piece) => boolean, { rows }: Records) =>
      (row: Piece[]): boolean => {
        const name = nameOf(row, rows);
        const others = row.filter(({ sort }) => sort === 'data' || sort === 'value');
        // A term with its value is no record. The value may now stand without the term, as in a heading.
        const isDetail = !paired && name?.sort === 'words' && others.some(({ sort }) => sort === 'data') && others.every(shows);
        return (
          !name ||
          isDetail ||
          (shows(name) && (!paired || others.filter(shows).length * 2 > others.length || others.length === 0))
        );
      };
    const unpaired = unpairedIn('reference', old);
    const wasPaired = earlier.some(
      ({ reference }) => reference.part.key === old.part.key && reference.columns.length === old.columns.length,
    );
    // A few blocks that only look alike, or bullet points, are compared as running text.
    const isRecords =
      paired !== undefined ||
      wasPaired ||
      old.list.table ||
      (old.rows.length > 2 && (old.isFetched || (old.columns.length > 1 && old.rows.flat().some(({ value }) => value))));
    const lost = isRecords ? unpaired.filter((row) => !isShownIn(inCandidate, old)(row)) : [];
    const gone = new Set(lost);
    for (const row of unpaired.filter((each) => !gone.has(each))) unlisted.reference.push(...withColumnNames(row, old));
    const added = paired
      ? unpairedIn('candidate', paired.candidate).filter((row) => !isShownIn(inReference, paired.candidate)(row))
      : [];
    const isSpare = (piece: Piece): boolean =>
      inCandidate(piece) ||
      (paired !== undefined && !old.list.table && holds(unpairedIn('candidate', paired.candidate).flat(), piece));
    const isComparable = paired && (paired.rows.length > 0 || old.rows.length === 0);
    return [
      ...rowsDiscrepancy(old, paired, lost, added, states),
      ...(isComparable ? paired.columns.flatMap((pair) => columnDiscrepancies(paired, pair, isSpare)) : []),
    ];
  });
  return { lists, discrepancies, unlisted };
}

function withColumnNames(row: Piece[], { list }: Records): Piece[] {
  if (!list.table) return row;
  return row.map((piece) => {
    const text = list.columns[piece.fact.cell?.[2] ?? -1]?.name ?? '';
    return { ...piece, label: { key: keyOf(text), text, isTerm: true, isData: false } };
  });
}
