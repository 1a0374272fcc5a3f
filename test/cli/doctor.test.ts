import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Diagnosis } from '../../src/doctor';
import { ALL, guardedShop, PASSWORD } from '../support/guarded-shop';
import { configOf, project } from '../support/project';
import { staticShop } from '../support/static-shop';

async function doctor(shop: ReturnType<typeof project>, env = {}) {
  const { code, stdout, stderr } = await shop.parity(['doctor', '--json'], env);
  const { checks } = JSON.parse(stdout || JSON.stringify(stderr)) as { checks: Diagnosis[] };
  const said = Object.fromEntries(checks.map((each) => [each.id, `${each.message} ${'mend' in each ? each.mend : ''}`]));
  return { code, stderr, said, statuses: Object.fromEntries(checks.map(({ id, status }) => [id, status])) };
}

/** A project lies in a folder that the checkout's git ignores. */
const ALWAYS = { browser: 'ok', source: 'ok', 'source/reference': 'ok', 'source/candidate': 'ok', plan: 'skipped', output: 'ok' };
const inBoth = (name: string, status: string, login = '') =>
  Object.fromEntries(['reference', 'candidate'].map((side) => [[name, side, login].filter(Boolean).join('/'), status]));

test('a sound config passes, and its servers are stopped', async () => {
  const shop = await staticShop([]);
  const { code, statuses } = await doctor(shop);
  expect({ code, statuses }).toEqual({
    code: 0,
    statuses: { ...ALWAYS, ...inBoth('server', 'ok'), ...inBoth('login', 'ok'), ...inBoth('binding', 'ok'), builds: 'ok' },
  });
  await expect(fetch(shop.apps.candidate.url)).rejects.toThrow();
});

test('each fault is told with its mend, and hides no other', async () => {
  const shop = await staticShop([], { testFile: 'fixtures.ts' });
  const faults = "if (folder === 'old') throw new Error('No build'); fs.writeFileSync('new/bundle.js', '');";
  shop.write('server.cjs', shop.files['server.cjs']!.replace('const pages', `${faults} $&`));
  shop.write('parity/plan/home.yaml', 'schemaVersion: 1\nid: Home');
  const { code, statuses, said } = await doctor(shop, { PARITY_BROWSER: 'no-such-browser' });
  expect({ code, statuses }).toEqual({
    code: 1,
    statuses: {
      ...ALWAYS,
      ...inBoth('login', 'skipped'),
      browser: 'problem',
      plan: 'problem',
      decisions: 'ok',
      'test-file': 'problem',
      'server/reference': 'problem',
      'server/candidate': 'ok',
      'binding/reference': 'skipped',
      'binding/candidate': 'problem',
    },
  });
  expect(said).toMatchObject({
    browser: expect.stringContaining('Point PARITY_BROWSER at'),
    plan: expect.stringContaining('parity/plan/home.yaml:'),
    'server/reference': expect.stringMatching(/No build[^]*reference\.log/),
    'binding/candidate': expect.stringMatching(/changed bundle\.js .*Have git ignore/),
  });
});

test('without a config it cannot run', async () => {
  const shop = project({ 'parity.config.ts': configOf({ reference: {} }) });
  expect(await shop.parity(['doctor'])).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('reference.url') });
});

test('it tries each login, and takes a right away under the journal and gives it back', async () => {
  const shop = await guardedShop();
  const journal = shop.at('.parity/access/journal.json');
  const switches: [string[], boolean][] = [];
  shop.state.onSwitch = (permissions) => switches.push([permissions, existsSync(journal)]) > 0;
  shop.edit('parity.config.ts', /\{"username":"clerk".*?}/, "{ name: 'clerk', storageState: 'clerk.json' }");
  const { statuses, said, stderr } = await doctor(shop);
  expect(statuses).toEqual({
    ...ALWAYS,
    ...inBoth('server', 'ok'),
    ...Object.assign({}, ...['importer', 'chief', 'tester'].map((login) => inBoth('login', 'ok', login))),
    ...inBoth('login', 'problem', 'clerk'),
    ...inBoth('adapter', 'ok'),
    ...inBoth('binding', 'problem'),
    builds: 'ok',
  });
  const once = [ALL.slice(0, -1), ALL].map((permissions) => [permissions, true]);
  expect([switches, shop.state.users.tester?.permissions, existsSync(journal)]).toEqual([[...once, ...once], ALL, false]);
  expect(said['binding/candidate']).toContain('build stamp');
  expect(stderr).not.toContain(PASSWORD);
});

test('it finds a login wall, an adapter that writes nothing, and one build at both URLs', async () => {
  const shop = await guardedShop();
  shop.state.onSwitch = () => false;
  const config = shop.read('parity.config.ts');
  const [old = '', rewritten = ''] = config.match(/http:[^']+/g) ?? [];
  shop.write('parity.config.ts', config.replace(rewritten, old).replace(/logins: \[(.*?}),.*/, 'logins: [$1],'));
  expect((await doctor(shop)).said).toMatchObject({
    'adapter/reference': expect.stringContaining('"tester" still has order:view'),
    builds: expect.stringContaining('Both URLs serve the same build.'),
  });

  shop.write('parity.config.ts', configOf({ reference: { url: old }, candidate: { url: rewritten } }));
  expect((await doctor(shop)).said).toMatchObject({
    source: expect.stringContaining('Give reference.source and candidate.source'),
    'login/candidate': expect.stringContaining('asks for a login. Add "login"'),
  });
});
