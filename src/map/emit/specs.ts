// One spec for each folder of flows, written on the page objects.
import type { Flow, Values } from '../../model/map';
import { OWN_MARK } from '../../model/marks';
import { literal } from '../../playwright/spec-files';
import { groupBy, unique } from '../../text/collections';
import { callOfExpectation, callsOfScript, callsOfSteps, targetsIn, type Argument, type PlayerCall } from '../play/calls';
import type { PageObject } from './page-objects';

const WIDEST_LINE = 100;

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

function enclosed([open, close]: string, items: string[]): string {
  const pad = open === '{' ? ' ' : '';
  const line = `${open}${pad}${items.join(', ')}${pad}${close}`;
  return line.length <= WIDEST_LINE - 30 ? line : `${open}\n${items.map((item) => `  ${item},\n`).join('')}${close}`;
}

const valuesCode = (values: Values): string =>
  enclosed(
    '{}',
    Object.entries(values).map(([name, value]) => `${literal(name)}: ${typeof value === 'string' ? literal(value) : value}`),
  );

function pagesOf(flows: readonly Flow[], objects: ReadonlyMap<string, PageObject>): PageObject[] {
  return unique(targetsIn(flows.flatMap(callsOfScript)).flatMap(({ page }) => objects.get(page) ?? []));
}

function testOf(flow: Flow, objects: ReadonlyMap<string, PageObject>): string {
  const text = (value: string): string =>
    flow.creates === undefined || !value.includes(OWN_MARK)
      ? literal(value)
      : value
          .split(OWN_MARK)
          .map(literal)
          .join(' + app.mark + ')
          .replace(/^'' \+ | \+ ''$/g, '');
  const argument = (arg: Argument): string => {
    if (typeof arg !== 'object') return typeof arg === 'string' ? text(arg) : String(arg);
    if (Array.isArray(arg)) return enclosed('[]', arg.map(literal));
    return 'values' in arg
      ? valuesCode(arg.values)
      : (objects.get(arg.target.page)?.use(arg.target, text(arg.target.row?.text ?? '')) ?? '');
  };
  const lines = (calls: PlayerCall[]): string[] =>
    calls.map(({ method, args }) => `await app.${method}(${args.map(argument).join(', ')});`);
  const body = [
    ...pagesOf([flow], objects).map(({ name, className }) => `const ${name} = new ${className}(app.page);`),
    ...[
      '',
      '// Arrange',
      ...(flow.creates === undefined ? [] : [`app.own(${literal(flow.creates)});`]),
      ...lines(callsOfSteps(flow.arrange)),
    ],
    ...['', '// Act', ...lines(callsOfSteps(flow.act))],
    ...['', '// Assert', ...lines(flow.assert.map(callOfExpectation))],
  ];
  const tags = [flow.status, flow.priority, ...(flow.creates === undefined ? [] : ['writes']), flow.id].map((tag) =>
    literal(`@${tag}`),
  );
  return `test(${literal(flow.name)}, { tag: [${tags.join(', ')}] }, async ({ app }) => {\n${indented(body.join('\n').trim())}\n});`;
}

export function specText(folder: string, flows: readonly Flow[], objects: ReadonlyMap<string, PageObject>): string {
  const imports = pagesOf(flows, objects).map(
    ({ className, file }) => `import { ${className} } from ${literal(`../pages/${file}.js`)};`,
  );
  const groups = [...groupBy(flows, ({ login }) => login)].map(([login, own]) => {
    const title = `${folder}${login === '' ? '' : `, as ${login}`}`;
    const parts = [`test.use({ login: ${literal(login)} });`, ...own.map((flow) => testOf(flow, objects))];
    return `test.describe(${literal(title)}, () => {\n${indented(parts.join('\n\n'))}\n});`;
  });
  return `${["import { test } from 'playwright-parity/map';", ...imports.sort()].join('\n')}\n\n${groups.join('\n\n')}\n`;
}
