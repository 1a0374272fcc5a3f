// The outline of a field, and what is drawn within it.
import { listensToMouseAlone, listensToPress } from '../hooks';
import { isScreenReaderOnly, isTransparent } from '../ink';
import { encloses, isLaidOut, lineage, textOf } from '../tree';

const INPUT = 'input:not([type=hidden]), select, textarea, [role=combobox], [role=textbox], [role=spinbutton]';
const HOLDS_FIELDS = 'form, fieldset, td, th, tr, li, dialog, [role=dialog], [role=row], [role=gridcell], body';
export const TEXT_INPUT = 'input:is(:not([type]), [type=text])';
const LEVELS = 7;
/** An icon this near, in pixels, belongs to the field. */
const NEAR = 60;
/** A field with two lines of tags is about this high. */
const TALLEST = 120;
const SAME_EDGE = 3;

export const classesOf = (element: Element): string => element.getAttribute('class') ?? '';

export const isNamed = (element: Element, name: RegExp): boolean =>
  name.test(`${classesOf(element)} ${element.getAttribute('data-icon')}`);

/** A field that only carries a widget's value for its form, and that no user sees or reaches. */
export function isStandIn(element: Element): boolean {
  if (!element.matches('input, select, textarea')) return false;
  if (!isLaidOut(element)) return true;
  const { width, height } = element.getBoundingClientRect();
  const isUnseen = isTransparent(element) || Math.min(width, height) <= 2 || isScreenReaderOnly(element);
  return isUnseen && element.matches('[aria-hidden=true], [tabindex="-1"]');
}

function hasSameEdges(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return (['left', 'right', 'top', 'bottom'] as const).every((edge) => Math.abs(a[edge] - b[edge]) <= SAME_EDGE);
}

/** The elements around a field that hold no other field, the innermost first. */
function wrappersOf(seed: Element): Element[] {
  const isOwn = (field: Element): boolean => encloses(seed, field) || encloses(field, seed) || isStandIn(field);
  const holdsMore = (outer: Element): boolean =>
    outer.matches(HOLDS_FIELDS) ||
    outer.getBoundingClientRect().height > TALLEST ||
    ![...outer.querySelectorAll(INPUT)].every(isOwn);
  const around = lineage(seed).slice(1, LEVELS);
  const end = around.findIndex(holdsMore);
  return end < 0 ? around : around.slice(0, end);
}

/** The widest element around a field that answers a press for that field alone. */
export function boxAround(seed: Element): Element {
  const draws = (box: Element): boolean =>
    box === seed ? !isTransparent(seed) : textOf(box) !== '' || box.querySelector('svg, img, i') !== null;
  return wrappersOf(seed).reduce((box, outer) => {
    const answers = listensToPress(outer) || listensToMouseAlone(outer) || outer.matches('[role=combobox]');
    // An invisible input has its value and its arrow drawn around it.
    const isUnseen = isTransparent(seed) && !draws(box) && !listensToPress(box) && draws(outer);
    return answers || isUnseen || hasSameEdges(outer, box) ? outer : box;
  }, seed);
}

/** The button or the icon beside an input that has this name in its markup, or this word of an icon font. */
export function iconBeside(input: Element, name: RegExp, word: RegExp): Element | undefined {
  const own = input.getBoundingClientRect();
  const isNear = (icon: Element): boolean => {
    const { left, right, top, bottom } = icon.getBoundingClientRect();
    return left < own.right + NEAR && right > own.left - NEAR && top < own.bottom && bottom > own.top;
  };
  const icons = [...(wrappersOf(input).at(-1)?.querySelectorAll('i, svg, span:empty') ?? [])];
  const icon = icons.find((each) => (isNamed(each, name) || word.test(each.textContent.trim())) && isNear(each));
  return icon?.closest('button, [role=button]') ?? icon;
}

/** The one input in a box that takes the focus. */
export function inputIn(box: Element): HTMLInputElement | undefined {
  const inputs = box instanceof HTMLInputElement ? [box] : [...box.querySelectorAll('input')];
  return inputs.find((input) => !isStandIn(input));
}

/** The hidden field that carries the widget's value, in its box or right beside it. */
export function standInOf(box: Element): Element | undefined {
  const near = [...box.querySelectorAll('input, select'), box.previousElementSibling, box.nextElementSibling];
  return near.find((element): element is Element => element !== null && isStandIn(element));
}

/** A label that floats within the outline. */
export const isInnerLabel = (element: Element): boolean =>
  element.matches('label:not(:has(input)), legend') || /(field|form)[\w-]*label$/i.test(element.classList[0] ?? '');
