import path from 'node:path';
import { groupBy } from '../../src/text/collections';
import { count } from '../../src/text/words';
import { FLOW_STATUSES, type Flow, type MapReport } from '../../src/model/map';
import { plain } from '../terminal';

const PRIORITIES = ['high', 'medium', 'low'];

export const ENDINGS: Record<MapReport['ended'], string> = {
  complete: '',
  stopped: 'It was stopped. --resume goes on.',
  'out-of-time': 'It ran out of time. --resume goes on.',
  stalled: 'It stalled, since the app stopped answering. --resume goes on.',
};

export const inFolders = (flows: readonly Flow[]): [string, Flow[]][] =>
  [...groupBy(flows, ({ folder }) => folder)].map(([folder, own]) => [
    folder,
    own.toSorted((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority)),
  ]);

export const tallyOf = (flows: readonly Flow[]): string =>
  [
    ...FLOW_STATUSES.map((status) => [flows.filter((flow) => flow.status === status).length, status] as const),
    [flows.filter(({ missing }) => missing !== undefined).length, 'missing'] as const,
  ]
    .flatMap(([number, words]) => (number > 0 ? `${number} ${words}` : []))
    .join(', ');

export const outlineOf = (flows: readonly Flow[]): string[] =>
  inFolders(flows)
    .flatMap(([folder, own]) => [
      folder,
      ...own.flatMap(({ id, name, status, priority, reason, missing }) => [
        `  ${status.padEnd(9)} ${priority.padEnd(6)} ${name}  (${id})`,
        ...(reason === undefined ? [] : [`      Rejected: ${reason}`]),
        ...(missing === undefined ? [] : [`      Missing: ${missing}`]),
      ]),
    ])
    .map(plain);

export function summaryOf(
  { flows, pages, replayed, seconds, ended, changed, dropped, gaps, plan, tokens }: MapReport,
  folder: string,
  page: string,
): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)];
  const nameOf = (id: string): string => flows.find((flow) => flow.id === id)?.name ?? id;
  const rows = (plan ?? []).map(
    ({ line, id, title, flows: ids, reason }) =>
      `${id ?? `Line ${line}`} ${title}: ${reason === undefined ? `matched ${ids.map(nameOf).join('; ')}` : `not found. ${reason}`}`,
  );
  return [
    ...section(
      'No longer in the app',
      flows.flatMap(({ id, name, missing }) => (missing === undefined ? [] : `${name} (${id}): ${missing}`)),
    ),
    ...section(
      'Published, and changed with the app. Review them',
      flows.flatMap(({ id, name, history }) => (changed.includes(id) ? `${name} (${id}): ${history.at(-1)?.note}` : [])),
    ),
    ...section(
      'Did not replay, and so not kept',
      dropped.map(({ name, reason }) => `${name}: ${reason}`),
    ),
    ...section('Left out', gaps),
    ...section('Test plan', rows),
    '',
    `${count(replayed, 'flow')} replayed on ${count(pages.length, 'page')} in ${seconds} s. ${ENDINGS[ended]}`.trim(),
    ...(tokens.input > 0 ? [`Tokens: ${tokens.input + tokens.output} (${tokens.input} in, ${tokens.output} out)`] : []),
    `Flows: ${tallyOf(flows) || 'none'}. "parity flows" lists them.`,
    `Specs: npx playwright test -c ${path.relative(process.cwd(), folder) || '.'}`,
    `Map: ${page}`,
  ].map(plain);
}
