import { describe, expect, test } from 'vitest';
import { content, CROSS, drawing, table, TICK } from './pages';

const HEADERS = ['Customer', 'Status', 'Amount', 'Due'];
const ROWS = [
  ['Acme Ltd', 'Paid', '$1,200.50', '2024-03-14'],
  ['Birch GmbH', 'Overdue', '$99.00', '2024-04-20'],
  ['Cedar Inc', 'Paid', '$5.00', '2024-05-27'],
  ['Dune SA', 'Overdue', '$42.10', '2024-06-18'],
];
const OLD = table(HEADERS, ROWS);
const withColumn = (at: number, cells: string[]) =>
  table(
    HEADERS,
    ROWS.map((row, index) => row.with(at, cells[index]!)),
  );
const cards = (rows: string[][]) =>
  rows
    .map(
      ([name, status, amount, due]) =>
        `<article class="card"><h3>${name}</h3><span>${status}</span><p>Amount: <b>${amount}</b></p><p>Due: ${due}</p></article>`,
    )
    .join('');

describe('values in a server-rendered table', () => {
  test('one wrong column is one finding, which says by how much and is outlined in both apps', async () => {
    const { found, messages, report } = await content(
      OLD,
      withColumn(3, ['2024-02-12', '2024-03-20', '2024-04-26', '2024-05-18']),
    );
    expect(found).toEqual(['error value-changed table:customer/due']);
    expect(messages).toEqual([
      'Orders, row "Acme Ltd", column "Due": the old app shows 2024-03-14 and the new one 2024-02-12. All 4 rows are 31 days early.',
    ]);
    for (const side of ['reference', 'candidate'] as const) expect(report.findings[0]![side].box!.height).toBeGreaterThan(60);
  });

  test('other formats and another order of columns are notes', async () => {
    const amounts = ['1.200,50 USD', '99,00 USD', '5,00 USD', '42,10 USD'];
    const days = ['14 Mar 2024', '20 Apr 2024', '27 May 2024', '18 Jun 2024'];
    const rewritten = table(
      ['Due', 'Customer', 'Amount', 'Status'],
      ROWS.map(([name, status], at) => [days[at]!, name!, amounts[at]!, status!.toUpperCase()]),
    );
    const { found, noted } = await content(OLD, rewritten);
    expect(found).toEqual([]);
    expect(noted).toEqual([
      'format-changed table:customer/amount/format-changed',
      'format-changed table:customer/due/format-changed',
    ]);
  });

  test.each([
    ['warning precision-lost table:customer/amount', 2, ['$1,201', '$99', '$5', '$42']],
    ['error unit-lost table:customer/amount', 2, ['1200.50', '99.00', '5.00', '42.10']],
    ['error value-changed table:customer/amount', 2, ['$1,200.50', '$99.00', '$5.00', '€42.10']],
    ['error value-lost table:customer/amount', 2, ['$1,200.50', '', '$5.00', '$42.10']],
    ['error value-changed table:customer/customer', 0, ['Acme Ltd', 'Birch GmbH', 'Elm AG', 'Dune SA']],
    ['error value-changed table:customer/status', 1, ['Overdue', 'Paid', 'Overdue', 'Paid']],
    ['error value-changed table:customer/status', 1, ['Open', 'Open', 'Open', 'Open']],
    ['error value-changed table:customer/status', 1, [TICK, TICK, TICK, CROSS]],
  ])('%s: %j %j', async (finding, column, cells) => {
    expect((await content(OLD, withColumn(column, cells))).found).toEqual([finding]);
  });

  test.each([[['Settled', 'Late', 'Settled', 'Late']], [[TICK, CROSS, TICK, CROSS]]])(
    'each class of rows may get other words, or an icon: %j',
    async (cells) => {
      expect((await content(OLD, withColumn(1, cells))).found).toEqual([]);
    },
  );

  test('icons that changed places are other data', async () => {
    const { found } = await content(withColumn(1, [TICK, CROSS, TICK, CROSS]), withColumn(1, [CROSS, TICK, CROSS, TICK]));
    expect(found).toEqual(['error value-changed table:customer/status']);
  });

  test('a unit may move into the header', async () => {
    const rewritten = table(
      HEADERS.with(2, 'Amount in USD'),
      ROWS.map((row) => row.with(2, row[2]!.slice(1))),
    );
    expect((await content(OLD, rewritten)).found).toEqual([]);
  });
});

