import { styleText } from 'node:util';
import { groupBy } from '../src/base/collections';
import { count } from '../src/base/words';
import { CHECKLIST, type Finding } from '../src/schema/finding';
import type { Readiness, Report, ReportUnit } from '../src/schema/report';
import { coverageOf } from '../src/results/readiness';

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

const MOST_REASONS = 6;

export const painterFor =
  (stream: NodeJS.WriteStream): Paint =>
  (style, text) =>
    stream.isTTY && stream.hasColors() ? styleText(style, text) : text;

/** Text from the apps must not steer the terminal. */
export const plain = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function verdictWords(verdict: Readiness, mode: Report['mode'], paint: Paint): string {
  const words = verdict === 'not-ready' && mode === 'compare' ? 'errors found' : verdict.replaceAll('-', ' ');
  return paint(['bold', verdict === 'not-ready' ? 'red' : verdict === 'inconclusive' ? 'yellow' : 'green'], words);
}

export function summaryOf(report: Report, reportFile: string, paint: Paint): string {
  const { coverage, tokens, findings, notes, mode } = report;
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return [
    '',
    ...gridOf(report, paint),
    ...findings.flatMap((finding) => ['', ...linesOf(finding, paint)]),
    ...holesOf(report.units, paint),
    '',
    `${paint('bold', mode === 'compare' ? 'Result:' : 'Verdict:')} ${verdictWords(report.verdict, mode, paint)}. ` +
      `${coverage.verified} of ${count(coverage.total, 'check')} verified; ${count(errors, 'error')}, ` +
      `${count(findings.length - errors, 'warning')}, ${count(notes.length, 'note')}.`,
    ...report.blockers.map((blocker) => `  ${blocker}`),
    ...report.limits.map((limit) => paint('dim', `  ${plain(limit)}`)),
    `Tokens: ${tokens.input + tokens.output} (${tokens.input} in, ${tokens.output} out)`,
    `Report: ${reportFile}`,
    '',
  ].join('\n');
}

function gridOf({ domains, units, mode }: Report, paint: Paint): string[] {
  const columns = CHECKLIST.filter((name) => units.some(({ checks }) => checks.some(({ check }) => check === name)));
  const width = Math.max(...units.map(({ id }) => id.length)) + 4;
  const headingOf = (name: string): string => (columns.length > 9 && name.length > 7 ? `${name.slice(0, 5)}.` : name).padStart(5);
  const row = (unit: ReportUnit): string =>
    `  ${unit.id}`.padEnd(width) +
    columns
      .map((name) => {
        const checks = unit.checks.filter(({ check }) => check === name);
        const { verified, total } = coverageOf(checks);
        const [style, mark]: [Style, string] =
          verified === total
            ? ['green', ' ']
            : checks.some(({ verdict, stale }) => verdict === 'fail' && !stale)
              ? ['red', '✗']
              : ['yellow', '?'];
        return paint(
          total === 0 ? 'dim' : style,
          `${total === 0 ? '-' : `${verified}/${total}`} ${mark}`.padStart(headingOf(name).length + 3),
        );
      })
      .join('');
  return [
    paint('dim', ''.padEnd(width) + columns.map((name) => ` ${headingOf(name)}  `).join('')),
    ...domains.flatMap(({ id, title, verdict }) => [
      `${paint('bold', plain(title))}: ${verdictWords(verdict, mode, paint)}`,
      ...units.filter(({ domain }) => domain === id).map(row),
    ]),
  ].map((line) => line.trimEnd());
}

function linesOf({ id, severity, shared, message, reference, candidate, also = [] }: Finding, paint: Paint): string[] {
  const places = Object.entries({ reference, candidate }).flatMap(([side, { file, line }]) =>
    file ? [`${side} ${file}:${line}`] : [],
  );
  const details = [...places, ...(also.length > 0 ? [`also stops ${count(also.length, 'check')}`] : [])];
  return [
    `${paint(['bold', severity === 'error' ? 'red' : 'yellow'], shared ? 'shared' : severity)} ${plain(id)}`,
    `  ${plain(message)}`,
    ...(details.length > 0 ? [paint('dim', `  ${plain(details.join(', '))}`)] : []),
  ];
}

/** The checks with no verdict and no finding to explain that, by reason. */
function holesOf(units: ReportUnit[], paint: Paint): string[] {
  const holes = units
    .flatMap(({ checks }) => checks)
    .filter(({ reason, verdict, findings, stale }) => reason && !stale && !(verdict === 'blocked' && findings.length > 0));
  const groups = [...groupBy(holes, ({ reason = '' }) => reason)].sort(([, a], [, b]) => b.length - a.length);
  const lines = groups
    .slice(0, MOST_REASONS)
    .flatMap(([reason, [first, ...more]]) => [
      '',
      `${paint(['bold', 'yellow'], first.verdict)} ${plain(first.id)}${more.length > 0 ? ` and ${more.length} more` : ''}`,
      `  ${plain(reason)}`,
    ]);
  return groups.length > MOST_REASONS
    ? [...lines, '', `The report has ${count(groups.length - MOST_REASONS, 'more reason')}.`]
    : lines;
}
