import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { writeHtmlReport } from '../../reporters/html';
import { publish } from '../../reporters/publish';
import { readPlan } from '../../src/plan/plan-files';
import { selectUnits } from '../../src/plan/select';
import { composeReport } from '../../src/store/compose';
import { vueApp } from '../source/apps';
import { counted, workspace } from '../support/counted';
import { configWith, open, violationsOn } from './open-report';
import { HOSTILE, report } from './samples';

/** Reports on some domains of a shop whose plan has orders and staff, all passed. */
async function published(routes: string[], names: string[]) {
  const app = Object.entries(vueApp(Object.fromEntries(routes.map((route) => [route, '<button>Save</button>']))));
  const shop = workspace(Object.fromEntries(app.map(([name, text]) => [`app/${name}`, text])), {
    reference: { url: 'http://old.test', source: 'app' },
    candidate: { url: 'http://new.test', source: 'app' },
  });
  shop.plan([counted('/orders'), counted('/staff')]);
  for (const unit of ['orders', 'staff']) await shop.store(`${unit}/behaviour/button:save`);
  const plan = readPlan(shop.config);
  const stream = new PassThrough();
  const composed = await composeReport(shop.config, plan, { scope: selectUnits(plan, names) });
  const { file } = await publish(composed, shop.config, stream as unknown as NodeJS.WriteStream);
  return { file, printed: String(stream.read()), written: (name: string) => shop.read(`.parity/report/${name}`) };
}

test('every format of a report on one domain names the domains that it leaves out', async () => {
  const { file, printed, written } = await published(['/orders', '/staff', '/stock'], ['orders']);
  const words =
    'This covers only 1 domain (orders). It leaves out 1 domain (staff) of the plan. It says nothing of 1 domain (stock) with no plan.';
  expect(JSON.parse(written('report.json'))).toMatchObject({
    verdict: 'ready',
    scope: { covered: ['orders'], leftOut: ['staff'], unplanned: ['stock'] },
  });
  expect(printed).toContain(`0 notes.\n  ${words}\n`);
  expect(written('summary.md').replaceAll('`', '')).toContain(`## Parity: ✓ Ready (orders only)\n\n${words}\n`);
  expect(written('source.sarif')).toContain(words);
  expect(readFileSync(file, 'utf8')).toContain(`<h1>Ready: orders only</h1><p>${words}</p>`);

  const page = await open(file);
  expect(await page.title()).toContain('Ready: orders only');
  expect(await page.getByRole('banner').innerText()).toContain('Ready: orders only');
  expect(await page.getByRole('region', { name: 'Verdict', exact: true }).innerText()).toContain(words);
  expect(await violationsOn(page)).toEqual([]);
});

test('a report on the whole app says what it covers, and leaves its heading alone', async () => {
  const { printed, written } = await published(['/orders', '/staff'], []);
  expect(printed).toContain('\n  This covers 2 domains (orders and staff).\n');
  expect(written('summary.md')).toContain('## Parity: ✓ Ready\n');
});

test('the page shows a lapsed decision then and now, as text', async () => {
  const id = 'orders/network/save';
  const lapses = [{ id, accepted: 'It drops a.', now: 'It drops b.', gone: ['drops a'], added: [HOSTILE.markup] }];
  const decisions = [{ id, reason: 'Agreed.', status: 'lapsed' as const, accepts: [], lapsed: [id], unused: [], lapses }];
  const page = await open(writeHtmlReport(report({ decisions }), configWith()), '#view=decisions');
  expect(await page.locator('.lapse > *').allInnerTexts()).toEqual([
    ...['Accepted', 'It drops a.', 'Now', 'It drops b.'],
    ...['New', HOSTILE.markup, 'Gone', 'drops a'],
  ]);
  expect(await violationsOn(page)).toEqual([]);
});
