import { unique } from '../../text/collections';
import { anyOf, currencySigns, nameKey, perLocales, unitNames } from './names';
import { valuesMatching, type Conventions, type Parser, type Quantity, type Value } from './value';

const NUMBER = String.raw`\d{1,3}(?:,\d\d)+,\d{3}(?:\.\d+)?(?!\d)|\d{1,3}(?<group>[., '’])\d{3}(?:\k<group>\d{3})*(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)?`;
const GAP = '[ \\t]?';
/** Scripts without spaces let a word follow a unit at once. */
const WORD_ENDS = String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}])`;
const WORD_STARTS = String.raw`(?<![\p{sc=Latin}\d])`;

const grammarOf = perLocales((locales) => {
  const units = unitNames(locales);
  const lettered = [...currencySigns()].flat().filter((name) => /^\p{L}{2,}$/u.test(name));
  const currency = String.raw`[A-Z]{0,2}\p{Sc}|[元円]|${anyOf(unique(lettered))}`;
  // The names of units are matched in any letter case, and those of currencies are not: "10 all" is no amount.
  const unit = anyOf(units.keys()).replace(/\p{L}/gu, (letter) => `[${letter}${[...letter.toUpperCase()][0]}]`);
  const before = `(?<open>\\()?(?:(?<![\\p{L}\\d])(?<sign>[-+]))?(?:${WORD_STARTS}(?<prefix>${currency})${GAP}(?<late>-)?)?`;
  const after = `(?:${GAP}(?<unit>${unit})${WORD_ENDS})?(?:${GAP}(?<suffix>${currency})${WORD_ENDS}(?!\\d))?`;
  return {
    units,
    pattern: new RegExp(`${before}(?<number>${NUMBER})${after}`, 'gu'),
    usualDecimal: new Intl.NumberFormat(locales[0]).format(0.5).includes(',') ? ',' : '.',
  };
});

/** The marks that can be this number's decimal mark. An empty one says that it is whole. */
function decimalMarks(number: string, { decimal, locales }: Conventions): string[] {
  const marks = number.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (last === undefined || (marks.length > 1 && marks[0] === last)) return [''];
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(number)) return [last];
  const likelier = last === (decimal ?? grammarOf(locales).usualDecimal) ? last : '';
  // Programs write a point whatever the locale, and many pages say that they are English and are not.
  return last === '.' && decimal === undefined ? [likelier, likelier ? '' : last] : [likelier];
}

function* singles(text: string, conventions: Conventions): Iterable<Value> {
  const { units, pattern } = grammarOf(conventions.locales);
  yield* valuesMatching(text, pattern, ({ open, sign, prefix, late, number = '', unit, suffix }) => {
    const currency = (prefix ?? suffix)?.replace(/^[A-Z]{1,2}(?=\p{Sc})/u, '').replace(/[元円￥]/, '¥');
    const meanings = (units.get(nameKey(unit ?? '')) ?? []).filter(({ dimension }) => currency === undefined || dimension === '');
    // Accountants put a negative amount in brackets, and so does anyone a count.
    const signs = sign === '-' || late ? [-1] : open && (currency || /[.,]/.test(number)) ? [1, -1] : [1];
    return decimalMarks(number, conventions).flatMap((mark) => {
      const [whole = '', fraction = ''] = (mark ? number.split(mark) : [number]).map((part) => part.replace(/\D/g, ''));
      return signs.flatMap((way) =>
        (meanings.length > 0 ? meanings : [{ dimension: '', factor: 1 }]).map(({ dimension, factor }): Quantity => {
          const written = way * Number(`${whole}.${fraction}0`);
          const step = factor * 10 ** -fraction.length;
          return { type: 'quantity', written, amount: written * factor, step, unit: currency ?? (dimension || undefined) };
        }),
      );
    });
  });
}

const durationOf = ({ readings }: Value): Quantity | undefined =>
  readings.find((reading): reading is Quantity => reading.type === 'quantity' && reading.unit === 'seconds');

/** Numbers, amounts, percentages and measures. "1 h 30 min" is one duration. */
export const quantities: Parser = (text, conventions) => {
  const found: Value[] = [];
  for (const single of singles(text, conventions)) {
    const value = single.text.startsWith('(') ? { ...single, text: single.text.slice(1), start: single.start + 1 } : single;
    const last = found.at(-1);
    const [larger, smaller] = [last && durationOf(last), durationOf(value)];
    const between = last && text.slice(last.start + last.text.length, value.start);
    if (last && larger && smaller && smaller.step < larger.step && smaller.amount < larger.step && /^,? ?$/.test(between ?? '')) {
      last.text += between + value.text;
      last.readings = [{ ...smaller, amount: larger.amount + smaller.amount, written: larger.written }];
    } else found.push(value);
  }
  return found;
};
