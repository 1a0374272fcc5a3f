import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EventLog, type Operation } from '../../src/map/events';
import { candidateOf } from '../../src/map/outline/candidate';
import { sameness } from '../../src/map/outline/identity';
import { Outline } from '../../src/map/outline/outline';
import { moved, reconcile } from '../../src/map/outline/reconcile';
import { FLOW_STATUSES, flowsFileSchema } from '../../src/model/map';
import { flowsOf, foundOf, operation, refuses, withForm, writes } from '../support/operations';

const inRow = { control: { repeated: true } };
const sort = (label: string, by?: string) => operation(label, { is: 'sort', query: by ? [`sort=${by},desc`, 'page=0'] : [] });

test.each<[string, Operation]>([
  ['Create an order', operation('New order', writes('POST /api/v2/orders'), withForm())],
  ['Create an order', operation('Save', writes('POST /api/tbl_ord'), withForm())],
  ['Edit an order', operation('Save', writes('POST /orders/:id/change'), withForm(['name'], true))],
  ['Add a line item', operation('Add', writes('POST /api/orders/:id/line-items'), { ...withForm(), words: 'line items' })],
  ['Approve an order', operation('Approve', writes('POST /api/orders/:id/approve'), inRow)],
  ['Remove a category', operation('Remove', writes('DELETE /api/categories/:id'), { ...inRow, words: 'categories' })],
  ['Delete an order', operation('', writes('DELETE /api/orders/:id'), inRow)],
  [
    'Switch an address',
    operation('On', writes('PATCH /api/addresses/:id'), { control: { repeated: true, isToggle: true }, words: 'addresses' }),
  ],
  ['Recalculate totals', operation('Recalculate totals', writes('POST /graphql#Recalculate'))],
  ['Refuse an order with no email', operation('New order', refuses('email', 'Your Email *'), withForm())],
  ['Refuse an order with an invalid VAT number', operation('New order', refuses('vat', 'VAT number', 'invalid'), withForm())],
  ['Filter orders by status', operation('Status', { is: 'filter', query: [] }, { control: { isField: true } })],
  ['Export orders as CSV', operation('Export CSV', { is: 'download', type: 'csv' })],
  [`Sort orders by ${'x'.repeat(44)}…`, sort('x'.repeat(200))],
])('names a flow %s', (name, given) => {
  expect(candidateOf(given).name).toBe(name);
});

describe('a flow of the last map is', () => {
  const create = (label: string, fields = ['name'], request = 'POST /api/orders') =>
    operation(label, writes(request), withForm(fields));
  const isKept = (before: Operation, after: Operation) => flowsOf([after], flowsOf([before])).length === 1;

  test.each<[string, Operation, Operation]>([
    ['its button is reworded', create('New order'), create('Place one')],
    ['its form gains a field', create('New order'), create('New order', ['name', 'due'])],
    ['it moves to another page', create('New order'), { ...create('New order'), page: '/home' }],
    ['its endpoint changes', create('New order'), create('New order', ['name'], 'POST /api/v2/purchases')],
    ['its column is renamed', sort('Total', 'sum'), sort('Amount', 'sum')],
    ['its label gains a word, with no request to go by', sort('Total'), sort('Order total')],
    ['its field is relabelled', operation('Save', refuses('email', 'Email')), operation('Save', refuses('email', 'Address'))],
    [
      'its row action is reworded',
      operation('Archive', writes('POST /api/orders/:id/archive')),
      operation('Shelve', writes('POST /api/orders/:id/archive')),
    ],
  ])('itself when %s', (_why, before, after) => expect(isKept(before, after)).toBe(true));

  test.each<[string, Operation, Operation]>([
    ['another column', sort('Total', 'sum'), sort('Order total', 'gross')],
    ['another column, with no request to go by', sort('Total'), sort('Date')],
    [
      'a rule of another field',
      operation('Save', refuses('name', 'Name')),
      operation('Save', refuses('company', 'Company name')),
    ],
    [
      'another rule of its field',
      operation('Save', refuses('email', 'Email')),
      operation('Save', refuses('email', 'Email', 'invalid')),
    ],
    [
      'another change at one endpoint',
      operation('Pin', writes('PATCH /api/orders/:id', ['body.pinned'])),
      operation('Pay', writes('PATCH /api/orders/:id', ['body.paid'])),
    ],
  ])('not %s', (_what, before, after) => expect(isKept(before, after)).toBe(false));
});

