// What a widget opens: a panel that floats beside it, wherever in the document it was put.
import { withPlainDigits } from '../../language/values/digits';
import { topmostAt } from '../covering';
import { closest, encloses, isLaidOut, lineage, textOf, walk } from '../tree';
import { widgetOf } from '.';
import { classesOf } from './box';

/** How far from a box, in pixels, its panel is looked for. */
const REACH = [14, 30, 60];
const OPTION = '[role=option], [role=menuitem], [role=menuitemcheckbox], [role=menuitemradio], [role=treeitem]';
const UNAVAILABLE = /(^|[\s_-])disabled(\s|$)/;

const floats = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

/** The floating elements just below, above and over a box, the outermost of each. */
function panelsAt(box: Element): Element[] {
  const { left, right, top, bottom } = box.getBoundingClientRect();
  const xs = [left + 20, (left + right) / 2, right - 20];
  const ys = [...REACH.flatMap((reach) => [bottom + reach, top - reach]), (top + bottom) / 2];
  const hits = new Set(ys.flatMap((y) => xs.flatMap((x) => topmostAt(x, y) ?? [])));
  return [...new Set([...hits].flatMap((hit) => lineage(hit).findLast((outer) => !encloses(outer, box) && floats(outer)) ?? []))];
}

function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return isLaidOut(element) && Math.min(width, height) > 2 && textOf(element) !== '';
}

const isUnavailable = (item: Element): boolean =>
  lineage(item)
    .slice(0, 3)
    .some((element) => element.matches(':disabled, [aria-disabled=true]') || UNAVAILABLE.test(classesOf(element)));

/** The items that invite a press in a panel whose library gives them no role. */
function pressableIn(panel: Element): Element[] {
  const points = (element: Element | null): boolean => element !== null && getComputedStyle(element).cursor === 'pointer';
  return [...panel.querySelectorAll('*')].filter((item) => points(item) && !points(item.parentElement) && isDrawn(item));
}

/** The options that a widget has on show. */
export function optionsOf(face: Element): Element[] {
  const { box, control } = widgetOf(face) ?? { box: face, control: face };
  const named = [control, box].flatMap((each) =>
    ['aria-controls', 'aria-owns'].flatMap((name) => document.getElementById(each.getAttribute(name) ?? '') ?? []),
  );
  const panels = panelsAt(box);
  const declaredIn = (holders: Element[], selector: string): Element[] =>
    [...new Set(holders.flatMap((holder) => walk(holder)))].filter(
      (node): node is Element => node instanceof Element && node.matches(selector) && isDrawn(node),
    );
  const finders = [
    () => declaredIn([box, ...named, ...panels], OPTION),
    () => panels.flatMap(pressableIn),
    () =>
      face.matches('[role=listbox]') || control.ariaExpanded !== 'false' ? declaredIn([document.body], '[role=option]') : [],
  ];
  for (const find of finders) {
    const options = find();
    if (options.length > 0) return options.filter((option) => !isUnavailable(option));
  }
  return [];
}

function numbersIn(panel: Element): { number: number; cell: Element }[] {
  return walk(panel).flatMap((node) => {
    const digits = node instanceof Text && isLaidOut(node) ? withPlainDigits(node.data).trim() : '';
    return /^\d\d?$/.test(digits) && node.parentElement ? [{ number: Number(digits), cell: node.parentElement }] : [];
  });
}

/** The days of the month that a calendar beside the field shows, the first one first. Empty when none is open. */
export function daysOf(face: Element): Element[] {
  const panels = panelsAt(widgetOf(face)?.box ?? face);
  const dialogs = [...document.querySelectorAll('[role=dialog]')].filter((dialog) => !encloses(dialog, face));
  for (const panel of [...panels, ...dialogs]) {
    // A chosen day is often written a second time, for screen readers.
    const cells = numbersIn(panel).filter(({ number }, at, all) => number >= 1 && number <= 31 && number !== all[at - 1]?.number);
    const first = cells.findIndex(
      (_, at) => at + 27 < cells.length && cells.slice(at, at + 28).every(({ number }, after) => number === after + 1),
    );
    if (first >= 0) return cells.slice(first).flatMap(({ number, cell }, at) => (number === at + 1 ? [cell] : []));
  }
  return [];
}

/** The open panel of a time picker. Its hours and minutes tell it from a label or a bar of buttons that floats nearby. */
export const clockOf = (face: Element): Element | undefined => panelsAt(face).find((panel) => numbersIn(panel).length >= 2);

/** The last button with words in a time picker's panel, which is where pickers put their "OK". */
export function confirmerOf(face: Element): Element | undefined {
  const buttons = [...(clockOf(face)?.querySelectorAll('button') ?? [])];
  return buttons.findLast((button) => isDrawn(button) && /\p{L}/u.test(textOf(button)) && !button.disabled);
}

/** A point where a press does nothing but close a widget's panel. */
export function pointBeside(face: Element): { x: number; y: number } | undefined {
  const box = widgetOf(face)?.box ?? face;
  const { left, right, top, bottom } = box.getBoundingClientRect();
  const y = (top + bottom) / 2;
  const points = [
    { x: left - 4, y },
    { x: right + 4, y },
    { x: right - 4, y: top - 3 },
    { x: right - 4, y: bottom + 3 },
  ];
  return points.find((point) => {
    const hit = topmostAt(point.x, point.y);
    if (!hit || getComputedStyle(hit).cursor === 'pointer' || closest(hit, 'label, a, button')) return false;
    // Some panels lay a clear sheet over the page, which takes that press.
    return encloses(hit, box) || (hit.getBoundingClientRect().width >= innerWidth && textOf(hit) === '');
  });
}
