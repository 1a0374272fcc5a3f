import { existsSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Unit } from '../../src/model/plan';
import { checksOf, denominatorOf } from '../../src/plan/check-lists';
import { readPlan } from '../../src/plan/plan-files';
import { counted, workspace } from '../support/counted';

const FILE = 'parity/plan/shop.yaml';
const [orders, staff, stock] = [counted('/shop/orders', ['save', 'print']), counted('/shop/staff'), counted('/shop/stock')];
const idsOf = ({ units }: { units: Unit[] }, list = denominatorOf) => units.flatMap(list).map(({ id }) => id);

function planned() {
  const shop = workspace();
  shop.plan([orders, staff]);
  return shop;
}

test('a deleted check or unit stays in the denominator and out of the plan, until it is restored', async () => {
  const shop = planned();
  const [whole, ids] = [shop.read(FILE), idsOf(readPlan(shop.config))];
  shop.edit(FILE, / +button:print.*\n/, '');
  shop.edit(FILE, / {2}- id: shop-staff[^]*/, '');
  const plan = shop.plan([orders, staff]);
  expect([idsOf(plan), idsOf(plan, checksOf)]).toEqual([ids, ['shop-orders/behaviour/button:save']]);
  expect((await shop.report()).coverage).toEqual({ verified: 0, total: 3 });
  shop.plan([orders, staff], true);
  expect(shop.read(FILE)).toBe(whole);
});

test('a screen that is gone leaves the plan, unless a person has worked on it', () => {
  const shop = planned();
  shop.edit(FILE, 'title: /shop/staff', 'title: /shop/staff # ask the desk');
  expect(shop.plan([stock]).units.map(({ id }) => id)).toEqual(['shop-stock']);
  expect(shop.read(FILE)).toMatch(/# ask the desk[^]*gone: The survey no longer finds/);
  expect(shop.read(FILE)).not.toContain('shop-orders');
  expect(existsSync(shop.at('generated-specs/shop-orders.spec.ts'))).toBe(false);

  expect(idsOf(shop.plan([staff, stock]), checksOf)).toContain('shop-staff/behaviour/button:save');
  expect(shop.read(FILE)).not.toContain('gone:');
});

test('the comment on a check that is gone stays', () => {
  const shop = planned();
  shop.edit(FILE, 'button "print"', 'button "print" # needs a printer');
  shop.plan([counted('/shop/orders'), staff]);
  expect(shop.read(FILE)).toContain('# On button:print, which is gone: needs a printer');
});

test('a unit is split by a copy with another id, and each check stays where it was put', () => {
  const shop = planned();
  const [unit = ''] = / {2}- id: shop-orders\n[^]*?(?= {2}- id)/.exec(shop.read(FILE)) ?? [];
  const without = (name: string) => unit.replace(new RegExp(` +button:${name}.*\n`), '');
  shop.edit(FILE, unit, without('print') + without('save').replace('shop-orders', 'printing'));
  expect(idsOf(shop.plan([counted('/shop/orders', ['save', 'print', 'void']), staff]))).toEqual([
    'shop-orders/behaviour/button:save',
    'shop-orders/behaviour/button:void',
    'printing/behaviour/button:print',
    'shop-staff/behaviour/button:save',
  ]);
});

test('a unit that was moved to another domain stays there', () => {
  const shop = planned();
  const [unit = ''] = / {2}- id: shop-staff[^]*/.exec(shop.read(FILE)) ?? [];
  shop.edit(FILE, unit, '');
  shop.write('parity/plan/people.yaml', `schemaVersion: 1\nid: people\ntitle: People\nunits:\n${unit}`);
  expect(shop.plan([orders, staff]).units.map(({ domain, id }) => `${domain} ${id}`)).toEqual([
    'people shop-staff',
    'shop shop-orders',
  ]);
});

test('an edit of the count is refused', () => {
  const shop = planned();
  shop.edit('parity/survey.json', /,\s*"button:print": .*/, '');
  expect(() => readPlan(shop.config)).toThrow(
    'parity/survey.json holds the count that a verdict is held to, and its "shop-orders" has been edited.',
  );
});

test('the published schema takes a plan, and not a misspelled key', () => {
  const shop = planned();
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(shop.read('parity/schemas/plan.json')));
  expect(isValid(parse(shop.read(FILE)))).toBe(true);
  expect(isValid(parse(shop.read(FILE).replace('    checks:', '    chekcs:')))).toBe(false);
});

