// A picker of a first and a last day: two inputs within one outline, or one input that holds both days.
import { isClear } from '../ink';
import { lineage } from '../tree';
import { boxAround, isStandIn, TEXT_INPUT } from './box';
import { isPickerNamed } from './date';
import type { WidgetKind } from './widget';

const LEVELS = 4;
const TWO_DAYS = /^(\d{1,4}[-./]\d\d?[-./]\d{1,4})\s+\S{1,3}\s+(\d{1,4}[-./]\d\d?[-./]\d{1,4})$/;

export const inputsIn = (box: Element): HTMLInputElement[] =>
  box instanceof HTMLInputElement ? [box] : [...box.querySelectorAll('input')].filter((input) => !isStandIn(input));

/** Two fields that only stand side by side have an outline each. */
function sharesOutline(input: Element, box: Element): boolean {
  const within = lineage(input).slice(0, lineage(input).indexOf(box));
  return within
    .map((each) => getComputedStyle(each))
    .every((style) => parseFloat(style.borderBottomWidth) === 0 || isClear(style.borderBottomColor));
}

export const range: WidgetKind = {
  seeds: TEXT_INPUT,
  recognise(seed) {
    if (!(seed instanceof HTMLInputElement) || seed.closest('tr, [role=row]')) return undefined;
    if (TWO_DAYS.test(seed.value)) return { kind: 'range', control: seed, box: boxAround(seed), value: () => seed.value };
    const box = lineage(seed)
      .slice(1, LEVELS)
      .find((outer) => inputsIn(outer).length > 1);
    const inputs = box ? inputsIn(box) : [];
    if (!box || inputs.length !== 2 || !inputs.every((input) => sharesOutline(input, box))) return undefined;
    if (![box, ...box.querySelectorAll('i, svg')].some(isPickerNamed) || inputs.some(({ value }) => /^\d\d?:/.test(value)))
      return undefined;
    const value = (): string => inputs.flatMap((input) => input.value || []).join(' – ');
    return { kind: 'range', control: seed, box, value };
  },
};
