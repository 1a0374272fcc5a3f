import type { Unit } from '../model/plan';
import type { Overview, Standing } from '../store/overview';
import { isBound, isVerified, type CheckStatus } from '../store/unit-status';
import { unique } from '../text/collections';
import { ageOf, byText, count } from '../text/words';

/** A unit that has checks to run. */
export interface Due {
  unit: Unit;
  checks: string[];
  why: string;
}

interface Asked {
  units: readonly Unit[];
  /** The ids of the checks that were named, when not whole units. */
  only?: readonly string[];
  all?: boolean;
}

/** An unbound server may have changed though the source has not, so its results are never taken as still good. */
function isSettled({ check, result }: CheckStatus): boolean {
  if (!result || check.stale || !isBound(result)) return false;
  return isVerified(check) || check.acceptedBy !== undefined || result.nature === 'standing';
}

/** What is not freshly passed, starting with what is the most likely to show something. */
export function dueOf({ standings, fingerprints }: Overview, { units, only, all }: Asked): Due[] {
  const asked = new Set(units);
  const named = only && new Set(only);
  const rankOf = ({ unit, statuses }: Standing): number => {
    const { parts } = fingerprints.of(unit);
    const hasFailed = statuses.some(({ check }) => check.verdict === 'fail' && check.acceptedBy === undefined);
    const hasMoved = statuses.some(({ result }) => result && result.stamp.parts.candidate !== parts.candidate);
    return 2 * Number(hasFailed) + 2 * Number(hasMoved) + Number(statuses.some(({ check }) => check.stale));
  };
  return standings
    .filter(({ unit }) => asked.has(unit))
    .map((standing) => ({ ...standing, rank: rankOf(standing) }))
    .sort((a, b) => b.rank - a.rank)
    .flatMap(({ unit, statuses }) => {
      const due = statuses.filter(
        (status) => status.hasTest && (named?.has(status.check.id) ?? true) && (all || !isSettled(status)),
      );
      return due.length > 0 ? [{ unit, checks: due.map(({ check }) => check.id), why: whyOf(due) }] : [];
    });
}

function whyOf(due: CheckStatus[]): string {
  const stale = due.filter(({ check }) => check.stale).map(({ check }) => check);
  const [oldest = ''] = stale.flatMap(({ at }) => at ?? []).sort(byText);
  const fresh = due.filter(({ check }) => !check.stale);
  const tally = (words: string, matches: (status: CheckStatus) => boolean): string[] =>
    fresh.some(matches) ? [`${count(fresh.filter(matches).length, 'check')} ${words}`] : [];
  const reasons = [
    ...(stale.length > 0 ? [`${unique(stale.map(({ staleBecause }) => staleBecause))[0]} since it ran ${ageOf(oldest)}`] : []),
    ...tally('failed', ({ check }) => check.verdict === 'fail'),
    ...tally('without a result', ({ result }) => !result),
    ...tally(
      'unobserved or blocked',
      ({ check, result }) => result !== undefined && ['unobserved', 'blocked'].includes(check.verdict),
    ),
    ...tally('passed on an unbound server', ({ check, result }) => isVerified(check) && result !== undefined && !isBound(result)),
  ];
  return reasons.join('; ') || 'asked for with --all';
}
