import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Locator, Page } from '@playwright/test';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { writeHtmlReport } from '../../reporters/html';
import { launchBrowser } from '../../src/browser/launch';
import type { Box } from '../../src/schema/finding';
import { readinessSchema, type Report } from '../../src/schema/report';
import { check, finding, RAN_AT, report, unit } from './html-samples';

let browser: Browser;
let page: Page;
let outDir: string;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());
beforeEach(async () => {
  outDir = mkdtempSync(path.join(tmpdir(), 'parity-html-'));
  page = await browser.newPage();
});
afterEach(async () => {
  await page.close();
  rmSync(outDir, { recursive: true, force: true });
});

async function open(content: Report): Promise<void> {
  await page.goto(pathToFileURL(writeHtmlReport(content, outDir)).href);
}

async function writeScreenshot(name: string, width: number, height: number): Promise<void> {
  await page.setContent(`<body style="margin: 0; width: ${width}px; height: ${height}px">${name}`);
  await page.screenshot({ path: path.join(outDir, name), fullPage: true, clip: { x: 0, y: 0, width, height } });
}

async function loadedWidth(image: Locator): Promise<number> {
  await image.scrollIntoViewIfNeeded();
  return image.evaluate((element: HTMLImageElement) => element.decode().then(() => element.naturalWidth));
}

const MIXED = unit({
  checks: [
    check('network', { verdict: 'blocked', reason: 'Both apps show a login wall.', at: undefined }),
    check('inventory'),
    check('inventory'),
    check('layout'),
    check('layout', { verdict: 'fail', title: 'Save is whole', findings: [finding().id], result: 'results/a #1/verdict.json' }),
    check('console'),
    check('console', { stale: true }),
  ],
});

test('a cell counts fresh passes only, and its symbol is its worst check', async () => {
  await open(report({ units: [MIXED, unit({ id: 'lines', title: 'Lines', containers: ['Order'], checks: [check('layout')] })] }));
  expect(await page.getByRole('columnheader').allTextContents()).toEqual([
    'Unit',
    'Inventory',
    'Layout',
    'Console',
    'Network',
    'Oldest result',
  ]);
  expect(await page.locator('td:not(.age)').allTextContents()).toEqual([
    '✓ 2/2',
    '✕ 1/2',
    '↻ 1/2',
    '⊘ 0/1',
    '–',
    '✓ 1/1',
    '–',
    '–',
  ]);
  expect(await page.locator('tbody th').allTextContents()).toEqual(['Orders /orders', 'Order', 'Lines /orders']);
  expect(await page.locator('td.age .badge').allTextContents()).toEqual(['↻ Stale']);
});

test('a cell opens its checks by keyboard, and they lead to the result and the finding', async () => {
  await open(report({ units: [MIXED], notes: [finding({ severity: 'info' })] }));
  await page.getByRole('button', { name: 'Orders, network' }).press('Enter');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Blocked.*Both apps show a login wall\..*not run/s);
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').textContent()).toBe('⊘ 0/1');

  await page.getByRole('button', { name: 'Orders, layout' }).press('Enter');
  expect(await page.getByRole('link', { name: 'Result and evidence' }).getAttribute('href')).toBe(
    '../results/a%20%231/verdict.json',
  );
  expect(await page.locator('.finding .sides').isVisible()).toBe(false);
  await page.getByRole('link', { name: finding().message }).press('Enter');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.locator('.finding .sides').isVisible()).toBe(true);
});

test('errors come before warnings, and shared faults stand apart', async () => {
  const findings = [
    finding({ id: 'a', severity: 'warning' }),
    finding({ id: 'b', shared: true }),
    finding({
      id: 'c',
      also: ['shell/completeness/link:orders'],
      candidate: { file: 'src/Orders.tsx', line: 40, value: 'half' },
    }),
  ];
  await open(report({ findings }));
  expect(await page.locator('#findings .id').allTextContents()).toEqual(['c', 'a']);
  expect(await page.locator('#shared .id').allTextContents()).toEqual(['b']);
  expect(await page.locator('.finding').first().innerText()).toMatch(
    /src\/Orders\.tsx:40.*half.*shell\/completeness\/link:orders/s,
  );
});

