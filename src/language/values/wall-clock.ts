// Times are compared as a clock in the browser's zone shows them, and held as if that clock showed UTC.
import { TIME_FIELDS, type TimeFields } from './value';

const clocks = new Map<string, Intl.DateTimeFormat>();

export function wallClock(instant: number, timeZone: string): number {
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  return Date.parse(`${clock.format(instant).replace(' ', 'T')}Z`);
}

/** The time at which these fields start. A missing year or date is that of `now`. */
export function timeOf({ year, month, day, hour = 0, minute = 0, second = 0 }: TimeFields, now: number): number {
  const today = new Date(now);
  const date = day ?? (month === undefined ? today.getUTCDate() : 1);
  return Date.UTC(year ?? today.getUTCFullYear(), (month ?? today.getUTCMonth() + 1) - 1, date, hour, minute, second);
}

/** Those fields of a time that `like` has. */
export function fieldsAt(time: number, like: TimeFields): TimeFields {
  const numbers = new Date(time).toISOString().split(/\D/).map(Number);
  return Object.fromEntries(TIME_FIELDS.flatMap((field, at) => (like[field] === undefined ? [] : [[field, numbers[at]]])));
}
