import { existsSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { mapPage } from '../../reporters/map/page';
import { emitSpecs } from '../../src/map/emit';
import { joinPlan } from '../../src/map/journeys';
import type { Flow, Step } from '../../src/model/map';
import { readPlanFiles } from '../../src/plan/plan-files';
import { workspace } from '../support/counted';
import { flowsOf, operation, targetOf, withForm, writes } from '../support/operations';
import { configOf, filesUnder, project } from '../support/project';
import { typeErrorsIn } from '../support/type-errors';

const ODD = `</script><img src=x> '"\`\${1}\\\n*/ $& \u2028`;
const NO_WORLD = { pages: [], links: [] };
const press = (label: string, more = {}): Step => ({ do: 'press', on: targetOf(label, more) });

test("an app's texts stay text in page objects, specs and the page", () => {
  const act: Step[] = [
    ...['Page', 'constructor', '2 up', '保存', '', 'Save!', 'Save?'].map((label) => press(label)),
    ...(['role', 'label', 'placeholder', 'text', 'test-id', 'field'] as const).map((by) =>
      press(ODD, { by, inDialog: true, nth: 1 }),
    ),
    press('Go', { page: '/../2024/:id', row: { role: 'row', text: ODD } }),
    press('Go', { page: '/注文' }),
    { do: 'type', on: targetOf('Name'), value: ODD },
  ];
  const [flow] = flowsOf([operation(ODD, writes('POST /api/orders'), { act, observed: [{ that: 'shows', text: ODD }] })]);
  const flows = [{ ...flow!, name: ODD, folder: `../${ODD}`, login: ODD }];
  const folder = project();
  emitSpecs(folder.at('map'), flows, NO_WORLD);
  expect(typeErrorsIn(folder.at('map'))).toEqual([]);
  const texts: string[] = [];
  const visit = (node: ts.Node): void => (ts.isStringLiteral(node) ? void texts.push(node.text) : ts.forEachChild(node, visit));
  const [, spec] = Object.entries(filesUnder(folder.at('map'))).find(([name]) => name.startsWith('specs/'))!;
  visit(ts.createSourceFile('spec.ts', spec, ts.ScriptTarget.Latest));
  expect(texts.filter((text) => text === ODD)).toHaveLength(5);

  const pages = [{ route: ODD, path: ODD, title: ODD, kind: 'content' as const, who: [ODD], objects: [], actions: [] }];
  const html = mapPage({
    schemaVersion: 1,
    url: ODD,
    ended: 'complete',
    seconds: 1,
    replayed: 1,
    flows,
    changed: [],
    dropped: [],
    gaps: [ODD],
    tokens: { input: 0, output: 0 },
    pages,
    links: [],
  });
  expect([html.includes('<img'), html.includes('&lt;img')]).toEqual([false, true]);
});

test('parity flows moves flows, says what is wrong, and leaves alone what is not its own', async () => {
  const flows = flowsOf([
    operation('New order', writes('POST /api/orders'), withForm()),
    operation('Total', { is: 'sort', query: [] }),
  ]);
  const [create, sort] = flows.map(({ id }) => id);
  const folder = project({
    'parity.config.ts': configOf({ reference: { url: 'http://localhost:1' }, candidate: { url: 'http://localhost:2' } }),
    'parity/map/flows.json': JSON.stringify({ schemaVersion: 1, url: 'http://localhost:1', flows }),
    'parity/map/pages/orders-page.ts': '// Mine\n',
  });
  const run = (...args: string[]) => folder.parity(['flows', ...args]);
  const refusal = (message: string) => ({ code: 2, stderr: expect.stringContaining(message) });
  expect(await run('reject', sort!)).toMatchObject(refusal('A rejection needs a reason.'));
  expect(await run('publish', sort!, `${create}x`)).toMatchObject(refusal(`Did you mean "${create}"?`));
  await run('reject', 'sort-*', '--reason', 'Nobody sorts');
  await run('publish', '*');
  const listed = JSON.parse((await run('--json')).stdout) as { flows: Flow[] };
  expect(listed.flows.map(({ status, reason }) => [status, reason])).toEqual([
    ['published', undefined],
    ['rejected', 'Nobody sorts'],
  ]);
  expect(folder.read('parity/map/specs/orders.spec.ts').match(/@\w+ed/g)).toEqual(['@published']);
  expect(folder.read('parity/map/pages/orders-page.ts')).toBe('// Mine\n');

  await run('reject', create!, '--reason', 'No');
  expect(existsSync(folder.at('parity/map/specs/orders.spec.ts'))).toBe(false);
  folder.edit('parity/map/flows.json', '"schemaVersion": 1', '"schemaVersion": 2');
  expect(await run('draft', create!)).toMatchObject(refusal('has schemaVersion 2'));
});

test('a published flow joins the unit of its page as a journey', () => {
  const plan =
    'schemaVersion: 1\nid: orders\ntitle: Orders\nunits:\n  # Ask Ada\n  - id: orders\n    title: Orders\n    reference: { route: /orders }\n';
  const { config } = workspace({ 'parity/plan/orders.yaml': plan });
  const act: Step[] = [
    press('Edit', { row: { role: 'row', text: 'Anvil' } }),
    { do: 'type', on: targetOf('Code'), value: '007' },
    { do: 'type', on: targetOf('Name'), value: '' },
  ];
  const flows = flowsOf([
    operation('Edit', writes('PUT /api/orders/:id'), { ...withForm(), act }),
    operation('Total', { is: 'sort', query: [] }, { page: '/stock' }),
  ]);
  expect(joinPlan(config, flows)).toEqual([
    { id: flows[0]!.id, unit: 'orders' },
    { id: flows[1]!.id, reason: 'the plan has no unit for /stock' },
  ]);
  const [file] = readPlanFiles(config);
  expect(file!.text).toContain('# Ask Ada');
  expect(file!.value.units[0]!.journeys).toEqual({
    [flows[0]!.id]: {
      title: 'Edit an order',
      steps: [
        { press: 'Edit', row: 'Anvil' },
        { type: '007', into: 'Code' },
        { type: '', into: 'Name' },
      ],
    },
  });
});
