// Real results of two small apps, published, moved away from their evidence as a CI artifact is, and driven in a browser.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { expect as expectPage, type Locator } from '@playwright/test';
import { Ajv } from 'ajv';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { publish } from '../../reporters/publish';
import { specText } from '../../src/playwright/spec-files';
import { judgePair } from '../support/judge-pair';
import { ROOT } from '../support/project';
import { configWith, open, violationsOn, visit } from './open-report';
import { HOSTILE } from './samples';

const see = expectPage.configure({ timeout: 30_000 });
const button = (name: string) => `<button>${name.replaceAll('<', '&lt;')}</button>`;
const screen = (body: string, script: string) => ({
  '/orders': `<main><h1>Orders</h1><p>${button('Refresh')}</p>${body}</main><script>${script}</script>`,
  '/api/orders': [{ name: 'Anvil' }],
});

const config = configWith();
const artifact = path.join(config.root, 'artifact');
const file = path.join(artifact, 'index.html');
let judged: Awaited<ReturnType<typeof judgePair>>;

beforeAll(async () => {
  judged = await judgePair(
    screen(button('Save') + Object.values(HOSTILE).map(button).join(''), `fetch('/api/orders?state=open')`),
    screen(
      `<div style="height:10px;overflow:hidden">${button('Save')}</div>`,
      `fetch('/api/orders?state=all'); console.error('The draft is lost')`,
    ),
    { paths: ['/orders'], outDir: config.outDir },
  );
  const { reference, candidate } = judged.report.apps;
  const quiet = new PassThrough().resume() as unknown as NodeJS.WriteStream;
  await publish({ ...judged.report, mode: 'run' }, configWith({}, { reference, candidate, outDir: config.outDir }), quiet);
  cpSync(path.join(config.outDir, 'report'), artifact, { recursive: true });
});

const widthsOf = (images: Locator) =>
  images.evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((image) => image.decode().then(() => image.naturalWidth))));
const linkTo = (kind: string) => `#finding=${encodeURIComponent(judged.report.findings.find((each) => each.kind === kind)!.id)}`;

test('a reader filters, opens a cell, opens its finding and sees both screenshots', async () => {
  const page = await open(file);
  const { verified, total } = judged.report.coverage;
  await see(page.getByRole('region', { name: 'Verdict' })).toContainText(
    new RegExp(`Not ready.*checks failed.*${verified} of ${total} checks verified.*Oldest result`),
  );
  const matches = page.getByRole('region', { name: 'Checks that fit' }).locator('.meta > code');
  await page.keyboard.press('/');
  await page.keyboard.type('save');
  await see(matches).toHaveText(['orders/layout/button:save', 'orders/inventory/button:save']);
  await page.getByLabel('Status').selectOption('fail');
  await see(matches).toHaveText(['orders/layout/button:save']);

  await page
    .getByRole('link', { name: /^Orders, layout/ })
    .last()
    .click();
  await page
    .getByRole('dialog', { name: 'Orders: Layout' })
    .getByRole('link', { name: /"Save" is .* cut off/ })
    .click();
  await see(page.getByRole('heading', { level: 1, name: /"Save" is .* cut off/ })).toBeFocused();
  expect(await widthsOf(page.getByRole('img'))).toEqual([1280, 1280]);
  await see(page.locator('.outline')).toHaveCount(2);
  await see(page.locator('.command code').first()).toHaveText('npx parity run orders/layout/button:save --all');

  await page.getByRole('button', { name: 'Slider' }).click();
  await page.getByRole('slider').press('Home');
  await see(page.locator('.layers .picture').last()).toHaveCSS('clip-path', 'inset(0px 100% 0px 0px)');

  // The address holds it all, so it can be sent to someone else.
  await page.reload();
  await page.getByRole('link', { name: 'Back to overview' }).click();
  await see(page.getByRole('searchbox')).toHaveValue('save');
  await see(matches).toHaveText(['orders/layout/button:save']);
});

