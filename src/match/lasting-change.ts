// Whether a screen shows something else than before, as opposed to what varies from one load to the next.
import { closest } from 'fastest-levenshtein';
import { listOf, quote } from '../text/words';

const CLOCK = /\d{1,2}:\d\d(:\d\d([.,]\d+)?)?(\s?[ap]\.?m\.?)?|\b1\d{9}(\d{3})?\b/gi;
const UNITS = ['second', 'minute', 'hour'] as const;
/** Between them, these take every plural form. */
const AMOUNTS = [0, 1, 2, 5, 21];
const LONGEST_SHOWN = 60;

const shapeOf = (line: string): string => line.toLowerCase().replace(/\p{N}+/gu, '#');

/** Masks what moves on by itself, but too slowly to be seen doing so: the time of day, and how long ago something was. */
export function withoutTimes(lines: readonly string[], language = 'en'): string[] {
  const locales = /^[a-z]{2,3}(-|$)/i.test(language) ? [language.slice(0, 3).replace('-', ''), 'en'] : ['en'];
  const formats = locales.flatMap((locale) =>
    (['long', 'short', 'narrow'] as const).map((style) => new Intl.RelativeTimeFormat(locale, { style })),
  );
  const agos = formats.flatMap((format) =>
    UNITS.flatMap((unit) => AMOUNTS.map((amount) => shapeOf(format.format(-amount, unit)))),
  );
  // Libraries write "a few seconds ago" and "about a minute ago", so the number may be missing.
  const tails = [...new Set(agos.map((shape) => shape.split('#').at(-1)?.trim() ?? ''))].filter((tail) => tail.includes(' '));
  return lines
    .filter((line) => ![...agos, ...tails].some((shape) => shapeOf(line).includes(shape)))
    .map((line) => line.replace(CLOCK, '(time)'));
}

/** The lines of `a` that `b` has fewer of. */
export function minus(a: readonly string[], b: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const line of b) left.set(line, (left.get(line) ?? 0) + 1);
  return a.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

/** What has changed for good between one reading and several later ones, as the rest of a sentence. */
export function lastingChange(before: readonly string[], [first = [], ...others]: string[][]): string | undefined {
  const steady = others.reduce((kept, reading) => minus(kept, minus(kept, reading)), first);
  const noise = [first, ...others].map((reading) => minus(reading, steady)).reduce((a, b) => (b.length > a.length ? b : a));
  const added = minus(steady, before);
  // Each line that varies accounts for one that is no longer there: the one that is most like it.
  const lost = minus(before, steady);
  for (const varying of noise.slice(0, lost.length)) lost.splice(lost.indexOf(closest(varying, lost)), 1);
  const shown = (lines: string[]): string => listOf(lines.map((line) => quote(line.slice(0, LONGEST_SHOWN))));
  const parts = [
    ...(lost.length > 0 ? [`no longer showed ${shown(lost)}`] : []),
    ...(added.length > 0 ? [`now showed ${shown(added)}`] : []),
  ];
  return parts.length > 0 ? parts.join(', and ') : undefined;
}
