import { count } from '../src/text/words';
import { styleText } from 'node:util';
import { SIDES, type Severity, type Side } from '../src/model/finding';
import type { Inventory } from '../src/model/inventory';
import type { SourceFinding, SourceReport } from '../src/model/source-report';

const COLOURS = { error: 'red', warning: 'yellow', info: 'dim' } as const;
const MOST_LISTED = 12;

const capped = (lines: string[], indent: string): string[] =>
  lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), `${indent}and ${lines.length - MOST_LISTED} more (see --json)`]
    : lines;

function summary(side: Side, { frameworks, routes, controls, gates, validations, endpoints, unreached }: Inventory): string {
  const counts = [
    count(routes.filter((route) => route.kind === 'page').length, 'page'),
    count(controls.length, 'control'),
    count(gates.length, 'gate'),
    count(validations.length, 'rule'),
    count(new Set(endpoints.map(({ method, path }) => `${method} ${path}`)).size, 'endpoint'),
    ...(unreached.length > 0 ? [`${count(unreached.length, 'view file')} not read`] : []),
  ];
  return `${side}  ${frameworks.length > 0 ? `${frameworks.join(', ')}: ${counts.join(', ')}` : 'no reader understands this source'}`;
}

const holesOf = (report: SourceReport): string[] =>
  [
    ...SIDES.flatMap((side) => report[side].unresolved.map((hole) => ({ side: side as string, ...hole }))),
    ...report.backend.unresolved.map((hole) => ({ side: 'back end', ...hole })),
  ].map(({ side, file, line, reason }) => `${side} ${file}:${line} ${reason}`);

/** All that was not read, a line each. */
export const gapsOf = (report: SourceReport): string[] => [
  ...holesOf(report),
  ...SIDES.flatMap((side) => report[side].unreached.map(({ file }) => `${side} ${file} No route was seen to reach it.`)),
];

function spellUncompared({ file, in: where }: SourceReport['uncompared'][number]): string {
  if (where === 'both') return `${file} differs`;
  return file === '.' ? `all of the ${where}` : `${file} is unread only in the ${where}`;
}

/** The source report as text, worst first. */
export function formatSourceReport(report: SourceReport, colour = false): string {
  const paint = (style: Parameters<typeof styleText>[0], text: string): string => (colour ? styleText(style, text) : text);
  const of = (severity: Severity): SourceFinding[] => report.findings.filter((finding) => finding.severity === severity);
  const describe = (finding: SourceFinding): string[] => [
    `${paint(COLOURS[finding.severity], finding.severity)} ${paint('bold', finding.kind)} ${finding.route || 'shell'}` +
      `${finding.also ? ` and ${count(finding.also.length, 'other page')}` : ''}${finding.shared ? ' (in both apps)' : ''}`,
    `  ${finding.message}`,
    ...capped(
      (finding.severity === 'error' ? (finding.includes ?? []) : []).map(
        (part) => `    ${part.kind} ${part.value}  ${paint('dim', `${part.file}:${part.line}`)}`,
      ),
      '    ',
    ),
    '',
  ];
  const holes = holesOf(report).map((line) => `  ${line}`);
  const unreached = SIDES.flatMap((side) => report[side].unreached.map(({ file }) => `  ${side} ${file}`));
  const uncompared = report.uncompared.map((unread) => `  ${spellUncompared(unread)}`);
  const skipped = SIDES.flatMap((side) => report[side].skipped.map(({ file, reason }) => `  ${side} ${file}: ${reason}`));
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint('bold', title), ...capped(lines, '  '), ''] : [];
  const { issued, enforced, sightings } = report.backend;
  return [
    ...SIDES.map((side) => summary(side, report[side])),
    ...(issued.length + sightings.length > 0
      ? [`back end   ${issued.length} permissions and roles issued, ${enforced.length} enforced`]
      : []),
    '',
    ...[...of('error'), ...of('warning')].flatMap(describe),
    ...section(
      'Notes',
      of('info').map((finding) => `  ${finding.message}`),
    ),
    ...section('Not understood, so not compared', holes),
    ...section('Skipped', skipped),
    ...section('View files that no route was seen to reach, so not compared', unreached),
    ...section('Not read, and not the same in both apps', uncompared),
    `${count(of('error').length, 'error')}, ${count(of('warning').length, 'warning')}, ` +
      `${count(of('info').length, 'note')}, ${count(holes.length + unreached.length, 'gap')}.` +
      ' Source shows what is declared; only a run shows what works.',
    ...(unreached.length > 0
      ? [
          `No route was seen to reach ${count(unreached.length, 'view file')}. If menus come from the back end, pass --backend DIR. ` +
            'List dead files under "source.ignore" in the config.',
        ]
      : []),
    ...(uncompared.length > 0 && of('error').length === 0
      ? [paint('red', 'Inconclusive: the apps differ in source that was not read, as listed above.')]
      : []),
  ].join('\n');
}