test('the grid works by keyboard, and a cell gives the focus back', async () => {
  const page = await open(file);
  const folder = page.getByRole('button', { name: /^Orders/ });
  await folder.focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await see(page.getByRole('dialog', { name: 'Orders: Inventory' })).toBeVisible();
  await page.keyboard.press('Escape');
  await see(page.getByRole('link', { name: /^Orders, inventory/ }).last()).toBeFocused();
  await folder.press('Enter');
  await see(page.getByRole('row')).toHaveCount(2);
});

test('a finding shows how the requests or the console differ', async () => {
  const page = await open(file, linkTo('request-changed'));
  await see(page.locator('.diff .line')).toHaveText([
    'Only in the reference: GET /api/orders?state=open → 200',
    'Only in the candidate: GET /api/orders?state=all → 200',
  ]);
  await see(page.locator('.diff mark')).toHaveText(['open', 'all']);
  await visit(page, linkTo('console-error'));
  await see(page.locator('.diff .line')).toHaveText(['Only in the candidate: error: The draft is lost']);
});

test("a unit's screenshots mark each control, also the one that was never operated", async () => {
  const page = await open(file, '#unit=orders');
  const marks = await page
    .locator('.control')
    .evaluateAll((all: HTMLElement[]) => all.map((mark) => `${mark.dataset.symbol} ${mark.title}`));
  const inBoth = ['○ button "Refresh": Seen, not operated', '✕ button "Save": Failed'];
  const lost = Object.values(HOSTILE).map((name) => `✕ button "${name}": Failed`);
  expect(marks.sort()).toEqual([...inBoth, ...lost, ...inBoth].sort());
  await page.getByRole('button', { name: 'button "Refresh"' }).last().click();
  await see(page.getByRole('region', { name: 'Checks of button "Refresh"' }).locator('code')).toHaveText([
    'orders/inventory/button:refresh',
    'orders/layout/button:refresh',
  ]);
});

test('the pages with screenshots pass axe in both themes, and fit a phone', async () => {
  const page = await open(file);
  await page.setViewportSize({ width: 360, height: 740 });
  for (const hash of ['#unit=orders', linkTo('request-changed'), '#cell=orders']) {
    await visit(page, hash);
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test('hostile names stay text in the page', async () => {
  const page = await open(file);
  for (const hash of ['#view=findings', '#view=missing', '#view=decisions', '#cell=orders', '#unit=orders']) {
    await visit(page, hash);
    for (const name of Object.values(HOSTILE)) expect(await page.locator('main').textContent(), hash).toContain(name);
    expect(await page.evaluate(() => ['hacked' in window, document.querySelector('[onerror]'), document.scripts.length])).toEqual(
      [false, null, 2],
    );
  }
});

test('hostile names stay text in the Markdown and in the generated spec', () => {
  const markdown = readFileSync(path.join(artifact, 'summary.md'), 'utf8');
  const spans = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
  expect(markdown.replace(spans, '').replace('<!-- playwright-parity -->', '')).not.toMatch(/[<`$]|hacked/);

  const spec = ts.transpileModule(specText(judged.plan.units[0]!, configWith({}, judged.report.apps)), {
    compilerOptions: { module: ts.ModuleKind.CommonJS },
  });
  const titles: string[] = [];
  const collect = Object.assign((title: string) => titles.push(title), {
    use() {},
    describe: (_: string, body: () => void) => body(),
  });
  new Function('require', 'exports', spec.outputText)(() => ({ test: collect }), {});
  for (const name of Object.values(HOSTILE)) {
    expect(markdown).toContain(name);
    expect(titles).toContain(`button "${name}"`);
  }
});

test('report.json is valid against the published schema', () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync(path.join(ROOT, 'dist/schemas/report.json'), 'utf8')));
  const written = JSON.parse(readFileSync(path.join(artifact, 'report.json'), 'utf8'));
  expect([isValid(written), isValid.errors]).toEqual([true, null]);
  expect(isValid({ ...written, verdict: 'nearly' })).toBe(false);
});
