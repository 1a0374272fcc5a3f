import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ALL, guardedShop } from '../support/guarded-shop';

const CHECKS = ['home/gates', 'home/permissions', 'home/security', 'orders-id/security/as:clerk'];

describe('with an adapter, step by step', { sequential: true }, async () => {
  const shop = await guardedShop();
  const { state } = shop;

  test('the login with the most rows loses to the usable one, and a record with a name is taken', async () => {
    expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
    const { login, why, logins } = parse(shop.read('parity/profile.yaml'));
    expect([login, logins[0].records]).toEqual(['chief', { '/orders/:id': '/orders/12' }]);
    expect(why.join('\n')).toMatch(/importer has more rows \(5 to 3\), but has 1 gap.*"name" is empty in all 5 rows/);
    expect([state.writes, state.users.tester!.permissions]).toEqual([[], ALL]);
  });

  test('a healthy rewrite passes, though it refuses in other words and with a 200', async () => {
    const { verdicts, report } = await shop.run(CHECKS);
    expect([report.findings, verdicts.sort()]).toEqual([
      [],
      [
        'pass home/gates/button-close',
        'pass home/gates/route',
        'pass home/permissions/as:clerk',
        'pass home/permissions/signed-out',
        'pass home/permissions/without:order:close',
        'pass home/permissions/without:order:view',
        'pass home/security/signed-out/get:/api/orders',
        'pass home/security/signed-out/screen',
        'pass home/security/without:order:close/write:button:close',
        'pass home/security/without:order:view/get:/api/orders',
        'pass home/security/without:order:view/screen',
        'pass orders-id/security/as:clerk/foreign-record',
      ],
    ]);
  });

  test('a changed gate, an open address, a served write and a foreign record are each one finding', async () => {
    shop.plant({ closeNeeds: 'order:create', unguarded: true, servesClose: true, leaks: true });
    const { report } = await shop.run(CHECKS.filter((name) => name !== 'home/permissions'));
    shop.plant({});
    const found = report.findings.filter(
      ({ unit, kind, severity }) => severity === 'error' && (unit === 'home' || kind === 'foreign-record'),
    );
    expect(found.map(({ kind, confirmed }) => `${kind}${confirmed ? ', confirmed' : ''}`).sort()).toEqual([
      'foreign-record',
      'gate-changed, confirmed',
      'gate-dropped, confirmed',
      'request-served',
    ]);
    const changed = found.find(({ kind }) => kind === 'gate-changed')!;
    expect(changed.message).toMatch(/Confirmed in the browser: with only order:\w+ and order:view, the \w+ shows it/);
    expect([changed.also, existsSync(shop.at(`.parity/${changed.candidate.screenshot}`))]).toEqual([
      ['home/gates/button-close'],
      true,
    ]);
    expect(found.find(({ kind }) => kind === 'gate-dropped')!.also).toContain('home/security/without:order:view/screen');
    expect(state.writes.filter((write) => !/^POST \/api\/orders$|\/orders\/1\d\d\b/.test(write))).toEqual([]);
    expect([state.orders.length, state.users.tester!.permissions]).toEqual([8, ALL]);
  });

  test('a further login is still tried, and shows what no switched permission does', async () => {
    shop.plant({ turnsAway: 'clerk' });
    const { verdicts } = await shop.run(['home/permissions/as:clerk', 'home/permissions/without:order:close']);
    shop.plant({});
    expect(verdicts.sort()).toEqual(['fail home/permissions/as:clerk', 'pass home/permissions/without:order:close']);
  });

  test('forced to the other login, a run says first what it cannot check, and counts it', async () => {
    const { stderr, checks, report } = await shop.run(['home/completeness/route'], { FORCED: '1' });
    expect(stderr).toMatch(/Gap as importer on \/: "name" is empty in all 5 rows[^]*Logging in as importer/);
    expect([report.verdict, checks.find(({ id }) => id.includes('/data:'))?.verdict]).toEqual(['not-ready', 'unobserved']);
  });

  test('an adapter that reports success and changes nothing blocks its checks', async () => {
    state.onSwitch = () => false;
    const { checks } = await shop.run(['home/gates/button-close']);
    expect(checks.find(({ id }) => id === 'home/gates/button-close')).toMatchObject({
      verdict: 'blocked',
      reason: 'access.adapter.write returned, but "tester" still has order:close.',
    });
  });

  test('after a kill in the middle of a change, the next command restores the permission and says so', async () => {
    const cli = shop.at('node_modules/playwright-parity/dist/src/cli/main.js');
    const run = spawn(process.execPath, [cli, 'plan'], { cwd: shop.at('.'), stdio: 'ignore' });
    state.onSwitch = () => run.kill('SIGKILL');
    await once(run, 'exit');
    state.onSwitch = () => true;
    const [lost] = ALL.filter((permission) => !state.users.tester!.permissions.includes(permission));
    expect(lost).toBeDefined();

    const { stderr } = await shop.parity(['report', '--no-open']);
    expect(stderr).toContain(`Restored ${lost} for "tester" in the reference`);
    expect([state.users.tester!.permissions, existsSync(shop.at('.parity/access/journal.json'))]).toEqual([ALL, false]);
  });

  test("the fixture takes a permission away in a project's own spec, and gives it back also after a failure", async () => {
    shop.write(
      'own.spec.ts',
      `import { expect, PERMISSIONS_LOCK, test } from 'playwright-parity';
      test.describe.configure({ lock: PERMISSIONS_LOCK });
      test('hidden', ({ permissions }) => permissions.without('order:close', async ({ page, means }) => {
        await page.goto('/');
        await expect(page.getByRole('link', { name: 'Anvil' })).toBeVisible();
        expect([means, await page.getByRole('button').count()]).toEqual(['adapter', 0]);
      }));
      test('throws', ({ permissions }) => expect(permissions.without('order:view', () => Promise.reject(new Error('No')))).rejects.toThrow('No'));
      test('misspelt', ({ permissions }) => expect(permissions.without('order:clsoe', async () => {})).rejects.toThrow(/Did you mean "order:close"/));`,
    );
    const { code, stdout } = await shop.playwright(['own.spec.ts', '--reporter=line']);
    expect([code, stdout, state.users.tester!.permissions]).toEqual([0, expect.stringContaining('3 passed'), ALL]);
  });
});
