import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { record } from '../../src/driver/probes/load';
import { sharedBrowser } from '../support/judge-pair';
import { appAt, lookAt } from '../support/look-at';
import { reply } from '../support/replies';
import { serve, type Pages } from '../support/site';

const page = (script: string, html = '') => `<h1>Orders</h1>${html}<script>
  const post = (url, body, method = 'POST') => fetch(url, { method, body: JSON.stringify(body) }).catch(() => {});
  ${script}</script>`;

/** Loads a site, and says which requests under /api reached it and which were held. */
async function load(pages: Pages, prefix = '') {
  const site = await serve({ '*': reply({}), ...pages });
  const app = { url: site.url + prefix };
  const config = resolveConfig({ reference: app, candidate: app, reads: ['/api/search'] }, tmpdir(), 'The config');
  const handle = { path: '/', viewport: 'desktop' as const, locale: 'en-US', openMenus: false };
  try {
    const { observation } = await record({ browser: await sharedBrowser(), config, side: 'reference', session: {} }, handle, {
      evidence: false,
    });
    const held = observation.calls.filter(({ outcome }) => outcome === 'held').map(({ method, path }) => `${method} ${path}`);
    return { reached: site.requests.filter((request) => request.includes('/api/')).sort(), held: held.sort(), observation };
  } finally {
    await site.close();
  }
}

describe('the write blocker', () => {
  test('holds every way of writing on load, records it, and keeps the page', async () => {
    const { reached, held, observation } = await load({
      '/': page(
        `
        post('/api/fetch', {}, 'PUT');
        const request = new XMLHttpRequest(); request.open('DELETE', '/api/xhr'); request.send();
        navigator.sendBeacon('/api/beacon', 'x');
        fetch(new Request('/api/keepalive', { method: 'POST', keepalive: true })).catch(() => {});
        fetch('/api/override?_method=DELETE').catch(() => {});
        new Worker('/worker.js');
        setTimeout(() => document.forms[0].submit(), 1000);`,
        '<form method="post" action="/api/form"></form>',
      ),
      '/worker.js': reply(`fetch('/api/worker', { method: 'POST' }).catch(() => {})`, { type: 'text/javascript' }),
    });
    expect(reached).toEqual([]);
    expect(held).toEqual([
      'DELETE /api/xhr',
      'GET /api/override',
      'POST /api/beacon',
      'POST /api/form',
      'POST /api/keepalive',
      'POST /api/worker',
      'PUT /api/fetch',
    ]);
    expect(observation.screen.headings).toEqual(['Orders']);
  });

  test('holds what a page sends as it is left or closed', async () => {
    const parting = `
      window.fetchLater?.('/api/later', { method: 'POST' });
      for (const type of ['beforeunload', 'pagehide', 'unload', 'visibilitychange']) addEventListener(type, () => {
        navigator.sendBeacon('/api/beacon/' + type);
        fetch('/api/keepalive/' + type, { method: 'POST', keepalive: true });
        const request = new XMLHttpRequest(); request.open('POST', '/api/xhr/' + type); request.send();
      });`;
    const { reached, observation } = await load({
      '/': page(`${parting} setTimeout(() => { location = '/next'; }, 100);`),
      '/next': page(
        `${parting} setTimeout(() => document.querySelector('iframe').remove(), 500);`,
        '<iframe src="/frame"></iframe>',
      ),
      '/frame': page(parting),
    });
    expect({ reached, landed: observation.landed }).toEqual({ reached: [], landed: '/next' });
  });

  test('offers no shared worker, whose writes could not be held', async () => {
    const { reached } = await load({
      '/': page(`window.SharedWorker ? new SharedWorker('/worker.js') : fetch('/api/done');`),
      '/worker.js': reply(`fetch('/api/shared', { method: 'POST' })`, { type: 'text/javascript' }),
    });
    expect(reached).toEqual(['GET /api/done']);
  });

  test('lets reads and session renewals through, and no write that resembles one', async () => {
    const { reached, held } = await load({
      '/': page(`
        post('/api/search', { word: 'shoes' });
        post('/api/auth/refresh');
        post('/api/refreshToken');
        post('/api/query', { query: 'query A { a(note: "mutation { b }") } mutation B { b }', operationName: 'A' });
        post('/api/authors/refresh');
        post('/api/token/7/refresh');
        post('/api/chosen', { query: 'query A { a } mutation B { b }', operationName: 'B' });
        post('/api/batch', [{ query: '{ a }' }, { query: 'mutation { b }' }]);
        post('/api/persisted', { operationName: 'Archive', extensions: { persistedQuery: { sha256Hash: 'a' } } });
        post('/api/saved-searches', { name: 'Mine', query: '{ a }' });
        post('/api/filters', { query: '{ a }' }, 'PUT');
        post('/api/sql', { query: 'DELETE FROM orders' });`),
    });
    expect(reached).toEqual(['POST /api/auth/refresh', 'POST /api/query', 'POST /api/refreshToken', 'POST /api/search']);
    expect([...new Set(held)]).toEqual([
      'POST /api/authors/refresh',
      'POST /api/batch',
      'POST /api/chosen',
      'POST /api/persisted',
      'POST /api/saved-searches',
      'POST /api/sql',
      'POST /api/token/7/refresh',
      'PUT /api/filters',
    ]);
  });

  test("lets Socket.IO's handshake and heartbeat through, and none of its events", async () => {
    const { reached, held } = await load({
      '/': page(`
        const send = (name, body, query = 'EIO=4&') => fetch('/api/' + name + '?' + query + 'transport=polling', { method: 'POST', body }).catch(() => {});
        send('join', '40'); send('join-as', '40/admin,{"token":"a"}'); send('pong', '3');
        send('event', '42["remove",7]'); send('batch', '40\\x1e42["remove",7]'); send('other', '40', '');`),
    });
    expect(reached.map((request) => request.replace(/\?.*/, ''))).toEqual([
      'POST /api/join-as',
      'POST /api/join',
      'POST /api/pong',
    ]);
    expect(held).toEqual(['POST /api/batch', 'POST /api/event', 'POST /api/other']);
  });

  test('records calls without the path prefix of the app, and takes reads under it', async () => {
    const { reached, observation } = await load(
      { '/shop/': page(`fetch('api/orders?back=' + location.href).then(() => post('api/search', {}));`) },
      '/shop/',
    );
    expect(reached.map((request) => request.replace(/\?.*/, ''))).toEqual(['GET /shop/api/orders', 'POST /shop/api/search']);
    expect(
      observation.calls.filter(({ kind }) => kind === 'data').map(({ path, params, write }) => ({ path, params, write })),
    ).toEqual([
      { path: '/api/orders', params: { back: '/' }, write: false },
      { path: '/api/search', params: {}, write: false },
    ]);
  });
});

test('what speculation rules name is not fetched past the blocker', async () => {
  const rules = JSON.stringify({ prefetch: [{ urls: ['/orders/7/delete'] }] });
  const site = await serve({
    '/': `<h1>Orders</h1><script type="speculationrules">${rules}</script><img src="/slow">`,
    '/slow': reply({}, { after: 500 }),
  });
  await lookAt(await appAt(site.url)).finally(() => site.close());
  expect(site.requests.filter((line) => line.includes('/orders'))).toEqual([]);
});
