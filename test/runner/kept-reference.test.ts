import { describe, expect, test } from 'vitest';
import { pageOf, staticShop } from '../support/static-shop';

const SERVER = `const fs = require('node:fs');
const [folder, port] = process.argv.slice(2);
const page = fs.readFileSync(folder + '/home.html');
require('node:http').createServer(({ url, headers }, response) => {
  if (/Chrome/.test(headers['user-agent']) && headers['sec-fetch-dest'] === 'document') fs.appendFileSync('loads.log', folder + '\\n');
  const isData = url === '/api/orders';
  response.writeHead(isData || url === '/' ? 200 : 404, { 'content-type': isData ? 'application/json' : 'text/html' });
  response.end(isData ? fs.readFileSync('orders.json') : page);
}).listen(port, '127.0.0.1');`;

const home = (app: string, onPin = `note.textContent = 'Pinned'`) =>
  pageOf(
    app,
    'Orders',
    `<ul></ul><button onclick="${onPin}">Pin</button><p id="note" role="status"></p><script>
      fetch('/api/orders').then((answer) => answer.json()).then((orders) => {
        document.querySelector('ul').innerHTML = orders.map(({ name }) => '<li>' + name + '</li>').join('');
      })</script>`,
  );

describe('after an edit to the candidate', { sequential: true }, async () => {
  const shop = await staticShop([]);
  shop.writeAll({
    'server.cjs': SERVER,
    'old/home.html': home('old'),
    'new/home.html': home('new'),
    'orders.json': '[{"name":"Anvil"}]',
  });
  const run = async (candidate: string) => {
    shop.writeAll({ 'new/home.html': candidate, 'loads.log': '' });
    const { findings } = JSON.parse((await shop.parity(['run', '--json', 'home/behaviour', 'home/content'])).stdout);
    const loads = shop
      .read('loads.log')
      .split('\n')
      .filter((app) => app === 'old').length;
    return { found: findings.map(({ kind }: { kind: string }) => kind), loads };
  };

  test('the reference is not driven at all', async () => {
    expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
    expect((await run(home('new'))).found).toEqual([]);
    expect(await run(home('edited'))).toEqual({ found: [], loads: 0 });
  });

  test('but once to confirm a failure', async () => {
    expect(await run(home('broken', ''))).toEqual({ found: ['silent'], loads: 1 });
  });

  test('and anew when the data has changed', async () => {
    shop.write('orders.json', '[{"name":"Anvil"},{"name":"Bellows"}]');
    expect(await run(home('mended'))).toEqual({ found: [], loads: expect.toSatisfy((loads) => loads > 1) });
  });
});
