import { SHELL } from '../base/identity';
import { matchesPattern, routeShape } from '../base/route-patterns';
import { dataGapsOf } from '../config/logins';
import { checksOf, gapsOf, type Plan } from '../plan/plan-files';
import { domainOf } from '../plan/tree';
import type { ParityConfig } from '../schema/config';
import type { Unit } from '../schema/plan';
import type { ReportCheck } from '../schema/report';
import type { Result } from '../schema/result';
import type { EvidenceReader } from './evidence';
import { readResult, resultFile } from './store';

export interface CheckStatus {
  check: ReportCheck;
  result?: Result;
  /** Source calls for it, and no run can observe it. */
  sourceOnly?: boolean;
}

export const isVerified = ({ verdict, stale }: ReportCheck): boolean => verdict === 'pass' && !stale;
export const isBound = ({ stamp: { versions } }: Result): boolean => versions.reference.bound && versions.candidate.bound;

/** Where each check of a unit stands, going by the store and by whether its evidence can still be read back. */
export function statusOf(
  unit: Unit,
  outDir: string,
  evidence: EvidenceReader,
  isFresh: (result: Result) => boolean,
): CheckStatus[] {
  return checksOf(unit).map(({ id, check, title }) => {
    const stored = readResult(outDir, id);
    if (stored.state !== 'found') {
      const reason = stored.state === 'absent' ? 'It has not run.' : stored.reason;
      return { check: { id, check, title, verdict: 'unobserved', stale: false, reason, findings: [] } };
    }
    const { result } = stored;
    const flaw = result.verdict === 'pass' ? evidence.flawIn(result.evidence) : undefined;
    return {
      result,
      check: {
        id,
        check,
        title,
        verdict: flaw === undefined ? result.verdict : 'unobserved',
        stale: !isFresh(result),
        reason: flaw ?? result.reason,
        at: result.stamp.at,
        findings: result.findings.map((finding) => finding.id),
        result: resultFile(id),
      },
    };
  });
}

const GAP_REASONS = {
  sourceOnly: 'The source declares it, and no action in the browser reached it. Only the two sources were compared.',
  beyondCeiling: 'It is beyond the ceiling. Raise "ceiling" or "access.cap" in the config, or --depth, and plan again.',
};

/** What the login's data leaves no way to check. A gap on a screen that is no unit falls to its domain, or else the shell. */
export function dataGapStatusOf(unit: Unit, { units }: Plan, config: ParityConfig): CheckStatus[] {
  const ownerOf = (route: string): Unit | undefined =>
    units.find(({ id, reference }) => id !== SHELL && routeShape(reference.route) === routeShape(route)) ??
    units.find(({ domain }) => domain === domainOf(route, config.domains)) ??
    units.find(({ id }) => id === SHELL);
  return dataGapsOf(config)
    .filter(({ route }) => ownerOf(route)?.id === unit.id && !matchesPattern(config.ignore.routes, route))
    .map(({ route, subject, reason }) => ({
      check: {
        id: `${unit.id}/completeness/data:${subject}`,
        check: 'completeness',
        title: `the login has the data for ${route}`,
        verdict: 'unobserved',
        stale: false,
        reason: `${reason} Give it such data, or another login, and run "parity plan".`,
        findings: [],
      },
    }));
}

export function gapStatusOf(unit: Unit): CheckStatus[] {
  return gapsOf(unit).map(({ id, check, title, gap }) => ({
    sourceOnly: gap === 'sourceOnly',
    check: { id, check, title, verdict: 'unobserved', stale: false, reason: GAP_REASONS[gap], findings: [] },
  }));
}
