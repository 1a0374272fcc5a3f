import type { Content, Fact, RecordList } from '../../model/content';
import { LIMITS } from '../../model/limits';
import { boxOf } from '../clipping';
import { openedDialog } from '../dialogs';
import { digestOf } from '../digest';
import { inputOf } from '../fields';
import { isTransparent } from '../ink';
import { isRedrawn } from '../mutations';
import { isIgnored } from '../read-page';
import { isSidebar } from '../sidebar';
import { headerText, landmarkOf, ROW } from '../surroundings';
import { childrenOf, isLaidOut, tidy, walk } from '../tree';
import { widgetOf } from '../widgets';
import { isInnerLabel } from '../widgets/box';
import { isPagerBar, pagerPartOf } from '../widgets/pager';
import type { Widget } from '../widgets/widget';
import { columnFinder, findLists, type FoundList } from './lists';
import { marksOf, pictureOf } from './pictures';
import { choiceOf, isControl, isFolded, roleOf } from './roles';

export type PageContent = Pick<Content, 'facts' | 'lists' | 'rest' | 'language' | 'zone' | 'at' | 'windowHeight'>;

/** What the elements around a node say of it. */
interface Around extends Pick<Fact, 'role' | 'layer' | 'hint' | 'depth' | 'ticks' | 'paging'> {
  control?: Element;
  pointer: boolean;
  row?: { element: Element; list: number; index: number; columnOf: ReturnType<typeof columnFinder> };
}

/** The options of a list box are checked with its control, and a tooltip comes and goes with the pointer. */
const NO_CONTENT =
  'script, style, template, noscript, iframe, [role=listbox], [role=tooltip], input[type=password], input[type=hidden]';
const FRAME = 'header, nav, aside, footer, main, dialog, [role]';
const LONGEST_FOLDED = 5000;
/** Closer than this, in pixels, two texts are one word. */
const GLUED = 1.5;

/** Reads all that the document shows, in reading order. Of each list, `mostRows` rows are read. */
export function readContent(ignoredRegions: string[], mostRows: number): PageContent {
  const root = document.body ?? document.documentElement;
  const isSkipped = (element: Element): boolean => isIgnored(element, ignoredRegions) || element.matches(NO_CONTENT);
  const elements = walk(root, (element) => isSkipped(element) || !isLaidOut(element) || element.matches('td, svg')).filter(
    (node) => node instanceof Element,
  );
  const reader = new FactReader(isSkipped, findLists(elements), openedDialog(elements), mostRows);
  reader.visit(root, { depth: 0, pointer: false });
  const rest = reader.facts.splice(LIMITS.facts);
  return {
    facts: reader.facts,
    lists: reader.lists,
    rest: rest.length > 0 ? digestOf(rest.map(({ text }) => text).join('')) : undefined,
    language: document.documentElement.lang,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    at: Date.now(),
    windowHeight: innerHeight,
  };
}

class FactReader {
  readonly facts: Fact[] = [];
  readonly lists: RecordList[] = [];
  private readonly places = new Map<Element, { list: FoundList; index: number }>();
  private readonly opened = new Map<FoundList, { list: number; columnOf: ReturnType<typeof columnFinder> }>();
  /** The least depth that was passed since the last fact. */
  private shallowest = 0;
  private last: { fact: Fact; rect: DOMRect; holder: Element; control?: Element; hasSpace: boolean } | undefined;

  constructor(
    private readonly isSkipped: (element: Element) => boolean,
    found: FoundList[],
    private readonly dialog: Element | undefined,
    private readonly mostRows: number,
  ) {
    for (const list of found) {
      for (const header of list.headers) this.places.set(header, { list, index: -1 });
      for (const [index, row] of list.rows.entries()) this.places.set(row, { list, index });
    }
  }

