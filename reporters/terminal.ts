import { styleText } from 'node:util';
import { groupBy } from '../src/text/collections';
import { ageOf, byText, count, listOf } from '../src/text/words';
import { CHECKLIST } from '../src/model/finding';
import type { Readiness, Report, ReportFinding, ReportUnit } from '../src/model/report';
import { coverageOf } from '../src/store/readiness';
import { isVerified } from '../src/store/unit-status';
import { linesOfLapse } from './lapses';
import { isPartial, scopeSentence } from './scope';

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

const MOST_REASONS = 6;
const MOST_DETAILS = 20;
const MOST_FINDINGS = 100;

export const painterFor =
  (stream: NodeJS.WriteStream): Paint =>
  (style, text) =>
    stream.isTTY && stream.hasColors() ? styleText(style, text) : text;

/** Text from the apps must not steer the terminal. */
export const plain = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function verdictWords(verdict: Readiness, mode: Report['mode'], paint: Paint): string {
  const words = verdict === 'not-ready' && mode === 'compare' ? 'errors found' : verdict.replaceAll('-', ' ');
  return paint(
    ['bold', verdict === 'not-ready' ? 'red' : ['inconclusive', 'ready-with-exceptions'].includes(verdict) ? 'yellow' : 'green'],
    words,
  );
}

export function summaryOf(report: Report, reportFile: string, paint: Paint): string {
  const { coverage, tokens, findings, notes, mode } = report;
  const open = findings.filter(({ accepted }) => !accepted);
  const { changes } = report;
  const scope = scopeSentence(report);
  const errors = open.filter(({ severity }) => severity === 'error').length;
  return [
    '',
    ...gridOf(report, paint),
    ...open.slice(0, MOST_FINDINGS).flatMap((finding) => ['', ...linesOf(finding, paint)]),
    ...(open.length > MOST_FINDINGS ? ['', `The report has ${count(open.length - MOST_FINDINGS, 'more finding')}.`] : []),
    ...holesOf(report.units, paint),
    ...staleOf(report.units, paint),
    ...decisionsOf(report, paint),
    '',
    `${paint('bold', mode === 'compare' ? 'Result:' : 'Verdict:')} ${verdictWords(report.verdict, mode, paint)}. ` +
      `${coverage.verified} of ${count(coverage.total, 'check')} verified; ${count(errors, 'error')}, ` +
      `${count(open.length - errors, 'warning')}, ${count(notes.length, 'note')}.`,
    ...(scope === undefined ? [] : [`  ${isPartial(report) ? paint(['bold', 'yellow'], plain(scope)) : plain(scope)}`]),
    ...report.blockers.map((blocker) => `  ${plain(blocker)}`),
    ...(changes && changes.new.length + changes.fixed.length + changes.still.length > 0
      ? [`  Since the last run: ${changes.new.length} new, ${changes.fixed.length} fixed, ${changes.still.length} still failing.`]
      : []),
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
            : checks.every((check) => isVerified(check) || check.acceptedBy !== undefined)
              ? ['yellow', '!']
              : checks.some(({ verdict, stale, acceptedBy }) => verdict === 'fail' && !stale && acceptedBy === undefined)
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

function linesOf({ id, severity, shared, message, reference, candidate, also = [] }: ReportFinding, paint: Paint): string[] {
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
    .filter(
      ({ reason, verdict, findings, stale, acceptedBy }) =>
        reason && !stale && acceptedBy === undefined && !(verdict === 'blocked' && findings.length > 0),
    );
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

function staleOf(units: ReportUnit[], paint: Paint): string[] {
  const stale = units.flatMap(({ id, checks }) => checks.filter((check) => check.stale).map((check) => ({ ...check, unit: id })));
  return [...groupBy(stale, ({ staleBecause = '' }) => staleBecause)].slice(0, MOST_REASONS).flatMap(([reason, checks]) => {
    const [oldest = ''] = checks.map(({ at = '' }) => at).sort(byText);
    return [
      '',
      `${paint(['bold', 'yellow'], 'stale')} ${listOf([...new Set(checks.map(({ unit }) => unit))])}, run ${ageOf(oldest)}`,
      `  Since then, ${plain(reason)}.`,
    ];
  });
}

function decisionsOf({ decisions }: Report, paint: Paint): string[] {
  return decisions.flatMap(({ id, reason, status, accepts, lapsed, lapses = [], unused }) => {
    const lines = [
      ...(lapsed.length > 0 ? [`What it accepted has changed: ${listOf(lapsed)}. Decide again.`] : []),
      ...lapses
        .slice(0, MOST_REASONS)
        .flatMap((lapse) => [
          ...(lapses.length > 1 ? [lapse.id] : []),
          ...linesOfLapse(lapse, MOST_DETAILS).map(([label, text]) => `  ${`${label}:`.padEnd(10)}${text}`),
        ]),
      ...(status === 'unused' ? ['It accepts nothing that is there now. Delete it, or run "parity accept" again.'] : []),
      ...(status !== 'unused' && unused.length > 0 ? [`No longer needed for ${listOf(unused)}.`] : []),
    ];
    const word = status === 'in-force' ? `accepted (${accepts.length})` : `${status} decision`;
    return status === 'waiting'
      ? []
      : ['', `${paint(['bold', 'yellow'], word)} ${plain(id)}`, ...[reason, ...lines].map((line) => `  ${plain(line)}`)];
  });
}