describe('for any flows', () => {
  const label = fc.oneof(
    fc.constantFrom('Name', 'Full name', 'Total', 'Delete', 'New order', '', '名前'),
    fc.string({ unit: 'grapheme', maxLength: 80 }),
  );
  const request = fc.constantFrom('POST /api/orders', 'PUT /api/orders/:id', 'DELETE /api/orders/:id', 'POST /rpc');
  const word = fc.constantFrom('a', 'b', 'c');
  const oneDeed = fc.oneof(
    fc.tuple(label, fc.option(word, { nil: undefined })).map((given) => sort(...given)),
    fc
      .tuple(label, request, fc.array(word, { maxLength: 2 }))
      .map(([name, sent, parameters]) => operation(name, writes(sent, parameters))),
    fc
      .tuple(label, request, fc.uniqueArray(word, { minLength: 1 }))
      .map(([name, sent, fields]) => operation(name, writes(sent), withForm(fields))),
    fc.tuple(word, label).map((given) => operation('Save', refuses(...given))),
  );
  const operations = fc.uniqueArray(oneDeed, { selector: (each) => foundOf(each).identity.key, maxLength: 8 });
  const stored = fc
    .tuple(operations, fc.infiniteStream(fc.constantFrom(...FLOW_STATUSES)))
    .map(([all, statuses]) => flowsOf(all).map((flow) => moved(flow, statuses.next().value, 'then', 'why')));
  const check = <T extends [unknown, ...unknown[]]>(property: fc.IProperty<T>) => fc.assert(property, { seed: 10, numRuns: 150 });

  test('sameness is symmetric, and highest for the flow itself', () =>
    check(
      fc.property(oneDeed.map(foundOf), oneDeed.map(foundOf), (a, b) => {
        expect(sameness(a, b)).toBe(sameness(b, a));
        expect(sameness(a, b) === sameness(a, a)).toBe(a.identity.key === b.identity.key);
      }),
    ));

  test('the order in which they were found changes nothing', () =>
    check(
      fc.property(
        stored,
        operations,
        (old, all) => void expect(flowsOf(all.toReversed(), old.toReversed())).toEqual(flowsOf(all, old)),
      ),
    ));

  test('mapping again changes nothing', () =>
    check(
      fc.property(stored, operations, (old, all) => void expect(flowsOf(all, flowsOf(all, old))).toEqual(flowsOf(all, old))),
    ));

  test('every flow keeps its id, status, reason and history, and the file stays valid', () =>
    check(
      fc.property(stored, operations, (old, all) => {
        const flows = reconcile(old, all.map(foundOf), new Map(old.map(({ id }) => [id, 'gone'])), 'now');
        for (const { id, status, reason, history } of old) {
          const now = flows.find((flow) => flow.id === id)!;
          expect([now.status, now.reason, now.history.slice(0, history.length)]).toEqual([status, reason, history]);
        }
        expect(flows.filter(({ id }) => !old.some((flow) => flow.id === id)).every(({ status }) => status === 'draft')).toBe(
          true,
        );
        expect(flows.filter(({ missing }) => missing === undefined)).toHaveLength(all.length);
        expect(new Set(flows.map(({ name }) => name)).size).toBe(flows.length);
        flowsFileSchema.parse({ schemaVersion: 1, url: '', flows });
      }),
    ));
});

test('a flow that has gone is flagged only on evidence, and the flag goes when it is back', () => {
  const [flow] = flowsOf([sort('Total')]);
  expect(reconcile([flow!], [], new Map(), 'now')).toEqual([flow]);
  const gone = reconcile([flow!], [], new Map([[flow!.id, 'no such header']]), 'now');
  expect(gone[0]!.missing).toBe('no such header');
  const [back] = flowsOf([sort('Total')], gone);
  expect([back!.missing, back!.history.map(({ event }) => event)]).toEqual([undefined, ['found', 'missing', 'returned']]);
});

test('the outline keeps the best way that replays, and the explorer does not wait for it', async () => {
  let release = () => {};
  const gate = new Promise<void>((resolve) => (release = resolve));
  const printed: string[] = [];
  const outline = new Outline({
    ...{ stored: [], logins: [''], workers: 1, passed: new Set() },
    replay: ({ act: [step] }) =>
      gate.then(() =>
        JSON.stringify(step).includes('Flaky') ? { verdict: 'fail', reason: 'it lists nothing' } : { verdict: 'pass' },
      ),
    onFlow: ({ name }) => printed.push(name),
  });
  const log = new EventLog();
  const consuming = outline.consume(log);
  const create = (label: string, page: string) => operation(label, writes('POST /api/orders'), { ...withForm(), page });
  for (const each of [create('New', '/home'), create('Add', '/orders'), create('Create', '/orders/:id'), sort('Flaky')])
    log.add({ type: 'operation', operation: each });
  log.close();
  expect(printed).toEqual([]);
  release();
  await consuming;
  expect([printed, outline.flows.map(({ page }) => page)]).toEqual([['Create an order'], ['/orders']]);
  expect(outline.dropped).toEqual([{ name: 'Sort orders by flaky', reason: 'it lists nothing' }]);
});
