// The parts of the page that only a whole project fills: gates, decisions, the profile, changes and source.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeHtmlReport } from '../../reporters/html';
import type { Report } from '../../src/model/report';
import { configWith, open, violationsOn, visit } from './open-report';
import { check, finding, HOSTILE, RAN_AT, report, unit } from './samples';

const PASSWORD = 'hunter2-<b>"9';
const LOST = `orders/completeness/source:${HOSTILE.quotes}`;
const gap = (id: string, changes = {}) =>
  check('behaviour', { id, verdict: 'unobserved', reason: 'Two buttons match.', ...changes });
const scores = { volume: 0.5, usability: 1, variety: 0.25, configuration: 1, safety: 1 };

const config = configWith(
  {
    'old/Orders.vue': `<template>\n  <button v-if="can('order:edit')">Archive</button>\n</template>\n`,
    'new/Orders.tsx': `const seeded = '${PASSWORD}';\nexport const Orders = () => <p>${'x'.repeat(205)}${PASSWORD}</p>;\n`,
  },
  { login: { username: 'admin', password: PASSWORD } },
);

const FULL: Report = report({
  blockers: ['1 check failed.'],
  findings: [
    finding({
      id: LOST,
      check: 'completeness',
      kind: 'control-missing',
      message: 'The button "Archive" is missing.',
      reference: { file: 'Orders.vue', line: 2 },
      candidate: { file: 'Orders.tsx', line: 2, screenshot: 'evidence/gone.png' },
    }),
    finding({
      id: 'orders/layout/total',
      message: 'The total wraps.',
      accepted: { id: 'orders/layout/*', reason: 'It is legible.' },
    }),
    finding({ id: 'orders/console/load', message: 'Both log an error.', severity: 'warning', shared: true }),
  ],
  notes: [
    finding({ id: 'orders/visual/screen', check: 'visual', message: 'The header stands out.', severity: 'info' }),
    finding({ id: 'orders/behaviour/a/opinion', kind: 'model-opinion', severity: 'info' }),
  ],
  changes: {
    since: RAN_AT,
    new: [LOST],
    still: [],
    fixed: [{ id: 'orders/network/list', unit: 'orders', message: 'The list was not asked for.' }],
  },
  limits: ['Not operated: button "Pay".'],
  decisions: [
    {
      id: 'orders/layout/*',
      reason: 'It is legible.',
      by: 'Sam',
      status: 'in-force',
      accepts: ['orders/layout/total'],
      lapsed: [],
      unused: [],
    },
  ],
  gates: [
    {
      route: '/orders',
      subject: 'List',
      reference: { value: 'order:view' },
      candidate: { value: 'order:view' },
      relation: 'same',
    },
    {
      route: '/orders',
      subject: 'Refund',
      reference: { value: 'order:refund' },
      candidate: { value: 'order:edit' },
      relation: 'changed',
    },
  ],
  profile: {
    schemaVersion: 1,
    login: 'admin',
    why: ['admin is the best of 2 logins.'],
    logins: [
      {
        name: 'admin',
        rows: 45,
        scores,
        can: ['/orders'],
        cannot: [{ route: '/files', subject: 'rows', reason: 'It has none.' }],
        records: {},
      },
    ],
  },
  units: [
    unit({
      containers: ['Trade'],
      milliseconds: 83_000,
      tokens: { input: 1200, output: 34 },
      checks: [
        check('completeness', { id: LOST, verdict: 'fail', findings: [LOST] }),
        check('layout', { verdict: 'fail', acceptedBy: 'orders/layout/*' }),
        check('console', { stale: true, staleBecause: 'the config changed' }),
        check('states', { verdict: 'blocked', reason: 'Both show an error page.', pending: true }),
        check('network'),
        gap('orders/behaviour/a'),
        gap('orders/behaviour/b'),
        gap('orders/behaviour/c', { reason: 'It has not run.', pending: true }),
      ],
    }),
  ],
});
const file = writeHtmlReport(FULL, config);

test('each view shows its part of the report, and passes axe in both themes', async () => {
  const page = await open(file);
  for (const [hash, content] of Object.entries({
    '#q=orders': /Not ready.*1 new, 1 fixed, 0 still failing.*Sales.*"Archive" is missing.*Trade.*Orders/,
    '#view=findings': /Errors 1.*Archive.*New.*Shared faults 1.*Advisories 2.*Accepted 1.*Fixed 1.*not asked for/,
    '#view=missing': /lacks 1.*Control.*"Archive" is missing.*Orders\.vue:2/,
    '#view=gates': /Refund.*order:refund.*order:edit.*Lets others in.*List.*Same/,
    '#view=gaps': /Gaps 5.*Two buttons match.*2 checks in Sales › Orders.*Since it ran, the config changed.*button "Pay"/,
    '#view=decisions': /Decisions needed 2.*Decisions made 1.*It is legible.*In force.*Sam/,
    '#view=run': /best of 2 logins.*admin Used450\.50.*Gap on \/files.*1 min 23 s1,20034/,
    '#finding=orders/gone': /Not in this report/,
  })) {
    await visit(page, hash);
    expect.soft(await page.locator('main').textContent()).toMatch(content);
    expect.soft(await violationsOn(page)).toEqual([]);
  }
});

