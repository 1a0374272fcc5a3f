import { errorsBlocking } from '../src/model/blocking';
import { ageOf, count } from '../src/text/words';
import type { Report, ReportFinding } from '../src/model/report';
import { linesOfLapse } from './lapses';
import { scopeLabel, scopeSentence } from './scope';
import { oldestResult, verdictStatus } from './status';

/** By this a job finds its own comment on a pull request, among those of other bots. */
const COMMENT_MARKER = '<!-- playwright-parity -->';

/** GitHub takes 65,536 characters in a comment. */
const MOST = { findings: 20, domains: 40, lines: 8, lapsed: 4, details: 3, characters: 400 };

/** A code span, the one place where no renderer makes a link, a mention or HTML of what an app says. */
function code(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
  const shown = line.length > MOST.characters ? `${line.slice(0, MOST.characters).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
  const fence = '`'.repeat(1 + Math.max(0, ...(shown.match(/`+/g) ?? []).map(({ length }) => length)));
  return fence.length > 1 || shown === '' ? `${fence} ${shown} ${fence}` : fence + shown + fence;
}

const capped = (lines: string[], most: number): string[] =>
  lines.length > most ? [...lines.slice(0, most), `- and ${lines.length - most} more, in the HTML report`] : lines;
const section = (title: string, lines: string[], most = MOST.lines): string[] =>
  lines.length > 0 ? [`### ${title} (${lines.length})`, '', ...capped(lines, most), ''] : [];

/** A summary for a pull request or a job's page. */
export function markdownOf(report: Report): string {
  const { coverage, changes, decisions, findings, mode } = report;
  const spell = (verdict: Report['verdict']): string =>
    `${verdictStatus(verdict, mode).symbol} ${verdictStatus(verdict, mode).label}`;
  const oldest = oldestResult(report.units.flatMap(({ checks }) => checks));
  const item = ({ id, message, candidate: { file, line } }: ReportFinding): string =>
    `- ${changes?.new.includes(id) ? '**New:** ' : ''}${code(message)}\\\n  ${code(id)}${file ? ` at ${code(`${file}:${line}`)}` : ''}`;
  const open = findings.filter(({ accepted }) => !accepted);
  const decided = (status: string): string[] =>
    decisions.filter((decision) => decision.status === status).map(({ id, reason }) => `- ${code(id)}: ${code(reason)}`);
  const lapsed = decisions
    .filter(({ status }) => status === 'lapsed')
    .map(({ id, reason, lapses = [] }) =>
      [
        `- ${code(id)}: ${code(reason)}`,
        ...lapses
          .slice(0, 1)
          .flatMap((lapse) => linesOfLapse(lapse, MOST.details).map(([name, text]) => `  - ${name}: ${code(text)}`)),
        ...(lapses.length > 1 ? [`  - and ${count(lapses.length - 1, 'more change')}, in the HTML report`] : []),
      ].join('\n'),
    );
  const [label, scope] = [scopeLabel(report), scopeSentence(report, code)];
  return [
    COMMENT_MARKER,
    `## Parity: ${spell(report.verdict)}${label ? ` (${code(label)})` : ''}`,
    '',
    ...(scope ? [scope, ''] : []),
    `**${coverage.verified} of ${count(coverage.total, 'check')} verified.**${oldest ? ` Oldest result: ${ageOf(oldest, Date.parse(report.composedAt))}.` : ''} ` +
      `Tokens: ${report.tokens.input + report.tokens.output}.`,
    ...(changes
      ? [
          '',
          `Since the last run: ${changes.new.length} new, ${changes.fixed.length} fixed, ${changes.still.length} still failing.`,
        ]
      : []),
    '',
    // A blocker is in our own words, unless it names files.
    ...report.blockers.map((blocker) => `- ${/^[\w ().,]+$/.test(blocker) ? blocker : code(blocker)}`),
    '',
    '| Domain | Verdict | Verified | Open errors |',
    '|---|---|--:|--:|',
    ...report.domains
      .slice(0, MOST.domains)
      .map(
        (domain) =>
          `| ${code(domain.id)} | ${spell(domain.verdict)} | ${domain.coverage.verified} of ${domain.coverage.total} | ${errorsBlocking(report, domain.id).length} |`,
      ),
    ...(report.domains.length > MOST.domains ? [`| and ${report.domains.length - MOST.domains} more | | | |`] : []),
    '',
    ...section('Errors', open.filter(({ severity }) => severity === 'error').map(item), MOST.findings),
    ...section('Warnings', open.filter(({ severity }) => severity === 'warning').map(item)),
    ...section('Fixed', changes?.fixed.map(({ message }) => `- ${code(message)}`) ?? []),
    ...section('Exceptions', decided('in-force')),
    ...section('Lapsed decisions', lapsed, MOST.lapsed),
    ...section('Unused decisions', decided('unused')),
  ].join('\n');
}
