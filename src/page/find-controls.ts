import { getRole } from 'dom-accessibility-api';
import { DECLARED_CONTROL, FIELD, ROLES } from './control-markup';
import { listensToPress } from './hooks';
import { closest, isLaidOut, lineage, parentOf, textOf, textsOf } from './tree';
import { widgetOf } from './widgets';
import type { Widget } from './widgets/widget';

const WIDGET_ROLES: Partial<Record<Widget['kind'], string>> = {
  select: 'combobox',
  date: 'textbox',
  range: 'textbox',
  time: 'textbox',
  editor: 'textbox',
  custom: 'textbox',
  expander: 'button',
};

export function roleOf(element: Element): string {
  const kind = widgetOf(element)?.kind;
  const own = kind && WIDGET_ROLES[kind];
  if (own) return own;
  const role = getRole(element);
  if (role !== null && ROLES.includes(role)) return role;
  if (element instanceof HTMLInputElement && element.type === 'file') return 'button';
  if (element.matches('input, [contenteditable]')) return 'textbox';
  return element.matches('a, area') ? 'link' : 'button';
}

/** The elements that a user can operate, each once. */
export function findControls(all: Element[]): Element[] {
  const elements = all.filter((element) => (widgetOf(element)?.control ?? element) === element);
  const declared = new Set(elements.filter((element) => element.matches(DECLARED_CONTROL) || widgetOf(element)));
  const holdsDeclared = ancestorsOf(declared);
  const faces = new Set([...declared].map(faceOf));
  const isOwn = (element: Element): boolean =>
    !lineage(element).some((ancestor) => declared.has(ancestor) || faces.has(ancestor)) && !decoratesField(element);
  const clickable = new Set(elements.filter((element) => isClickable(element, holdsDeclared.has(element)) && isOwn(element)));
  const holdsClickable = ancestorsOf(clickable);
  return elements.filter((element) => {
    if (declared.has(element)) return !(holdsDeclared.has(element) && onlyWraps(element));
    if (isPartOfRow(element, clickable)) return false;
    // A listener without a pointer, around things that are clickable, only catches their events.
    return clickable.has(element) && !(holdsClickable.has(element) && !showsPointer(element));
  });
}

/** A row that opens its record is one control, and its cells and tags are more of it. */
function isPartOfRow(element: Element, clickable: Set<Element>): boolean {
  const row = clickable.has(element) ? closest(parentOf(element) ?? element, 'tr, [role=row]') : undefined;
  return (
    row !== undefined && clickable.has(row) && (element.matches('td, [role=cell], [role=gridcell]') || !listensToPress(element))
  );
}

/** Nothing but a listener says that this can be pressed, and libraries put those on tags, cells and cards that do nothing. */
export const isUnmarked = (element: Element): boolean =>
  !element.matches(`${DECLARED_CONTROL}, a, [tabindex]`) &&
  !widgetOf(element) &&
  !(showsPointer(element) && listensToPress(element));

function ancestorsOf(elements: Set<Element>): Set<Element> {
  return new Set([...elements].flatMap((element) => lineage(element).slice(1)));
}

function showsPointer(element: Element): boolean {
  const parent = parentOf(element);
  return getComputedStyle(element).cursor === 'pointer' && (!parent || getComputedStyle(parent).cursor !== 'pointer');
}

function isClickable(element: Element, holdsControl: boolean): boolean {
  if (element.matches('html, body, option, [role=option]') || !isLaidOut(element)) return false;
  if (element instanceof HTMLLabelElement && (element.control || element.htmlFor)) return false;
  const listens = listensToPress(element);
  const pointer = showsPointer(element);
  if (!listens && !pointer) return false;
  // A row that opens its record is a control, unless a link in it does that job.
  if (holdsControl) {
    const isRow = listens && pointer && element.matches('tr, li, [role=row]') && !element.querySelector('a[href]');
    return isRow && textsOf(element, (inner) => inner.matches(DECLARED_CONTROL)).length > 0;
  }
  if (pointer || element.localName === 'a') return true;
  // Table components listen on every row and cell. A header that sorts shows it with an icon.
  if (element.matches('tr, td, th')) return element.matches('[onclick], [aria-sort], th:has(svg, img, i)');
  const { width, height } = element.getBoundingClientRect();
  const small = width * height < (innerWidth * innerHeight) / 8;
  return (
    small &&
    !element.matches('table, tbody, ul, ol, form, canvas') &&
    (textOf(element) !== '' || element.matches('img, svg, :has(img, svg)'))
  );
}

/** The arrow, calendar icon or chosen value that a component draws inside its field's outline. */
function decoratesField(element: Element): boolean {
  const wrapper = lineage(element)
    .slice(1, 5)
    .find((ancestor) => ancestor.querySelector(FIELD));
  const fields = [...(wrapper?.querySelectorAll(FIELD) ?? [])].slice(0, 5).filter(isLaidOut);
  if (!wrapper || fields.length !== 1 || wrapper.matches('tr, li, form') || wrapper.getBoundingClientRect().height > 60)
    return false;
  const nameless = textOf(element) === '' && !element.matches('[aria-label], [title]');
  return nameless || (fields[0]?.matches('[role=combobox]') === true && listensToPress(wrapper));
}

/** Of `<a><button>`, the inner one is what the user operates. */
function onlyWraps(element: Element): boolean {
  const inner = [...element.querySelectorAll(DECLARED_CONTROL)].filter(isLaidOut);
  const [only] = inner;
  if (inner.length !== 1 || !only) return false;
  return textOf(only) === textOf(element);
}

/** What the user sees of a control: a styled checkbox or upload hides its input behind a label or a wrapper. */
export function faceOf(element: Element): Element {
  const widget = widgetOf(element);
  if (widget) return widget.box;
  const parent = parentOf(element);
  if (!(element instanceof HTMLInputElement || element instanceof HTMLSelectElement) || !parent) return element;
  const { width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const transparent = Number(style.opacity) < 0.05;
  const disguised =
    !isLaidOut(element) || transparent || Math.min(width, height) <= 2 || style.clip !== 'auto' || parseFloat(style.left) < -999;
  if (!disguised) return element;
  if (element.matches('[type=checkbox], [type=radio], [type=file]')) {
    const label = [...(element.labels ?? [])].find(isLaidOut);
    if (label) return label;
  }
  const hasFacade = parent.children.length > 1 && parent.querySelectorAll(DECLARED_CONTROL).length === 1;
  return hasFacade && isLaidOut(element) && parent.getBoundingClientRect().height < 80 ? parent : element;
}
