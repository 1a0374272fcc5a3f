// Finds the tables and the runs of look-alike items, whose rows are records.
import { FIELD } from '../control-markup';
import { isSidebar } from '../sidebar';
import { columnIndex, gridOf, HEADER_CELL, isHeaderRow, ROW } from '../surroundings';
import { closest, isLaidOut, lineage, parentOf, textsOf } from '../tree';

export interface FoundList {
  table: boolean;
  headers: Element[];
  rows: Element[];
}

const NO_LIST = 'nav, [role=navigation], [role=menu], [role=menubar], [role=listbox], [role=tablist], svg';
const ITEM = 'li, [role=listitem]';
const BLOCK = 'div, article, section, a, button, details, figure';
/** What holds one of these is a part of the layout, and no record. */
const LAYOUT = `${ROW}, h1, main, form, dl > :nth-child(5), :is(${FIELD}):not([type=checkbox], [type=radio], [type=hidden])`;
/** A record may hold a few tags. What holds a longer list is a section. */
const MOST_IN_RECORD = 5;

const shapeOf = (item: Element): string => (item.matches(ITEM) ? 'item' : [item.localName, item.classList[0]].join());
const cellsIn = (row: Element): Element[] => [...row.children].filter(isLaidOut);

/** In a table without a header row, each row of two cells is a term and its value. */
export function isTermRow(row: Element): boolean {
  const grid = gridOf(row);
  const hasHeader = grid?.querySelector('thead, [role=columnheader], tr > th:first-child + th') ?? false;
  return !hasHeader && (row.children.length === 2 || row.firstElementChild?.localName === 'th');
}

function tableOf(rows: Element[]): FoundList[] {
  const headerRows = rows.filter(isHeaderRow);
  const body = rows.filter(
    (row) => !headerRows.includes(row) && !row.closest('tfoot') && !row.querySelector(`:scope > :only-child[colspan], ${ROW}`),
  );
  // Of several header rows, a column is named by its lowest cell that has words.
  const all = headerRows.flatMap((row) =>
    cellsIn(row).filter((cell) => row === headerRows.at(-1) || !cell.matches('[colspan]:not([colspan="1"])')),
  );
  const headers = all.filter((cell, at) => {
    const left = cell.getBoundingClientRect().left;
    const alike = all.filter(
      (other) => other.parentElement !== cell.parentElement && other.getBoundingClientRect().left === left,
    );
    const isNamed = (other: Element): boolean => other.matches(HEADER_CELL) && textsOf(other).length > 0;
    return isNamed(cell)
      ? !alike.some((other) => isNamed(other) && all.indexOf(other) > at)
      : !alike.some((other) => isNamed(other) || all.indexOf(other) < at);
  });
  // One row whose cells each hold a term and its value only lays those out.
  const isLayout = body.length === 1 && body.flatMap(cellsIn).every((cell) => textsOf(cell).length === 2);
  const isDetails = headers.length === 0 && (isLayout || body.slice(0, 3).every(isTermRow));
  return isDetails ? [] : [{ table: true, headers, rows: body }];
}

/** `elements` are those that are laid out, in reading order. */
export function findLists(elements: Element[]): FoundList[] {
  const grids = new Map<Element, Element[]>();
  const runs = new Map<Element, Map<string, Element[]>>();
  const add = <K>(groups: Map<K, Element[]>, key: K, element: Element): unknown =>
    groups.get(key)?.push(element) ?? groups.set(key, [element]);
  for (const element of elements) {
    const [grid, parent] = [element.matches(ROW) && gridOf(element), parentOf(element)];
    if (grid) add(grids, grid, element);
    if (grid || !parent || !(element.matches(`${ITEM}, ${BLOCK}`) || element.localName.includes('-'))) continue;
    const shapes = runs.get(parent) ?? new Map<string, Element[]>();
    runs.set(parent, shapes);
    add(shapes, shapeOf(element), element);
  }

  const tables = [...grids.values()].flatMap(tableOf);
  const inTables = new Set(tables.flatMap(({ rows, headers }) => [...rows, ...headers]));
  const candidates = [...runs].flatMap(([parent, shapes]) =>
    [...shapes.values()].flatMap((items) => {
      if (items.length < 2 && !items[0]?.matches(ITEM)) return [];
      if (lineage(parent).some((outer) => inTables.has(outer) || isSidebar(outer)) || closest(parent, NO_LIST)) return [];
      const rows = items.filter((item) => textsOf(item).length > 0 || item.querySelector('img'));
      return areRecords(rows) ? [{ table: false, headers: [], rows }] : [];
    }),
  );
  const holderOf = ({ rows }: FoundList): Element[] => (rows[0] ? lineage(rows[0]).slice(1) : []);
  const sections = new Set(candidates.filter(({ rows }) => rows.length > MOST_IN_RECORD).flatMap(holderOf));
  // Every card may hold a long list of its own, where the sections of a page are few.
  const lists = candidates.filter(({ rows }) => rows.length > MOST_IN_RECORD || !rows.some((row) => sections.has(row)));
  const records = new Set(lists.flatMap(({ rows }) => rows));
  return [...tables, ...lists.filter((list) => !holderOf(list).some((outer) => records.has(outer)))];
}

/** Items come from one template when they say so, or when most are built of the same elements. */
function areRecords(items: Element[]): boolean {
  const [first] = items;
  if (!first || first.matches('dl > *') || items.some((item) => item.querySelector(LAYOUT))) return false;
  if (first.matches(ITEM)) return true;
  const buildOf = ({ firstElementChild: inner }: Element): string =>
    [inner?.localName, inner?.classList[0], inner?.firstElementChild?.localName].join();
  const isBare = first.classList.length === 0 && first.childElementCount === 0;
  const builds = items.map(buildOf);
  // Two blocks side by side are more often the columns of a page.
  const areTwins = items.length > 2 || (items.length === 2 && new Set(items.map((item) => textsOf(item).length)).size === 1);
  return areTwins && !isBare && new Set(builds).size <= Math.ceil(items.length / 3);
}

/** Numbers the columns of one list: a table's by the header that a cell stands under, and an item's by the way down to it. */
export function columnFinder({ table, headers }: FoundList): (element: Element, row: Element) => number {
  const spans = headers.map((header) => header.getBoundingClientRect());
  const ways: string[] = [];
  return (element, row) => {
    const chain = lineage(element);
    const inner = chain.slice(0, chain.indexOf(row));
    const cell = inner.at(-1);
    if (table && cell) {
      const { left } = cell.getBoundingClientRect();
      const under = spans.findIndex((span) => span.left - 2 <= left && left < span.right - 2);
      return under >= 0 ? under : headers.length + columnIndex(cell);
    }
    const placeOf = (step: Element): number =>
      [...(step.parentElement?.children ?? [])].filter(({ localName }) => localName === step.localName).indexOf(step);
    const way = inner.map((step) => step.localName + placeOf(step)).join();
    return ways.includes(way) ? ways.indexOf(way) : ways.push(way) - 1;
  };
}
