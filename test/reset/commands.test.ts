// The commands on a shop whose data lies in a file for each worker, so that it outlives them.
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf, project } from '../support/project';
import { freePort } from '../support/site';
import { FETCHING, SEEDED } from '../support/tool-shop';

const SERVER = `import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
const [build, port, worker] = process.argv.slice(2);
const file = 'data-' + worker + '.json';
if (!existsSync(file)) writeFileSync(file, readFileSync('seed.json'));
http.createServer(async (request, response) => {
  if (!request.url.startsWith('/api/')) return response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><title>Shop</title><!--' + build + '-->' + readFileSync('page.html'));
  const [id, body] = [Number(request.url.split('/')[3]), Buffer.concat(await request.toArray()).toString()];
  let tools = JSON.parse(readFileSync(file));
  if (request.method !== 'GET') {
    appendFileSync('writes.log', [worker, request.method, tools.length].join(' ') + '\\n');
    tools = request.method === 'POST' ? [...tools, { id: tools.at(-1).id + 1, ...JSON.parse(body) }] : tools.flatMap((tool) => (tool.id !== id ? tool : body ? { id, ...JSON.parse(body) } : []));
    writeFileSync(file, JSON.stringify(tools));
    if (existsSync('slow')) await new Promise((resolve) => setTimeout(resolve, 3000));
  }
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(tools));
}).listen(port, '127.0.0.1');`;

/** It goes wrong in the way that a file named "fault" says, once there is something to put back. */
const RESET = `import { existsSync, readFileSync, writeFileSync } from 'node:fs';
const [file, seed] = ['data-' + process.argv[2] + '.json', readFileSync('seed.json', 'utf8')];
const fault = existsSync('fault') && readFileSync(file, 'utf8') !== seed && readFileSync('fault', 'utf8');
if (fault === 'fails') { console.error('database is locked'); process.exit(3); }
if (fault === 'hangs') setInterval(() => undefined, 1000);
else if (fault !== 'partial') writeFileSync(file, seed);`;

const shop = project({ 'server.mjs': SERVER, 'reset.mjs': RESET, 'seed.json': JSON.stringify(SEEDED), 'page.html': FETCHING });
const ports = { old: 0, new: 0 };
const appOf = (build: 'old' | 'new') => ({
  url: `http://127.0.0.1:${ports[build]}`,
  start: `node server.mjs ${build} {port} {worker}`,
});
const configure = (more = {}) =>
  shop.write(
    'parity.config.ts',
    configOf({
      reference: appOf('old'),
      candidate: appOf('new'),
      reset: 'node reset.mjs {worker}',
      timeouts: { reset: 4000 },
      ...more,
    }),
  );
const DELETE = 'home/consistency/button:delete';
const data = (worker = 0) => JSON.parse(shop.read(`data-${worker}.json`));
const writes = () => (existsSync(shop.at('writes.log')) ? shop.read('writes.log').trim().split('\n') : []);
const passesIn = (stdout: string) =>
  (JSON.parse(stdout) as Report).units
    .flatMap(({ checks }) => checks)
    .flatMap(({ id, verdict }) => (verdict === 'pass' ? id : []));

function startAnew() {
  for (const name of ['.parity', 'fault', 'slow', 'writes.log', 'data-0.json'])
    rmSync(shop.at(name), { recursive: true, force: true });
  configure();
}

beforeAll(async () => {
  Object.assign(ports, { old: await freePort(), new: await freePort() });
  configure();
  expect([(await shop.parity(['plan'])).code, writes()]).toEqual([0, []]);
});

