import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import type { Result } from '../../src/model/result';
import { configOf, filesUnder, PLAYWRIGHT_CONFIG, project } from '../support/project';
import { freePort } from '../support/site';

const SERVER = `const [folder, port] = process.argv.slice(2);
require('node:http').createServer((request, response) => {
  const file = folder + (request.url === '/' ? '/home' : request.url) + '.html';
  if (process.env.HANG === folder + request.url) return;
  require('node:fs').readFile(file, (error, html) => response.writeHead(error ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' }).end(html));
}).listen(port, '127.0.0.1');`;
const ODD_NAME = 'It\'s "odd" `${process.exit}` \\ </script>';
const screen = (app: string, body: string) => `<!-- ${app} --><main>${body}</main>`;
const home = (app: string) => screen(app, '<h1>Welcome</h1><a href="/orders">Orders</a>');
const orders = (app: string, more = '<button onclick="print()">Export</button>') =>
  screen(
    app,
    `<h1>Orders</h1><input aria-label="Search" onchange="print()"><button onclick="print()">${ODD_NAME.replace('<', '&lt;')}</button>${more}`,
  );

async function shopProject(type: string) {
  const app = async (folder: string) => {
    const port = await freePort();
    return { url: `http://127.0.0.1:${port}`, source: folder, start: `node server.cjs ${folder} ${port}` };
  };
  const inventory = {
    frameworks: ['html'],
    routes: ['/', '/orders'].map((path) => ({ path, kind: 'page', file: 'home.html', line: 1 })),
    controls: [],
    unresolved: [],
  };
  const source = { inventory: { reference: 'inventory.json', candidate: 'inventory.json' } };
  return project(
    {
      'parity.config.ts': configOf({
        reference: await app('old'),
        candidate: await app('new'),
        source,
        timeouts: { load: 8000 },
      }),
      'playwright.config.ts': PLAYWRIGHT_CONFIG,
      'inventory.json': JSON.stringify(inventory),
      'server.cjs': SERVER,
      ...Object.fromEntries(
        ['old', 'new'].flatMap((name) => [
          [`${name}/home.html`, home(name)],
          [`${name}/orders.html`, orders(name)],
        ]),
      ),
    },
    type,
  );
}
const checksOf = (report: Report, unit: string) => report.units.find(({ id }) => id === unit)!.checks;
const verdictsOf = (report: Report, unit: string) => [
  ...new Set(checksOf(report, unit).map(({ verdict, stale }) => (stale ? 'stale' : verdict))),
];

describe('in an ES-module project, step by step', { sequential: true }, async () => {
  const shop = await shopProject('module');
  const json = async (args: string[], env = {}) => {
    const ran = await shop.parity([...args, '--json'], env);
    return { ...ran, report: JSON.parse(ran.stdout || JSON.stringify(ran.stderr)) as Report };
  };

  test('planning twice writes identical files', async () => {
    const written = () => [filesUnder(shop.at('parity')), filesUnder(shop.at('generated-specs'))];
    expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
    const first = written();
    await shop.parity(['plan']);
    expect(written()).toEqual(first);
    expect(first.flatMap(Object.keys)).toEqual([
      'plan/home.yaml',
      'plan/orders.yaml',
      'profile.yaml',
      'schemas/decisions.json',
      'schemas/plan.json',
      'survey.json',
      'home.spec.ts',
      'orders.spec.ts',
    ]);
  });

  test('a check that has not run counts against the domain', async () => {
    const { code, report } = await json(['report']);
    expect([code, report.verdict, report.coverage.verified]).toEqual([1, 'not-ready', 0]);
  });

  test('a healthy pair is ready, with stamped evidence of both apps for each check', async () => {
    const { code, report } = await json(['run']);
    expect([code, report.verdict, report.findings]).toEqual([0, 'ready', []]);
    expect(report.coverage).toEqual({ verified: 36, total: 36 });
    const result: Result = JSON.parse(shop.read(`.parity/${checksOf(report, 'orders')[0]!.result}`));
    for (const side of ['reference', 'candidate'] as const) {
      expect(result.evidence[side].map(({ path }) => path.split('/').at(-1))).toEqual([
        'screenshot.png',
        'snapshot.txt',
        'outlines.json',
        'console.json',
        'network.har',
        'state.json',
        'observation.json',
      ]);
      expect(result.stamp.versions[side]).toMatchObject({ bound: true, source: expect.stringMatching(/^\w{16}$/) });
    }
  });

  test('a deleted screenshot takes away the passes that rest on it, and only its unit runs again', async () => {
    rmSync(shop.at(`.parity/${(await json(['report'])).report.units.find(({ id }) => id === 'orders')!.screenshots!.candidate}`));
    const { code, report } = await json(['report']);
    expect([code, verdictsOf(report, 'orders'), verdictsOf(report, 'home')]).toEqual([1, ['unobserved', 'pass'], ['pass']]);
    expect(checksOf(report, 'orders')[0]?.reason).toMatch(/screenshot\.png is gone/);

    const again = await json(['run']);
    expect(again.code).toBe(0);
    expect(again.stderr).toContain('Skipping 1 unit');
  });

  test('a changed source makes the results stale', async () => {
    shop.write('new/orders.html', orders('new', ''));
    const { code, report } = await json(['report']);
    expect([code, verdictsOf(report, 'orders'), report.coverage.verified]).toEqual([1, ['stale'], 0]);
  });

  test('a defect fails its Playwright project under any reporter', async () => {
    const { code, stdout } = await shop.playwright(['--project=unit:orders', '--reporter=line']);
    expect(code).toBe(1);
    expect(stdout).toContain('The button "Export" is missing from the candidate');
  });

  test('a reference that hangs is unobserved, and every check still gets its verdict', async () => {
    shop.write('new/orders.html', orders('new'));
    const { code, stdout } = await shop.playwright(['--project=unit:*', '--reporter=line'], { HANG: 'old/orders' });
    expect(code).toBe(1);
    expect(stdout).not.toContain('did not run');
    const { report } = await json(['report']);
    expect([verdictsOf(report, 'orders'), verdictsOf(report, 'home'), report.findings]).toEqual([['unobserved'], ['pass'], []]);
    expect(
      checksOf(report, 'orders').filter(({ reason }) => !reason?.startsWith('The reference did not finish loading')),
    ).toEqual([]);
  });
});

test('in a CommonJS project, a unit passes in Playwright, with both reports and its names as text', async () => {
  const shop = await shopProject('commonjs');
  await shop.parity(['plan', 'orders']);
  const { code, stdout } = await shop.playwright(['--project=unit:orders']);
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: expect.stringMatching(/Verdict: ready\. 21 of 21 checks verified[^]*Tokens: 0/),
  });
  expect(Object.keys(filesUnder(shop.at('playwright-report'))).filter((name) => name.endsWith('.png')).length).toBeGreaterThan(0);
  expect((await shop.playwright(['--list', '--project=unit:orders'])).stdout).toContain(ODD_NAME);
});

test('the package loads by require and by import', async () => {
  const shop = project();
  const names =
    '["defineParity", "parityProjects", "withParity", "test", "ParityReporter"].map((name) => typeof parity[name]).join()';
  const all = { code: 0, stdout: `${Array(5).fill('function').join()}\n` };
  expect(await shop.node('-e', `const parity = require('playwright-parity'); console.log(${names})`)).toMatchObject(all);
  expect(
    await shop.node('--input-type=module', '-e', `import * as parity from 'playwright-parity'; console.log(${names})`),
  ).toMatchObject(all);
});
