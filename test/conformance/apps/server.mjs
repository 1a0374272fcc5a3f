import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from './build.mjs';
import { REGRESSIONS, SHIFT_REGRESSIONS } from './shared/regressions.mjs';
import { orderNumber, seed } from './shared/seed.mjs';
import { TEXTS } from './shared/texts.mjs';

export { REGRESSIONS };
export const LANGUAGES = Object.keys(TEXTS);

const TYPES = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
};

function html(language, regressions, assets) {
  const direction = language === 'ar' ? 'rtl' : 'ltr';
  const styles = [`${direction}.css`, 'app.css'].filter((name) => assets.has(`/assets/${name}`));
  return `<!doctype html>
<html lang="${language}" dir="${direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TEXTS[language].orders}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; font-family: sans-serif; }</style>
${styles.map((name) => `<link rel="stylesheet" href="/assets/${name}">`).join('\n')}
<script id="regressions" type="application/json">${JSON.stringify(regressions)}</script>
<script type="module" src="/assets/app.js"></script>
</head>
<body><div id="app"></div></body>
</html>`;
}

/** Returns the in-memory API, whose `answer` gives a status and a JSON body. */
function createApi(t) {
  let orders;
  let nextId;
  let shift;
  function reset() {
    shift = {
      title: 'Early shift',
      start: '07:15',
      from: '2024-03-04',
      to: '2024-03-08',
      rights: ['count'],
      notes: 'Open the side gate first',
    };
    orders = seed();
    nextId = orders.length + 1;
  }
  reset();

  function list(parameters) {
    const { q = '', status, sort, order, page = 1, pageSize = 10 } = Object.fromEntries(parameters);
    const found = orders.filter(
      (row) => `${row.number} ${row.customer}`.toLowerCase().includes(q.toLowerCase()) && (!status || row.status === status),
    );
    if (sort === 'amount') found.sort((a, b) => (a.amount - b.amount) * (order === 'desc' ? -1 : 1));
    return [200, { items: found.slice((page - 1) * pageSize, page * pageSize), total: found.length }];
  }

  function save(existing, body) {
    if (typeof body?.customer !== 'string' || !body.customer.trim()) return [422, { message: t.customerRequired }];
    if (body.amount < 0 || body.amount > 100_000) return [422, { message: t.server.amountRange }];
    const id = existing?.id ?? nextId++;
    const order = { ...body, id, number: orderNumber(id) };
    // A new order comes first, so that it shows on the first page.
    orders = existing ? orders.map((row) => (row === existing ? order : row)) : [order, ...orders];
    return [existing ? 200 : 201, order];
  }

  function answer(method, url, body) {
    const route = `${method} ${url.pathname}`;
    if (route === 'POST /__reset') {
      reset();
      return [200, {}];
    }
    if (route === 'GET /api/shift') return [200, shift];
    if (route === 'PUT /api/shift') return [200, (shift = body)];
    if (route === 'GET /api/orders') return list(url.searchParams);
    if (route === 'POST /api/orders') return save(undefined, body);
    if (route === 'GET /api/summary')
      return [200, { count: orders.length, total: orders.reduce((sum, row) => sum + row.amount, 0) }];
    if (route === 'POST /api/orders/archive-paid') {
      const before = orders.length;
      orders = orders.filter((row) => row.status !== 'paid');
      return [200, { archived: before - orders.length }];
    }
    const order = orders.find((row) => url.pathname === `/api/orders/${row.id}`);
    if (order && method === 'GET') return [200, order];
    if (order && method === 'PUT') return save(order, body);
    if (order && method === 'DELETE') {
      if (order.status === 'paid') return [409, { message: t.server.paid }];
      orders = orders.filter((row) => row !== order);
      return [200, { id: order.id }];
    }
    return [404, { message: t.server.notFound }];
  }

  return { reset, answer };
}

/** Serves one app with an API of its own, and builds the app first if its bundle is out of date. */
export async function serve({ library, screen = 'orders', language = 'en', regressions = [], port = 0 }) {
  if (!LANGUAGES.includes(language)) throw new Error(`Unknown language "${language}". Use one of: ${LANGUAGES.join(', ')}.`);
  const known = screen === 'shift' ? SHIFT_REGRESSIONS : REGRESSIONS;
  const unknown = regressions.find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) throw new Error(`Unknown regression "${unknown}". Use any of: ${Object.keys(known).join(', ')}.`);

  const folder = await build(library, screen);
  const assets = new Map();
  for (const name of await readdir(folder)) assets.set(`/assets/${name}`, await readFile(path.join(folder, name)));
  const page = html(language, regressions, assets);
  const api = createApi(TEXTS[language]);

  const server = createServer(async (request, response) => {
    const send = (status, type, body) => response.writeHead(status, { 'content-type': type }).end(body);
    try {
      const url = new URL(request.url, 'http://127.0.0.1');
      if (url.pathname === '/') return response.writeHead(302, { location: `/${screen}` }).end();
      if (url.pathname === `/${screen}`) return send(200, 'text/html; charset=utf-8', page);
      if (assets.has(url.pathname))
        return send(200, TYPES[path.extname(url.pathname)] ?? 'application/octet-stream', assets.get(url.pathname));
      const [status, body] = api.answer(request.method, url, JSON.parse((await text(request)) || 'null'));
      send(status, 'application/json', JSON.stringify(body));
    } catch (error) {
      send(400, 'application/json', JSON.stringify({ message: error.message }));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    reset: api.reset,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [library, language, port = 0, ...regressions] = process.argv.slice(2);
  serve({ library, language, regressions, port: Number(port) }).then(({ url }) => console.log(url));
}
