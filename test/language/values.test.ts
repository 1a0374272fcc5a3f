import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conventionsOf, valuesIn } from '../../src/language/values';
import { relate } from '../../src/language/values/compare';

const ZONE = 'America/New_York';
const AT = Date.parse('2026-06-15T16:20:10Z');

function read(text: string, language = 'en', at = AT) {
  const conventions = conventionsOf(text, { language, locale: 'en-US', zone: ZONE, at });
  return valuesIn(text, conventions).map((value) => ({ value, now: conventions.now }));
}

function relation(old: string, rewritten: string, oldLanguage = 'en', newLanguage = oldLanguage) {
  const [one, other] = [read(old, oldLanguage), read(rewritten, newLanguage)];
  expect([one, other].map((values) => values.length)).toEqual([1, 1]);
  return relate(one[0]!, other[0]!);
}

test.each([
  ['Showing 1-10 of 1,482 entries', ['1', '10', '1,482']],
  ['From 12:00 to 20:00', ['12:00', '20:00']],
  ['10 in stock, 5 stars, 3 all day', ['10', '5', '3']],
  [
    'Invoice INV-0042 for a@b.example, due Fri, Mar 1, 2024 at 3:05 PM',
    ['INV-0042', 'a@b.example', 'Fri, Mar 1, 2024 at 3:05 PM'],
  ],
  ['Version 4.18.2, build 7731 (a41f09c), built 2024-11-05', ['4.18.2', '7731', 'a41f09c', '2024-11-05']],
  ['共57条，2024年3月1日 15:00', ['57', '2024年3月1日 15:00']],
  ['Notes (2), -$5.00, 1h 30m', ['2', '-$5.00', '1h 30m']],
  ['Call today, or you may wait', []],
])('finds the values in %s', (text, values) => {
  expect(read(text).map(({ value }) => value.text)).toEqual(values);
});

describe('a value in another form', () => {
  test.each([
    ['1,200.50', '1 200,5'],
    ['$99.00', 'USD 99'],
    ['$99.00', '99,00\t$'],
    ['-$5.00', '($5.00)'],
    ['0.87', '87%'],
    ['3.5 GiB', '3584 MiB'],
    ['90 minutes', '1 h 30 min'],
    ['1:30:00', '90 min'],
    ['1.5K', '1,482'],
    ['2024-03-01', 'March 1st, 2024'],
    ['01/03/2024', '1 Mar 2024'],
    ['March 1, 2024, 3 p.m.', '2024-03-01 15:00:00'],
    ['2024-04-02T10:00:00Z', 'Apr 2, 2024, 6:00 AM'],
    ['2024-03-01 00:00', '3/1/24'],
    ['3 days ago', 'Jun 12, 2026'],
    ['+1 555 123 4567', '(555) 123-4567'],
    ['12', '١٢'],
  ])('%s is %s', (old, rewritten) => expect(relation(old, rewritten)).toBe('other-form'));

  test('each page is read in its own language', () => {
    expect(relation('1,200', '1.200', 'en', 'de')).toBe('other-form');
    expect(relation('1,200', '1,2', 'de')).toBe('other-form');
    expect(relation('1,200', '1.2')).toBe('other');
  });
});

test.each([
  ['$99.00', '$9900.00', 'other'],
  ['$99.00', '€99.00', 'other'],
  ['CAD 5', 'USD 5', 'other'],
  ['57', '58', 'other'],
  ['-5', '5', 'other'],
  ['3.5 GiB', '3758096384', 'other'],
  ['240 ms', '240 s', 'other'],
  ['87%', '0.87', 'other'],
  ['Mar 1, 2024', 'Jan 30, 2024', 'other'],
  ['2024-04-02 10:00', '2024-04-02 14:00', 'other'],
  ['10:00 UTC', '10:00 GMT+2', 'other'],
  ['9:00 PM', '09:00', 'other'],
  ['3 days ago', '6 days ago', 'other'],
  ['INV-0042', 'INV-0043', 'other'],
  ['$12.50', '$13', 'precision-lost'],
  ['1,482', '1.5K', 'precision-lost'],
  ['2024-03-01 10:00:00', 'Mar 1', 'precision-lost'],
  ['Jun 12, 2026', '3 days ago', 'precision-lost'],
  ['240 ms', '240', 'unit-lost'],
  ['01/03/2024', '03/01/2024', 'day-month-swapped'],
])('%s against %s: %s', (old, rewritten, expected) => expect(relation(old, rewritten)).toBe(expected));

test('a clock and an age move on between two readings, and a stored time does not', () => {
  const later = (old: string, rewritten: string) => relate(read(old)[0]!, read(rewritten, 'en', AT + 300_000)[0]!);
  expect(later('12:20:09', '12:25:10')).toBe('same');
  expect(later('16:20', '16:25')).toBe('same');
  expect(later('3 minutes ago', '8 minutes ago')).toBe('same');
  expect(later('12:20:09', '16:25:10')).toBe('other');
  expect(later('11:10', '11:15')).toBe('other');
});

describe('whatever Intl writes', () => {
  const locale = fc.constantFrom(
    'en-US',
    'en-GB',
    'en-IN',
    'de',
    'de-CH',
    'fr',
    'es',
    'pt',
    'pl',
    'ru',
    'sv',
    'tr',
    'ja',
    'zh',
    'ko',
  );
  const spaced = (text: string) => text.replace(/\s/g, ' ');
  const isKept = (found: string) => ['same', 'other-form'].includes(found);

  test('an amount is itself in any two locales, and never the next one', () => {
    const write = (cents: number, tag: string) =>
      spaced((cents / 100).toLocaleString(tag, { style: 'currency', currency: 'EUR' }));
    fc.assert(
      fc.property(fc.integer({ min: -1e10, max: 1e10 }), locale, locale, (cents, one, other) => {
        expect(relation(write(cents, one), write(cents, other), one, other)).toSatisfy(isKept);
        expect(relation(write(cents, one), write(cents + 1, other), one, other)).toBe('other');
      }),
      { seed: 19, numRuns: 300 },
    );
  });

  test('a date is itself in any two locales, and never the next day', () => {
    const style = fc.constantFrom('medium' as const, 'long' as const);
    const write = (day: number, tag: string, dateStyle: 'medium' | 'long') =>
      spaced(new Date(Date.UTC(2020, 0, day)).toLocaleDateString(tag, { dateStyle, timeZone: 'UTC' }));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2000 }), locale, style, locale, style, (day, one, oneStyle, other, otherStyle) => {
        expect(relation(write(day, one, oneStyle), write(day, other, otherStyle), one, other)).toSatisfy(isKept);
        expect(relation(write(day, one, oneStyle), write(day + 1, other, otherStyle), one, other)).toBe('other');
      }),
      { seed: 19, numRuns: 300 },
    );
  });
});
