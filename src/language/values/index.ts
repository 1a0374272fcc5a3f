import { unique } from '../../text/collections';
import { withoutOverlaps } from '../spans';
import { ages } from './ages';
import { dates } from './dates';
import { withPlainDigits } from './digits';
import { quantities } from './quantities';
import { valuesMatching, type Conventions, type Parser, type Value } from './value';
import { wallClock } from './wall-clock';

const codes =
  (pattern: RegExp, type: 'code' | 'version' = 'code', plain = (text: string): string => text.toLowerCase()): Parser =>
  (text) =>
    valuesMatching(text, pattern, (_groups, found) => [{ type, code: plain(found) }]);

const addresses = codes(
  /(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)+|\bhttps?:\/\/\S*[\w/]|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
);
const versions = codes(/(?<![\w.])(v\d+\.\d+(\.\d+)?|\d+\.\d+\.\d+(?<!\.\d{3}\.\d{3}))(-[\w.]*\w)?(?!\.?\d)/g, 'version');
const hosts = codes(/(?<![\w.])(?!\d{1,3}(\.\d{3}){3}\b)\d{1,3}(\.\d{1,3}){3}(:\d+)?(?!\.?\d)/g);
const phones = codes(
  /(?<![\w.,])(\+\d[\d ().-]{6,}\d|\(\d{2,4}\) ?\d{3,4}[ -]\d{3,4}|\d{2,4}(-\d{2,4}){2,})(?![\w])/g,
  'code',
  (text) => text.replace(/\D/g, ''),
);
/** "INV-0042" and "a41f09c" are ids. "3GB" and "USD12" are taken as quantities first. */
const ids = codes(/(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[a-z])(?!\d+-[a-z]+(?![\w-]))[a-z\d]+([-_][a-z\d]+)*/gi);

/** Of two values that overlap, the longer one stands, and else that of the earlier parser. */
const PARSERS: Parser[] = [addresses, ages, dates, hosts, quantities, versions, phones, ids];

/** The values in a text, in order. A tab stands between two elements on one line. */
export function valuesIn(text: string, conventions: Conventions): Value[] {
  const plain = withPlainDigits(text);
  const found = (/[\d@/]/.test(plain) ? PARSERS : [ages]).flatMap((parse) => [...parse(plain, conventions)]);
  return withoutOverlaps(found, text.length).map((value) => ({
    ...value,
    text: text.slice(value.start, value.start + value.text.length),
  }));
}

interface Page {
  /** What its markup declares, which may be anything. */
  language: string;
  /** The browser's. */
  locale: string;
  zone: string;
  at: number;
}

/** What a page's own numbers and dates give away counts for more than the language that it declares. */
export function conventionsOf(text: string, { language, locale, zone, at }: Page): Conventions {
  const plain = withPlainDigits(text);
  const onlyOne = (one: RegExp, other: RegExp): boolean | undefined =>
    one.test(plain) === other.test(plain) ? undefined : one.test(plain);
  const hasComma = onlyOne(/(?<![\d,])\d+,\d\d?(?![\d,])/, /(?<![\d.])\d+\.\d\d?(?![\d.])/);
  const declared = /^[a-z]{2,3}([-_][a-z]{4})?([-_][a-z]{2})?$/i.test(language) ? [language.replaceAll('_', '-')] : [];
  const isBrowsers = locale.toLowerCase().startsWith(`${language.toLowerCase()}-`) || language === 'en';
  return {
    locales: unique([...(isBrowsers ? [] : declared), locale, 'en', 'en-GB']),
    decimal: hasComma === undefined ? undefined : hasComma ? ',' : '.',
    dayFirst: onlyOne(/(?<![\d./-])(1[3-9]|[23]\d)([./-])\d\d?\2\d{2,4}\b/, /(?<![\d./-])\d\d?([/-])(1[3-9]|[23]\d)\1\d{2,4}\b/),
    now: wallClock(at, zone),
    zone,
  };
}
