import { currencySigns } from './names';
import { TIME_FIELDS, type Age, type DateTime, type Quantity, type Reading, type Value } from './value';
import { timeOf } from './wall-clock';

/** How a value stands to the one that it replaces, from the closest to the furthest. */
export const RELATIONS = ['same', 'other-form', 'day-month-swapped', 'unit-lost', 'precision-lost', 'other'] as const;
export type Relation = (typeof RELATIONS)[number];

/** A value, and what the browser's clock showed when it was read. */
export interface Read {
  value: Value;
  now: number;
}

const [MINUTE, HOUR] = [60_000, 3_600_000];
/** A page is read this long, at most, after it worked out what it shows. */
const READING_DELAY = 30_000;
const SPANS = { year: 8784 * HOUR, month: 744 * HOUR, day: 24 * HOUR, hour: HOUR, minute: MINUTE, second: 1000 };

export function relate(old: Read, rewritten: Read): Relation {
  if (old.value.text === rewritten.value.text) return 'same';
  const found = old.value.readings.flatMap((one) =>
    rewritten.value.readings.map((other) => {
      const relation = between(one, other, old.now, rewritten.now);
      // If only one of them leaves the order open, the other settles it.
      const isOpen = [old, rewritten].every(({ value }) => value.readings.some(isUnusual));
      return relation !== 'other' && isOpen && isUnusual(one) !== isUnusual(other) ? 'day-month-swapped' : relation;
    }),
  );
  return RELATIONS.find((relation) => found.includes(relation)) ?? 'other';
}

const isUnusual = (reading: Reading): boolean => reading.type === 'date' && reading.isUnusual === true;

function between(old: Reading, rewritten: Reading, then: number, now: number): Relation {
  if (old.type === 'quantity') return rewritten.type === 'quantity' ? quantities(old, rewritten) : 'other';
  if ('code' in old) return 'code' in rewritten && isSameCode(old.code, rewritten.code) ? 'other-form' : 'other';
  if (rewritten.type !== 'date' && rewritten.type !== 'age') return 'other';
  if (old.type === 'date' && rewritten.type === 'date')
    return isClock(old, rewritten, then, now) ? 'same' : dates(old, rewritten, then);
  const [one, other] = [spanOf(old, then), spanOf(rewritten, now)];
  if (one.from > other.to + READING_DELAY || other.from > one.to + READING_DELAY) return 'other';
  return old.type === 'date' ? 'precision-lost' : rewritten.type === 'age' ? 'same' : 'other-form';
}

/** A phone number may be written with or without its country. */
function isSameCode(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [one, other]
    .map((code) => code.replace(/^v(?=\d)/, ''))
    .sort((a, b) => a.length - b.length);
  return shorter === longer || (/^\d{7,}$/.test(shorter) && longer.endsWith(shorter));
}

const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= 1e-13 * Math.max(Math.abs(one), Math.abs(other));

/** Whether rounding the fine one, or cutting it off, gives the coarse one. */
function roundsTo(fine: Quantity, coarse: Quantity): boolean {
  const steps = fine.amount / coarse.step;
  const shown = Math.round(coarse.amount / coarse.step);
  return fine.step < coarse.step && (Math.abs(steps - shown) <= 0.5 + 1e-9 || Math.trunc(steps) === shown);
}

function quantities(old: Quantity, rewritten: Quantity): Relation {
  if (old.unit !== undefined && rewritten.unit === undefined)
    return isNear(old.written, rewritten.amount) ? 'unit-lost' : 'other';
  if (old.unit === undefined && rewritten.unit !== undefined && isNear(old.amount, rewritten.written)) return 'other-form';
  const signOf = (unit = ''): string | undefined => currencySigns().get(unit);
  const isAlike = [undefined, rewritten.unit, signOf(rewritten.unit)].includes(old.unit) || signOf(old.unit) === rewritten.unit;
  if (!isAlike) return 'other';
  if (isNear(old.amount, rewritten.amount) || roundsTo(rewritten, old)) return 'other-form';
  return roundsTo(old, rewritten) ? 'precision-lost' : 'other';
}

function dates(old: DateTime, rewritten: DateTime, now: number): Relation {
  if (old.hasZone && rewritten.hasZone && (old.ignoresZone || rewritten.ignoresZone)) return 'other';
  const had = TIME_FIELDS.filter((field) => old.fields[field] !== undefined);
  const kept = had.filter((field) => rewritten.fields[field] !== undefined);
  if (kept.length === 0 || kept.some((field) => old.fields[field] !== rewritten.fields[field])) return 'other';
  // A time of zero says nothing, and nor does the year that it is.
  const isImplied = (field: (typeof had)[number]): boolean =>
    old.fields[field] === (field === 'year' ? new Date(now).getUTCFullYear() : 0);
  return had.every((field) => kept.includes(field) || isImplied(field)) ? 'other-form' : 'precision-lost';
}

function spanOf(reading: DateTime | Age, now: number): { from: number; to: number } {
  if (reading.type === 'age') return reading;
  const from = timeOf(reading.fields, now);
  return { from, to: from + SPANS[TIME_FIELDS.findLast((field) => reading.fields[field] !== undefined) ?? 'day'] };
}

/** Both show the time at which they were read, in one zone, which may be the server's. */
function isClock(old: DateTime, rewritten: DateTime, then: number, now: number): boolean {
  const zoneOf = ({ fields }: DateTime, at: number): number | undefined => {
    if (fields.minute === undefined) return undefined;
    const ahead = timeOf(fields, at) - at;
    const halfHours = Math.round(ahead / (HOUR / 2));
    const isNow = Math.abs(ahead - (halfHours * HOUR) / 2) <= MINUTE + READING_DELAY && Math.abs(halfHours) <= 48;
    return isNow ? (halfHours + 48) % 48 : undefined;
  };
  const zone = zoneOf(old, then);
  return zone !== undefined && zone === zoneOf(rewritten, now);
}
