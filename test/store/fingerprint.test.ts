import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPlan } from '../../src/plan/plan-files';
import { Fingerprints } from '../../src/store/fingerprint';
import { readSource } from '../../src/store/source-cache';
import { counted, workspace } from '../support/counted';

const screen = (name: string, more = '') => `${more}\nexport const ${name} = () => <button onClick={print}>${name}</button>;\n`;
const FILES = {
  'old/package.json': '{ "dependencies": { "vue": "3", "vue-router": "4" } }',
  'old/src/main.js': `import { createApp } from 'vue';
import { createRouter } from 'vue-router';
import Orders from './Orders.vue';
const routes = [{ path: '/orders', component: Orders }, { path: '/staff', component: () => import('./Staff.vue') }];
createApp({}).use(createRouter({ routes }));`,
  'old/src/Orders.vue': '<template><button>Orders</button></template><style scoped>b { top: 0 }</style>',
  'old/src/Staff.vue': '<template><button>Staff</button></template><style>b { top: 0 }</style>',
  'new/package.json': '{ "dependencies": { "react": "19", "react-router": "7" } }',
  'new/package-lock.json': '{}',
  'new/README.md': '',
  'new/src/main.jsx': `import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { Orders } from './Orders';
import { Staff } from './Staff';
import { Stock } from './Stock';
import './theme.css';
const router = createBrowserRouter([{ path: '/orders', element: <Orders /> }, { path: '/staff', element: <Staff /> }, { path: '/stock', element: <Stock /> }]);
createRoot(document.body).render(<RouterProvider router={router} />);`,
  'new/src/Orders.jsx': screen('Orders', "import './totals'; import './table'; import own from './orders.module.css';"),
  'new/src/Staff.jsx': screen('Staff', "import './staff.css';"),
  'new/src/Stock.jsx': screen('Stock', "import './table';"),
  'new/src/Orders.test.jsx': '',
  ...Object.fromEntries(
    ['totals.js', 'table.js', 'theme.css', 'staff.css', 'orders.module.css'].map((name) => [`new/src/${name}`, '']),
  ),
  'new/src/locales/en.json': '{}',
  'new/public/logo.svg': '',
  'api/Main.java': '',
  'seed.sql': '',
};
const ALL = ['orders', 'staff', 'stock'];

function planned() {
  const shop = workspace(FILES, {
    reference: { url: 'http://old.test', source: 'old' },
    candidate: { url: 'http://new.test', source: 'new' },
    backend: ['api'],
    dependsOn: ['seed.sql'],
  });
  shop.plan(ALL.map((name) => counted(`/${name}`)));
  return shop;
}

async function movedBy(change: (shop: ReturnType<typeof planned>) => unknown) {
  const shop = planned();
  const before = await shop.fingerprints();
  change(shop);
  const after = await shop.fingerprints();
  return ALL.filter((id) => before[id]?.fingerprint !== after[id]?.fingerprint);
}

test.each([
  ['new/src/Staff.jsx', ['staff']],
  ['new/src/totals.js', ['orders']],
  ['new/src/table.js', ['orders', 'stock']],
  ['new/src/orders.module.css', ['orders']],
  // The reference's source has no /stock, so any of its files may draw that screen.
  ['old/src/Orders.vue', ['orders', 'stock']],
  ['old/src/Staff.vue', ['staff', 'stock']],
  ['new/src/staff.css', ALL],
  ['new/src/theme.css', ALL],
  ['new/src/main.jsx', ALL],
  ['new/src/locales/en.json', ALL],
  ['new/public/logo.svg', ALL],
  ['new/package-lock.json', ALL],
  ['api/Main.java', ALL],
  ['seed.sql', ALL],
  ['new/README.md', []],
  ['new/src/Orders.test.jsx', []],
])('an edit of %s makes %j stale', async (file, units) => {
  expect(await movedBy((shop) => shop.edit(file, /$/, '\n'))).toEqual(units);
});

test("a component's global style makes all stale, and its scoped style does not", async () => {
  expect(await movedBy((shop) => shop.edit('old/src/Staff.vue', 'top', 'left'))).toEqual(ALL);
  expect(await movedBy((shop) => shop.edit('old/src/Orders.vue', 'top', 'left'))).toEqual(['orders', 'stock']);
});

test('a file that nothing is seen to import, and one that goes, make all stale', async () => {
  expect(await movedBy((shop) => shop.write('new/src/plugin.js', ''))).toEqual(ALL);
  expect(await movedBy((shop) => rmSync(shop.at('new/public/logo.svg')))).toEqual(ALL);
});

test("a unit's plan is its own, and neither titles nor comments count", async () => {
  const edit = (old: string, text: string) => movedBy((shop) => shop.edit('parity/plan/staff.yaml', old, text));
  expect(await edit('    checks:', '    values: { Name: Ash }\n    checks:')).toEqual(['staff']);
  expect(await edit('    title: /staff', '    title: People # ours')).toEqual([]);
});

test('a setting that can change a verdict makes all stale, and a time limit does not', async () => {
  expect(await movedBy(({ config }) => (config.locale = 'de-DE'))).toEqual(ALL);
  expect(await movedBy(({ config }) => (config.timeouts.load = 5))).toEqual([]);
});

test('other line ends make nothing stale', async () => {
  expect(await movedBy((shop) => shop.edit('new/src/main.jsx', /\n/g, '\r\n'))).toEqual([]);
});

test('a check that ends on a screen that is no unit rests on that screen', async () => {
  const shop = planned();
  shop.plan([counted('/orders'), counted('/staff')]);
  const { units } = readPlan(shop.config);
  const [orders] = units;
  const fingerprints = new Fingerprints((await readSource(shop.config, units)).snapshot, units);
  const visited = fingerprints.visited(
    orders!,
    { reference: ['/orders'], candidate: ['/orders?page=2', '/staff', '/stock'] },
    false,
  );
  expect(visited).toEqual({ reference: {}, candidate: { '/stock': expect.any(String) } });
  await shop.store('orders/behaviour/button:save', undefined, { visited });
  shop.edit('new/src/Stock.jsx', /$/, '\n');
  expect((await shop.report()).units[0]?.checks[0]?.staleBecause).toContain("the candidate's source of /stock");
});
