import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeHtmlReport } from '../../reporters/html';
import { CHECKLIST } from '../../src/model/finding';
import { doubtSchema } from '../../src/model/report';
import { domainOf, titleOfRoute } from '../../src/plan/tree';
import { readinessOf } from '../../src/store/readiness';
import { unitIdOf } from '../../src/model/ids';
import { configWith, open, visit } from './open-report';
import { check, finding, report, unit } from './samples';

const DOMAINS = ['sales', 'staff', 'stock', 'tax', 'travel', 'units', 'vendors', 'wages'];
const findings = Array.from({ length: 70 }, (_, at) =>
  finding({
    id: `orders/visual/f${at}`,
    message: `Fault ${at}.`,
    severity: at % 7 === 6 ? 'warning' : 'error',
    evidence: ['evidence/a.png'],
  }),
);
const gaps = [undefined, ...doubtSchema.options].map((doubt) =>
  check('states', { id: `orders/states/${doubt}`, verdict: 'unobserved', doubt, reason: `Because of ${doubt}.` }),
);
const units = [
  unit({
    checks: [
      ...CHECKLIST.map((item) => check(item)),
      ...findings.map(({ id, severity }) =>
        check('visual', { id, verdict: severity === 'error' ? 'fail' : 'pass', findings: [id] }),
      ),
      ...gaps,
    ],
  }),
  ...DOMAINS.slice(1).map((domain) =>
    unit({
      id: domain,
      domain,
      title: titleOfRoute(`/${domain}/:id`),
      route: `/${domain}/:id`,
      checks: [
        check('layout', {
          id: `${domain}/layout/page`,
          ...(domain === 'staff' && { verdict: 'blocked', findings: ['orders/visual/f3'] }),
        }),
      ],
    }),
  ),
];
const { blockers } = readinessOf(
  units.flatMap(({ checks }) => checks).map((each) => ({ check: each, sourceOnly: each.doubt === 'unreached' })),
  'run',
);
const domains = DOMAINS.map((id) => ({
  id,
  title: id.toUpperCase(),
  verdict: 'not-ready' as const,
  coverage: { verified: 0, total: 1 },
  blockers: ['It waits.'],
}));
const config = configWith();
const file = writeHtmlReport(report({ findings, units, domains, blockers }), config);

test('every domain says what blocks it, also when that is filed elsewhere', async () => {
  const said = await (await open(file)).locator('.domain .causes').allTextContents();
  expect(said).toEqual(['Fault 0.59 more errors. It waits.', 'Fault 3.It waits.', ...Array(6).fill('It waits.')]);
});

test('a domain lists an error that is filed elsewhere and blocks it too', async () => {
  const page = await open(file, '#view=findings&domain=staff');
  expect(await page.locator('.lead').allTextContents()).toEqual(['Fault 3.']);
});

test('the verdict card has one count of unobserved checks', async () => {
  const card = await (await open(file)).getByLabel('Verdict').innerText();
  expect([...card.matchAll(/(\d+) (?:checks went )?unobserved/g)].map(([, amount]) => Number(amount))).toEqual([
    gaps.length,
    gaps.length,
  ]);
});

test('every kind of gap has a next step to copy', async () => {
  const page = await open(file, '#view=gaps');
  expect(await page.locator('.rows > li:has(.command button)').count()).toBe(gaps.length);
  expect(await page.locator('.rows > li', { hasText: 'Because of unreached' }).textContent()).toContain('journeys:');
});

test('screens with a parameter have distinct titles, and lists give their domain and route', async () => {
  const text = await (await open(file, '#check=layout')).getByLabel('Checks that fit').textContent();
  expect(text).toContain('STAFF › Staff record /staff/:id');
  expect(text).toContain('STOCK › Stock record /stock/:id');
});

test('closing a cell leaves the page where it was, with the focus on that cell', async () => {
  const page = await open(file);
  const cell = page.locator('a.cell').last();
  await cell.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await cell.click();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForURL((url) => !url.hash.includes('cell'));
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect([top > 0, await page.evaluate(() => scrollY), await cell.evaluate((link) => link === document.activeElement)]).toEqual([
    true,
    top,
    true,
  ]);
});

test.each([29, 64])('back from the finding %i, Tab goes to the next row', async (at) => {
  const page = await open(file, '#view=findings');
  await page.getByRole('button', { name: '10 more' }).click();
  await page.getByRole('link', { name: `Fault ${at}.` }).click();
  await page.getByRole('link', { name: 'Back to findings' }).waitFor();
  await page.goBack();
  await page.getByLabel('Errors').waitFor();
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement?.closest('li')?.textContent)).toContain(`Fault ${at + 1}.`);
});

test('cells, Next and Previous follow the filter', async () => {
  const page = await open(file, '#status=unobserved');
  expect(new Set(await page.locator('a.cell').allTextContents())).toEqual(new Set([`0/${gaps.length}`]));
  await visit(page, '#view=findings&show=warnings&finding=orders/visual/f13');
  const targets = await page
    .getByRole('link', { name: /^(Previous|Next)$/ })
    .evaluateAll((links) => links.map((link) => link.dataset.page));
  expect(targets).toEqual(['orders/visual/f6', 'orders/visual/f20']);
});

test('on a phone the failures of the grid are in view', async () => {
  const page = await open(file, '#view=run');
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page, '#overview');
  const rights = await page.locator('a.cell.bad').evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  expect(rights.length > 0 && Math.max(...rights) <= 390).toBe(true);
});

test('a report that is published alone says why its evidence is not linked', async () => {
  const alone = path.join(config.root, 'site/parity');
  cpSync(path.dirname(file), alone, { recursive: true });
  const evidenceIn = async (page: string) => {
    const opened = await open(page, '#finding=orders/visual/f0');
    await opened.getByText('1 evidence file').click();
    const row = opened.locator('.fold .row-text');
    return [await row.textContent(), await row.getByRole('link').count()];
  };
  expect(await evidenceIn(path.join(alone, 'index.html'))).toEqual([
    expect.stringContaining('not published with this report'),
    0,
  ]);
});

test('a name that Windows keeps for a device is no id, since ids become paths', () => {
  expect([unitIdOf('/con'), domainOf('/AUX/list', {}), unitIdOf('/console')]).toEqual(['con-screen', 'aux-screens', 'console']);
});