test('a shell reads the command back as the ids and the reason, and nothing is offered for what has not run', async () => {
  const page = await open(file, '#view=decisions');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await page.getByLabel('Reason').fill(HOSTILE.quotes);
  await page.getByRole('button', { name: 'Keep choice' }).click();
  const command = await page.locator('.triage code').textContent();
  await page.getByRole('button', { name: 'Undo' }).click();
  const [npx, parity, decide, choices] = execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' }).split(
    '\n',
  );
  expect([npx, parity, decide, JSON.parse(choices!)]).toEqual([
    'npx',
    'parity',
    'decide',
    [{ as: 'intended', reason: HOSTILE.quotes, ids: [LOST, 'orders/behaviour/a', 'orders/behaviour/b'] }],
  ]);
});

test('a finding shows the lines of both sources without the password, and says that its screenshot is gone', async () => {
  const page = await open(file, `#finding=${encodeURIComponent(LOST)}`);
  expect(await page.locator('.line.named').allTextContents()).toEqual([
    `  <button v-if="can('order:edit')">Archive</button>`,
    `export const Orders = () => <p>${'x'.repeat(205)}[red…`,
  ]);
  expect(await page.locator('main').textContent()).toMatch(/evidence\/gone\.png is gone.*npx parity source/);
  expect(readFileSync(file, 'utf8')).not.toContain('hunt');
  expect(await violationsOn(page)).toEqual([]);
});

test('a file outside of the project is not read into the page', () => {
  const other = configWith({ 'notes.txt': 'for nobody' });
  const outside = finding({ reference: { file: `${other.root}/notes.txt`, line: 1 } });
  expect(readFileSync(writeHtmlReport(report({ findings: [outside] }), configWith()), 'utf8')).not.toContain('for nobody');
});

test('the overview prints as the whole report, in the light theme', async () => {
  const page = await open(file);
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  expect(await scheme()).toBe('dark');
  await page.evaluate(() =>
    addEventListener('beforeprint', () => (document.title = document.body.querySelector('main')!.textContent)),
  );
  await page.pdf();
  expect(await page.title()).toMatch(/Coverage.*Errors 1.*lacks.*Gates.*Gaps.*Decisions made.*Time and tokens.*v-if/);
  await page.emulateMedia({ media: 'print' });
  expect(await scheme()).toBe('light');
});

test('a large plan starts folded, and a search unfolds what it finds', async () => {
  const domains = ['sales', 'stock'].map((id) => ({ ...FULL.domains[0]!, id, title: id }));
  const units = Array.from({ length: 80 }, (_, at) =>
    unit({ id: `u${at}`, title: `Screen ${at}.`, domain: domains[at % 2]!.id }),
  );
  const page = await open(writeHtmlReport(report({ domains, units }), configWith()));
  const rows = () => page.locator('tbody th :is(a, button)').allInnerTexts();
  expect(await rows()).toEqual(['sales', 'stock']);
  await visit(page, '#q=screen+79.');
  expect(await rows()).toEqual(['stock', 'Screen 79.']);
});

test('a comparison is rerun with the same limits, and speaks neither of readiness nor of decisions', async () => {
  const compared = report({
    mode: 'compare',
    findings: [finding({ rerun: finding().id })],
    units: [unit({ path: '/orders?all' })],
  });
  const limited = configWith({}, { ignore: { controls: ['Pay *'] } });
  const page = await open(writeHtmlReport(compared, limited), `#finding=${finding().id}`);
  expect(await page.locator('.command code').allTextContents()).toEqual([
    "npx parity compare https://old.example.com https://new.example.com --path '/orders?all' --never-touch 'Pay *'",
  ]);
  expect(await page.locator('#app').textContent()).not.toMatch(/ready|decision|accept/i);
});

// Last, since this process goes on scrubbing these.
test('a secret that also spells a number of the data, or a piece of the script, breaks neither', async () => {
  const logins = ['1234567', 'document.getElementById'].map((password, at) => ({ username: `user${at}`, password }));
  const ready = report({ verdict: 'ready', coverage: { verified: 1234567, total: 1234567 }, limits: ['The PIN is 1234567.'] });
  const page = await open(writeHtmlReport(ready, configWith({}, { logins })));
  expect(await page.locator('main').textContent()).toMatch(/^Ready.*1,234,567 of 1,234,567 checks.*The PIN is \[redacted\]/);
  expect(await violationsOn(page)).toEqual([]);
});