  visit(element: Element, outer: Around): void {
    if (this.isSkipped(element)) return;
    const style = getComputedStyle(element);
    if (!isShown(element, style)) return this.addFolded(element, outer);
    const place = this.places.get(element);
    const row = place && { ...this.open(place.list), element, index: place.index };
    if (row && (row.index < 0 || row.index >= this.mostRows)) return;

    const around = this.within(element, style, { ...outer, row: row ?? outer.row });
    const widget = widgetOf(element);
    if (widget?.kind === 'editor' && widget.beside === element) return;
    if (widget?.box === element && !['toggle', 'node', 'expander'].includes(widget.kind)) return this.addWidget(widget, around);
    const picture = pictureOf(element, style);
    const held = picture ? undefined : valueOf(element);
    if (picture || held !== undefined) {
      const role = element.matches('input, select, textarea, [aria-checked]') ? 'field' : around.role;
      // An empty field counts, so that its label is not taken for that of what follows.
      this.add({ text: held ?? '', picture }, element.getBoundingClientRect(), element, { ...around, role });
      return;
    }
    for (const child of childrenOf(element)) {
      this.shallowest = Math.min(this.shallowest, around.depth);
      if (child instanceof Element) this.visit(child, around);
      else if (child instanceof Text) this.addText(child, element, around);
    }
  }

  private within(element: Element, style: CSSStyleDeclaration, outer: Around): Around {
    const pointer = style.cursor === 'pointer';
    // The current page of a pager invites no press, and is one of its buttons all the same.
    const isPage = outer.paging && pagerPartOf(element) === 'page';
    const control = outer.control ?? (isPage || isControl(element, pointer && !outer.pointer) ? element : undefined);
    const landmark =
      outer.layer !== 'dialog' && (element.matches(FRAME) || isSidebar(element)) ? (landmarkOf(element) ?? null) : undefined;
    const frame = landmark === undefined ? outer.layer : landmark === 'footer' ? 'footer' : landmark ? 'frame' : undefined;
    const own = outer.row?.element.matches(ROW) ? undefined : roleOf(element);
    return {
      ...outer,
      depth: outer.depth + 1,
      pointer,
      ticks: outer.ticks ?? ((element !== document.body && isRedrawn(element)) || undefined),
      paging: outer.paging ?? ((!outer.row && isPagerBar(element)) || undefined),
      control,
      role: control ? 'control' : outer.role === 'message' ? 'message' : (own ?? outer.role),
      layer: element === this.dialog ? 'dialog' : frame,
      hint: tidy(element.getAttribute('title') ?? element.getAttribute('alt')) || outer.hint,
    };
  }

  private open(found: FoundList): { list: number; columnOf: ReturnType<typeof columnFinder> } {
    const known = this.opened.get(found);
    if (known) return known;
    const { table, headers, rows } = found;
    const rects = [rows[0] ?? headers[0], rows.at(-1) ?? headers.at(-1)].flatMap((end) => end?.getBoundingClientRect() ?? []);
    const [left, top] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
    const [right, bottom] = [Math.max(...rects.map((rect) => rect.right)), Math.max(...rects.map((rect) => rect.bottom))];
    const rest = rows.slice(this.mostRows).map(({ textContent }) => textContent.replace(/\s/g, ''));
    const list = this.lists.push({
      table,
      columns: headers.map((header) => ({
        name: headerText(header),
        look: marksOf(header),
        box: boxOf(header.getBoundingClientRect()),
      })),
      rows: rows.length,
      rest: rest.length > 0 ? digestOf(rest.join('')) : undefined,
      windowed: isWindowed(rows, bottom - top) || undefined,
      after: this.facts.length,
      box: boxOf(new DOMRect(left, top, right - left, bottom - top)),
    });
    const opened = { list: list - 1, columnOf: columnFinder(found) };
    this.opened.set(found, opened);
    return opened;
  }

  /** A widget is one field, however many elements draw its value. */
  private addWidget(widget: Widget, around: Around): void {
    const { box } = widget;
    const label = [...box.querySelectorAll('*')].find((part) => isInnerLabel(part) && isLaidOut(part) && !isTransparent(part));
    if (label) this.visit(label, around);
    this.add({ text: widget.value() }, box.getBoundingClientRect(), box, { ...around, role: 'field' });
  }

