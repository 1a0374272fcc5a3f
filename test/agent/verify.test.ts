import { readdirSync, rmSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { patchedCopy } from '../../bench/patched-copy.mjs';
import type { Verification } from '../../src/model/verify';
import { defect, demo } from '../support/demo';
import { configOf } from '../support/project';
import { rows, studio } from '../support/studio';

test(
  'an MCP client lists a finding, sees it reproduce, and sees it pass once the patch is removed',
  { timeout: 400_000 },
  async () => {
    const shop = await demo([defect('dead-refresh')]);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [shop.cli, 'mcp'],
        cwd: shop.at(''),
        env: process.env as Record<string, string>,
      }),
    );
    onTestFinished(() => client.close());
    const call = async (name: string, input = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: input }, { timeout: 300_000 });
      const { text } = content[0] as { text: string };
      expect(Buffer.byteLength(text)).toBeLessThan(6000);
      return isError ? text : JSON.parse(text);
    };
    const id = 'customers-dashboard/behaviour/button:refresh';

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'status',
      'findings',
      'run',
      'verify',
      'map_start',
      'map_steer',
      'map_status',
    ]);
    expect(await call('run', { units: [id] })).toMatchObject({ verdict: 'not-ready', errors: 1 });
    expect(await call('findings')).toMatchObject({ total: 1, findings: [{ id, kind: 'silent' }] });
    expect(await call('verify', { id: '--reset' })).toContain('There is no finding or check "--reset"');
    const seen = await call('verify', { id });
    expect(seen).toMatchObject({ status: 'reproduces', cause: { kind: 'code' } });
    expect(seen.source[0]).toMatchObject({ file: 'new/src/features/crm/HomePage.tsx', code: expect.stringContaining('Refresh') });

    rmSync(shop.at('new'), { recursive: true });
    await patchedCopy(shop.at('new'), []);
    expect(await call('verify', { id })).toMatchObject({ status: 'fixed' });
    expect(await call('status')).toMatchObject({ errors: 0, coverage: { verified: 1 } });
  },
);

describe('parity verify', { sequential: true, timeout: 400_000 }, async () => {
  const shop = await studio();
  const [CLIENTS, REMIND] = ['new/src/pages/clients.jsx', 'clients/behaviour/button:remind'];
  const configure = (more = {}) => shop.write('parity.config.ts', configOf({ ...shop.options, repairRounds: 1, ...more }));
  const verify = async (...args: string[]) => {
    const { code, printed } = await shop.json<Verification>('verify', ...args);
    return { ...printed, is: [code, printed.status, printed.cause?.kind, printed.repairs.failed] };
  };

  test('counts only repairs that changed the source, and past the limit reports a blocker with its bundle', async () => {
    configure();
    await shop.json('plan');
    shop.edit(CLIENTS, "setNote('Remind is done')", 'undefined');
    expect([(await verify(REMIND)).is, (await verify(REMIND)).is]).toEqual(Array(2).fill([1, 'reproduces', 'code', 0]));
    shop.edit(CLIENTS, 'undefined', 'null');
    const { is, bundle } = await verify(REMIND);
    expect(is).toEqual([1, 'blocker', 'code', 1]);
    expect(readdirSync(shop.at(`${bundle}/round-3`))).toEqual(['candidate', 'reference', 'verdict.json']);
  });

  test('does not take an ignored control for a fix', async () => {
    configure({ ignore: { regions: ['button'] } });
    expect((await verify(REMIND)).is).toEqual([2, 'inconclusive', 'fixture', 1]);
  });

  test('blames the environment for a server that does not start', async () => {
    configure();
    shop.edit('serve.mjs', 'const [root', 'process.exit(1);\nconst [root');
    expect((await verify(REMIND)).is).toEqual([2, 'inconclusive', 'environment', 1]);
    shop.edit('serve.mjs', 'process.exit(1);\n', '');
  });

  test('blames the data when the apps get different answers', async () => {
    shop.write('none.json', rows());
    shop.edit('serve.mjs', "'data.json'", "root === 'old' ? 'data.json' : 'none.json'");
    expect((await verify('orders/inventory/button:pin')).cause).toEqual({
      kind: 'data',
      because: expect.stringContaining('GET /api/orders'),
    });
  });

  test('sees a finding of source come and go, with no browser', async () => {
    const whole = shop.read('new/src/pages/orders.jsx');
    shop.edit('new/src/pages/orders.jsx', / +useEffect\(.*/, '');
    const id = (await shop.json('report')).printed.findings.find(({ kind }) => kind === 'endpoint-missing')!.id;
    const status = async () =>
      JSON.parse((await shop.parity(['verify', id, '--json'], { PARITY_BROWSER: '/no/browser' })).stdout).status;
    expect(await status()).toBe('reproduces');
    shop.write('new/src/pages/orders.jsx', whole);
    expect(await status()).toBe('fixed');
  });
});
