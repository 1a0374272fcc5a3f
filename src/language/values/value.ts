/** A number with its unit. `amount` and `step`, the worth of its last digit, are in the unit's base, such as bytes or seconds. */
export interface Quantity {
  type: 'quantity';
  amount: number;
  step: number;
  /** A dimension such as `bytes`, or a currency's code or sign. */
  unit?: string;
  /** The number as it is written. */
  written: number;
}

export const TIME_FIELDS = ['year', 'month', 'day', 'hour', 'minute', 'second'] as const;
export type TimeFields = Partial<Record<(typeof TIME_FIELDS)[number], number>>;

/** A date, a time of day, or both. */
export interface DateTime {
  type: 'date';
  fields: TimeFields;
  /** It is read with the day and month in the order that the page's locale does not use. */
  isUnusual?: boolean;
  /** It names a zone, and is read without it. */
  ignoresZone?: boolean;
  hasZone?: boolean;
}

/** "3 minutes ago", as the span of wall-clock time that it may mean. */
export interface Age {
  type: 'age';
  from: number;
  to: number;
}

/** An id, an address, a phone number or a version. */
export interface Code {
  type: 'code' | 'version';
  code: string;
}

export type Reading = Quantity | DateTime | Age | Code;

/** A stretch of text that parses, with each thing that it can mean. The likeliest comes first. */
export interface Value {
  text: string;
  start: number;
  readings: [Reading, ...Reading[]];
}

/** How one page writes its values. */
export interface Conventions {
  /** The page's own locale comes first. */
  locales: string[];
  /** The decimal mark, if the page's numbers give it away. */
  decimal?: '.' | ',';
  /** The order of day and month, if the page's dates give it away. */
  dayFirst?: boolean;
  /** What the browser's clock showed, as if that were UTC. */
  now: number;
  zone: string;
}

/** Finds the values of one kind in a text. */
export type Parser = (text: string, conventions: Conventions) => Iterable<Value>;

/** Each match of a pattern that `read` can make sense of. */
export function* valuesMatching(
  text: string,
  pattern: RegExp,
  read: (groups: Partial<Record<string, string>>, text: string) => Reading[],
): Iterable<Value> {
  for (const { 0: found, index, groups = {} } of text.matchAll(pattern)) {
    const [first, ...others] = read(groups, found);
    if (first) yield { text: found, start: index, readings: [first, ...others] };
  }
}