describe('records in another shape', () => {
  test('a table may become cards', async () => {
    expect((await content(OLD, cards(ROWS))).found).toEqual([]);
    expect((await content(cards(ROWS), OLD)).found).toEqual([]);
  });

  test('a value that stands on the wrong card is found', async () => {
    const mixed = ROWS.map((row, at) => row.with(2, ROWS[(at + 1) % 4]![2]!));
    expect((await content(OLD, cards(mixed))).found).toEqual(['error value-changed table:customer/amount']);
  });

  test('the wrong author of a comment is found', async () => {
    const comments = (authors: string[]) =>
      `<ul>${['Looks good to me.', 'Please send the invoice again.', 'Paid by bank transfer.'].map((text, at) => `<li><p>${text}</p><small>${authors[at]}</small></li>`).join('')}</ul>`;
    const { found } = await content(
      comments(['Ada Byron', 'Alan Turing', 'Grace Hopper']),
      comments(['Ada Byron', 'Ada Byron', 'Ada Byron']),
    );
    expect(found).toEqual(['error value-changed screen/values']);
  });

  test('a table may be split by one of its columns', async () => {
    const group = (status: string) =>
      `<h2>${status}</h2>${table(
        HEADERS.toSpliced(1, 1),
        ROWS.filter((row) => row[1] === status).map((row) => row.toSpliced(1, 1)),
      )}`;
    expect((await content(OLD, group('Paid') + group('Overdue'))).found).toEqual([]);
  });

  test('a table in a frame or a shadow root counts', async () => {
    const wrong = withColumn(2, ['$1,200.50', '$98.00', '$5.00', '$42.10']);
    const inShadow = `<div id="host"></div><script>host.attachShadow({ mode: 'closed' }).innerHTML = ${JSON.stringify(wrong)}</script>`;
    const { found } = await content(`<iframe width="600" height="300" srcdoc="${OLD}"></iframe>`, inShadow);
    expect(found).toEqual(['error value-changed table:customer/amount']);
  });
});

describe('rows', () => {
  const many = Array.from({ length: 20 }, (_, at) => [`Customer ${String.fromCharCode(65 + at)}x`, 100 + at * 7]);
  const pager = (pages: number[]) => `<div>${pages.map((number) => `<a href="?page=${number}">${number}</a>`).join(' ')}</div>`;
  const paged = (size: number, pages: number[]) => table(['Customer', 'Score'], many.slice(0, size)) + pager(pages);

  test.each([
    [['error rows-changed table:customer/rows'], table(HEADERS, ROWS.slice(0, 3))],
    [
      ['error rows-changed table:customer/rows'],
      table(HEADERS, ROWS.toSpliced(1, 0, ['Deleted Co', 'Paid', '$7.00', '2024-01-19'])),
    ],
    [['warning order-changed table:customer/rows'], table(HEADERS, ROWS.toReversed())],
  ])('%j', async (findings, rewritten) => {
    expect((await content(OLD, rewritten)).found).toEqual(findings);
  });

  test('a longer page is a note, and a pager without its last page an error', async () => {
    expect((await content(paged(10, [1, 2, 3, 4]), paged(20, [1, 2]))).found).toEqual([]);
    expect((await content(paged(10, [1, 2, 3, 4]), paged(10, [1, 2, 3]))).found).toEqual(['error pages-changed screen/pager']);
  });

  test('rows that take over twice the room are a warning, and a little more room is none', async () => {
    const padded = (pixels: number) => `<style>td { padding: ${pixels}px }</style>${table(['Customer', 'Score'], many)}`;
    expect((await content(padded(2), padded(40))).found).toEqual(['warning rows-taller table:customer/density']);
    expect((await content(padded(2), padded(12))).found).toEqual([]);
  });
});

describe('values from an answer', () => {
  const orders = [
    { id: 1, customer: 'Acme Ltd', contact: 'Ada Byron', state: 'in_progress', cents: 12050 },
    { id: 2, customer: 'Birch GmbH', contact: 'Alan Turing', state: 'done', cents: 9900 },
    { id: 3, customer: 'Cedar Inc', contact: 'Grace Hopper', state: 'done', cents: 500 },
  ];
  const app = (
    { name = 'o.customer', state = "{ done: 'Finished', in_progress: 'Under way' }[o.state]", per = 100 },
    answer = orders,
  ) =>
    drawing(
      answer,
      `(all) => table(['Customer', 'State', 'Amount'], all.map((o) => [${name}, ${state}, '$' + (o.cents / ${per}).toFixed(2)]))`,
    );

  test('the finding names the field that both apps got', async () => {
    expect((await content(app({}), app({ per: 1 }))).messages).toEqual([
      'Orders, row "Acme Ltd", column "Amount": the old app shows $120.50 and the new one $12050.00. All 3 rows are 100 times too large. Both got cents: 12050 from GET /api/orders.',
    ]);
  });

  test('another field is an error, and so is a raw code where a label was', async () => {
    const { found, messages } = await content(app({}), app({ name: 'o.contact', state: 'o.state' }), 'table');
    expect(found).toEqual(['error value-changed table:customer/customer', 'error raw-code table:customer/state']);
    expect(messages[0]).toContain('The old app shows the field customer of GET /api/orders, and the new one contact.');
  });

  test('a label may stand for a raw code, and one label for another', async () => {
    expect((await content(app({ state: 'o.state' }), app({}))).found).toEqual([]);
    expect((await content(app({}), app({ state: "{ done: 'Finished', in_progress: 'Running' }[o.state]" }))).found).toEqual([]);
  });

  test("other data in the two back ends is not the rewrite's fault, and hides no fault beside it", async () => {
    const other = orders.map((order) => ({ ...order, cents: order.cents + 300 }));
    const { found, checks } = await content(app({}), app({}, other), 'table');
    expect(found).toEqual(['unobserved table:customer']);
    expect(checks[0]!.reason).toBe(
      'The two back ends give different data for GET /api/orders (cents), so what it shows cannot be compared. Give both the same data.',
    );
    expect((await content(app({}), app({ name: 'o.contact' }, other), 'table')).found).toEqual([
      'error value-changed table:customer/customer',
    ]);
  });
});
