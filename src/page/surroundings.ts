import type { Control, Landmark } from '../model/observation';
import { DECLARED_CONTROL, FIELD } from './control-markup';
import { isScreenReaderOnly } from './ink';
import { numberOf } from './element-numbers';
import { isSidebar } from './sidebar';
import { closest, isLaidOut, lineage, parentOf, textOf, textsOf, tidy, whileStill } from './tree';
import { nodeHoldersOf } from './widgets';
import { isStandIn } from './widgets/box';

export const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
export const ROW = 'tr, [role=row]';
export const HEADER_CELL = 'th, [role=columnheader]';
const DATA_CELL = 'td, [role=cell], [role=gridcell]';
const TABLE = 'table, [role=table], [role=grid], [role=treegrid]';
const LANDMARKS: [Landmark, string][] = [
  ['header', '[role=banner], header:not(section *, article *, form *, table *)'],
  ['nav', '[role=navigation], nav:not([aria-label*=pagin i])'],
  ['aside', '[role=complementary], aside'],
  ['footer', '[role=contentinfo], footer:not(section *, article *, form *, table *)'],
];

/** The outermost landmark around an element, or `content` if the main part or a dialog is around it. */
const regionOf = whileStill((element): Landmark | 'content' | undefined => {
  const parent = parentOf(element);
  const outer = parent ? regionOf(parent) : undefined;
  if (outer === 'content' || element.matches('main, [role=main], dialog, [role=dialog], [role=alertdialog]')) return 'content';
  return outer ?? LANDMARKS.find(([, selector]) => element.matches(selector))?.[0] ?? (isSidebar(element) ? 'nav' : undefined);
});

export function landmarkOf(element: Element): Landmark | undefined {
  const region = regionOf(element);
  return region === 'content' ? undefined : region;
}

/** The legend or group name around an element, else the last heading before it in the nearest block that has one. */
export function sectionOf(element: Element, headings: Element[]): string {
  const group = closest(element, 'fieldset:has(> legend), [role=group][aria-label], [role=radiogroup][aria-label]');
  if (group) return tidy(group.getAttribute('aria-label') ?? group.querySelector('legend')?.textContent);
  const summary = closest(element, 'details')?.querySelector(':scope > summary');
  const isBefore = (heading: Element): boolean =>
    Boolean(heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  const heading = headings.findLast((candidate) => !candidate.contains(element) && isBefore(candidate));
  if (summary && !summary.contains(element) && !(heading && parentOf(summary)?.contains(heading))) return textOf(summary);
  return heading && landmarkOf(heading) === landmarkOf(element) ? textOf(heading) : '';
}

export const isHeaderRow = (row: Element): boolean =>
  row.querySelector(HEADER_CELL) !== null && (row.closest('thead') !== null || !row.querySelector(DATA_CELL));

const span = (cell: Element): number => (cell instanceof HTMLTableCellElement ? cell.colSpan : 1);

export function columnIndex(cell: Element): number {
  let index = 0;
  for (let before = cell.previousElementSibling; before; before = before.previousElementSibling) index += span(before);
  return index;
}

export function columnHeadedBy(element: Element): number | undefined {
  const row = closest(element, ROW);
  if (!row || !isHeaderRow(row)) return undefined;
  const cell = lineage(element).find((ancestor) => parentOf(ancestor) === row);
  return cell ? columnIndex(cell) : 0;
}

export const cellAt = (row: Element, index: number): Element | undefined =>
  [...row.children].findLast((cell) => columnIndex(cell) <= index);

/** The element that holds both the header and the rows. Some grids keep the two in separate tables. */
export function gridOf(row: Element): Element | undefined {
  const table = closest(row, TABLE);
  return table && gridAround(table);
}

const gridAround = whileStill((table): Element => {
  const isWhole = (holder: Element): boolean =>
    holder.querySelector(HEADER_CELL) !== null && holder.querySelector(DATA_CELL) !== null;
  return (
    lineage(table)
      .slice(0, 6)
      .find((holder) => isWhole(holder) && holder.querySelectorAll('thead').length <= 1) ?? table
  );
});

const headerRowOf = whileStill((grid) =>
  grid.querySelector('thead > tr:last-child, tr:has(> th):not(:has(> td)), [role=row]:has([role=columnheader])'),
);

/** What a header shows. Words that only a screen reader gets, such as how to sort by it, name it only when there are no others. */
export const headerText = whileStill(
  (cell): string =>
    textsOf(cell, (inner) => inner !== cell && isScreenReaderOnly(inner)).join(' ') ||
    textOf(cell) ||
    tidy(cell.getAttribute('aria-label')),
);

export function columnOf(element: Element): string {
  const value = closest(element, 'dd');
  if (value) return termOf(value);
  const row = closest(element, ROW);
  const cell = row && lineage(element).find((ancestor) => parentOf(ancestor) === row);
  if (!row || !cell || isHeaderRow(row)) return '';
  const grid = gridOf(row);
  const headerRow = grid && headerRowOf(grid);
  const header = headerRow ? cellAt(headerRow, columnIndex(cell)) : row.querySelector('th');
  return header && header !== cell ? headerText(header) : '';
}

function termOf(value: Element): string {
  for (let before = value.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.localName === 'dt') return textOf(before);
  }
  return '';
}

