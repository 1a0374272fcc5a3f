import { afterAll, expect, test } from 'vitest';
import { configOf, project, type Ran } from '../support/project';
import { freePort, serve } from '../support/site';

const form =
  '<h1>Sign in</h1><form method="post"><input aria-label="Email"><input type="password" name="p" aria-label="Password"><button>Sign in</button></form>';
const site = await serve({ '*': form });
afterAll(site.close);
const apps = { reference: { url: site.url }, candidate: { url: site.url } };
const shop = project();

const PLAN = `schemaVersion: 1
id: settings
title: Settings
units:
  - id: settings-users
    title: Users
    reference: { route: /settings/users, path: /settings/users }
    candidate: { route: /settings/users, path: /settings/users }
    checks: { completeness: { route: the screen exists } }
`;

function expectRefusal({ code, stdout, stderr }: Ran, message: RegExp) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}

function withConfig(config: object | string, args: string[], plan = PLAN) {
  shop.write('parity.config.ts', typeof config === 'string' ? config : configOf(config));
  shop.write('parity/plan/settings.yaml', plan);
  return shop.parity(args);
}

test('a server that is down', async () => {
  const down = `http://127.0.0.1:${await freePort()}`;
  expectRefusal(
    await shop.parity(['compare', site.url, down, '--json']),
    /Nothing is listening at .*, the candidate's URL\.\nStart that app/,
  );
});

test('a wrong password, which is not printed', async () => {
  const ran = await shop.parity(['compare', site.url, site.url, '--login', 'ops'], { PARITY_PASSWORD: 'wr0ng-one' });
  expectRefusal(ran, /Logging in as "ops" failed in the reference.*\nCheck the username and PARITY_PASSWORD/);
  expect(ran.stderr).not.toContain('wr0ng-one');
});

test('a busy port', async () => {
  const config = { ...apps, candidate: { url: site.url, start: 'node server.js' } };
  expectRefusal(
    await withConfig(config, ['run']),
    /Port \d+ is already in use, so the candidate cannot be started there\.\nStop what/,
  );
});

test('a start command that fails', async () => {
  const config = {
    ...apps,
    candidate: { url: `http://127.0.0.1:${await freePort()}`, start: `node -e "console.log('No database'); process.exit(3)"` },
  };
  expectRefusal(await withConfig(config, ['run']), /ended with code 3\.\n {2}No database\nIts whole output is in/);
});

test('no browser', async () => {
  expectRefusal(
    await shop.parity(['compare', site.url, site.url], { PARITY_BROWSER: 'no-such-browser' }),
    /There is no browser at no-such-browser/,
  );
});

test('a config with a typo, a wrong value or a syntax error', async () => {
  expectRefusal(
    await withConfig({ ...apps, login: { usernme: 'ops' } }, ['plan']),
    /parity\.config\.ts is not valid:\n {2}login\.usernme is not a known key\. Did you mean "username"\?/,
  );
  expectRefusal(
    await withConfig({ reference: { url: 'localhost:3000' } }, ['plan']),
    /reference\.url: must be a full URL.*\n {2}candidate is missing/,
  );
  expectRefusal(await withConfig('export default {\n  reference: ,\n}', ['plan']), /parity\.config\.ts:2 could not be loaded/);
});

test('an unknown unit, command or option', async () => {
  expectRefusal(await withConfig(apps, ['run', 'settings-user']), /no unit "settings-user"\. Did you mean "settings-users"\?/);
  expectRefusal(await shop.parity(['run', 'settings-users/completenes']), /Did you mean "settings-users\/completeness"\?/);
  expectRefusal(await shop.parity(['plna']), /Did you mean plan\?/);
  expectRefusal(await shop.parity(['compare', 'localhost:3000', site.url]), /"localhost:3000" is not a URL/);
});

test('a plan that is broken, or from a later release', async () => {
  expectRefusal(
    await withConfig(apps, ['run'], PLAN.replace('title: Users', 'title: [Users')),
    /parity\/plan\/settings\.yaml:\d+ is not valid YAML: /,
  );
  expectRefusal(
    await withConfig(apps, ['run'], PLAN.replace('schemaVersion: 1', 'schemaVersion: 2')),
    /has schemaVersion 2.*\nUpgrade/,
  );
});

test('a plan that meets only a login wall leaves the last plan alone', async () => {
  expectRefusal(await withConfig(apps, ['plan']), /no plan was written\. The reference shows a login page\.\n.*add "login"/);
  expect(shop.read('parity/plan/settings.yaml')).toBe(PLAN);
});
