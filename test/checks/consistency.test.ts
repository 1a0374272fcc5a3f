import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { serve, type Pages } from '../support/site';
import { screen, TABLE, writesAmong } from '../support/small-apps';

/** One back end for both apps. */
function backEnd() {
  const tools = new Map([
    ['1', 'Anvil'],
    ['2', 'Bellows'],
  ]);
  let lastId = 100;
  const api: Pages['*'] = (request, response, body) => {
    const named = request.method === 'PUT' ? JSON.parse(body).id : '';
    const id = request.url!.split('/')[3] ?? String(request.method === 'POST' ? ++lastId : named);
    if (request.headers.authorization !== 'Bearer sample') return response.writeHead(401).end();
    if (request.method === 'DELETE') tools.delete(id);
    else if (request.method !== 'GET') tools.set(id, JSON.parse(body).name);
    const all = [...tools].map(([key, name]) => ({ id: Number(key), name })).sort((a, b) => (a.name < b.name ? -1 : 1));
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(id ? { id: Number(id), name: tools.get(id) } : all));
  };
  return { tools, api };
}

const page = (afterRename: string) =>
  screen(
    `${TABLE}<dialog><h2>Rename</h2><form><label>Name <input name="name"></label><button>Save</button></form></dialog>`,
    `const ask = (url, options) => fetch(url, { ...options, headers: { authorization: 'Bearer sample' } });
    const load = async () => ($('tbody').innerHTML = (await (await ask('/api/tools')).json())
      .map(({ id, name }) => '<tr><td>' + name + '</td><td><button onclick="edit(' + id + ')">Rename</button></td></tr>').join(''));
    const edit = (id) => { $('dialog').showModal(); $('form').onsubmit = async (event) => {
      event.preventDefault();
      if (!(await ask('/api/tools/' + id, { method: 'PUT', body: JSON.stringify({ name: $('input').value }) })).ok) return;
      $('dialog').close(); ${afterRename} }; };
    load();`,
  );
const kind = { path: '/api/tools', body: { name: '{mark}' } };
const records = { tool: { ...kind, remove: { method: 'DELETE' as const, path: '/api/tools/{id}' } } };
const options = { checks: ['behaviour', 'consistency'], only: 'fill+button:save' };
const HEALTHY = "say('Renamed'); load();";

test('a list that stays stale and a lost message, on records of the run alone, which are then removed', async () => {
  const { tools, api } = backEnd();
  const { outcome, requests } = await judgePair(
    { '/': page(HEALTHY), '*': api },
    { '/': page(''), '*': api },
    { ...options, records },
  );
  expect(outcome.sort()).toEqual([
    'error message-lost home/behaviour/button:rename+fill+button:save/then',
    'error stale-view home/consistency/button:rename+fill+button:save',
  ]);
  const writes = writesAmong([...requests.reference, ...requests.candidate]);
  expect(new Set(writes.map((write) => write.replace(/\/1\d\d$/, '/own')))).toEqual(
    new Set(['POST /api/tools', 'PUT /api/tools/own', 'DELETE /api/tools/own']),
  );
  expect([...tools.values()]).toEqual(['Anvil', 'Bellows']);
});

test.for([
  ['its own', 'id', 'pass'],
  ['another', '2', 'unobserved'],
])('a write to the list whose body names %s record', async ([, id, verdict]) => {
  const { tools, api } = backEnd();
  const html = page(HEALTHY).replace("'/api/tools/' + id", "'/api/tools'").replace('{ name: $', `{ id: ${id}, name: $`);
  const app = { '/': html, '*': api };
  const { checks } = await judgePair(app, app, { ...options, checks: ['consistency'], records });
  expect([checks.map((check) => check.verdict), [...tools.values()]]).toEqual([[verdict], ['Anvil', 'Bellows']]);
});

test('records that cannot be removed are left marked, and disturb no comparison', async () => {
  const { tools, api } = backEnd();
  const pair = [
    { '/': page(HEALTHY), '*': api },
    { '/': page("load(); say('It has its new name');"), '*': api },
  ] as const;
  const first = await judgePair(...pair, { ...options, records: { tool: kind } });
  expect([first.outcome, first.checks.map(({ verdict }) => verdict)]).toEqual([[], ['pass', 'pass', 'pass']]);
  expect([...tools.values()]).toEqual(['Anvil', 'Bellows', expect.stringMatching(/^0parity/), expect.stringMatching(/^0parity/)]);

  // The marked records now come first in the list, and are passed over.
  const again = await judgePair(...pair, { checks: ['behaviour'], only: 'rename+button:save' });
  expect([again.outcome, again.plan.units[0]!.checks.inventory]).toEqual([[], first.plan.units[0]!.checks.inventory]);
});

