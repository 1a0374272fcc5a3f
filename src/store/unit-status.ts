import { dataGapsOf } from '../config/logins';
import type { ParityConfig } from '../model/config';
import type { Both } from '../model/finding';
import { SHELL } from '../model/ids';
import type { Unit } from '../model/plan';
import type { ReportCheck } from '../model/report';
import type { Result, Stamp } from '../model/result';
import { matchesPattern, routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { Plan } from '../plan/assemble';
import { checksOf, gapsOf } from '../plan/check-lists';
import { domainOf } from '../plan/tree';
import { groupBy } from '../text/collections';
import { EvidenceReader, SCREENSHOT } from './evidence';
import { readResult, resultFile } from './results';

/** A result without its list of evidence, which is most of it. */
export type BriefResult = Omit<Result, 'evidence' | 'controls'> & { screenshots: Both<string | undefined> };

export interface CheckStatus {
  check: ReportCheck;
  result?: BriefResult;
  /** A run carries it out. */
  hasTest?: boolean;
  /** Source calls for it, and no run can observe it. */
  sourceOnly?: boolean;
  /** Nothing is known of it that a person could accept: it has not run, or its result is lost or void. */
  isPending?: boolean;
  /** The hash of the unread file that it is about. */
  version?: string;
}

export const isVerified = ({ verdict, stale }: ReportCheck): boolean => verdict === 'pass' && !stale;
export const isBound = ({ stamp: { versions } }: BriefResult): boolean => versions.reference.bound && versions.candidate.bound;

/** Tens of thousands are held at once, so those of one run share what their stamps have in common. */
function briefOf(
  { schemaVersion, id, verdict, reason, nature, findings, evidence, recordings, stamp, visited }: Result,
  stamps: Map<string, Stamp>,
): BriefResult {
  const key = [stamp.run, stamp.fingerprint, stamp.versions.reference.bound, stamp.versions.candidate.bound].join();
  const first = stamps.get(key) ?? stamp;
  stamps.set(key, first);
  const screenshots = forBoth((side) => evidence[side].find(({ path }) => path.endsWith(SCREENSHOT))?.path);
  return {
    schemaVersion,
    id,
    verdict,
    reason,
    nature,
    findings,
    recordings,
    screenshots,
    visited,
    stamp: { ...first, at: stamp.at },
  };
}

/** Where each check of a unit stands, going by the store and by whether its evidence can still be read back. */
export function statusOf(unit: Unit, outDir: string, whyStale: (result: Result) => string | undefined): CheckStatus[] {
  const evidence = new EvidenceReader(outDir);
  const stamps = new Map<string, Stamp>();
  return checksOf(unit).map(({ id, check, title }) => {
    const file = resultFile(id);
    const stored = readResult(outDir, id, file);
    if (stored.state !== 'found') {
      const reason = stored.state === 'absent' ? 'It has not run.' : stored.reason;
      return {
        hasTest: true,
        isPending: true,
        check: { id, check, title, verdict: 'unobserved', stale: false, reason, findings: [] },
      };
    }
    const { result } = stored;
    const staleBecause = whyStale(result);
    const flaw = result.verdict === 'pass' ? evidence.flawIn(result.evidence) : undefined;
    return {
      result: briefOf(result, stamps),
      hasTest: true,
      isPending: flaw !== undefined || result.nature === 'void',
      check: {
        id,
        check,
        title,
        verdict: flaw === undefined ? result.verdict : 'unobserved',
        stale: staleBecause !== undefined,
        staleBecause,
        reason: flaw ?? result.reason,
        doubt: result.doubt,
        at: result.stamp.at,
        findings: result.findings.map((finding) => finding.id),
        result: file,
      },
    };
  });
}

const GAP_REASONS = {
  sourceOnly: 'The source declares it, and no action in the browser reached it. Only the two sources were compared.',
  beyondCeiling: 'It is beyond the ceiling. Raise "ceiling" or "access.cap" in the config, or --depth, and plan again.',
  removed: 'It was deleted from the plan. "parity plan --restore" puts it back.',
  unsurveyed: 'The survey has not counted these checks of the unit. Run "parity plan".',
};

const GAP_DOUBTS = { sourceOnly: 'unreached', beyondCeiling: 'ceiling', removed: 'deleted', unsurveyed: 'plan' } as const;

export function gapStatusOf(unit: Unit): CheckStatus[] {
  return gapsOf(unit).map(({ id, check, title, gap }) => ({
    sourceOnly: gap === 'sourceOnly',
    isPending: gap === 'unsurveyed',
    check: {
      id,
      check,
      title,
      verdict: 'unobserved',
      stale: false,
      reason: GAP_REASONS[gap],
      doubt: GAP_DOUBTS[gap],
      findings: [],
    },
  }));
}

/** What the login's data leaves no way to check, by unit. A gap on a screen that is no unit falls to its domain, or else the shell. */
export function dataGapStatuses({ units }: Plan, config: ParityConfig): Map<string, CheckStatus[]> {
  const ownerOf = (route: string): Unit | undefined =>
    units.find(({ id, reference }) => id !== SHELL && routeShape(reference.route) === routeShape(route)) ??
    units.find(({ domain }) => domain === domainOf(route, config.domains)) ??
    units.find(({ id }) => id === SHELL);
  const statuses = dataGapsOf(config)
    .filter(({ route }) => ownerOf(route) && !matchesPattern(config.ignore.routes, route))
    .map(({ route, subject, reason }): CheckStatus => ({
      check: {
        id: `${ownerOf(route)?.id}/completeness/data:${subject}`,
        check: 'completeness',
        title: `the login has the data for ${route}`,
        verdict: 'unobserved',
        stale: false,
        reason: `${reason} Give it such data, or another login, and run "parity plan".`,
        doubt: 'data',
        findings: [],
      },
    }));
  return groupBy(statuses, ({ check }) => check.id.split('/', 1)[0] ?? '');
}
