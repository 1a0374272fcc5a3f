// A time picker: an input with a clock, or a group of hours and minutes.
import { textOf } from '../tree';
import { boxAround, iconBeside, isNamed, TEXT_INPUT } from './box';
import { SECTION, SECTIONS } from './date';
import type { Widget, WidgetKind } from './widget';

const PICKER_NAME = /(?<!date-?)time-?(picker|select|input)|--time(\s|$)|clock/i;
const CLOCK_ICON = /^(access_time|schedule)$/;
const TIME_OF_DAY = /^\D{0,3}\d\d?:\d\d(:\d\d)?\D{0,5}$/;

function aroundInput(input: HTMLInputElement): Widget | undefined {
  const holdsTime = TIME_OF_DAY.test(input.value);
  if (!holdsTime && (input.value !== '' || input.closest('tr, [role=row]'))) return undefined;
  const box = boxAround(input);
  const icon = iconBeside(input, PICKER_NAME, CLOCK_ICON);
  const isPicker = icon !== undefined || [input, box].some((each) => isNamed(each, PICKER_NAME));
  if (!isPicker && !(holdsTime && input.role === 'combobox' && !input.readOnly)) return undefined;
  return { kind: 'time', control: input, box, beside: icon, value: () => input.value };
}

export const time: WidgetKind = {
  seeds: `${TEXT_INPUT}, ${SECTIONS}`,
  recognise(seed) {
    if (seed instanceof HTMLInputElement) return aroundInput(seed);
    const sections = [...seed.querySelectorAll(SECTION)];
    // The minutes come second, where a date has none.
    if (sections[1]?.ariaValueMax !== '59' || sections.some((section) => section instanceof HTMLInputElement)) return undefined;
    const value = (): string => {
      const texts = sections.map((section) => textOf(section).replace(/[^\p{L}\p{N}]/gu, ''));
      const numbers = texts.filter((text) => /\p{N}/u.test(text));
      return numbers.length < 2 ? '' : [numbers.join(':'), ...texts.filter((text) => !numbers.includes(text))].join(' ');
    };
    return { kind: 'time', control: seed, box: seed, value };
  },
};
