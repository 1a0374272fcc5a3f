import { expect, test } from 'vitest';
import { layoutOf, readDate, spellDate } from '../../src/language/date-layout';
import { sameOption } from '../../src/match/options';
import {
  bestRoute,
  fillRoute,
  guessRoute,
  parametersOf,
  renamedPath,
  segmentsOf,
  variantsOf,
} from '../../src/model/route-patterns';

test.each(['mm/dd/yyyy', 'DD.MM.YYYY', '2026-03-14', '2026年3月14日', '14/03/2026 10:30', '١٤/٠٣/٢٠٢٦'])(
  'every day of a leap year is read back as it was spelled like %s',
  (sample) => {
    const layout = layoutOf(sample)!;
    const days = Array.from({ length: 366 }, (_, at) => new Date(Date.UTC(2024, 0, at + 1)).toISOString().slice(0, 10));
    expect(days.map((day) => readDate(spellDate(day, layout), layout))).toEqual(days);
  },
);

test('a date that can be read in two ways gives no layout', () => expect(layoutOf('03/04/2026')).toBeUndefined());

test('page sizes are paired by their number, and no other number stands in', () => {
  expect(sameOption('20条/页', ['10', '20', '50'])).toBe('20');
  expect(sameOption('30 / page', ['10 / page', '20 / page'])).toBeUndefined();
});

test('a route may mark its parameter, leave it out, or escape it', () => {
  expect(['/@ada', '/ada'].map((path) => bestRoute(['/:page', '/@:name'], path))).toEqual(['/@:name', '/:page']);
  expect(fillRoute('/people/:id', parametersOf('/@:name', '/@ada'))).toBe('/people/ada');
  expect(variantsOf({ path: '/editor/:slug', optional: ['slug'] })).toEqual(['/editor/:slug', '/editor']);
  expect(segmentsOf('/routers/shop%40file')).toEqual(segmentsOf('/routers/shop@file'));
  expect(guessRoute('/routers/shop%40file')).toBe('/routers/:id');
});

test('of the renames that fit a path, an exact one comes before the longest prefix', () => {
  const renamed = { '/api/*': '/v2/*', '/api/hr/*': '/people/*', '/api/hr/me': '/account' };
  const paths = ['/api/orders/7', '/api/hr/staff', '/api/hr/me', '/apiary'];
  expect(paths.map((path) => renamedPath(renamed, path))).toEqual(['/v2/orders/7', '/people/staff', '/account', '/apiary']);
});
