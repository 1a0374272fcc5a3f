import { expect, test } from 'vitest';
import { guardedShop } from '../support/guarded-shop';

test('another login proves enforcement, and a rewritten answer shows only what is hidden', async () => {
  const shop = await guardedShop({ hasAdapter: false });
  // The reference's source and its behaviour disagree on what Close needs.
  for (const app of ['old', 'new'])
    shop.write(`${app}/app.json`, shop.read('old/app.json').replace('order:close', 'order:create'));
  expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
  shop.state.faults = { closeNeeds: 'order:create', servesClose: true, showsMargin: true };

  const { verdicts, report } = await shop.run([
    'home/gates',
    'home/permissions',
    'home/security/as:clerk',
    'home/security/without:order:view',
  ]);
  expect(verdicts.sort()).toEqual([
    'fail home/permissions/as:clerk',
    'fail home/permissions/without:order:create',
    'fail home/security/as:clerk/write:button:close',
    'pass home/gates/route',
    'pass home/permissions/signed-out',
    'pass home/permissions/without:order:view',
    'unobserved home/gates/button-close',
    'unobserved home/security/without:order:view/get:/api/orders',
    'unobserved home/security/without:order:view/screen',
  ]);
  expect(report.findings.map(({ kind }) => kind).sort()).toEqual([
    'access-gained',
    'access-withheld',
    'declared-differs',
    'request-served',
  ]);
  expect(report.findings.find(({ kind }) => kind === 'declared-differs')?.message).toMatch(
    /source \(app\.html:5\) says that this needs order:create and order:view\. The running reference offers it without order:create/,
  );
  expect(report.limits.join()).toContain('not what the server refuses');
});
