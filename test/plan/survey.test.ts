import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import type { Pages } from '../support/site';

const frame = (nav: string, body: string) => `<nav>${nav}<a href="/logout">Sign out</a></nav><main>${body}</main>`;
const rows = (link: (name: string) => string) =>
  `<h1>Staff</h1><table><thead><tr><th>Name</th></tr></thead><tbody>${['ash', 'bay'].map((name) => `<tr><td>${link(name)}</td></tr>`).join('')}</tbody></table>`;
const person = '<h1>Profile</h1><dl><dt>Desk</dt><dd>North wing</dd></dl><button>Print</button>';
const form = '<h1>New starter</h1><label>Full name <input></label>';

const oldNav = '<a href="/staff">Staff</a>';
const reference = {
  '/': '<script>location.replace("/staff")</script>',
  '/staff': frame(
    oldNav,
    `${rows((name) => `<a href="/staff/${name}/view">${name}</a>`)}<button onclick="location = '/staff/new'">Add person</button>
    <button onclick="fetch('/api/sync', { method: 'POST' }).catch(() => {})">Recount</button><a href="/staff/purge">Tidy</a>`,
  ),
  '/staff/ash/view': frame(oldNav, person),
  '/staff/new': frame(oldNav, form),
};
const newNav = '<a href="/people">Staff</a>';
const candidate = {
  '/': '<script>location.replace("/people")</script>',
  '/people': frame(
    newNav,
    `${rows((name) => `<a href="/people/${name}">${name}</a>`)}<a href="/hire">Add a person</a><button>Recount</button><a href="/staff/purge">Tidy</a>`,
  ),
  '/people/ash': frame(newNav, person),
  '/hire': frame(newNav, form),
};
const pairsOf = ({ plan }: Awaited<ReturnType<typeof judgePair>>) =>
  plan.units.map((unit) => `${unit.id}: ${unit.reference.route} → ${unit.candidate.route}`);

test('follows links and buttons, pairs renamed routes, and checks the shell once', async () => {
  const run = await judgePair(reference, candidate, { paths: 'survey', only: '/inventory/' });
  expect(pairsOf(run)).toEqual([
    'shell: /staff → /people',
    'staff: /staff → /people',
    'staff-id-view: /staff/:id/view → /people/:id',
    'staff-new: /staff/new → /hire',
  ]);
  expect(run.outcome).toEqual([]);
  expect(run.checks.map(({ id }) => id).filter((id) => id.includes('@nav'))).toEqual([
    'shell/inventory/link:sign-out@nav',
    'shell/inventory/link:staff@nav',
  ]);
  expect([...run.requests.reference, ...run.requests.candidate].filter((request) => /^POST|logout|purge/.test(request))).toEqual(
    [],
  );
});

test('finds the renamed counterpart of a single path', async () => {
  const run = await judgePair(
    reference,
    { ...candidate, '/staff': candidate['/people'] },
    { paths: ['/staff/new'], only: '/completeness/' },
  );
  expect(pairsOf(run)).toEqual(['staff-new: /staff/new → /hire']);
  expect(run.outcome).toEqual([]);
});

test('compares each path that is given, also two of one route', async () => {
  const order = (controls: string) => `<main><h1>Order</h1><p>Two anvils</p><button>Print</button>${controls}</main>`;
  const refundable = order('<button>Refund</button>');
  const { outcome } = await judgePair(
    { '/orders/1': refundable, '/orders/2': refundable },
    { '/orders/1': refundable, '/orders/2': order('') },
    { paths: ['/orders/1', '/orders/2'], only: '/completeness/' },
  );
  expect(outcome).toEqual([expect.stringMatching(/^error control-missing orders-id-\w{4}\/completeness\/button:refund$/)]);
});

test('a dropped screen and the link to it are one finding', async () => {
  const app = (nav: string) => ({
    '/': frame(nav, '<h1>Welcome</h1>'),
    '/stock': frame(nav, '<h1>Stock</h1><button>Print</button>'),
  });
  const stock = '<a href="/stock">Stock</a>';
  const full = `${stock}<a href="/staff">Staff</a>`;
  const { outcome, report } = await judgePair({ ...app(full), '/staff': frame(full, form) }, app(stock), {
    paths: 'survey',
    only: '/completeness/',
  });
  expect(outcome).toEqual(['error route-missing staff/completeness/route']);
  expect(report.findings[0]?.also).toContain('shell/completeness/controls');
});

test('pairs hash routes with plain ones', async () => {
  const screens = { '': '<h1>Welcome</h1>', stock: '<h1>Stock</h1><button>Print</button>' };
  const hashApp = `<nav><a href="#/stock">Stock</a></nav><main></main>
    <script>document.querySelector('main').innerHTML = ${JSON.stringify(screens)}[location.hash.slice(2)]</script>`;
  const nav = '<nav><a href="/stock">Stock</a></nav>';
  const run = await judgePair(
    hashApp,
    { '/': `${nav}<main>${screens['']}</main>`, '/stock': `${nav}<main>${screens.stock}</main>` },
    { paths: 'survey', only: '/inventory/' },
  );
  expect(run.plan.units.find(({ id }) => id === 'stock')).toMatchObject({
    reference: { path: '/#/stock' },
    candidate: { path: '/stock' },
  });
  expect(run.outcome).toEqual([]);
});

test('takes a link that is answered with a file for no screen, and still compares the file', async () => {
  const app = (text: string): Pages => ({
    '/': '<main><h1>Ledger</h1><p>All entries</p><a href="/ledger/export">Export</a></main>',
    '/ledger/export': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/csv', 'content-disposition': 'attachment; filename=ledger.csv' }).end(text),
  });
  const options = { paths: 'survey' as const, checks: ['behaviour'], only: 'link:export' };
  const same = await judgePair(app('name,sum\nRent,5'), app('name,sum\nRent,5'), options);
  expect(pairsOf(same)).toEqual(['home: / → /']);
  expect(same.outcome).toEqual([]);
  const other = await judgePair(app('name,sum\nRent,5'), app('name\nRent'), options);
  expect(other.outcome).toEqual([expect.stringMatching(/^error \S+ home\/behaviour\/link:export/)]);
});

test('takes the rows of a menu for screens, and one path for one route', async () => {
  const app = (head: string, kinds = ['bikes', 'boats']): Pages => {
    const cells = kinds.map((kind) => `<tr><th>${kind}</th><td><a href="/hire/${kind}/add">Add</a></td></tr>`);
    const table = `<table>${head}<tbody>${cells.join('')}</tbody></table>`;
    return {
      '/': `<nav>${table}</nav><main><h1>Hire</h1><p>Welcome</p></main>`,
      '/hire/bikes/add': '<main><h1>New bike</h1><label>Gears <input></label></main>',
      '/hire/boats/add': '<main><h1>New boat</h1><label>Sails <input></label></main>',
    };
  };
  const head = '<thead><tr><th>Kind</th><th>Action</th></tr></thead>';
  const kept = await judgePair(app(''), app(head), { paths: 'survey', only: 'home/inventory/' });
  expect(pairsOf(kept)).toContain('hire-boats-add: /hire/boats/add → /hire/boats/add');
  expect(kept.outcome).toEqual([]);
  const lost = await judgePair(app(''), app(head, ['bikes']), { only: 'home/inventory/' });
  expect(lost.outcome).toEqual(['error control-missing home/completeness/link:add@nav~boats']);
});
