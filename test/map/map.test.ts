import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mapReportSchema, type MapReport } from '../../src/model/map';
import { mappedShop } from '../support/mapped-shop';
import { modelServer, says, textOf } from '../support/model-server';
import { configOf, filesUnder, project as bareProject } from '../support/project';
import { freePort, serve, type Handler } from '../support/site';
import { typeErrorsIn } from '../support/type-errors';

/** Its own config keeps the checkout's out of reach. */
const project = (files = {}) =>
  bareProject({
    'parity.config.ts': configOf({ reference: { url: 'http://localhost:1' }, candidate: { url: 'http://localhost:2' } }),
    ...files,
  });

type Project = ReturnType<typeof project>;

const FLOWS = ['Create a tool', 'Delete a tool', 'Edit a tool', 'Refuse a tool with no name', 'Search tools'];
const PASSWORD = { PARITY_PASSWORD: 'open-sesame-1' };

async function mapOf(folder: Project, args: string[], env = {}): Promise<MapReport & { code: number; stderr: string }> {
  const { code, stdout, stderr } = await folder.parity(['map', '--json', ...args], env);
  expect(stdout, stderr).not.toBe('');
  return { ...mapReportSchema.parse(JSON.parse(stdout)), code, stderr };
}

const namesOf = ({ flows }: Pick<MapReport, 'flows'>) => flows.map(({ name }) => name).sort();
const idOf = ({ flows }: MapReport, name: string) => flows.find((flow) => flow.name === name)!.id;

async function failedSpecs(folder: Project, env = {}) {
  const { stdout } = await folder.playwright(['-c', 'parity/map', '--reporter=json', '--workers=1'], env);
  type Suite = { suites?: Suite[]; specs: { title: string; ok: boolean }[] };
  const specsOf = ({ suites = [], specs = [] }: Suite): Suite['specs'] => [...specs, ...suites.flatMap(specsOf)];
  const specs = specsOf(JSON.parse(stdout));
  return { ran: specs.length, failed: specs.flatMap(({ title, ok }) => (ok ? [] : title)).sort() };
}

