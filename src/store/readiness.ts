import { unique } from '../text/collections';
import { count } from '../text/words';
import { SIDES } from '../model/finding';
import type { Coverage, Readiness, Report, ReportCheck } from '../model/report';
import { isVerified, type CheckStatus } from './unit-status';

export const coverageOf = (checks: readonly ReportCheck[]): Coverage => ({
  verified: checks.filter(isVerified).length,
  total: checks.length,
});

/** Fails closed: anything but a fresh pass or a person's acceptance of every check, on servers that run the source, is a blocker. */
export function readinessOf(statuses: readonly CheckStatus[], mode: Report['mode']): { verdict: Readiness; blockers: string[] } {
  const open = statuses.filter(({ check }) => !isVerified(check) && check.acceptedBy === undefined);
  const tally = (matches: (check: ReportCheck) => boolean, words: string): string[] => {
    const found = open.filter(({ check }) => matches(check)).length;
    return found > 0 ? [`${count(found, 'check')} ${words}.`] : [];
  };
  const failing = tally(({ verdict, stale }) => verdict === 'fail' && !stale, 'failed');
  const unbound = SIDES.flatMap((side) => {
    const versions = statuses.flatMap(({ result, check }) => (result && !check.stale ? result.stamp.versions[side] : []));
    const reasons = unique(versions.filter(({ bound }) => !bound).map(({ binding = '' }) => binding));
    return reasons
      .slice(0, 1)
      .map((reason) => `Nothing proves that the ${side} ran the source that was read (unbound). ${reason}`.trim());
  });
  const sourceOnly = open.filter((status) => status.sourceOnly).length;
  const amongThem = sourceOnly > 0 ? `, counting ${sourceOnly} that the source calls for and the browser did not reach` : '';
  const blockers = [
    ...(statuses.length === 0 ? ['There are no checks.'] : []),
    ...failing,
    ...tally(({ verdict, stale }) => verdict === 'blocked' && !stale, 'could not run (blocked)'),
    ...tally(({ verdict, stale }) => verdict === 'unobserved' && !stale, `went unobserved${amongThem}`),
    ...tally(({ stale }) => stale, 'ran against another version (stale)'),

    ...(mode === 'run' ? unbound : []),
  ];
  if (mode === 'compare')
    return { verdict: failing.length > 0 ? 'not-ready' : blockers.length > 0 ? 'inconclusive' : 'no-errors', blockers };
  const hasExceptions = statuses.some(({ check }) => check.acceptedBy !== undefined);
  return { verdict: blockers.length > 0 ? 'not-ready' : hasExceptions ? 'ready-with-exceptions' : 'ready', blockers };
}
