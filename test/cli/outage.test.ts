import { chmodSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { startServers } from '../../src/environment/servers';
import { configOf, filesUnder, PLAYWRIGHT_CONFIG, project, type Ran } from '../support/project';
import { freePort, serve, type Handler } from '../support/site';

const LOADS = `<script>for (const name of ['me', 'orders']) fetch('/api/' + name).then((answer) => answer.json()).then(({ text }) => (document.getElementById(name).textContent = text), () => {})</script>`;
const SCREEN = `<main><h1>Orders</h1><p id="me"></p><p id="orders"></p><a href="/help">Help</a></main>${LOADS}`;

/** An app behind a proxy. `failing` says which requests get what status, and 0 cuts the connection. */
async function proxied(name: string) {
  const app: { url: string; failing?: (path: string) => number | undefined } = { url: '' };
  const answer: Handler = (request, response) => {
    const [at, status] = [request.url!, app.failing?.(request.url!)];
    if (status !== undefined) return status === 0 ? request.socket.destroy() : response.writeHead(status).end('Bad Gateway');
    if (at.startsWith('/api/')) return response.writeHead(200, { 'content-type': 'application/json' }).end('{"text":"Three"}');
    const body = at === '/help' ? '<main><h1>Help</h1><p>Ask us.</p></main>' : SCREEN;
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<!doctype html><!-- ${name} --><html lang="en"><title>Shop</title>${body}`);
  };
  const site = await serve({ '*': answer });
  afterAll(site.close);
  return Object.assign(app, { url: site.url });
}

/** Fails everything from the request after the next load of the screen's data. */
function dyingMidway(status: number) {
  let isDead = false;
  return (at: string) => (isDead ? status : void (isDead = at === '/api/orders'));
}
const backEndDown = (at: string) => (at.startsWith('/api/') ? 502 : undefined);

function expectHalt({ code, stderr }: Ran, line: RegExp) {
  expect([code, stderr.trimEnd().split('\n').at(-1)]).toEqual([2, expect.stringMatching(line)]);
  expect(stderr).not.toMatch(/^\s+at |✗/m);
}

describe('a project with good results', { sequential: true }, async () => {
  const [old, rewritten] = [await proxied('old'), await proxied('new')];
  const shop = project({
    'playwright.config.ts': PLAYWRIGHT_CONFIG,
    'parity.config.ts': configOf({ reference: { url: old.url }, candidate: { url: rewritten.url }, ceiling: { depth: 0 } }),
  });
  const RUN = ['run', '--all', '--workers', '1', 'home/network', 'home/layout'];
  const stored = () => ['.parity/results', 'parity'].map((folder) => filesUnder(shop.at(folder)));
  let good: ReturnType<typeof stored>;
  const failing = (app: typeof old, how: typeof old.failing) => {
    app.failing = how;
    onTestFinished(() => void (app.failing = undefined));
  };

  test('has them stored', async () => {
    await shop.parity(['plan']);
    await shop.parity(RUN);
    good = stored();
    expect(new Set(Object.values(good[0]!).map((text) => JSON.parse(text).verdict))).toEqual(new Set(['pass']));
  });

  test("keeps them when the candidate's back end is down, in our runner and in Playwright's", async () => {
    failing(rewritten, backEndDown);
    const line = /The candidate's back end is down: \S+\/api\/\w+ answered before, and now answers 502\. Start it/;
    expectHalt(await shop.parity(RUN), line);
    expect(await shop.playwright(['--project=unit:home', '-g', 'network|layout'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(line),
    });
    expect(stored()).toEqual(good);
  });

  test('keeps them when the reference dies midway', async () => {
    failing(old, dyingMidway(0));
    expectHalt(await shop.parity(RUN), /^parity: The reference is down: .* now does not answer/);
    expect(stored()).toEqual(good);
  });

  test('keeps its plan when an app dies during the survey, and maps nothing', async () => {
    failing(rewritten, dyingMidway(503));
    expectHalt(await shop.parity(['plan']), /^parity: The candidate is down: .* now answers 503/);
    failing(rewritten, dyingMidway(503));
    expectHalt(await shop.parity(['map', rewritten.url, '--workers', '1']), /^parity: The app is down/);
    expect(stored()).toEqual(good);
  });

  // A limit on the size of files cuts a write short, as a disk does when it fills up.
  test.runIf(existsSync('/bin/sh'))('keeps them when a file does not fit, and says so in one line', () => {
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 40; exec "$@"', 'sh', process.execPath, shop.cli, 'report'];
    const { status, stderr } = spawnSync('/bin/sh', limited, { cwd: shop.at(''), encoding: 'utf8' });
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^parity: \S+\.parity\S+ could not be written: EFBIG, [^\n]+ again\.[^\n]+\n$/),
    ]);
    expect(stored()).toEqual(good);
  });

  test('is left as it is by the MCP tools that say they only read', async () => {
    for (const folder of ['report', 'history.json']) rmSync(shop.at(`.parity/${folder}`), { recursive: true });
    const stateOf = () =>
      Object.keys(filesUnder(shop.at('.parity'))).map((name) => [name, statSync(shop.at(`.parity/${name}`)).mtimeMs]);
    const before = stateOf();
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [shop.cli, 'mcp'], cwd: shop.at('') }));
    onTestFinished(() => client.close());
    const reading = (await client.listTools()).tools.filter(({ annotations }) => annotations?.readOnlyHint);
    const errors = [];
    for (const { name } of reading) errors.push([name, (await client.callTool({ name, arguments: {} })).isError ?? false]);
    // No map has been started.
    expect(Object.fromEntries(errors)).toEqual({ status: false, findings: false, map_status: true });
    expect(stateOf()).toEqual(before);
  });

  test('gets a failure, and no halt, when just one endpoint answers 502', async () => {
    failing(rewritten, (at) => (at === '/api/orders' ? 502 : undefined));
    const { code, stdout } = await shop.parity([...RUN, '--json']);
    expect([code, JSON.parse(stdout).findings]).toEqual([
      1,
      expect.arrayContaining([expect.objectContaining({ severity: 'error', message: expect.stringContaining('502') })]),
    ]);
  });
});

test.runIf(process.getuid)('a folder that may not be written gets one line', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  chmodSync(folder, 0o555);
  // Root may write anywhere, so the process gives that up once it has loaded the command.
  const script = `require('./dist/src/cli/stamp'); require('./dist/src/cli/main'); if (process.getuid() === 0) process.setuid(65534);`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', script, 'stamp', folder, '--source', folder], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^parity: \S+ could not be written: EACCES, this user may not write there\. [^\n]+\n$/),
  ]);
});

describe('a server that is started', () => {
  const start = async (statuses: string, timeouts = {}) => {
    const [port, folder] = [await freePort(), mkdtempSync(path.join(tmpdir(), 'parity-test-'))];
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const script = `const all = [${statuses}]; require('http').createServer((_, r) => r.writeHead(all.length > 1 ? all.shift() : all[0]).end()).listen(${port})`;
    const app = { url: `http://127.0.0.1:${port}`, start: `node -e "${script}"` };
    const config = resolveConfig({ reference: app, candidate: app, timeouts }, folder, 'The test');
    const servers = await startServers(config, folder, () => undefined, ['candidate']);
    return fetch(app.url).finally(servers.stop);
  };

  test('is waited for until it answers, though its port is open', async () => {
    expect((await start('503, 404, 404, 401')).status).toBe(401);
  });

  test('is given up when it never does, with what it said', async () => {
    await expect(start('503', { start: 4000 })).rejects.toThrow(/did not serve \S+ within 4 s: it answers 503/);
  });
});
