import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project';
import { serve, type Pages } from '../support/site';
import { writesAmong } from '../support/small-apps';

const shop = project();
const screen = (controls: string) => `<main><h1>Orders</h1>${controls}</main>`;

async function compare(reference: Pages, candidate: Pages, args: string[], prefixes = ['', '']) {
  const sites = [await serve(reference, 'old'), await serve(candidate, 'new')];
  sites.forEach((site) => onTestFinished(site.close));
  const ran = await shop.parity(['compare', ...sites.map(({ url }, index) => url + prefixes[index]), ...args]);
  return { ...ran, requests: sites.flatMap(({ requests }) => requests) };
}

test('prints one JSON document, exits 1 on an error, and works under path prefixes', async () => {
  const { code, stdout } = await compare(
    { '/old/orders': screen('<button onclick="print()">Export</button><a href="/old/orders?all=1">All</a>') },
    { '/v2/orders': screen('<a href="/v2/orders?all=1">All</a>') },
    ['--path', '/orders', '--json', '--out', 'out'],
    ['/old', '/v2/'],
  );
  const report = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(report).toMatchObject({
    schemaVersion: 1,
    verdict: 'not-ready',
    coverage: { verified: 17, total: 21 },
    tokens: { input: 0, output: 0 },
    findings: [
      {
        id: 'orders/completeness/button:export',
        unit: 'orders',
        route: '/orders',
        check: 'completeness',
        severity: 'error',
        shared: false,
      },
    ],
    units: [
      {
        id: 'orders',
        route: '/orders',
        checks: expect.arrayContaining([
          expect.objectContaining({ id: 'orders/layout/link:all', verdict: 'pass', stale: false }),
        ]),
      },
    ],
  });
  for (const file of [...report.findings[0].evidence, 'report/index.html', 'generated-specs/orders.spec.ts'])
    expect(existsSync(shop.at(`out/${file}`)), file).toBe(true);
});

test('exits 0 on a healthy pair, and never says "ready"', async () => {
  const { code, stdout, stderr } = await compare(
    { '/': screen('<button onclick="print()">Export</button>') },
    { '/': screen('<a href="#" onclick="print()">Download</a>') },
    [],
  );
  expect(code).toBe(0);
  expect(stdout).toContain('Result: no errors. 15 of 15 checks verified');
  expect(stdout + stderr).not.toMatch(/\bready\b/i);
});

test('compares what each control would write, and no write reaches a server', async () => {
  const writing = (amount: string) => ({
    '/': screen(
      `<button onclick="fetch('/api/orders/7/pay', { method: 'POST', body: JSON.stringify({ amount: ${amount} }) })">Pay</button>
      <form method="post" action="/api/notes"><label>Note <input name="note" required></label><button>Save</button></form>`,
    ),
  });
  const { stdout, requests } = await compare(writing('5'), writing('50'), ['--json', '--out', 'writes']);
  expect(JSON.parse(stdout).findings).toMatchObject([{ id: 'home/network/button:pay', kind: 'request-changed' }]);
  expect([requests.length > 0, writesAmong(requests)]).toEqual([true, []]);
});

test('exits 2 when the candidate asks for a login on one screen, though all else passes', async () => {
  const start = { '/': screen('<a href="/reports">Reports</a>') };
  const wall = '<h1>Sign in</h1><input aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button>';
  const { code, stderr } = await compare({ ...start, '/reports': screen('') }, { ...start, '/reports': wall }, ['--depth', '0']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('/reports could not be compared.')]);
});

test('exits 2 when both apps show only a login wall', async () => {
  const wall = {
    '*': '<h1>Sign in</h1><input aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button>',
  };
  const { code, stdout, stderr } = await compare(wall, wall, ['--json']);
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'inconclusive', coverage: { verified: 0 } });
  expect(stderr).toContain('pass --login USER');
});
