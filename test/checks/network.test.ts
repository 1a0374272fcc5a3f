import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { reply, silence } from '../support/replies';
import { serve, type Handler, type Pages } from '../support/site';

const HELPERS = `
  const get = (url, init) => fetch(url, init).then((response) => response.text(), () => '');
  const post = (url, body) => get(url, { method: 'POST', body: JSON.stringify(body) });`;
const page = (script: string, html = '') =>
  `<main><h1>Orders</h1><p>None yet</p>${html}</main><script>${HELPERS}(async () => { ${script} })()</script>`;
const app = (script: string, pages: Pages = {}, html = ''): Pages => ({ '/': page(script, html), '*': reply([]), ...pages });
const status = (code: number) => reply({}, { status: code });
const echo: Handler = (request, ...rest) => reply([request.url])(request, ...rest);

async function network(reference: Pages, candidate: Pages, options = {}) {
  const { outcome, notes } = await judgePair(reference, candidate, { only: '/network/', ...options });
  const short = (lines: string[]) => lines.map((line) => line.replace(/\S+\/network\//, '')).sort();
  return { outcome: short(outcome), notes: short(notes) };
}

describe('network catches', () => {
  test('calls that are gone or ask for something else', async () => {
    const daysAgo = (days: number) => `new Date(Date.now() - ${days} * 864e5).toISOString()`;
    expect(
      await network(
        app(
          `get('/api/assets/mine'); get('/api/search'); get('/api/orders?open=true'); get('/api/users?size=20');
        get('/api/notes'); get('/api/shops/1'); get('/api/rows?sort=name&sort=id'); get('/api/routes?transport=air');
        get('/api/sales?from=' + ${daysAgo(30)}); get('/api/rates?timestamp=1600000000'); get('/api/feed?nonce=' + crypto.randomUUID());`,
          { '/api/notes': echo, '/api/search': reply(['found']), '/api/assets/mine': reply(['laptop']) },
        ),
        app(
          `post('/api/search'); get('/api/orders'); get('/api/users?size=10');
        get('/api/notes?mine=true'); get('/api/shops/2'); get('/api/rows?sort=id&sort=name'); get('/api/routes?transport=sea');
        get('/api/sales?from=' + ${daysAgo(7)}); get('/api/rates?timestamp=1700000000'); get('/api/feed');`,
          { '/api/notes': echo },
        ),
        { reads: ['/api/search'] },
      ),
    ).toEqual({
      outcome: [
        'error request-changed get:/api/feed',
        'error request-changed get:/api/notes',
        'error request-changed get:/api/orders',
        'error request-changed get:/api/rates',
        'error request-changed get:/api/routes',
        'error request-changed get:/api/rows',
        'error request-changed get:/api/sales',
        'error request-changed get:/api/search',
        'error request-changed get:/api/shops/:id',
        'error request-changed get:/api/users',
        'error request-missing get:/api/assets/mine',
      ],
      notes: ['request-added post:/api/search'],
    });
  });

  test('calls and assets that fail, and tells them from failures that the reference shares', async () => {
    const calls = `get('/api/orders'); get('/api/items/1'); get('/api/items/2'); get('/api/account'); get('/api/flags'); get('/api/stock');`;
    const failing = { '/api/items/1': status(404), '/api/account': status(401), '/api/stock': status(500) };
    const dropped: Handler = (request) => request.socket.destroy();
    expect(
      (
        await network(
          app(calls, { ...failing, '/api/flags': status(404) }),
          app(
            `${calls} get('/api/extra');`,
            {
              ...failing,
              '/api/orders': status(500),
              '/api/items/2': status(404),
              '/api/flags': status(500),
              '/api/extra': dropped,
              '/theme.css': status(404),
              '/logo.png': page(''),
              '/splash.css': page(''),
            },
            '<link rel="stylesheet" href="/theme.css"><link rel="stylesheet" href="/splash.css"><img src="/logo.png" alt="">',
          ),
        )
      ).outcome,
    ).toEqual([
      'blocked get:/api/stock',
      'error request-failed get:/api/extra',
      'error request-failed get:/api/flags',
      'error request-failed get:/api/items/:id',
      'error request-failed get:/api/orders',
      'error request-failed get:/logo.png',
      'error request-failed get:/theme.css',
      'shared request-failed get:/api/account',
      'warning request-failed get:/splash.css',
    ]);
  });

  test('a changed GraphQL operation, however operations are named, written and batched', async () => {
    const answers: Handler = (request, response, body) => {
      const answer = ({ query }: { query: string }) =>
        query.includes('typo') ? { errors: [{ message: 'No such field' }] } : { data: {} };
      const asked = JSON.parse(body);
      reply(Array.isArray(asked) ? asked.map(answer) : answer(asked))(request, response, body);
    };
    const operations = (...bodies: object[]) => JSON.stringify(bodies);
    expect(
      await network(
        app(
          `${operations(
            { query: 'query Orders($n: Int) { orders(first: $n) { id } }', variables: { n: 20 } },
            { query: 'query Users { users(filter: { archived: false }) { id } }' },
            { query: 'query Stock { stock { id } }' },
            { query: '{ notes { id } }' },
          )}.forEach((body) => post('/graphql', body));`,
          { '/graphql': answers },
        ),
        app(
          `post('/graphql', ${operations(
            { query: 'fragment Row on Order { id } # mutation { no }\n query ListOrders { rows: orders(first: 20) { ...Row } }' },
            { query: 'query Users { users(filter: { archived: true }) { id } }' },
            { query: 'query Stock { stock { typo } }' },
          )});`,
          { '/graphql': answers },
        ),
      ),
    ).toEqual({
      outcome: [
        'error request-changed post:/graphql#Users',
        'error request-failed post:/graphql#Stock',
        'error request-missing post:/graphql#notes',
      ],
      notes: [],
    });
  });

  test('a doubled write, and does not pass a call whose answer it never saw', async () => {
    const pages = { '/api/report': silence };
    expect(
      (
        await network(
          app(`post('/api/visits', {}); post('/api/seen', {}); get('/api/report');`, pages),
          app(
            `post('/api/visits', {}); post('/api/visits', {}); get('/api/report');
        await post('/api/seen', {}); setTimeout(() => post('/api/seen', {}), 1000);`,
            pages,
          ),
          { timeouts: { load: 8000 } },
        )
      ).outcome,
    ).toEqual(['error request-doubled post:/api/visits', 'unobserved get:/api/report', 'unobserved post:/api/seen']);
  });
});

describe('network stays quiet on', () => {
  test('noise, order, repeats, retries, redirects, polls and probes', async () => {
    const noisy = `get('/api/feed?trace=' + crypto.randomUUID() + '&until=' + new Date().toISOString() + '&back=' + location.href);
      get('/api/carts/' + crypto.randomUUID());
      const form = new FormData(); form.append('word', 'shoes'); get('/api/find', { method: 'POST', body: form });`;
    const moved: Handler = (_request, response) => response.writeHead(302, { location: '/api/shops' }).end();
    const needsToken: Handler = (request, ...rest) => status(request.headers['x-renewed'] ? 200 : 401)(request, ...rest);
    expect(
      await network(
        app(
          `${noisy} get('/api/orders?a=1&b=2&tag=x&tag=y&q=&_=' + Date.now()); get('/api/users?filter={"a":1,"b":2}');
        get('/api/probe'); get('/api/stores'); get('/api/me'); get('/api/notes'); get('/api/staff/7'); get('/i18n/en.json');
        for (const cursor of [0, 1, 2]) await get('/api/changes?cursor=' + cursor);`,
          { '/api/probe': status(404), '/api/stores': moved },
        ),
        app(
          `${noisy} for (const _ of 'ab') get('/api/orders?tag=y&tag=x&b=2&a=1&v=' + Math.random()); get('/api/users?filter={"b":2,"a":1}');
        get('/api/shops'); get('/api/notes?page=1'); get('/api/people/7'); get('/api/changes?cursor=0');
        await get('/api/me'); await post('/auth/refresh'); get('/api/me', { headers: { 'x-renewed': '1' } });`,
          { '/api/me': needsToken },
        ),
        { reads: ['/api/find'], renamedEndpoints: { '/api/staff/:id': '/api/people/:key' } },
      ),
    ).toEqual({ outcome: [], notes: ['request-added post:/auth/refresh', 'request-changed get:/api/notes'] });
  });

  test('an API on another port, a long poll, and calls that a service worker would have answered', async () => {
    const api = await serve({ '/api/orders': reply([]) });
    const worker = reply(`onfetch = (event) => event.respondWith(new Response('[]'))`, { type: 'text/javascript' });
    const news: Handler = (request, ...rest) => (request.url!.endsWith('=0') ? reply([]) : silence)(request, ...rest);
    const result = await network(
      app(`get('/api/orders'); get('/api/users');`),
      app(
        `await navigator.serviceWorker.register('/worker.js'); get('${api.url}/api/orders'); get('/api/users');
        for (let n = 0; ; n++) await get('/api/news?since=' + n);`,
        { '/worker.js': worker, '/api/news': news },
      ),
    ).finally(() => api.close());
    expect(result).toEqual({ outcome: [], notes: ['request-added get:/api/news'] });
    expect(api.requests).toContain('GET /api/orders');
  });
});

test('follows an API under a new prefix only where a read proves the move', async () => {
  const asking = (prefix: string, orders: unknown) =>
    app(`get('${prefix}/orders'); get('${prefix}/now');`, { [`${prefix}/orders`]: reply(orders), [`${prefix}/now`]: echo });
  expect(await network(asking('', ['Anvil']), asking('/api/v2', ['Anvil']))).toEqual({
    outcome: ['warning request-moved get:/now'],
    notes: ['request-moved get:/orders'],
  });
  expect((await network(asking('', ['Anvil']), asking('/api/v2', ['Rope']))).outcome).toEqual([
    'warning request-moved get:/now',
    'warning request-moved get:/orders',
  ]);
  const stray = app("get('/api/v2/orders'); get('/now');", { '/api/v2/orders': reply(['Rope']), '/now': echo });
  expect((await network(asking('', ['Anvil']), stray)).outcome).toEqual(['error request-changed get:/orders']);
  const forgotten = app("get('/orders'); get('/now');", { '*': '<main>The catch-all page</main>' });
  // Both requests lost the same prefix, which is one finding.
  expect((await network(asking('/api', ['Anvil']), forgotten)).outcome).toEqual(['error request-changed get:/api/orders']);
});
