// How a field spells a time of day, such as `14:30` or `02:30:00 PM`.
import { withPlainDigits } from './values/digits';

const TIME = /(\d\d?):(\d\d)/;
const HALF_OF_DAY = /([ap])\.?m\b/i;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The time in a text, as hours of the whole day and minutes. */
export function readTime(text: string): string | undefined {
  const [, hours, minutes] = TIME.exec(withPlainDigits(text)) ?? [];
  if (hours === undefined) return undefined;
  const half = HALF_OF_DAY.exec(text)?.[1]?.toLowerCase();
  return `${twoDigits(half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours))}:${minutes}`;
}

/** The ways to type a time such as `14:30`. That of `sample`, which is a field's value or its prompt, comes first. */
export function spellingsOf(time: string, sample: string): string[] {
  const [hours, minutes] = [Number(time.slice(0, 2)), time.slice(3, 5)];
  const spell = (hasSeconds: boolean, hasHalves: boolean): string =>
    `${twoDigits(hasHalves ? hours % 12 || 12 : hours)}:${minutes}${hasSeconds ? ':00' : ''}${hasHalves ? ` ${hours < 12 ? 'AM' : 'PM'}` : ''}`;
  return [
    ...new Set([
      spell(/:.+:/.test(sample), HALF_OF_DAY.test(sample)),
      spell(false, false),
      spell(true, false),
      spell(false, true),
    ]),
  ];
}
