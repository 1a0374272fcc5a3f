// A JHipster shop with a Vue and a React front end, by different authors, over one NestJS back end.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import path from 'node:path';
import { parity, root, serve } from './processes.mjs';

export { labels } from './jhipster-labels.mjs';


export async function seed(url) {
  let token;
  const post = async (to, body) => {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${url}/api/${to}`, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`POST ${to} was answered with ${response.status}: ${await response.text()}`);
    return response.json();
  };
  token = (await post('authenticate', { username: 'admin', password: 'admin' })).id_token;
  const category = await post('categories', { name: 'Tools', description: 'Hand tools' });
  const products = [];
  for (const [at, name] of ['Hammer', 'Chisel', 'Wrench', 'Mallet', 'Pliers'].entries()) {
    const stock = { sku: `TOO-10${at}`, price: 12.5 + at, stock: 10 * (at + 1), status: 'ACTIVE' };
    products.push(await post('products', { name, ...stock, released: '2024-03-01', featured: at === 0, category }));
  }
  await post('reviews', { title: 'Well balanced', rating: 5, postedAt: '2024-04-02T10:00:00Z', product: products[0] });
}

export async function open(folder, { cache, self, port }) {
  execFileSync(path.join(root, 'bench/pairs/jhipster-build.sh'), [cache], { stdio: ['ignore', 2, 2] });
  const runOf = (name) => path.join(cache, 'vue/server', `run-${name}`);
  if (self) {
    cpSync(runOf('vue'), runOf('copy'), { recursive: true });
    appendFileSync(path.join(runOf('copy'), 'dist/static/index.html'), '<!-- copy -->');
  }
  const start = async (run, client, at) => {
    const source = path.join(cache, client, 'client');
    await parity(folder, ['stamp', path.join(runOf(run), 'dist/static'), '--source', source]);
    const url = await serve(at, process.execPath, ['dist/main.js'], { cwd: runOf(run), env: { BACKEND_ENV: 'test', NODE_SERVER_PORT: at } });
    await seed(url);
    return JSON.stringify({ url, source });
  };
  const [reference, candidate] = await Promise.all([start('vue', 'vue', port), self ? start('copy', 'vue', port + 1) : start('react', 'react', port + 1)]);
  return `import { defineParity, type AdapterContext } from 'playwright-parity';

const record = (path: string, body: object) => ({ path, body, remove: { method: 'DELETE', path: path + '/{id}' } });
const product = { sku: 'OWN-001', price: 5, stock: 3, status: 'ACTIVE', released: '2024-03-01', category: { id: 1 } };
const login = (name: string) => ({ username: name, password: name });
const userOf = async ({ request, headers, login }: AdapterContext) =>
  (await (await request.get('/api/admin/users', { headers })).json()).find((user: { login: string }) => user.login === login);

export default defineParity({
  reference: ${reference},
  candidate: ${candidate},
  backend: [${JSON.stringify(path.join(cache, 'vue/server/src'))}],
  logins: ['admin', 'user'].map(login),
  access: {
    login: login('system'),
    adapter: {
      read: async (context) => ({ permissions: (await userOf(context)).authorities }),
      write: async ({ permissions: authorities }, context) =>
        context.request.put('/api/admin/users', { headers: context.headers, data: { ...(await userOf(context)), authorities } }),
    },
  },
  reads: ['/category/*/delete', '/product/*/delete', '/review/*/delete'],
  records: {
    user: { ...record('/api/admin/users', { login: '{mark}', email: '{mark}@example.com', activated: true, authorities: ['ROLE_USER'] }), id: 'login' },
    category: record('/api/categories', { name: '{mark}', description: 'Spare' }),
    product: record('/api/products', { name: '{mark}', ...product }),
    review: record('/api/reviews', { title: '{mark}', rating: 3, postedAt: '2024-04-02T10:00:00Z', product: { id: 1 } }),
  },
});
`;
}
