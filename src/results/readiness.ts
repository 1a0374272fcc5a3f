import { count, listOf } from '../base/words';
import { SIDES } from '../schema/finding';
import type { Coverage, Readiness, Report, ReportCheck } from '../schema/report';
import { isVerified, type CheckStatus } from './unit-status';

export const coverageOf = (checks: readonly ReportCheck[]): Coverage => ({
  verified: checks.filter(isVerified).length,
  total: checks.length,
});

/** Fails closed: anything but a fresh pass of every check, on servers that run the source, is a blocker. */
export function readinessOf(statuses: readonly CheckStatus[], mode: Report['mode']): { verdict: Readiness; blockers: string[] } {
  const tally = (matches: (check: ReportCheck) => boolean, words: string): string[] => {
    const found = statuses.filter(({ check, sourceOnly }) => !sourceOnly && matches(check)).length;
    return found > 0 ? [`${count(found, 'check')} ${words}.`] : [];
  };
  const failing = tally(({ verdict, stale }) => verdict === 'fail' && !stale, 'failed');
  const unbound = SIDES.filter((side) =>
    statuses.some(({ result, check }) => result && !check.stale && !result.stamp.versions[side].bound),
  );
  const sourceOnly = statuses.filter((status) => status.sourceOnly).length;
  const blockers = [
    ...(statuses.length === 0 ? ['There are no checks.'] : []),
    ...failing,
    ...tally(({ verdict, stale }) => verdict === 'blocked' && !stale, 'could not run (blocked)'),
    ...tally(({ verdict, stale }) => verdict === 'unobserved' && !stale, 'went unobserved'),
    ...tally(({ stale }) => stale, 'ran against another version (stale)'),
    ...(sourceOnly > 0 ? [`The browser did not reach ${count(sourceOnly, 'check')} that the source calls for.`] : []),
    ...(mode === 'run' && unbound.length > 0
      ? [
          `Nothing proves that the ${listOf(unbound)} ran the source that was read (unbound). Give "source" and "start" in the config, and let the run start the servers.`,
        ]
      : []),
  ];
  if (mode === 'run') return { verdict: blockers.length === 0 ? 'ready' : 'not-ready', blockers };
  return { verdict: failing.length > 0 ? 'not-ready' : blockers.length > 0 ? 'inconclusive' : 'no-errors', blockers };
}