const page =
  (body: (path: string, query: URLSearchParams) => string): Handler =>
  (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://site');
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><main>${body(pathname, searchParams)}</main>`);
  };

test('maps an app with no write, and knows its flows again after a label changes and a feature comes and goes', async () => {
  const shop = await mappedShop(
    {},
    {
      '/about': '<h1>About</h1><p>Since 1902.</p>',
      '/reports': '<h1>Something went wrong</h1><a href="/api/tools" download>Export</a>',
    },
  );
  const folder = project({ 'plan.csv': 'ID,Title\nT1,Add a new tool\nT2,Print a label\n' });
  const first = await mapOf(folder, [shop.url, '--plan', 'plan.csv']);
  expect(namesOf(first)).toEqual(FLOWS);
  expect(first).toMatchObject({ code: 1, ended: 'complete', replayed: 5, dropped: [], gaps: [] });
  expect(first.stderr).toContain('+ General: Create a tool [high]');
  expect(first.plan).toMatchObject([
    { id: 'T1', flows: [idOf(first, 'Create a tool')] },
    { id: 'T2', outcome: 'not-found' },
  ]);
  expect(first.pages.map(({ route, kind }) => `${route} ${kind}`)).toEqual([
    '/ content',
    '/about content',
    '/reports error-page',
  ]);
  expect(first.links.map(({ to }) => to)).toEqual(['/about', '/reports']);

  const [create, remove, search] = ['Create a tool', 'Delete a tool', 'Search tools'].map((name) => idOf(first, name));
  expect((await folder.parity(['flows', 'publish', create!, search!])).code).toBe(0);
  expect((await folder.parity(['flows', 'reject', remove!, '--reason', 'Never by hand'])).code).toBe(0);
  Object.assign(shop.features, { add: 'Stock an item', sort: true, search: false });
  const second = await mapOf(folder, [shop.url]);
  const states = second.flows.map(({ id, status, reason, missing, history }) => [
    id,
    [status, reason ?? missing, history.map(({ event }) => event).join()],
  ]);
  expect(Object.fromEntries(states)).toEqual({
    [create!]: ['published', undefined, 'found,published,changed'],
    [remove!]: ['rejected', 'Never by hand', 'found,rejected'],
    [search!]: ['published', 'the searchbox "Search tools" is not there, or cannot be operated', 'found,published,missing'],
    [idOf(first, 'Edit a tool')]: ['draft', undefined, 'found'],
    [idOf(first, 'Refuse a tool with no name')]: ['draft', undefined, 'found,changed'],
    [idOf(second, 'Sort tools by name')]: ['draft', undefined, 'found'],
  });
  expect(second).toMatchObject({ code: 1, changed: [create] });
  expect(second.stderr + folder.read('parity/map/specs/general.spec.ts')).not.toContain('Delete a tool');
  expect(shop.writes()).toEqual([]);
});

test('an endless calendar, pager or chain of pages ends, and no other origin is asked', async () => {
  const other = await serve({ '*': '<h1>Elsewhere</h1>' });
  const word = () => crypto.randomUUID().replace(/[\d-]/g, '') + 'x';
  const site = await serve({
    '/': `<nav><a href="/calendar/2031-01">Calendar</a> <a href="/log">Log</a> <a href="/story/start">Story</a> <a href="${other.url}">Partner</a></nav><h1>Home</h1><p>Welcome.</p>`,
    '/log': page((_path, query) => {
      const at = Number(query.get('page') ?? 1);
      return `<h1>Entries</h1><ul><li>Entry ${at}a</li><li>Entry ${at}b</li></ul><a href="/log?page=${at + 1}">Next</a>`;
    }),
    '*': page((at) =>
      at.startsWith('/calendar')
        ? `<h1>January ${at.slice(10, 14)}</h1><a href="/calendar/${Number(at.slice(10, 14)) + 1}-01">Next year</a>`
        : `<h1>${word()}</h1><p>Once upon a time.</p><a href="${at}/${word()}">Read on</a>`,
    ),
  });
  onTestFinished(async () => void (await Promise.all([site.close(), other.close()])));
  const report = await mapOf(project(), [site.url]);
  expect(report).toMatchObject({ code: 0, ended: 'complete' });
  expect(report.pages.map(({ route }) => route)).toEqual(['/', '/calendar/:id', '/log', '/story/start']);
  expect(namesOf(report)).toEqual(['Page through entries']);
  expect(site.requests.length).toBeLessThan(40);
  expect(other.requests).toEqual([]);
});

describe('a stored map', { sequential: true }, () => {
  const folder = project();
  const stored = () => filesUnder(folder.at('parity/map'));
  const features = { add: `New </b> 'tool' \`\${x}\` \\` };
  let first: MapReport;

  test('is not changed by mapping again, and its specs type-check, pass, and fail where a flow is broken', async () => {
    const [shop, rewrite] = [await mappedShop(features), await mappedShop({ ...features, broken: true })];
    first = await mapOf(folder, [shop.url]);
    const files = stored();
    await mapOf(folder, [shop.url]);
    expect(stored()).toEqual(files);
    expect(folder.read('.parity/map/index.html')).not.toContain('</b>');
    expect(typeErrorsIn(folder.at('parity/map'))).toEqual([]);
    expect(await failedSpecs(folder)).toEqual({ ran: 5, failed: [] });
    expect(await failedSpecs(folder, { PARITY_URL: rewrite.url })).toEqual({ ran: 5, failed: ['Create a tool', 'Edit a tool'] });
    expect([...shop.writes(), ...rewrite.writes()]).toEqual([]);
  });

  test('has no flow flagged by an app that is down', async () => {
    const flows = folder.read('parity/map/flows.json');
    const down = await folder.parity(['map', `http://127.0.0.1:${await freePort()}`]);
    expect(down).toMatchObject({ code: 2, stderr: expect.stringContaining('ERR_CONNECTION_REFUSED') });
    expect(folder.read('parity/map/flows.json')).toBe(flows);
  });

  test('has the ids of one that is made anew, though one load of that lacks the controls', async () => {
    const shop = await mappedShop(features);
    const home = shop.pages['/'] as Handler;
    let loads = 0;
    shop.pages['/'] = (request, response, body) =>
      (++loads === 2 ? page(() => '<h1>Tools</h1><p>Soon.</p>') : home)(request, response, body);
    const anew = await mapOf(folder, [shop.url, '--out', 'anew', '--workers', '1']);
    expect([anew.flows.length, anew.flows.map(({ id }) => id)]).toEqual([FLOWS.length, first.flows.map(({ id }) => id)]);
  });
});

