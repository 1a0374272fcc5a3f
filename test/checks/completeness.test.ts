import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const page = (body: string) => `<main><h1>Orders</h1>${body}</main>`;
const completeness = (reference: string, candidate: string) =>
  judgePair(page(reference), page(candidate), { only: '/completeness/' });
const table = (headers: string[], rows: string[][]) =>
  `<table><thead><tr>${headers.map((header) => `<th>${header}</th>`).join('')}</tr></thead>
   <tbody>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</tbody></table>`;
/** A menu that draws its items in a portal, only once it is opened. */
const menu = (items: string) =>
  `<button aria-haspopup="menu" onclick='document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(`<div role="menu">${items}</div>`)})'>More</button>`;

describe('controls', () => {
  test('a lost control is one finding, whatever other checks it stops', async () => {
    const { outcome, report } = await judgePair(
      page('<button>Export</button><button>Print</button>'),
      page('<button>Print</button>'),
    );
    expect(outcome).toEqual(['error control-missing home/completeness/button:export']);
    expect(report.findings[0]?.also).toEqual(['home/inventory/button:export', 'home/layout/button:export']);
  });

  test('a control that moved into a menu is not lost, and one that is not in the menu is', async () => {
    const { outcome } = await completeness(
      '<button>Export</button><button>Print</button>',
      menu('<button role="menuitem">Export</button>'),
    );
    expect(outcome).toEqual(['error control-missing home/completeness/button:print']);
  });

  test('a menu that was flattened into buttons has lost nothing', async () => {
    const items = '<button>Export</button><button>Print</button>';
    expect((await completeness(menu(items), items)).outcome).toEqual([]);
  });

  test('a link that became text is lost, though the navigation has a link of that name', async () => {
    const app = (value: string) =>
      `<nav><a href="/supplier">Supplier</a></nav>${page(`<dl><dt>Supplier</dt><dd>${value}</dd></dl>`)}`;
    const { report } = await judgePair(app('<a href="/supplier/4">Acme</a>'), app('Acme'), { only: '/completeness/' });
    expect(report.findings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/link "Supplier".*"Acme" is plain text/),
    ]);
  });

  test("a row's action is not replaced by the toolbar's", async () => {
    const app = (action: string) =>
      `<button>Delete</button>${table(
        ['Name', ''],
        [
          ['Anvil', action],
          ['Bolt', action],
        ],
      )}`;
    const { outcome } = await completeness(app('<button>Delete</button>'), app(''));
    expect(outcome).toEqual(['error control-missing home/completeness/button:delete~row']);
  });
});

describe('columns and options', () => {
  const orders = table(
    ['Name', 'Town', 'Total'],
    [
      ['Anvil', 'Leeds', '12.50'],
      ['Bolt', 'York', '8.00'],
    ],
  );
  const select = (...options: string[]) =>
    `<label>Status <select>${options.map((option) => `<option>${option}</option>`).join('')}</select></label>`;

  test('catches a lost column and a lost option', async () => {
    const { outcome } = await completeness(
      orders + select('Open', 'Paid', 'Void'),
      table(
        ['Name', 'Total'],
        [
          ['Anvil', '12.50'],
          ['Bolt', '8.00'],
        ],
      ) + select('Open', 'Paid'),
    );
    expect(outcome).toEqual([
      'error column-missing home/completeness/column:town',
      'error option-missing home/completeness/options:combobox:status',
    ]);
  });

  test('is quiet on renamed and reordered columns, and on a select that became a custom one', async () => {
    const list = '<ul role=listbox><li role=option>Paid</li><li role=option>Open</li></ul>';
    const custom = `<div role="combobox" tabindex="0" aria-label="Status" onclick="document.body.insertAdjacentHTML('beforeend', '${list}')">Open</div>`;
    const { outcome } = await completeness(
      orders + select('Open', 'Paid'),
      table(
        ['Amount', 'Name', 'City'],
        [
          ['12.50', 'Anvil', 'Leeds'],
          ['8.00', 'Bolt', 'York'],
        ],
      ) + custom,
    );
    expect(outcome).toEqual([]);
  });

  test('opens a custom select to catch the option that it lost', async () => {
    const list = '<ul role=listbox><li role=option>Open</li></ul>';
    const custom = `<div role="combobox" tabindex="0" aria-label="Status" onclick="document.body.insertAdjacentHTML('beforeend', '${list}')">Open</div>`;
    const { outcome } = await completeness(select('Open', 'Paid'), custom);
    expect(outcome).toEqual(['error option-missing home/completeness/options:combobox:status']);
  });

  test('is quiet on a table that became cards, and on a select that became radio buttons', async () => {
    const cards = '<ul><li><b>Anvil</b> <i>Leeds</i> 12.50</li><li><b>Bolt</b> <i>York</i> 8.00</li></ul>';
    const radios = ['Open', 'Paid'].map((name) => `<label><input type="radio" name="state"> ${name}</label>`).join('');
    expect((await completeness(orders + select('Open', 'Paid'), cards + radios)).outcome).toEqual([]);
  });
});

describe('routes', () => {
  const home = '<main><h1>Welcome</h1><p>Pick a section</p></main>';
  const reports = '<main><h1>Reports</h1><p>Sales by month</p><button>Export</button><button>Print</button></main>';
  const judge = (candidate: object) =>
    judgePair({ '/': home, '/reports': reports }, { '/': home, ...candidate }, { paths: ['/reports'] });

  test.each([
    ['a 404', {}],
    ['a not-found page with status 200', { '*': '<main><h1>Oops</h1><p>That page does not exist.</p></main>' }],
    ['a redirect to the start page', { '*': '<script>location.replace("/")</script>' }],
    ['the start page in its place', { '*': home }],
  ])('%s is one lost route', async (_name, candidate) => {
    expect((await judge(candidate)).outcome).toEqual(['error route-missing reports/completeness/route']);
  });

  test('a screen that is all there is not broken by a message about an error', async () => {
    expect((await judge({ '/reports': `<div role="alert">Internal Server Error</div>${reports}` })).outcome).toEqual([]);
  });

  test('a screen that crashes is broken, and the console says why', async () => {
    const { outcome } = await judge({ '/reports': '<main></main><nav><a href="/">Home</a></nav><script>missing()</script>' });
    expect(outcome).toEqual([
      'error screen-broken reports/completeness/route',
      expect.stringMatching(/^error console-error reports\/console\//),
    ]);
  });
});
