// A JHipster shop with a Vue and a React front end, by different authors, over one NestJS back end.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  await post('categories', { name: 'Parts', description: 'Spare parts' });
  // A page has 20 rows, so both lists that page get a second one.
  const names = ['Small', 'Large', 'Steel', 'Brass', 'Light'].flatMap((kind) => ['hammer', 'chisel', 'wrench', 'mallet', 'pliers'].map((tool) => `${kind} ${tool}`));
  for (const name of names.slice(0, 18)) {
    const login = name.toLowerCase().replace(' ', '-');
    await post('admin/users', { login, email: `${login}@example.com`, password: 'spare-login', activated: true, langKey: 'en', authorities: ['ROLE_USER'] });
  }
  for (const [at, name] of names.slice(0, 22).entries()) {
    const stock = { sku: `TOO-${100 + at}`, price: 12.5 + at, stock: 10 * (at + 1), status: 'ACTIVE' };
    products.push(await post('products', { name, ...stock, released: '2024-03-01', featured: at === 0, category }));
  }
  await post('reviews', { title: 'Well balanced', rating: 5, postedAt: '2024-04-02T10:00:00Z', product: products[0] });
}

/** `resets` is off for a checkout that does not know `reset`. */
export async function open(folder, { cache, self, port, resets = true }) {
  execFileSync(path.join(root, 'bench/pairs/jhipster-build.sh'), [cache], { stdio: ['ignore', 2, 2] });
  const runOf = (name) => path.join(cache, 'vue/server', `run-${name}`);
  if (self) {
    cpSync(runOf('vue'), runOf('copy'), { recursive: true });
    appendFileSync(path.join(runOf('copy'), 'dist/static/index.html'), '<!-- copy -->');
  }
  const start = async (run, client, at) => {
    const source = path.join(cache, client, 'client');
    await parity(folder, ['stamp', path.join(runOf(run), 'dist/static'), '--source', source]);
    // The generated server keeps its data in memory. Both get one file, as two front ends have one back end.
    const settings = path.join(runOf(run), 'dist/orm.config.js');
    writeFileSync(settings, readFileSync(settings, 'utf8').replace("':memory:'", 'process.env.SHOP_DATABASE'));
    const env = { BACKEND_ENV: 'test', NODE_SERVER_PORT: at, SHOP_DATABASE: path.join(folder, 'app.db') };
    const url = await serve(at, process.execPath, ['dist/main.js'], { cwd: runOf(run), env });
    return JSON.stringify({ url, source });
  };
  rmSync(path.join(folder, 'app.db'), { force: true });
  const reference = await start('vue', 'vue', port);
  const candidate = await (self ? start('copy', 'vue', port + 1) : start('react', 'react', port + 1));
  await seed(JSON.parse(reference).url);
  execFileSync('sqlite3', ['app.db', '.backup seed.db'], { cwd: folder });
  return `import { defineParity, type AdapterContext } from 'playwright-parity';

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
  survey: { paths: ['/account/reset/finish?key=1'] },
  ${resets ? `reset: 'sqlite3 -cmd ".timeout 5000" app.db ".restore seed.db"',` : ''}
});
`;
}