test('--write changes only records of its own, and removes the one that a killed run left', async () => {
  const shop = await mappedShop();
  const before = structuredClone(shop.tools);
  const folder = project();
  const killed = folder.start(folder.cli, 'map', shop.url, '--write');
  const api = shop.pages['*'] as Handler;
  shop.pages['*'] = (request, response, body) =>
    request.method === 'PUT' ? process.kill(-killed.pid!, 'SIGKILL') : api(request, response, body);
  await once(killed, 'close');
  shop.pages['*'] = api;
  expect(shop.tools.slice(3)).toEqual([{ id: 4, name: expect.stringMatching(/^0parity/) }]);

  const report = await mapOf(folder, [shop.url, '--write']);
  expect(namesOf(report)).toEqual([...FLOWS, 'Create, edit and delete a tool'].sort());
  expect(report.gaps).toEqual([]);
  expect(await failedSpecs(folder)).toEqual({ ran: 6, failed: [] });
  expect(shop.tools).toEqual(before);
  expect(shop.writes().filter((line) => /\/[123]$/.test(line))).toEqual([]);
});

test('several logins show who may do what, a lapsed session is renewed, and no credential is written', async () => {
  const shop = await mappedShop({ logins: true });
  const folder = project();
  const wall = await folder.parity(['map', shop.url]);
  expect(wall).toMatchObject({ code: 2, stderr: expect.stringContaining('It asks for a login.\nGive --login USER') });
  expect(existsSync(folder.at('parity/map/flows.json'))).toBe(false);

  const api = shop.pages['*'] as Handler;
  shop.pages['*'] = (request, response, body) => {
    if (request.url!.includes('q=')) shop.pages['*'] = (shop.sessions.clear(), api);
    api(request, response, body);
  };
  const report = await mapOf(folder, [shop.url, '--login', 'owner', '--login', 'guest'], PASSWORD);
  expect(Object.fromEntries(report.flows.map(({ name, who }) => [name, who.join()]))).toEqual({
    ...Object.fromEntries(FLOWS.map((name) => [name, 'owner'])),
    'Search tools': 'owner,guest',
    'Sign in': '',
  });
  const written =
    Object.values({ ...filesUnder(folder.at('parity')), ...filesUnder(folder.at('.parity')) }).join() + report.stderr;
  for (const secret of ['open-sesame-1', 'sid=', 'session-']) expect(written).not.toContain(secret);
  expect(await failedSpecs(folder, PASSWORD)).toEqual({ ran: 6, failed: [] });
});

test('an interrupted map goes on where it was, and a typed order is followed', async () => {
  const shop = await mappedShop({}, { '/admin': '<h1>Admin</h1><a href="/admin/audit">Audit</a>' });
  const folder = project();
  const child = folder.start(folder.cli, 'map', shop.url, '--json', '--workers', '1');
  child.stdin.write('dance\nskip admin\n');
  const lines: string[] = [];
  createInterface({ input: child.stderr }).on(
    'line',
    (line) => lines.push(line) && line.startsWith('+ ') && !child.killed && child.kill('SIGINT'),
  );
  expect(await once(child, 'close')).toEqual([2, null]);
  expect(lines.filter((line) => line.startsWith('> ')).sort()).toEqual([
    '> Skipping "admin".',
    expect.stringContaining('> That is no order.'),
  ]);
  expect((await folder.parity(['map', `${shop.url}/other`, '--resume'])).stderr).toContain(
    `The unfinished map is of ${shop.url} as nobody`,
  );

  const report = await mapOf(folder, [shop.url, '--resume']);
  expect(namesOf(report)).toEqual(FLOWS);
  expect(report.gaps).toEqual(['"admin" was skipped: /admin.']);
  expect(shop.requests.filter((line) => line.includes('/admin'))).toEqual([]);
  expect((await folder.parity(['map', shop.url, '--resume'])).stderr).toContain('There is no unfinished map');
});

