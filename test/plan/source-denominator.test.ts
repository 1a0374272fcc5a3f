import { expect, onTestFinished, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf, project } from '../support/project';
import { serve } from '../support/site';

const at = (line: number, routes = ['/']) => ({ file: 'orders.html', line, routes });
const button = (label: string, line: number, more = {}) => ({ kind: 'button', label, ...at(line), ...more });
const inventory = (controls: object[], more = {}) =>
  JSON.stringify({ routes: [{ path: '/', kind: 'page', file: 'app.html', line: 1 }], controls, ...more });

test('what source declares enters the denominator, and is never passed by source', async () => {
  const page = (controls: string) => ({ '/': `<main><h1>Orders</h1><button onclick="print()">Print</button>${controls}</main>` });
  const sites = [await serve(page('<button>Export</button>'), 'old'), await serve(page(''), 'new')];
  sites.forEach((site) => onTestFinished(site.close));
  const shared = {
    validations: [{ field: 'note', rule: 'required', ...at(7) }],
    endpoints: [{ method: 'POST', path: '/api/orders', ...at(8) }],
  };
  const shop = project({
    'parity.config.ts': configOf({
      reference: { url: sites[0]!.url, source: 'old' },
      candidate: { url: sites[1]!.url, source: 'new' },
      source: { inventory: { reference: 'old/app.json', candidate: 'new/app.json' } },
    }),
    'old/app.json': inventory([button('Print', 2), button('Export', 3), button('Refund', 4), button('Archive', 5)], shared),
    'new/app.json': inventory([button('Print', 2), button('Archive', 5)], {
      ...shared,
      unresolved: [{ reason: 'It does not parse.', ...at(9, []), file: 'chart.html' }],
    }),
  });
  expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
  const report: Report = JSON.parse((await shop.parity(['run', '--json'])).stdout);

  // Export is lost in source and on the screen, and is one finding. Refund is in a dialog, where only source sees it.
  expect(report.findings.map(({ id, reference }) => `${id} at line ${reference.line}`)).toEqual([
    'home/completeness/button:export at line 3',
    'home/completeness/source:button:refund at line 4',
  ]);
  expect(report.units[0]!.checks.filter(({ verdict }) => verdict === 'unobserved').map(({ id }) => id)).toEqual([
    expect.stringMatching(/^home\/completeness\/unresolved:candidate\//),
    'home/behaviour/button:archive',
    'home/behaviour/button:refund',
    'home/behaviour/post:/api/orders',
    'home/validation/note:required',
  ]);
  expect(report.blockers).toContainEqual(
    expect.stringContaining('went unobserved, counting 4 that the source calls for and the browser did not reach.'),
  );
});

test('what a component shows on one of its routes is no gap on another', async () => {
  const pages = {
    '/': '<h1>New order</h1><p>Empty.</p>',
    '/edit': '<h1>Edit order</h1><button onclick="print()">Print</button>',
  };
  const sites = [await serve(pages, 'old'), await serve(pages, 'new')];
  sites.forEach((site) => onTestFinished(site.close));
  const routes = Object.keys(pages);
  const app = inventory([button('Print', 2, { routes }), button('Refund', 3, { routes })], {
    routes: routes.map((path) => ({ path, kind: 'page', component: 'orders.html', file: 'app.html', line: 1 })),
  });
  const shop = project({
    'parity.config.ts': configOf({
      reference: { url: sites[0]!.url, source: 'old' },
      candidate: { url: sites[1]!.url, source: 'new' },
      source: { inventory: { reference: 'old/app.json', candidate: 'new/app.json' } },
    }),
    'old/app.json': app,
    'new/app.json': app,
  });
  const { units } = JSON.parse((await shop.parity(['plan', '--json'])).stdout);
  const gap = { behaviour: { 'button:refund': 'button "Refund"' } };
  expect(units.map(({ sourceOnly }: { sourceOnly: object }) => sourceOnly)).toEqual([gap, gap]);
});
