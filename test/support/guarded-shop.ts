import { afterAll } from 'vitest';
import type { Report } from '../../src/model/report';
import { PLAYWRIGHT_CONFIG, project } from './project';
import { serve, type Handler, type Site } from './site';

export const ALL = ['order:close', 'order:create', 'order:view'];
export const PASSWORD = 'open-sesame-41';

/** What a rewrite may get wrong. */
interface Faults {
  /** The permission that its Close button asks for. */
  closeNeeds?: string;
  unguarded?: boolean;
  servesClose?: boolean;
  leaks?: boolean;
  /** It shows the margin to those who may not close an order. */
  showsMargin?: boolean;
  /** A login that it turns away, whatever its permissions. */
  turnsAway?: string;
}

const page = (
  app: string,
  { closeNeeds = 'order:close', unguarded = false, turnsAway = '', showsMargin = false }: Faults,
) => `<!doctype html><!-- ${app} --><main></main><script type="module">
  const main = document.querySelector('main');
  const get = async (url) => (await fetch(url)).json();
  const { username, permissions } = await get('/api/session');
  const [, , id] = location.pathname.split('/');
  const close = (order) => permissions.includes('${closeNeeds}') ? '<button onclick="fetch(\\'/api/orders/' + order.id + '/close\\', { method: \\'POST\\' })">Close</button>' : '';
  const margin = (cell) => (permissions.includes('order:close') || ${showsMargin} ? cell : '');
  if (!username) main.innerHTML = '<h1>Sign in</h1><form method="post" action="/api/session"><input name="username" aria-label="Username"><input type="password" name="password" aria-label="Password"><button>Sign in</button></form>';
  else if (username === '${turnsAway}' || (!permissions.includes('order:view') && !${unguarded})) main.innerHTML = '<h1>${app === 'old' ? 'Access denied' : 'Ask your manager for permission'}</h1>';
  else if (id) main.innerHTML = '<h1>Order</h1><p>' + ((await get('/api/orders/' + id)).name ?? 'Not found') + '</p>';
  else main.innerHTML = '<h1>Orders</h1><table><thead><tr><th>Name</th><th>Action</th>' + margin('<th>Margin</th>') + '</tr></thead><tbody>' + ((await get('/api/orders')).items ?? [])
    .map((order) => '<tr><td><a href="/orders/' + order.id + '">' + (order.name || 'No name') + '</a></td><td>' + close(order) + '</td>' + margin('<td>Slim</td>') + '</tr>').join('') + '</tbody></table>';
</script>`;

const inventory = ({ closeNeeds = 'order:close', unguarded = false }: Faults) => {
  const gate = unguarded ? undefined : 'permission:order:view';
  const routes = ['/', '/orders/:id'].map((path, at) => ({ path, kind: 'page', file: 'app.html', line: at + 1, gate }));
  const close = {
    kind: 'button',
    label: 'Close',
    file: 'app.html',
    line: 5,
    routes: ['/'],
    gate: { and: [gate ?? true, `permission:${closeNeeds}`] },
  };
  return JSON.stringify({ routes, controls: [close] });
};

const ADAPTER = `{
  read: async ({ request }) => ({ permissions: await (await request.get('/api/rights')).json() }),
  write: ({ permissions }, { request }) => request.put('/api/rights', { data: permissions }),
}`;

const sites: Site[] = [];
afterAll(() => Promise.all(sites.map((site) => site.close())));