test('a link that may delete is never opened, and a page that only asks is reached through --safe-page', async () => {
  const row = (id: number, name: string) =>
    `<tr><td>${name}</td><td><a href="/parts/${id}/delete">Delete</a> <a href="/parts/${id}/purge">Bin</a></td></tr>`;
  const site = await serve({
    '/': `<h1>Parts</h1><table><tr><th>Name</th><th>Actions</th></tr>${row(1, 'Bolt')}${row(2, 'Nut')}</table>`,
    '/parts/1/delete': '<h1>Are you sure?</h1><p>Bolt will go.</p><form method="post"><button>Yes, go ahead</button></form>',
  });
  onTestFinished(() => site.close());
  const held = await mapOf(project(), [site.url]);
  expect(held.flows).toEqual([]);
  expect(held.gaps).toEqual([
    expect.stringContaining('/parts/:id/purge may change data'),
    expect.stringContaining("give --safe-page '/parts/*/delete'"),
  ]);
  expect(site.requests.filter((line) => line.includes('/parts'))).toEqual([]);
  const asked = await mapOf(project(), [site.url, '--safe-page', '/parts/*/delete']);
  expect(namesOf(asked)).toEqual(['Delete a part']);
  expect(site.requests.filter((line) => !line.startsWith('GET '))).toEqual([]);
});

test('a single-page app that loads a page to ask before it deletes is followed there, and its server is not asked', async () => {
  const shell = `<main></main><script src="/app.js"></script>`;
  const app = `const [, id] = /(\\d+)\\/delete/.exec(location.pathname) ?? [];
    const row = (id, name) => '<tr><td>' + name + '<td><button onclick="location.href = \\'/parts/' + id + '/delete\\'">Delete</button>';
    document.querySelector('main').innerHTML = '<h1>Parts</h1><table><tr><th>Name<th>Actions' + row(1, 'Bolt') + row(2, 'Nut') + '</table>' +
      '<dialog><h2>Sure?</h2><button id="yes">Go ahead</button></dialog>';
    yes.onclick = () => fetch('/api/parts/' + id, { method: 'DELETE' });
    if (id) document.querySelector('dialog').showModal();`;
  const site = await serve({ '*': shell, '/app.js': (_request, response) => response.end(app) });
  onTestFinished(() => site.close());
  const { flows } = await mapOf(project(), [site.url]);
  expect(flows).toMatchObject([{ name: 'Delete a part', assert: [{ request: 'DELETE /api/parts/:id' }] }]);
  expect(site.requests.filter((line) => line.includes('/parts'))).toEqual([]);
});

test('an app with no server has flows too, once for pages that are alike', async () => {
  const site = await serve({
    '*': `<h1>Chores</h1><input id="entry" aria-label="What is to do?"><ul id="list"></ul><a href="/home/open">Open ones</a><script>
      const chores = JSON.parse(localStorage.chores ?? '[]');
      const save = () => ((localStorage.chores = JSON.stringify(chores)), show());
      const make = (tag, parts) => Object.assign(document.createElement(tag), parts);
      const show = () => list.replaceChildren(...chores.map((chore, at) => {
        const item = make('li');
        const tick = make('input', { type: 'checkbox', checked: chore.done, onchange: () => ((chore.done = !chore.done), save()) });
        item.append(tick, make('span', { textContent: chore.text }), make('button', { textContent: '✖', onclick: () => (chores.splice(at, 1), save()) }));
        return item;
      }));
      entry.onkeydown = ({ key }) => { if (key === 'Enter') chores.push({ text: entry.value }), (entry.value = ''), save(); };
    </script>`,
  });
  onTestFinished(() => site.close());
  const report = await mapOf(project(), [`${site.url}/home`]);
  expect([namesOf(report), report.pages.length]).toEqual([['Add a chore', 'Remove a chore', 'Switch a chore'], 1]);
});

