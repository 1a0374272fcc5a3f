import { escapeRegExp } from '../../text/words';
import { anyOf, perLocales, SECONDS } from './names';
import { valuesMatching, type Parser } from './value';

/** Libraries write "an hour ago" and "a few seconds ago", where `Intl` has a number. */
const COUNT = String.raw`(?<count>\d+|an?(?: few)?)`;
const FEW = 45;
const UNITS = Object.keys(SECONDS) as (keyof typeof SECONDS)[];

const grammarOf = perLocales((locales) => {
  const counted = new Map<string, number>();
  const named = new Map<string, [count: number, seconds: number]>();
  for (const locale of locales)
    for (const style of ['long', 'short', 'narrow'] as const) {
      const format = new Intl.RelativeTimeFormat(locale, { style });
      for (const unit of UNITS)
        for (const count of [1, 2, 5, 21, -1, -2, -5, -21]) {
          const parts = format
            .formatToParts(count, unit)
            .map(({ type, value }) => (type === 'integer' ? COUNT : escapeRegExp(value)));
          const source = parts.join('').replace(/\s/g, ' ');
          // The narrow forms of some languages are only a sign and a unit.
          if (source.includes(COUNT) && !/^\\?[-+]/.test(source)) counted.set(source, Math.sign(count) * SECONDS[unit]);
        }
      const inWords = new Intl.RelativeTimeFormat(locale, { style, numeric: 'auto' });
      for (const count of [-1, 0, 1]) named.set(inWords.format(count, 'day').toLowerCase(), [count, SECONDS.day]);
      named.set(inWords.format(0, 'second').toLowerCase(), [0, SECONDS.minute]);
    }
  const whole = (source: string): RegExp => new RegExp(String.raw`(?<![\p{sc=Latin}\d])${source}(?!\p{sc=Latin})`, 'giu');
  const sources = [...counted.keys()];
  return {
    // One search for any of them spares most texts the search for each.
    any: new RegExp(sources.map((source) => source.replace('?<count>', '?:')).join('|'), 'iu'),
    counted: [...counted].map(([source, seconds]) => ({ pattern: whole(source), seconds })),
    named,
    // In a sentence, "today" is a word like any other.
    alone: new RegExp(String.raw`(?<=^|[\t\n])(?:just )?(?<name>${anyOf(named.keys())})(?=$|[\t\n])`, 'giu'),
  };
});

/** Times that are told from now. Apps round them down or to the nearest, so each spans both. */
export const ages: Parser = function* (text, { locales, now }) {
  const { any, counted, named, alone } = grammarOf(locales);
  const span = (from: number, to: number): { type: 'age'; from: number; to: number }[] => [
    { type: 'age', from: now + Math.min(from, to) * 1000, to: now + Math.max(from, to) * 1000 },
  ];
  yield* valuesMatching(text, alone, ({ name = '' }) => {
    const [count = 0, seconds = 0] = named.get(name.toLowerCase()) ?? [];
    return span((count - 1) * seconds, (count + 1) * seconds);
  });
  if (!any.test(text)) return;
  for (const { pattern, seconds } of counted)
    yield* valuesMatching(text, pattern, ({ count = '' }) => {
      const least = /\d/.test(count) ? Number(count) : 1;
      return span((least - 0.5) * seconds, ((count.includes('few') ? FEW : least) + 1) * seconds);
    });
};