test.each<[string, number, Box, number]>([
  ['far down a desktop page', 1280, { x: 1100, y: 2500, width: 150, height: 40 }, 1280],
  ['in the corner of a phone page', 390, { x: 0, y: 0, width: 60, height: 30 }, 1280],
  ['when the report is read on a phone', 1280, { x: 500, y: 900, width: 200, height: 40 }, 390],
])('the outline is on the element and in view %s', async (_name, width, box, viewport) => {
  await writeScreenshot('new.png', width, 3000);
  await page.setViewportSize({ width: viewport, height: 800 });
  await open(report({ units: [MIXED], findings: [finding({ candidate: { screenshot: 'new.png', box } })] }));
  expect(await loadedWidth(page.locator('.finding img'))).toBe(width);

  const image = (await page.locator('.finding img').boundingBox())!;
  const outline = (await page.locator('.outline').boundingBox())!;
  const view = (await page.locator('.finding .shot').boundingBox())!;
  const scale = image.width / width;
  expect((outline.x - image.x) / scale).toBeCloseTo(box.x, 0);
  expect((outline.y - image.y) / scale).toBeCloseTo(box.y, 0);
  expect(outline.width / scale).toBeCloseTo(box.width, 0);
  expect(outline.height / scale).toBeCloseTo(box.height, 0);
  expect(image.height / scale).toBeCloseTo(3000, -1);
  expect(Math.min(outline.x - view.x, outline.y - view.y)).toBeGreaterThanOrEqual(0);
  expect(outline.x + outline.width).toBeLessThanOrEqual(view.x + view.width);
  expect(outline.y + outline.height).toBeLessThanOrEqual(view.y + view.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport);
});

test('the folder shows its images after a move, and keeps none that it no longer uses', async () => {
  await writeScreenshot('earlier.png', 390, 300);
  await writeScreenshot('old.png', 1280, 800);
  await writeScreenshot('new.png', 390, 800);
  writeHtmlReport(report({ findings: [finding({ candidate: { screenshot: 'earlier.png' } })] }), outDir);
  writeHtmlReport(report({ units: [unit({ screenshots: { reference: 'old.png', candidate: 'new.png' } })] }), outDir);
  const moved = path.join(outDir, 'moved');
  renameSync(path.join(outDir, 'report'), moved);
  for (const name of ['old.png', 'new.png']) rmSync(path.join(outDir, name));

  expect(readdirSync(path.join(moved, 'images'))).toHaveLength(2);
  await page.goto(pathToFileURL(path.join(moved, 'index.html')).href);
  await page.getByRole('button', { name: 'Orders', exact: true }).click();
  expect(await loadedWidth(page.getByAltText('Orders in the reference'))).toBe(1280);
  expect(await loadedWidth(page.getByAltText('Orders in the candidate'))).toBe(390);
});

test('a screenshot that is gone or unreadable is shown as missing', async () => {
  writeFileSync(path.join(outDir, 'empty.png'), '');
  await open(report({ findings: [finding({ reference: { screenshot: 'gone.png' }, candidate: { screenshot: 'empty.png' } })] }));
  expect(await page.locator('.finding .no-shot').allTextContents()).toEqual([
    'Screenshot missing: gone.png',
    'Screenshot missing: empty.png',
  ]);
});

test('ages are counted from when the report is read', async () => {
  await page.clock.setFixedTime(Date.parse(RAN_AT) + 3.5 * 86_400_000);
  await open(report({ units: [unit({ checks: [check('layout', { at: '2025-03-04T09:00:00.000Z' }), check('console')] })] }));
  expect(await page.locator('.facts time').textContent()).toBe('3 days ago');
  expect(await page.locator('td.age time').textContent()).toBe('3 days ago');
});

test('a comparison never speaks of readiness', async () => {
  for (const verdict of readinessSchema.options) {
    expect(readFileSync(writeHtmlReport(report({ mode: 'compare', verdict }), outDir), 'utf8')).not.toMatch(/ready/i);
  }
  await open(report({ mode: 'compare' }));
  expect(await page.getByRole('heading', { level: 1, name: 'Errors found', exact: true }).count()).toBe(1);
  await open(report());
  expect(await page.getByRole('heading', { level: 1, name: 'Not ready', exact: true }).count()).toBe(1);
});

test('text from the apps stays text', async () => {
  const text = '"></script><img src=x onerror="document.title=1">';
  const side = { file: text, value: text, screenshot: text };
  await open(
    report({
      blockers: [text],
      limits: [text],
      units: [
        unit({
          id: text,
          title: text,
          route: text,
          containers: [text],
          checks: [check('layout', { title: text, result: text })],
        }),
      ],
      findings: [finding({ id: text, message: text, reference: side, candidate: side, evidence: [text], also: [text] })],
    }),
  );
  expect(await page.locator('img, [onerror]').count()).toBe(0);
  expect(await page.title()).toBe('Not ready · Parity report');
  expect(await page.locator('.finding summary strong').textContent()).toBe(text);
  expect(await page.locator('th .link').textContent()).toBe(text);
});
