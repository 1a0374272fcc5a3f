import type { Pages } from './site';

/** A screen whose script can use `$`, `send`, `say` and `show`. */
export const screen = (body: string, script = '') => `<main><h1>Orders</h1>${body}<p role="status" id="note"></p></main><script>
const $ = (selector) => document.querySelector(selector);
const say = (text) => ($('#note').textContent = text);
const send = (method, url, body) => fetch(url, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
const show = (names) => ($('tbody').innerHTML = names.map((name) => '<tr><td>' + name + '</td><td>Open</td></tr>').join(''));
${script}</script>`;

export const TABLE = '<table><thead><tr><th>Name</th><th>State</th></tr></thead><tbody></tbody></table>';
export const NAMES = ['Anvil', 'Bellows', 'Chisel', 'Dowel'];

/** Two rows a page, searched by `q`. */
export const LISTING: Pages = {
  '/api/orders': (request, response) => {
    const query = new URL(request.url!, 'http://site').searchParams;
    const found = NAMES.filter((name) => name.includes(query.get('q') ?? ''));
    const from = 2 * (Number(query.get('page') ?? 1) - 1);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(found.slice(from, from + 2)));
  },
};

export const writesAmong = (requests: string[]) => requests.filter((request) => !request.startsWith('GET '));