test('an app that stops answering, and a section with nothing new, are both a stall', async () => {
  const words = [...'abcdefghijklmn'].map((letter) => letter.repeat(3));
  const site = await serve({
    '/': '<nav><a href="/help">Help</a></nav><h1>Home</h1><p>Welcome.</p>',
    '/help': `<h1>Help</h1>${words.map((word) => `<p><a href="/help/${word}">About ${word}</a></p>`).join('')}`,
    '*': (request) => request.socket.destroy(),
  });
  onTestFinished(() => site.close());
  const folder = project();
  expect(await mapOf(folder, [site.url, '--workers', '1'])).toMatchObject({ code: 2, ended: 'stalled' });
  site.pages['*'] = page((at) => `<h1>On ${at}</h1><p>Nothing to do.</p>`);
  const { ended, gaps, pages } = await mapOf(folder, [site.url, '--resume', '--workers', '1']);
  expect([ended, pages.length, gaps.at(-1)]).toEqual([
    'complete',
    12,
    expect.stringContaining('/help stalled: 10 pages in a row'),
  ]);
});

test("a model's names and longer flows are taken only when code confirms them", async () => {
  const shop = await mappedShop({ sort: true });
  const server = await modelServer((asked) => {
    const listed = textOf(asked)
      .split('\n')
      .map((line) => JSON.parse(line) as { flow: number; name: string });
    const at = (name: string) => listed.find((each) => each.name.startsWith(name))!.flow;
    return says({
      names: [
        { flow: at('Create'), name: 'Stock a new tool' },
        { flow: at('Edit'), name: 'Visit example.com now' },
      ],
      longer: [
        { name: 'Sort, then delete a tool', flows: [at('Sort'), at('Delete')] },
        { name: 'Find, then edit a tool', flows: [at('Search'), at('Edit')] },
        { name: 'Invent a tool', flows: [at('Sort'), 99] },
      ],
    });
  });
  onTestFinished(() => server.close());
  const folder = project();
  const plain = await mapOf(folder, [shop.url, '--out', 'plain'], server.env);
  expect(server.log.asked).toEqual([]);
  const report = await mapOf(folder, [shop.url, '--model'], server.env);
  expect(namesOf(report)).toEqual(
    [...FLOWS.slice(1), 'Sort tools by name', 'Sort, then delete a tool', 'Stock a new tool'].sort(),
  );
  // The search leaves another row than the one that is edited.
  expect(report.dropped).toEqual([{ name: 'Find, then edit a tool', reason: expect.stringContaining('"Edit" is not there') }]);
  expect(idOf(report, 'Stock a new tool')).toBe(idOf(plain, 'Create a tool'));
  expect([plain.tokens.input, report.tokens.input > 0]).toEqual([0, true]);
});

test('an MCP client starts a map with no config, steers it and reads its flows', async () => {
  const shop = await mappedShop({}, { '/admin': '<h1>Admin</h1>' });
  const folder = project();
  const cwd = mkdtempSync(path.join(tmpdir(), 'parity-map-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [folder.cli, 'mcp'],
      cwd,
      env: process.env as Record<string, string>,
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) =>
    ((await client.callTool({ name, arguments: input })).content as { text: string }[])[0]!.text;
  expect(await call('map_status')).toContain('No map has been started');
  await call('map_start', { url: shop.url });
  expect(JSON.parse(await call('map_steer', { order: 'skip admin' }))).toEqual({ answer: 'Skipping "admin".' });
  const done = JSON.parse(await call('map_status', { wait: 50 })) as MapReport & { state: string };
  const ended = done.state === 'running' ? (JSON.parse(await call('map_status', { wait: 50 })) as typeof done) : done;
  expect([ended.state, namesOf(ended), ended.gaps]).toEqual(['complete', FLOWS, ['"admin" was skipped: /admin.']]);
});