  private addText(node: Text, holder: Element, around: Around): void {
    const { last } = this;
    const text = tidy(node.data);
    if (text === '') return void (last && node.data !== '' && (last.hasSpace = true));
    const range = document.createRange();
    range.selectNodeContents(node);
    const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
    const [first, end] = [rects[0], rects.at(-1)];
    if (!first || !end || !isLaidOut(node)) return;

    const hasSpace = (last?.hasSpace ?? true) || /^\s/.test(node.data);
    // Frameworks split one text into several nodes, and a part of a word or number may be styled apart.
    const isSameText = last?.holder === holder && this.shallowest >= around.depth && !(node.previousSibling instanceof Element);
    const isGlued = last && !hasSpace && last.control === around.control && Math.abs(gapBetween(last.rect, first)) < GLUED;
    if (last && !last.fact.picture && last.fact.role !== 'field' && (isSameText || isGlued)) {
      last.fact.text += (hasSpace ? ' ' : '') + text;
      const { box } = last.fact;
      box.width = Math.max(box.width, boxOf(end).x + end.width - box.x);
    } else {
      const lines = new Set(rects.map(({ top }) => Math.round(top))).size;
      const choice = around.control && !around.row?.element.matches('tr') ? choiceOf(around.control, holder) : undefined;
      this.add({ text, lines: lines > 1 ? lines : undefined, choice }, range.getBoundingClientRect(), holder, around, first);
    }
    if (this.last) Object.assign(this.last, { rect: end, holder, hasSpace: /\s$/.test(node.data) });
    this.shallowest = around.depth;
  }

  private add(own: Partial<Fact> & { text: string }, rect: DOMRect, holder: Element, around: Around, start = rect): void {
    const { role, layer, hint, ticks, row, control } = around;
    const cell: Fact['cell'] = row && [row.list, row.index, row.columnOf(holder, row.element)];
    const gap = this.last ? gapBetween(this.last.rect, start) : Infinity;
    const joins = Math.abs(gap) < start.height || undefined;
    const paging = (role === 'field' ? pagerPartOf(inputOf(holder)) === 'size' : !control && around.paging) || undefined;
    const fact: Fact = { ...own, role, layer, hint, ticks, paging, depth: this.shallowest, joins, cell, box: boxOf(rect) };
    this.facts.push(fact);
    this.last = { fact, rect, holder, control, hasSpace: false };
    this.shallowest = around.depth;
  }

  private addFolded(element: Element, { row }: Around): void {
    if (row || !isFolded(element)) return;
    const texts = walk(element, this.isSkipped).flatMap((node) => (node instanceof Text ? tidy(node.data) : []));
    const text = texts.join('\t').slice(0, LONGEST_FOLDED);
    if (text !== '') this.facts.push({ text, layer: 'folded', depth: this.shallowest, box: boxOf(new DOMRect()) });
    this.last = undefined;
  }
}

/** The space between two rectangles on one line, in either direction of writing. */
function gapBetween(one: DOMRect, other: DOMRect): number {
  const isOneLine = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > Math.min(one.height, other.height) / 3;
  return isOneLine ? Math.max(other.left - one.right, one.left - other.right) : Infinity;
}

function isShown(element: Element, style: CSSStyleDeclaration): boolean {
  // A styled checkbox hides its input, which still holds its state.
  if (element.matches('input[type=checkbox], input[type=radio]')) return true;
  if (!isLaidOut(element) || Number(style.opacity) < 0.05) return false;
  const isLoose = style.position === 'absolute' || style.position === 'fixed';
  if (!isLoose && style.overflowY === 'visible') return true;
  const { width, height, left, right } = element.getBoundingClientRect();
  const isCollapsed = style.overflowY !== 'visible' && Math.min(width, height) <= 1 && !element.matches('html, body');
  const isStowed = width > 0 && (right + scrollX <= 0 || (style.position === 'fixed' && left >= innerWidth));
  return !isCollapsed && !isStowed;
}

function valueOf(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => tidy(label)).join(', ');
  if (element.matches('input[type=submit], input[type=button], input[type=reset], input[type=file]')) return '';
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? tidy(element.value) : undefined;
}

/** Its scroller has room for many more rows than are drawn, and holds little else. */
function isWindowed(rows: Element[], height: number): boolean {
  const length = rows.reduce((sum, row) => sum + row.textContent.length, 0);
  for (let holder = rows[0]?.parentElement; holder && holder.textContent.length < length * 1.5; holder = holder.parentElement)
    if (holder.scrollHeight > Math.max(holder.clientHeight, height) * 1.5 || Number(holder.ariaRowCount) > rows.length + 2)
      return true;
  return false;
}
