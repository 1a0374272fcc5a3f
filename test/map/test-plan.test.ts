import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { matchRows } from '../../src/map/outline/plan-rows';
import { moved } from '../../src/map/outline/reconcile';
import { readTestPlan } from '../../src/map/test-plan';
import { flowsOf, operation, refuses, withForm, writes } from '../support/operations';

const folder = mkdtempSync(path.join(tmpdir(), 'parity-plan-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content: string | Buffer) {
  writeFileSync(path.join(folder, 'plan.csv'), content);
  return readTestPlan(path.join(folder, 'plan.csv'));
}

const PLAN = 'ID,Title,Area\nT1,"Create, then edit",Orders\nT2,Export café,\n';

test.each<[string, string | Buffer]>([
  ['plain', PLAN],
  ['in a Markdown fence', `\`\`\`csv\n${PLAN}\`\`\`\n`],
  ['from Windows', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16 with tabs', Buffer.from('\uFEFFID\tTitle\tArea\nT1\tCreate, then edit\tOrders\nT2\tExport café\n', 'utf16le')],
  ['with semicolons and a sep line', 'sep=;\nID;Title;Area\nT1;Create, then edit;Orders\nT2;Export café;\n'],
  [
    'with a heading, empty rows and other names',
    'Test\n\n Test case ID , Summary ,Module,\n,,,\nT1,"Create,\nthen edit",Orders,\nT2,Export café,,\n\n',
  ],
])('reads a test plan %s', (_how, content) => {
  expect(read(content)).toMatchObject([
    { id: 'T1', title: 'Create, then edit', area: 'Orders' },
    { id: 'T2', title: 'Export café', area: '' },
  ]);
});

test.each<[string | Buffer, RegExp]>([
  ['', /no column of titles/],
  ['T1,Create an order\n', /no column of titles/],
  ['ID,Title\n', /no row below its header/],
  ['ID,Title\nT1,Sort\nT2,Create, then edit\n', /plan\.csv:3 has 3 cells, and its header has 2/],
  ['ID,Title\nT1,"Create\nT2,Edit\n', /not valid CSV: Quote Not Closed/],
  ['Title,title\na,b\n', /plan\.csv:1 has the columns "Title" and "title"/],
  [Buffer.from(PLAN, 'latin1'), /plan\.csv:3 is not UTF-8/],
])('names what is wrong with %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

const flows = flowsOf([
  operation('New order', writes('POST /api/orders'), withForm()),
  operation('Delete', writes('DELETE /api/orders/:id')),
  operation('Archive', writes('POST /api/orders/:id/archive'), { control: { repeated: true } }),
  operation('New order', refuses('email', 'Email'), withForm()),
  operation('Total', { is: 'sort', query: [] }),
  operation('Status', { is: 'filter', query: [] }, { control: { isField: true } }),
]).map((flow) => (flow.name.startsWith('Archive') ? moved(flow, 'rejected', 'now', 'Going away') : flow));

test.each<[string, string[] | RegExp, string?]>([
  ['Verify that an admin can add a new order', ['Create an order']],
  ['<b>Verify that an admin can **add** an order</b>&nbsp;', ['Create an order']],
  ['Remove', ['Delete an order'], 'Orders'],
  ['Create and delete an order', ['Create an order', 'Delete an order']],
  ['Email is required for an order', ['Refuse an order with no email']],
  ['Cannot create an order without an email', ['Refuse an order with no email']],
  ['Filtering orders by status', ['Filter orders by status']],
  ['Sort orders by Birthday', /"Sort orders by total", has nothing about "Birthday"/],
  ['Refuse an order with an invalid email', /has nothing about "invalid"/],
  ['Create an order with no email', /nothing about/],
  ['A guest cannot delete an order', /nothing about|No page or flow/],
  ['Delete all orders', /nothing about "all"/],
  ['Create and edit an order', /nothing about "edit"/],
  ['Search orders', /No page or flow/],
  ['Delete an invoice', /No page or flow/],
  ['Archive an order', /was rejected: Going away/],
  ['', /no title/],
])('the row %j', (title, wanted, area = '') => {
  const [row] = matchRows([{ line: 2, title, area }], { flows, dropped: [], pages: [], ended: 'complete' });
  const names = row!.flows.map((id) => flows.find((flow) => flow.id === id)!.name);
  if (Array.isArray(wanted)) expect([row!.outcome, names]).toEqual(['matched', wanted]);
  else expect([row!.outcome, row!.reason]).toEqual(['not-found', expect.stringMatching(wanted)]);
});

test.each<[string, string | RegExp]>([
  ['An admin can delete an order', 'matched'],
  ['Viewers can sort orders by total', 'matched'],
  ['A user can delete an order', 'matched'],
  ['An admin cannot create an order without an email', 'matched'],
  ['A viewer can delete an order', /"Delete an order" is not offered to "viewer@example.com"/],
  ['An auditor can delete an order', /nothing says what "auditor" can do/],
  ['An admin cannot create an order', /not about who may do this/],
])('the row %j goes by the person that it names', (title, wanted) => {
  const offered = flows.map((flow) => ({ ...flow, who: flow.kind === 'sort' ? ['admin', 'viewer@example.com'] : ['admin'] }));
  const [row] = matchRows([{ line: 2, title, area: '' }], { flows: offered, dropped: [], pages: [], ended: 'complete' });
  expect(row!.reason ?? row!.outcome).toMatch(wanted);
});
