// A date picker: an input with a calendar, or a group of a day, a month and a year.
import { boxAround, classesOf, wrappersOf } from './box';
import type { Widget, WidgetKind } from './widget';

const PICKER_NAME = /date-?(picker|editor|input)|calendar|flatpickr/i;
const CALENDAR_ICON = /^(event|today|date_range|calendar\w*)$/;
const SECTION = '[role=spinbutton]';
/** An icon this near, in pixels, belongs to the field. */
const NEAR = 60;

const isNamed = (element: Element): boolean => PICKER_NAME.test(`${classesOf(element)} ${element.getAttribute('data-icon')}`);

function calendarIconOf(input: Element): Element | undefined {
  const own = input.getBoundingClientRect();
  const isNear = (icon: Element): boolean => {
    const { left, right, top, bottom } = icon.getBoundingClientRect();
    return left < own.right + NEAR && right > own.left - NEAR && top < own.bottom && bottom > own.top;
  };
  return [...(wrappersOf(input).at(-1)?.querySelectorAll('i, svg, span:empty') ?? [])].find(
    (icon) => (isNamed(icon) || CALENDAR_ICON.test(icon.textContent.trim())) && isNear(icon),
  );
}

function aroundInput(input: HTMLInputElement): Widget | undefined {
  // A table may have an input in each of thousands of rows, and most are plain.
  if (input.closest('tr, [role=row]') && !PICKER_NAME.test(input.parentElement?.outerHTML ?? '')) return undefined;
  const [box, icon] = [boxAround(input), calendarIconOf(input)];
  // A time of day or a month is typed as text.
  const isOtherValue = /\d/.test(input.value) && input.value.match(/\d+/g)?.length === 2;
  if (isOtherValue || !(icon || [input, box].some(isNamed))) return undefined;
  const beside = icon && (icon.closest('button, [role=button]') ?? icon);
  return { kind: 'date', control: input, box, beside, value: () => input.value };
}

export const date: WidgetKind = {
  seeds: `input:is(:not([type]), [type=text]), [role=group]:has(${SECTION} ~ *, * ~ * ${SECTION})`,
  recognise(seed) {
    if (seed instanceof HTMLInputElement) return aroundInput(seed);
    const sections = [...seed.querySelectorAll(SECTION)];
    if (sections.length < 3 || sections.some((section) => section instanceof HTMLInputElement)) return undefined;
    const value = (): string => {
      const parts = sections.map(({ textContent }) => textContent.replace(/[^\p{L}\p{N}]/gu, ''));
      return parts.some((part) => /\p{N}/u.test(part)) ? parts.slice(0, 3).join('/') : '';
    };
    return { kind: 'date', control: seed, box: seed, value };
  },
};
