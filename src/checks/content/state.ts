// One state of one app, ready to be compared: its records, its pagers, and the loose pieces around them.
import type { Content, Fact, RecordList } from '../../model/content';
import type { Box } from '../../model/finding';
import { isMarked, OWN_MARK } from '../../model/marks';
import type { Observation } from '../../model/observation';
import { groupBy, unique } from '../../text/collections';
import { label } from './labels';
import { partsOf, type Part } from './parts';
import { isControl, isText, PieceReader, type Piece } from './pieces';

export interface Column {
  /** Its header, or the label that it has in each item. Empty when it has none. */
  name: string;
  /** By row. */
  cells: Piece[][];
  header?: RecordList['columns'][number];
}

export interface Records {
  list: RecordList;
  part: Part;
  rows: Piece[][];
  columns: Column[];
  /** Some of its text comes from an answer, so the rest of it is the app's own wording. */
  isFetched: boolean;
}

export interface Pager {
  /** The highest page on offer. */
  last: number;
  /** It leaves out pages before that one, so that is the last of all. */
  jumps: boolean;
  pieces: Piece[];
}

export interface State {
  content: Content;
  view: Observation;
  records: Records[];
  pagers: Pager[];
  loose: Piece[];
  /** What is in closed tabs and sections, and in tooltips. */
  tucked: Piece[];
  isFetched: boolean;
  partOf(piece: Piece): Part;
}

/** Items that fill fewer of their places than this are blocks of a layout, and no records. */
const LEAST_FILLED = 0.6;

export const phrasesOf = (...contents: Content[]): string[] =>
  unique(contents.flatMap(({ sources }) => sources.flatMap(({ value }) => (typeof value === 'string' ? value : []))));

