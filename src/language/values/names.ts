// The names of months, units and currencies in a page's languages, as `Intl` gives them.
import { unique } from '../../text/collections';
import { escapeRegExp } from '../../text/words';

interface Unit {
  dimension: string;
  factor: number;
}

export const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800, month: 2_629_800, year: 31_557_600 };

/** Units such as the inch are left out, since their short names are common words. */
const FACTORS: Record<string, Record<string, number>> = {
  seconds: { nanosecond: 1e-9, microsecond: 1e-6, millisecond: 1e-3, ...SECONDS },
  bytes: { byte: 1, kilobyte: 1e3, megabyte: 1e6, gigabyte: 1e9, terabyte: 1e12, petabyte: 1e15 },
  metres: { millimeter: 1e-3, centimeter: 1e-2, meter: 1, kilometer: 1e3, mile: 1609.344, foot: 0.3048 },
  grams: { gram: 1, kilogram: 1e3, ounce: 28.349523125, pound: 453.59237 },
  litres: { milliliter: 1e-3, liter: 1, gallon: 3.785411784 },
  celsius: { celsius: 1 },
  fahrenheit: { fahrenheit: 1 },
  share: { percent: 0.01 },
};
const DISPLAYS = ['long', 'short', 'narrow'] as const;
/** One of each plural form that a language may have. */
const COUNTS = [1, 2, 5, 21];

export const nameKey = (name: string): string => name.toLowerCase().replace(/\s/g, ' ').replace(/\.$/, '');

/** A pattern for any of these names, with or without the dot of an abbreviation. */
export const anyOf = (names: Iterable<string>): string =>
  [...names]
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join('|');

/** Builds something once for each list of locales. */
export function perLocales<T>(build: (locales: string[]) => T): (locales: string[]) => T {
  const built = new Map<string, T>();
  return (locales) => {
    const known = built.get(locales.join()) ?? build(locales);
    built.set(locales.join(), known);
    return known;
  };
}

const partOf = (parts: { type: string; value: string }[], type: string): string =>
  nameKey(parts.findLast((part) => part.type === type)?.value ?? '').trim();

export function monthNames(locales: string[]): Map<string, number> {
  const formats = locales.flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) =>
      [undefined, 'numeric' as const].map((day) => new Intl.DateTimeFormat(locale, { month, day, calendar: 'gregory' })),
    ),
  );
  const names = formats.flatMap((format) =>
    Array.from(
      { length: 12 },
      (_, month) => [partOf(format.formatToParts(new Date(2024, month, 15)), 'month'), month + 1] as const,
    ),
  );
  return new Map(names.filter(([name]) => /^\D{3,}$/.test(name)));
}

export const weekdayNames = (locales: string[]): string[] =>
  unique(
    locales.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((weekday) => {
        const format = new Intl.DateTimeFormat(locale, { weekday });
        return Array.from({ length: 7 }, (_, day) => nameKey(format.format(new Date(2024, 0, day + 1))));
      }),
    ),
  );

/** For each way to say "AM" or "PM", whether it is the afternoon. */
export function dayPeriods(locales: string[]): Map<string, boolean> {
  const named = locales.flatMap((locale) => {
    const format = new Intl.DateTimeFormat(locale, { hour: 'numeric', hour12: true });
    return [9, 15].map((hour) => [partOf(format.formatToParts(new Date(2024, 0, 1, hour)), 'dayPeriod'), hour > 12] as const);
  });
  return new Map([...named.filter(([name]) => name !== ''), ['a.m', false], ['p.m', true]]);
}

/** What stands between a date and its time, such as "at". */
export const dateTimeLinks = (locales: string[]): string[] =>
  unique(
    locales.flatMap((locale) =>
      new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short' })
        .formatToParts(0)
        .flatMap(({ type, value }) => (type === 'literal' ? (value.match(/\p{L}+/gu) ?? []) : [])),
    ),
  );

/** A name can have several meanings: "m" is a metre, a minute or a million. A multiplier such as "K" has no dimension. */
export function unitNames(locales: string[]): Map<string, Unit[]> {
  const units = new Map<string, Unit[]>();
  const add = (name: string, unit: Unit): void => {
    const known = units.get(name) ?? [];
    const isNew = !known.some(({ dimension, factor }) => dimension === unit.dimension && factor === unit.factor);
    if (isNew && /^[\p{L}%°]/u.test(name)) units.set(name, [...known, unit]);
  };
  for (const locale of locales) {
    for (const [dimension, factors] of Object.entries(FACTORS))
      for (const [unit, factor] of Object.entries(factors))
        for (const unitDisplay of DISPLAYS) {
          const format = new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay });
          for (const count of COUNTS) add(partOf(format.formatToParts(count), 'unit'), { dimension, factor });
        }
    for (const compactDisplay of ['short', 'long'] as const)
      for (const power of [3, 4, 6, 8, 9]) {
        const parts = new Intl.NumberFormat(locale, { notation: 'compact', compactDisplay }).formatToParts(2 * 10 ** power);
        if (partOf(parts, 'integer') === '2') add(partOf(parts, 'compact'), { dimension: '', factor: 10 ** power });
      }
  }
  // Apps count a kilobyte as 1,000 or as 1,024 bytes, and `Intl` has no names for the second.
  for (const [power, prefix] of [...'kmgtp'].entries())
    for (const name of [`${prefix}b`, `${prefix}ib`]) add(name, { dimension: 'bytes', factor: 1024 ** (power + 1) });
  return units;
}

let signs: Map<string, string> | undefined;

/** The sign of each currency, by its code. */
export const currencySigns = (): Map<string, string> =>
  (signs ??= new Map(
    Intl.supportedValuesOf('currency').map((currency) => {
      const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
      return [currency, format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? currency];
    }),
  ));
