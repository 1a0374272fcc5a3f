import { existsSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { freePort } from '../support/site';
import { checksIn, staticShop } from '../support/static-shop';

const playwrightConfig = (port: number, more = '') => `import { defineConfig } from '@playwright/test';
import { withParity } from 'playwright-parity';
import parity from './parity.config';

export default defineConfig(withParity(parity, {
  testDir: 'tests',
  retries: 1,
  globalSetup: './tests/set-up.ts',
  reporter: [['junit', { outputFile: 'junit.xml' }], ['html', { open: 'never' }]],
  use: { baseURL: 'http://127.0.0.1:${port}', userAgent: 'their-agent', javaScriptEnabled: false, storageState: process.env.STATE },
  projects: [{ name: 'theirs', use: { browserName: 'firefox' } }],
  webServer: { command: 'node server.cjs theirs ${port}', port: ${port} },
  ${more}
}));`;

const OWN_FILES = {
  'theirs/home.html': 'Their server',
  'tests/set-up.ts': `export default () => void (process.env.SET_UP = 'yes');`,
  'tests/fixtures.ts': `import { appendFileSync } from 'node:fs';
    import { test as base } from '@playwright/test';
    export const test = base.extend({
      noted: [async ({}, use, { title }) => { appendFileSync('noted.log', title + '\\n'); await use(title); }, { auto: true }],
    });`,
  'tests/own.spec.ts': `import { expect, test } from '@playwright/test';
    test('their flaky test', async ({ request }, { retry }) => {
      expect([await (await request.get('/')).text(), process.env.SET_UP, retry]).toEqual(['Their server', 'yes', 1]);
    });`,
};

describe('in a project with tests of its own', { sequential: true }, async () => {
  // The generated specs share the folder of the project's own.
  const shop = await staticShop(['orders'], { specsDir: 'tests', testFile: 'tests/fixtures.ts' });
  const port = await freePort();
  const stamps = async () => {
    const report: Report = JSON.parse((await shop.parity(['report', '--json'])).stdout);
    return new Map(checksIn(report).map(({ id, at }) => [id, at]));
  };
  const updatedBy = async (args: string[], env = {}) => {
    const before = await stamps();
    const ran = await shop.playwright(args, env);
    return { ...ran, updated: [...(await stamps())].filter(([id, at]) => at !== before.get(id)).map(([id]) => id) };
  };
  const forget = () => ['started.log', 'agents.log', 'noted.log'].forEach((log) => rmSync(shop.at(log), { force: true }));

  beforeAll(async () => {
    shop.writeAll({ ...OWN_FILES, 'playwright.config.ts': playwrightConfig(port) });
    expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
  });

  test('their tests keep their server, setup, options, retries and terminal output, and start nothing of ours', async () => {
    forget();
    const { code, stdout, stderr } = await shop.playwright(['own.spec'], { PARITY_BROWSER: 'no-such-browser' });
    expect({ code, stderr, started: shop.starts() }).toEqual({ code: 0, stderr: '', started: ['theirs'] });
    expect(stdout).toMatch(/Running 1 test [^]*1 flaky/);
    expect(stdout).not.toContain('Verdict');
  });

  test('-g updates just those checks, with their fixtures and reporters, and without their browser options', async () => {
    forget();
    const { code, stdout, updated } = await updatedBy(['-g', 'orders.* console '], { STATE: 'not-written-yet.json' });
    expect({ code, updated, stdout }).toEqual({
      code: 0,
      updated: [expect.stringMatching(/^orders\/console\//)],
      stdout: expect.stringMatching(/orders: 1 pass[^]*Verdict: not ready\. 1 of/),
    });
    expect(shop.read('junit.xml')).toMatch(/hostname="unit:orders" tests="1" failures="0"[^]*screenshot\.png/);
    expect(existsSync(shop.at('playwright-report/index.html'))).toBe(true);
    expect(shop.read('noted.log')).toMatch(/\w/);
    expect(shop.read('agents.log')).toMatch(/Chrome/);
    expect(shop.read('agents.log')).not.toContain('their-agent');
  });

  test('--list names each test in one project, and starts nothing', async () => {
    forget();
    const { code, stdout } = await shop.playwright(['--list']);
    const places = new Set([...stdout.matchAll(/\[(.+?)\] › (.+?):/g)].map(([, project, file]) => `${project} ${file}`));
    expect([code, shop.starts(), [...places].sort()]).toEqual([
      0,
      [],
      [
        'reference:home home.spec.ts',
        'reference:orders orders.spec.ts',
        'theirs own.spec.ts',
        'unit:home home.spec.ts',
        'unit:orders orders.spec.ts',
      ],
    ]);
  });

  test('--last-failed runs again just what failed', async () => {
    shop.write(
      'new/orders.html',
      shop.files['new/orders.html']!.replace('</main>', '<script>console.error("No totals")</script>$&'),
    );
    const failed = await shop.playwright(['--project=unit:orders']);
    expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining('No totals') });
    const failures = [...shop.read('junit.xml').matchAll(/<(failure|error) /g)].length;
    shop.write('new/orders.html', shop.files['new/orders.html']!);
    const { code, updated } = await updatedBy(['--last-failed']);
    expect({ code, updated }).toEqual({ code: 0, updated: Array(failures).fill(expect.stringMatching(/^orders\/console\//)) });
    expect(failures).toBeGreaterThan(0);
  });

  test('parity run takes their fixtures too', async () => {
    forget();
    const { stdout } = await shop.parity(['run', 'home']);
    expect([stdout, shop.read('noted.log')]).toEqual([expect.stringContaining('Verdict: ready'), expect.stringMatching(/\w/)]);
  });

  test('a reporter that prints JSON has stdout to itself', async () => {
    shop.write('json.config.ts', playwrightConfig(port, "reporter: 'json',"));
    const { stdout, stderr } = await shop.playwright(['-c', 'json.config.ts', '-g', 'home.* console ']);
    expect([JSON.parse(stdout).stats.unexpected, stderr]).toEqual([0, expect.stringContaining('Verdict:')]);
  });

  test('an app that their webServer serves is not started again', async () => {
    forget();
    const { url, start } = shop.apps.candidate;
    shop.write('shared.config.ts', playwrightConfig(port, `webServer: { command: '${start}', url: '${url}' },`));
    const { code, stderr } = await shop.playwright(['-c', 'shared.config.ts', '-g', 'home.* console ']);
    expect([code, shop.starts(), stderr]).toEqual([0, ['new', 'old'], expect.stringContaining('The candidate is unbound')]);
  });

  test('an app that does not start fails our tests, and not theirs', async () => {
    shop.write('server.cjs', `if (process.argv[2] === 'new') throw new Error('No build');\n${shop.files['server.cjs']}`);
    const { code, stdout } = await shop.playwright(['--project=theirs', '--project=unit:home']);
    shop.write('server.cjs', shop.files['server.cjs']!);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/No build[^]*1 failed[^]*1 flaky/)]);
  });

  test('a plan that cannot be read fails a whole run with its place, and not their tests', async () => {
    shop.write('parity/plan/home.yaml', 'schemaVersion: 1\nid: [');
    expect(await shop.playwright(['--project=theirs'])).toMatchObject({ code: 0 });
    expect(await shop.playwright([])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/plan\/home\.yaml:\d[^]*1 failed/),
    });
  });
});
