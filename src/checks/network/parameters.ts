import type { Call } from '../../model/observation';
import { isCursor } from '../../network/polling';
import { unique } from '../../text/collections';
import { PATH_IDS } from './endpoints';

interface ParameterChanges {
  /** Dropped, or given another value or type. */
  changed: string[];
  added: string[];
}

/** What the reference changed between two loads of its own. */
interface Noise {
  /** Only the presence and type of these can be compared. */
  values: Set<string>;
  /** These were sent in one load and not in the other. */
  presence: Set<string>;
}

const CACHE_BUSTER = /^(_+|_?t|_?ts|_?dc|cb|_?rnd|rand(om)?|no_?cache|(cache_?-?)?bust(er)?|timestamp)$/i;
/** These are cache busters only when they hold the time or a random fraction. */
const MAYBE_BUSTER = /^(_?[rv]|time|now|nonce|cache)$/i;
/** Less than the smallest step between time zones, and more than lies between two loads. */
const SAME_MOMENT_MS = 14 * 60_000;
const SAME_RUN_MS = 12 * 3_600_000;

const isClockOrDice = (value: string): boolean => /^(1\d{9}|1\d{12}|0\.\d{6,})$/.test(value);

export function isCacheBuster(name: string, value: string): boolean {
  if (isClockOrDice(value)) return CACHE_BUSTER.test(name) || MAYBE_BUSTER.test(name);
  return CACHE_BUSTER.test(name) && /^(?=.*\d)(?!20\d{6}$)[\w-]{8,}$/.test(value);
}

function timeOf(value: string): number {
  const bare = value.replaceAll('"', '');
  if (/^1[5-9]\d{8}(\d{3})?$/.test(bare)) return Number(bare.padEnd(13, '0'));
  return /^\d{4}-\d\d-\d\d[T ]\d/.test(bare) ? Date.parse(bare) : NaN;
}

const areApart = (one: string, other: string, most: number): boolean => Math.abs(timeOf(one) - timeOf(other)) > most;
const typeOf = (value: string): string =>
  /^-?[\d.]+$/.test(value) ? 'number' : /^"?\d{4}-\d\d-\d\d/.test(value) ? 'date' : 'text';

/** For a value that varies by itself: the other is of its type, and not in another time zone. */
export const isSameKind = (one: string, other: string): boolean =>
  typeOf(one) === typeOf(other) && !areApart(one, other, SAME_MOMENT_MS);

export function noiseBetween(calls: readonly Call[], earlier: readonly Call[]): Noise {
  const valuesOf = (name: string, among: readonly Call[]): string =>
    unique(among.flatMap(({ params }) => params[name] ?? []))
      .sort()
      .join();
  const names = earlier.length === 0 ? [] : unique(calls.flatMap(({ params }) => Object.keys(params)));
  return {
    values: new Set(names.filter((name) => valuesOf(name, calls) !== valuesOf(name, earlier))),
    presence: new Set(names.filter((name) => valuesOf(name, earlier) === '')),
  };
}

// An empty parameter asks for the same as none.
const tellingParams = ({ params }: Call): Map<string, string> =>
  new Map(Object.entries(params).filter(([name, value]) => !['', '""'].includes(value) && !isCacheBuster(name, value)));

/** Equal for two calls that ask for the same thing, as a retry does. */
export const questionOf = (call: Call): string => JSON.stringify([...tellingParams(call)].sort());

/** Without the later rounds of a poll, of which each load sees another number. */
export function firstRounds(calls: readonly Call[]): Call[] {
  const questions = calls.map((call) => JSON.stringify([...tellingParams(call)].filter(([name]) => !isCursor(name)).sort()));
  return calls.filter((_, index) => questions.indexOf(questions[index] ?? '') === index);
}

/** Some parameters have other names, and every value is still sent. */
export function isRespelled(old: Call, rewritten: Call): boolean {
  const [before, after] = [tellingParams(old), tellingParams(rewritten)];
  const added = [...after].flatMap(([name, value]) => (before.has(name) ? [] : value));
  const gone = [...before].filter(([name, value]) => after.get(name) !== value);
  return gone.length > 0 && gone.every(([name, value]) => !after.has(name) && added.includes(value));
}

export function changesBetween(old: Call, rewritten: Call, noise?: Noise): ParameterChanges {
  const [before, after] = [tellingParams(old), tellingParams(rewritten)];
  const sends = (name: string, value: string, other: string): string =>
    name === PATH_IDS ? `asks for ${other} in place of ${value}` : `sends ${name}=${other} for ${name}=${value}`;
  const changed = [...before].flatMap(([name, value]) => {
    const other = after.get(name);
    if (other === undefined) return noise?.presence.has(name) ? [] : [`drops ${name}=${value}`];
    const isAlike = noise?.values.has(name) && isSameKind(value, other);
    return value === other || isAlike ? [] : [sends(name, value, other)];
  });
  // Two cache busters tell nearly the same time. Further apart, they are dates that were asked for.
  const dates = Object.entries(old.params).flatMap(([name, value]) => {
    const other = rewritten.params[name] ?? '';
    return !before.has(name) && areApart(value, other, SAME_RUN_MS) ? [sends(name, value, other)] : [];
  });
  const added = [...after].filter(([name]) => !before.has(name)).map(([name, value]) => `adds ${name}=${value}`);
  return { changed: [...changed, ...dates], added };
}
