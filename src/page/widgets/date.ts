// A date picker: an input with a calendar, or a group of a day, a month and a year.
import { boxAround, iconBeside, isNamed, TEXT_INPUT } from './box';
import type { Widget, WidgetKind } from './widget';

const PICKER_NAME = /date-?(picker|editor|input)|calendar|flatpickr/i;
const CALENDAR_ICON = /^(event|today|date_range|calendar\w*)$/;
export const SECTION = '[role=spinbutton]';
export const SECTIONS = `[role=group]:has(${SECTION} ~ *, * ~ * ${SECTION})`;

export const isPickerNamed = (element: Element): boolean => isNamed(element, PICKER_NAME);

function aroundInput(input: HTMLInputElement): Widget | undefined {
  // A table may have an input in each of thousands of rows, and most are plain.
  if (input.closest('tr, [role=row]') && !PICKER_NAME.test(input.parentElement?.outerHTML ?? '')) return undefined;
  const box = boxAround(input);
  const beside = iconBeside(input, PICKER_NAME, CALENDAR_ICON);
  // A month is typed as text.
  const isOtherValue = /\d/.test(input.value) && input.value.match(/\d+/g)?.length === 2;
  if (isOtherValue || !(beside || [input, box].some(isPickerNamed))) return undefined;
  return { kind: 'date', control: input, box, beside, value: () => input.value };
}

export const date: WidgetKind = {
  seeds: `${TEXT_INPUT}, ${SECTIONS}`,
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