export function boxAround(pieces: Piece[]): Box | undefined {
  const boxes = pieces.map(({ fact }) => fact.box).filter(({ width }) => width > 0);
  if (boxes.length === 0) return undefined;
  const least = (edge: (box: Box) => number): number => boxes.reduce((found, box) => Math.min(found, edge(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return { x, y, width: -least((box) => -box.x - box.width) - x, height: -least((box) => -box.y - box.height) - y };
}

/** `counts` picks the facts to read, as when only an open dialog is. */
export function stateOf(view: Observation, content: Content, phrases: string[], counts: (fact: Fact) => boolean): State {
  const { facts, lists } = content;
  const reader = new PieceReader(content, view.handle.locale, phrases);
  const parts = partsOf(content);
  const isFetched = content.sources.some(({ value }) => typeof value === 'string' || Math.abs(value) >= 10);
  const rowOf = ({ cell }: Fact): string | undefined => cell && `${cell[0]} ${cell[1]}`;
  // Another run's record comes and goes.
  const foreign = new Set(facts.filter(({ text }) => isMarked(text, OWN_MARK)).map(rowOf));
  const numbers = [...facts.entries()].flatMap(([at, fact]) => {
    const isForeign = fact.cell ? foreign.has(rowOf(fact)) : isMarked(fact.text, OWN_MARK);
    return isForeign || !counts(fact) ? [] : at;
  });
  const byList = groupBy(numbers, (at) => (facts[at]?.layer === 'folded' ? 'folded' : String(facts[at]?.cell?.[0])));

  const records = lists.flatMap((list, index): Records[] => {
    const own = byList.get(String(index)) ?? [];
    const part = parts.ofLists[index];
    // A table with no rows still has its columns.
    const before = facts[list.after - 1];
    const isEmptyTable = list.table && list.rows === 0 && (!before || counts(before));
    if (!part || (own.length === 0 && !isEmptyTable)) return [];
    const rows = [...groupBy(own, (at) => String(facts[at]?.cell?.[1])).values()].map((row) =>
      list.table
        ? [...groupBy(row, (at) => String(facts[at]?.cell?.[2])).values()].flatMap((cell) => reader.read(cell))
        : label(reader.read(row), facts, true),
    );
    const found = { list, part, rows, columns: columnsOf(list, rows), isFetched: rows.flat().some(isFromAnswer) };
    return list.table || holdsRecords(found, isFetched) ? [found] : [];
  });
  const recorded = new Set(records.map(({ list }) => lists.indexOf(list)));
  const isLoose = (at: number): boolean => facts[at]?.layer !== 'folded' && !recorded.has(facts[at]?.cell?.[0] ?? -1);
  const loose = label(reader.read(numbers.filter(isLoose)), facts);
  const hinted = numbers.flatMap((at) =>
    facts[at]?.hint ? { ...facts[at], text: facts[at].hint, picture: undefined, joins: false } : [],
  );
  const hints = new PieceReader({ ...content, facts: hinted }, view.handle.locale, phrases);
  return {
    content,
    view,
    records,
    pagers: pagersAmong(loose),
    loose,
    tucked: [...reader.read(byList.get('folded') ?? []), ...hinted.flatMap((_fact, at) => hints.read([at]))],
    isFetched,
    partOf: ({ at }) => parts.ofFacts[at] as Part,
  };
}

const isFromAnswer = ({ sources }: Piece): boolean => sources.some(({ value }) => typeof value === 'string');

function columnsOf(list: RecordList, rows: Piece[][]): Column[] {
  // Words that label a value in most items are the name of its column.
  const labels = groupBy(
    rows.flatMap((row) => unique(row.flatMap(({ label: own }) => (own && !own.isData ? own.key : [])))),
    (key) => key,
  );
  const isName = (key = ''): boolean => (labels.get(key)?.length ?? 0) > Math.max(1, rows.length / 2);
  const columns = new Map<string, Column>(
    list.columns.map((header, at) => [String(at), { name: header.name, header, cells: rows.map(() => []) }]),
  );
  for (const [index, row] of rows.entries())
    for (const piece of row) {
      if (piece.sort === 'words' && isName(piece.key)) continue;
      const name = isName(piece.label?.key) ? (piece.label?.text ?? '') : '';
      const id = `${piece.fact.cell?.[2]}${name}`;
      const column = columns.get(id) ?? { name, cells: rows.map((): Piece[] => []) };
      columns.set(id, column);
      column.cells[index]?.push(piece);
    }
  return [...columns.values()];
}

/** Menus, toasts, bullet points and the blocks of a layout look like lists too. */
function holdsRecords({ rows, columns }: Records, isPageFetched: boolean): boolean {
  const pieces = rows.flat();
  const isPage = (piece: Piece): boolean => piece.sort !== 'value' || /^\d+$/.test(piece.text);
  if (pieces.every((piece) => piece.fact.role === 'message')) return false;
  if (
    pieces.filter((piece) => !isControl(piece) || piece.sort === 'data' || !isPage(piece)).filter(({ key }) => /^[^[]/.test(key))
      .length <
    rows.length / 2
  )
    return false;
  const worded = columns.filter(({ cells }) => cells.flat().some(({ sort }) => sort !== 'picture'));
  const filled = worded.flatMap(({ cells }) => cells).filter(({ length }) => length > 0).length;
  if (rows.length < 4 && filled < LEAST_FILLED * worded.length * rows.length) return false;
  return pieces.some(({ sort }) => sort === 'data' || sort === 'value') || (!isPageFetched && pieces.some(isText));
}

/** Runs of rising numbers that start at 1, of which all but the current one can be pressed. */
function pagersAmong(loose: Piece[]): Pager[] {
  const runs: Piece[][] = [[]];
  for (const piece of loose) {
    const run = runs.at(-1) ?? [];
    const isNumber = /^\d+$/.test(piece.fact.text);
    if (isNumber && run.length > 0 && Number(piece.text) > Number(run.at(-1)?.text)) run.push(piece);
    else if (isNumber || (piece.sort !== 'picture' && piece.key !== '')) runs.push(isNumber && piece.text === '1' ? [piece] : []);
  }
  return runs
    .filter((run) => run.some(isControl) && run.filter((piece) => !isControl(piece)).length <= 1)
    .map((pieces) => ({ pieces, last: Number(pieces.at(-1)?.text), jumps: Number(pieces.at(-1)?.text) > pieces.length }));
}
