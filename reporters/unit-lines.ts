import { bySeverity } from '../src/model/finding';
import type { Result } from '../src/model/result';
import { findingException } from '../src/store/exceptions';
import type { Ledger } from '../src/store/ledger';
import { groupBy } from '../src/text/collections';
import { count } from '../src/text/words';
import { plain, type Paint } from './terminal';

/** So many of a unit's findings are printed as it ends. The report has them all. */
const MOST_FINDINGS = 5;

/** As in `12 pass, 1 fail`. */
export const tallyOf = (verdicts: string[]): string =>
  [...groupBy(verdicts, (each) => each)].map(([each, all]) => `${all.length} ${each}`).join(', ') || count(0, 'check');

/** What is printed as soon as a unit has been judged: its tally, and the errors and warnings that nobody has accepted. */
export function unitLines(place: string, unit: string, results: Result[], ledger: Ledger, paint: Paint): string[] {
  const open = results
    .flatMap(({ findings }) => findings)
    .filter((finding) => finding.severity !== 'info' && !finding.shared && !ledger.accepting(findingException(finding)))
    .sort(bySeverity);
  const causes = [...groupBy(open, ({ cause, id }) => cause ?? id).values()].map(([first]) => first);
  const rest = causes.length - MOST_FINDINGS;
  return [
    `${paint('dim', `[${place}]`)} ${unit}: ${tallyOf(results.map(({ verdict }) => verdict))}`,
    ...causes
      .slice(0, MOST_FINDINGS)
      .map(({ severity, message }) => `  ${paint(severity === 'error' ? 'red' : 'yellow', severity)} ${plain(message)}`),
    ...(rest > 0 ? [`  and ${rest} more`] : []),
  ];
}
