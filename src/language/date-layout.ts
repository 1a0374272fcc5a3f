// How a field spells a date with numbers alone, such as `03/14/2026` or `2026年3月14日`.
import { withPlainDigits } from './values/digits';

type Part = 'y' | 'm' | 'd';

/** A date as the field shows it, and which part each of its first three numbers is. */
interface DateLayout {
  sample: string;
  order: Part[];
}

const ISO_DAY = /^(\d{4})-(\d\d)-(\d\d)/;
const numbersIn = (text: string): string[] => withPlainDigits(text).match(/\d+/g) ?? [];

export const isoDayIn = (value: string): string | undefined => ISO_DAY.exec(value)?.[0];

/** The layout that a prompt such as `dd.mm.yyyy` spells, or that a date shows when only one reading of it is possible. */
export function layoutOf(text: string): DateLayout | undefined {
  const letters = text
    .toLowerCase()
    .match(/yyyy|mm|dd/g)
    ?.slice(0, 3);
  if (letters && new Set(letters).size === 3)
    return {
      sample: text.replace(/yyyy|mm|dd/gi, (part) => '0'.repeat(part.length)),
      order: letters.map((part) => part[0] as Part),
    };
  const [first = '', second = '', third = ''] = numbersIn(text);
  const sample = withPlainDigits(text);
  if (first.length === 4 && third !== '') return { sample, order: ['y', 'm', 'd'] };
  if (third.length !== 4 || Number(first) > 12 === Number(second) > 12) return undefined;
  return { sample, order: Number(first) > 12 ? ['d', 'm', 'y'] : ['m', 'd', 'y'] };
}

/** `day` is an ISO date. */
export function spellDate(day: string, { sample, order }: DateLayout): string {
  const [, y = '', m = '', d = ''] = ISO_DAY.exec(day) ?? [];
  const parts = order.map((part) => ({ y, m, d })[part]);
  const isPadded = numbersIn(sample)
    .slice(0, 3)
    .every(({ length }) => length > 1);
  return sample.replace(/\d+/g, (number) => parts.shift()?.replace(isPadded ? '' : /^0/, '') ?? number);
}

/** The ISO date that a text in this layout stands for. */
export function readDate(text: string, { order }: DateLayout): string | undefined {
  const numbers = numbersIn(text);
  const parts = (['y', 'm', 'd'] as const).map((part) => numbers[order.indexOf(part)]?.padStart(2, '0'));
  return isoDayIn(parts.join('-'));
}