/** The words just before a field that no label is tied to. */
export function nearbyLabel(field: Element): string {
  const rowHeader = closest(field, ROW)?.querySelector(':scope > th');
  if (rowHeader && !rowHeader.contains(field) && !rowHeader.closest('table')?.querySelector('thead')) return textOf(rowHeader);
  for (const wrapper of lineage(field).slice(0, 5)) {
    // In a table with headers, the cell before is data and no label.
    if (
      wrapper !== field &&
      ([...wrapper.querySelectorAll(FIELD)].some((other) => !field.contains(other) && !isStandIn(other)) ||
        (wrapper.matches(DATA_CELL) && columnOf(field) !== '') ||
        wrapper.matches(`thead ${HEADER_CELL}`))
    )
      break;
    const order = field.matches('[type=checkbox], [type=radio]')
      ? [wrapper.nextSibling, wrapper.nextElementSibling, wrapper.previousSibling]
      : [wrapper.previousSibling];
    for (const neighbour of [...order, wrapper.previousElementSibling]) {
      if (neighbour instanceof Element && neighbour.matches(`${HEADING}, ${DECLARED_CONTROL}, :has(${DECLARED_CONTROL})`))
        continue;
      const text = neighbour instanceof Element ? textOf(neighbour) : neighbour instanceof Text ? tidy(neighbour.data) : '';
      if (text && text.length <= 60) return text;
    }
  }
  return '';
}

/** Within this many levels, any item that looks like its neighbour is a control's row. */
const NEAR_LEVELS = 7;
/** Further out, two blocks look alike by chance, so the neighbour has to have the same control. */
const CARD_LEVELS = 14;

function isInNeighbour(control: Element, item: Element): boolean {
  const text = textOf(control);
  const others = [item.previousElementSibling, item.nextElementSibling].flatMap((other) => [
    ...(other?.getElementsByTagName(control.localName) ?? []),
  ]);
  return text !== '' && others.some((other) => other.textContent === control.textContent);
}

/** Finds the row or repeated item that holds a control. Its caches last for one reading of the page. */
export class RowFinder {
  private readonly lists = new Map<Element, { id: number; items: Map<Element, number> }>();

  rowOf(control: Element): Control['row'] {
    // The nodes of a tree are one list, however deep they lie.
    const [node, tree] = nodeHoldersOf(control);
    if (node && tree) return { list: `tree ${numberOf(tree)}`, index: numberOf(node), table: false, texts: [] };
    const tableRow = closest(control, ROW);
    if (tableRow) return isHeaderRow(tableRow) || tableRow.closest('tfoot') ? undefined : this.describe(tableRow, control, true);
    const around = lineage(control);
    const items = around.slice(0, NEAR_LEVELS).filter((item) => item.matches('li, [role=listitem]') || hasTwin(item));
    const rows = items.map((item) => this.describe(item, control, false));
    const near = rows.find((row) => row?.texts.length);
    const card = near
      ? undefined
      : around.slice(NEAR_LEVELS, CARD_LEVELS).find((item) => hasTwin(item) && isInNeighbour(control, item));
    return near ?? (card ? this.describe(card, control, false) : rows[0]);
  }

  private describe(item: Element, control: Element, table: boolean): Control['row'] {
    const parent = parentOf(item);
    if (!parent) return undefined;
    const list = this.lists.get(parent) ?? {
      id: this.lists.size,
      items: new Map([...parent.children].map((child, index) => [child, index])),
    };
    this.lists.set(parent, list);
    const texts = textsOf(item, (element) => element === control)
      .slice(0, 20)
      .map((text) => text.slice(0, 120));
    return { list: String(list.id), index: list.items.get(item) ?? 0, table, texts, whole: item === control || undefined };
  }
}

// Classes never match controls across apps, but within one page they do tell which siblings came from one template.
export function hasTwin(item: Element): boolean {
  const shape = (element: Element): string =>
    [element.localName, element.classList[0], element.firstElementChild?.localName].join();
  return [item.previousElementSibling, item.nextElementSibling].some(
    (other) => other && isLaidOut(other) && shape(other) === shape(item),
  );
}