/** Two front ends over one back end with permissions and branches, and a user's project that points at them. */
export async function guardedShop({ hasAdapter = true } = {}) {
  const order = (id: number, name: string, branchId: number) => ({ id, name, branchId, closed: false });
  const state = {
    faults: {} as Faults,
    /** Called on each change of rights. Returning false leaves them as they are. */
    onSwitch: (() => true) as (permissions: string[]) => boolean,
    users: {
      importer: { permissions: ALL, branches: [3] },
      chief: { permissions: ALL, branches: [1, 2] },
      clerk: { permissions: ['order:view'], branches: [1] },
      tester: { permissions: ALL, branches: [1, 2] },
    } as Record<string, { permissions: string[]; branches: number[] }>,
    orders: [
      order(11, '', 1),
      order(12, 'Anvil', 1),
      order(13, 'Bellows', 2),
      ...[21, 22, 23, 24, 25].map((id) => order(id, '', 3)),
    ],
    writes: [] as string[],
  };
  let lastId = 100;
  const handler =
    (app: string): Handler =>
    (request, response, body) => {
      const faults = app === 'new' ? state.faults : {};
      const reply = (status: number, value: unknown = {}) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
      const [, api, collection, id, verb] = request.url!.split('/');
      const username = /who=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
      const user = state.users[username ?? ''];
      const { method } = request;
      if (api !== 'api') return response.writeHead(200, { 'content-type': 'text/html' }).end(page(app, faults));
      if (collection === 'session' && method === 'POST')
        return response.writeHead(302, { location: '/', 'set-cookie': `who=${new URLSearchParams(body).get('username')}` }).end();
      if (collection === 'session') return reply(200, { username, permissions: user?.permissions ?? [] });
      if (!user) return reply(401);
      if (collection === 'rights') {
        if (method === 'PUT' && state.onSwitch(JSON.parse(body))) state.users.tester!.permissions = JSON.parse(body);
        return reply(200, state.users.tester!.permissions);
      }
      if (method !== 'GET') state.writes.push(`${method} ${request.url}`);
      const needs = verb ? 'order:close' : method === 'GET' ? 'order:view' : 'order:create';
      // A refusal that only its body tells.
      if (!user.permissions.includes(needs) && !(verb && faults.servesClose))
        return reply(app === 'new' ? 200 : 403, { error: 'Not allowed' });
      const own = state.orders.filter(({ branchId }) => user.branches.includes(branchId));
      if (!id && method === 'GET') return reply(200, { items: own, total: own.length });
      if (!id) return reply(200, state.orders[state.orders.push(order(++lastId, JSON.parse(body).name, 1)) - 1]);
      const found = (faults.leaks ? state.orders : own).find((each) => each.id === Number(id));
      if (found && verb && method === 'POST') found.closed = true;
      if (method === 'DELETE') state.orders = state.orders.filter((each) => each !== found);
      return reply(found ? 200 : 404, found);
    };
  const [old, rewritten] = [await serve({ '*': handler('old') }), await serve({ '*': handler('new') })];
  sites.push(old, rewritten);
  const login = (username: string) => JSON.stringify({ username, password: PASSWORD });
  const shop = project({
    'playwright.config.ts': PLAYWRIGHT_CONFIG,
    'old/app.json': inventory({}),
    'new/app.json': inventory({}),
    'parity.config.ts': `import { defineParity } from 'playwright-parity';
      export default defineParity({
        reference: { url: '${old.url}', source: 'old' },
        candidate: { url: '${rewritten.url}', source: 'new' },
        source: { inventory: { reference: 'old/app.json', candidate: 'new/app.json' } },
        logins: [${['importer', 'chief', 'clerk'].map(login)}],
        ...(process.env.FORCED && { login: ${login('importer')} }),
        access: ${hasAdapter ? `{ login: ${login('tester')}, adapter: ${ADAPTER} }` : '{}'},
        records: { order: { path: '/api/orders', body: { name: '{mark}' }, remove: { method: 'DELETE', path: '/api/orders/{id}' } } },
      });`,
  });
  return {
    ...shop,
    state,
    plant(faults: Faults) {
      state.faults = faults;
      shop.write('new/app.json', inventory(faults));
    },
    async run(names: string[], env = {}) {
      const { stdout, stderr } = await shop.parity(['run', '--json', ...names], env);
      const report: Report = JSON.parse(stdout || JSON.stringify(stderr));
      const checks = report.units.flatMap((unit) => unit.checks);
      const fresh = checks.filter(({ at, stale, id }) => at && !stale && names.some((name) => id.startsWith(name)));
      return { report, stderr, checks, verdicts: fresh.map(({ verdict, id }) => `${verdict} ${id}`) };
    },
  };
}