test('after any surveys, the denominator is the last count, and a comment and a new id are still there', () => {
  const buttons = fc.subarray(['save', 'print', 'void', 'copy'], { minLength: 1 });
  const routes = ['/shop/orders', '/shop/orders/new', '/shop/staff', '/help'];
  const survey = fc
    .dictionary(fc.constantFrom(...routes), buttons)
    .map((found) => Object.entries(found).map((each) => counted(...each)));
  fc.assert(
    fc.property(fc.array(survey, { minLength: 1, maxLength: 4 }), (surveys) => {
      const shop = planned();
      shop.edit(FILE, 'id: shop-orders\n', 'id: sales # ours\n');
      shop.edit(FILE, / +button:print.*\n/, '');
      for (const screens of surveys) {
        const wanted = screens.flatMap(({ id, checks }) =>
          Object.keys(checks.behaviour!).map((subject) => `${id === 'shop-orders' ? 'sales' : id}/behaviour/${subject}`),
        );
        expect(idsOf(shop.plan(screens)).sort()).toEqual(wanted.sort());
        const text = shop.read(FILE);
        expect(text).toContain('id: sales # ours');
        shop.plan(screens);
        expect(shop.read(FILE)).toBe(text);
      }
    }),
    { seed: 6, numRuns: 12 },
  );
});

test.each([
  ['    checks:', '    chekcs:', /shop\.yaml:16: units\.0\.chekcs is not a known key\. Did you mean "checks"\?/],
  ['id: shop-staff', 'id: shop-orders', /shop\.yaml:21: the id "shop-orders" is taken at parity\/plan\/shop\.yaml:8/],
  ['    checks:', '    mergeInto: shop-staf\n    checks:', /shop\.yaml:16: there is no unit "shop-staf"\. Did you mean/],
  ['    checks:', '    journeys: { a: { steps: [{ type: x }] } }\n    checks:', /shop\.yaml:16: .*"type" and "into" go together/],
  ['    checks:', '    title: Again\n    checks:', /shop\.yaml:16 has the key "title" for the second time/],
  ['    checks:', '\tchecks:', /shop\.yaml:16 is not valid YAML/],
  ['title: Shop', 'title:\u00A0Shop', /shop\.yaml:6 has a no-break space/],
  ['    checks:', '<<<<<<< HEAD\n    checks:', /shop\.yaml:16 has a merge conflict/],
  ['schemaVersion: 1', 'schemaVersion: 2', /shop\.yaml has schemaVersion 2; this release reads 1/],
  ['title: Shop', `title: ${'['.repeat(100_000)}`, /shop\.yaml:6 is not valid YAML/],
  ['title: Shop', `title: ${'a'.repeat(5_000_000)}`, /shop\.yaml is larger than 4 MB/],
  ['title: Shop', 'title: &a [*a]', /shop\.yaml:6 has aliases that loop/],
])('a faulty plan is refused with its place, and planning leaves it alone (%#)', (old, text, message) => {
  const shop = planned();
  shop.edit(FILE, old, text);
  const typed = shop.read(FILE);
  expect(() => shop.plan([stock])).toThrow(message);
  expect(shop.read(FILE) === typed).toBe(true);
});

test('values stay as they were typed, in a file saved as UTF-16 with CRLF', () => {
  const shop = planned();
  const text = shop.read(FILE).replace('    checks:', '    values: { Postcode: 01234, Country: no, Größe: 1.50 }\n    checks:');
  shop.write(FILE, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(shop.plan([orders, staff, stock]).units[0]?.values).toEqual({ Postcode: '01234', Country: 'no', Größe: '1.50' });
  expect(shop.read(FILE)).not.toMatch(/[^\r]\n/);
});

test('a plan whose survey did not count content is not ready until it is planned again', async () => {
  const shop = workspace();
  const screen = counted('/shop/staff');
  shop.plan([{ ...screen, checks: { behaviour: screen.checks.behaviour } }]);
  await shop.store('shop-staff/behaviour/button:save');
  expect(await shop.report()).toMatchObject({ verdict: 'not-ready', coverage: { verified: 1, total: 2 } });
  shop.plan([screen]);
  await shop.store('shop-staff/behaviour/button:save');
  expect(await shop.report()).toMatchObject({ verdict: 'ready', coverage: { verified: 1, total: 1 } });
});