test.for([
  ['fails', /The reset command "node reset\.mjs 0" ended with code 3\.\n {2}database is locked/],
  ['hangs', /The reset command "node reset\.mjs 0" did not end within 4 s/],
  ['partial', /The reset did not put the data back: after a write and a reset, the reference's \/ no longer showed .*"Chisel"/],
] as const)('a reset that %s ends the run with no pass and no further write, until it is mended', async ([fault, message]) => {
  startAnew();
  shop.write('fault', fault);
  expect(await shop.parity(['run', DELETE])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  // The data is still changed, and is not taken for the seeded data.
  expect(await shop.parity(['run', DELETE])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect([writes(), passesIn((await shop.parity(['status', '--json'])).stdout)]).toEqual([['0 DELETE 3'], []]);

  rmSync(shop.at('fault'));
  expect([passesIn((await shop.parity(['run', '--json', DELETE])).stdout), data()]).toEqual([[DELETE], SEEDED]);
});

describe('a run that is ended in the middle of a write', () => {
  async function endWith(signal: NodeJS.Signals) {
    startAnew();
    shop.write('slow', '');
    const run = shop.start(shop.cli, 'run', DELETE);
    await vi.waitUntil(() => writes().length > 0, { timeout: 120_000 });
    process.kill(-run.pid!, signal);
    await once(run, 'exit');
    rmSync(shop.at('slow'));
  }

  test('by Ctrl-C puts the data back', async () => {
    await endWith('SIGINT');
    expect([data(), writes()]).toEqual([SEEDED, ['0 DELETE 3']]);
  });

  test('by kill -9 leaves that to the next run, which starts from the seeded data', async () => {
    await endWith('SIGKILL');
    expect(data()).toHaveLength(2);
    await vi.waitUntil(
      () =>
        Promise.all(
          Object.values(ports).map((port) =>
            fetch(`http://127.0.0.1:${port}`).then(
              () => false,
              () => true,
            ),
          ),
        ).then((all) => !all.includes(false)),
      { timeout: 20_000 },
    );
    const { stdout, stderr } = await shop.parity(['run', '--json', DELETE]);
    expect(stderr).toContain('Resetting the data, which an earlier run left changed');
    expect([passesIn(stdout), writes(), data()]).toEqual([[DELETE], Array(3).fill('0 DELETE 3'), SEEDED]);
  });
});

test('doctor proves a reset with a write, and names what one leaves changed', async () => {
  const proof = async () =>
    JSON.parse((await shop.parity(['doctor', '--json'])).stdout).checks.find(({ id }) => id === 'reset/proof');
  startAnew();
  expect([await proof(), data()]).toMatchObject([{ status: 'ok' }, SEEDED]);
  shop.write('fault', 'partial');
  expect(await proof()).toMatchObject({ status: 'problem', message: expect.stringContaining('now showed') });
});

test('write workers have back ends of their own, and the apps at the URLs get no write', async () => {
  startAnew();
  configure({ writeWorkers: 2 });
  const { stdout } = await shop.parity(['run', '--json', 'home/consistency', 'home/content']);
  expect(passesIn(stdout).filter((id) => id.includes('/consistency/'))).toHaveLength(3);
  expect([new Set(writes().map(([worker]) => worker)), data(1), data(2)]).toEqual([new Set(['1', '2']), SEEDED, SEEDED]);
});

describe('--reset', () => {
  async function withServers(work: () => Promise<void>) {
    startAnew();
    for (const name of ['parity.config.ts', 'parity']) rmSync(shop.at(name), { recursive: true, force: true });
    const servers = (['old', 'new'] as const).map((build) => shop.start('server.mjs', build, String(ports[build]), '0'));
    for (const port of Object.values(ports)) await vi.waitFor(() => fetch(`http://127.0.0.1:${port}`), 20_000);
    await work().finally(() => Promise.all(servers.map((server) => (server.kill(), once(server, 'exit')))));
  }

  test('lets the writes of compare through', () =>
    withServers(async () => {
      const { code, stdout } = await shop.parity([
        'compare',
        appOf('old').url,
        appOf('new').url,
        '--json',
        '--depth',
        '1',
        '--reset',
        'node reset.mjs 0',
      ]);
      expect([code, passesIn(stdout).filter((id) => id.includes('/consistency/')), data()]).toEqual([0, [DELETE], SEEDED]);
    }));

  test('lets those of map and of its specs through', () =>
    withServers(async () => {
      const { stdout, stderr } = await shop.parity([
        'map',
        appOf('new').url,
        '--out',
        'mapped',
        '--json',
        '--reset',
        'node reset.mjs 0',
      ]);
      expect(stderr).not.toContain('parity:');
      const saved = JSON.parse(stdout).flows.filter(({ creates }) => creates !== undefined);
      expect([saved.length, new Set(writes().map((line) => line.split(' ')[1])), data()]).toEqual([
        1,
        new Set(['POST', 'PUT', 'DELETE']),
        SEEDED,
      ]);
      const before = writes().length;
      const { code } = await shop.playwright(['-c', 'mapped', '-g', saved[0].name]);
      expect([code, writes().length - before, data()]).toEqual([0, 3, SEEDED]);
    }));
});