test('the run after a crash removes what the journal names, unless that id is now another record', async () => {
  const { tools, api } = backEnd();
  tools.set('50', '0parityabcde');
  const site = await serve({ '/': page(HEALTHY), '*': api }, 'old');
  const outDir = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  onTestFinished(async () => {
    await site.close();
    rmSync(outDir, { recursive: true });
  });
  mkdirSync(path.join(outDir, 'own-records'));
  for (const [mark, id] of [
    ['0parityabcde', '50'],
    ['0parityzzzzz', '2'],
  ])
    writeFileSync(
      path.join(outDir, 'own-records', `${mark}.json`),
      JSON.stringify({ schemaVersion: 1, url: site.url, kind: 'tool', id }),
    );

  const { outcome } = await judgePair(
    '',
    { '/': page(HEALTHY), '*': api },
    { checks: ['consistency'], records, outDir, reference: { url: site.url } },
  );
  expect([outcome, [...tools.values()], readdirSync(path.join(outDir, 'own-records'))]).toEqual([[], ['Anvil', 'Bellows'], []]);
});

test('a record that the server will not create is unobserved, with the place in the config', async () => {
  const { api } = backEnd();
  const refusing: Pages['*'] = (request, response, body) =>
    request.method === 'POST'
      ? response.writeHead(422).end('name is too short')
      : (api as (...all: unknown[]) => unknown)(request, response, body);
  const { checks } = await judgePair(
    { '/': page(HEALTHY), '*': refusing },
    { '/': page(HEALTHY), '*': refusing },
    { checks: ['consistency'], records },
  );
  expect(checks).toMatchObject([
    { verdict: 'unobserved', reason: expect.stringMatching(/422 \(name is too short\)\. Check records\.tool/) },
  ]);
});

test('a record is removed though its form leaves the page before the answer is read', async () => {
  const { tools, api } = backEnd();
  const app = {
    '/': screen(
      '<form><label>Name <input name="name"></label><button>Save</button></form>',
      `const ask = (options) => fetch('/api/tools', { ...options, headers: { authorization: 'Bearer sample' } });
      $('form').onsubmit = async (event) => {
        event.preventDefault();
        if ((await ask({ method: 'POST', body: JSON.stringify({ name: $('input').value }) })).ok) location = '/done';
      };
      ask();`,
    ),
    '/done': '<h1>Saved</h1><p>The tool is in the list.</p>',
    '*': api,
  };
  const { checks } = await judgePair(app, app, { checks: ['consistency'], records });
  expect([checks.map(({ verdict }) => verdict), [...tools.values()]]).toEqual([['pass'], ['Anvil', 'Bellows']]);
});

test.for([
  ['is gone', true, 'pass'],
  ['is still there', false, 'unobserved'],
] as const)('a removal that the server fails, of a record that %s', async ([, isGone, verdict]) => {
  const { tools, api } = backEnd();
  const failing: Pages['*'] = (request, response, body) => {
    if (request.method !== 'DELETE') return (api as (...all: unknown[]) => unknown)(request, response, body);
    if (isGone) tools.delete(request.url!.split('/')[3]!);
    return response.writeHead(500).end();
  };
  const app = { '/': page(HEALTHY), '*': failing };
  const { checks } = await judgePair(app, app, { ...options, checks: ['consistency'], records });
  expect(checks.map((check) => check.verdict)).toEqual([verdict]);
});

/** Lines in place of a table, so that a message which names the record counts among what the screen says of it. */
const inLines = (afterRename: string) =>
  page(afterRename)
    .replaceAll(TABLE, '<div id="tools"></div>')
    .replaceAll("$('tbody')", "$('#tools')")
    .replaceAll('<tr><td>', '<p>')
    .replaceAll('</td><td>', '')
    .replaceAll('</td></tr>', '</p>');
const NAMES_IT = "await load(); say('Renamed to ' + $('input').value);";
// Reading a page asks for its title, so the toast goes between one call into the page and the next.
const GOES_WHEN_READ = "Object.defineProperty(document, 'title', { get: () => (queueMicrotask(() => say('')), '') });";

test.for([
  ['names the record', "load(); say('Done');", NAMES_IT],
  ['goes just as the page is read', NAMES_IT, NAMES_IT + GOES_WHEN_READ],
  ['has faded and stays in the page', NAMES_IT, `${NAMES_IT} $('#note').style.opacity = 0;`],
] as const)('a view is not stale because of a toast that %s', async ([, old, rewritten]) => {
  const { api } = backEnd();
  const { checks } = await judgePair(
    { '/': inLines(old), '*': api },
    { '/': inLines(rewritten), '*': api },
    { ...options, checks: ['consistency'], records },
  );
  expect(checks.map((check) => check.verdict)).toEqual(['pass']);
});
