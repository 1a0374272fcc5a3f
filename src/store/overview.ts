import type { ParityConfig } from '../model/config';
import type { Finding } from '../model/finding';
import { SHELL } from '../model/ids';
import type { Unit } from '../model/plan';
import type { Result } from '../model/result';
import type { Plan } from '../plan/assemble';
import { readDecisions } from './decisions-file';
import { findingException, gapException, type Exception } from './exceptions';
import { Fingerprints } from './fingerprint';
import { Ledger } from './ledger';
import type { Sighting } from './root-causes';
import { readSource, type SourceState } from './source-cache';
import { sourceShares, type SourceShare } from './source-checks';
import { Staleness } from './staleness';
import { dataGapStatuses, gapStatusOf, statusOf, type CheckStatus } from './unit-status';
import { withWitness } from './witnesses';

/** Where each check of one unit's denominator stands. */
export interface Standing {
  unit: Unit;
  statuses: CheckStatus[];
  sightings: Sighting[];
}

export interface Overview extends SourceState {
  fingerprints: Fingerprints;
  ledger: Ledger;
  standings: Standing[];
  /** For each check that does not pass and that a person could accept, what they would be accepting. */
  exceptions: Map<string, Exception[]>;
}

export interface OverviewOptions {
  /** Take the domains of these units only. */
  scope?: readonly Unit[];
  /** The run of a `parity compare`, which has no version to go by and so trusts no other run's results. */
  compareRun?: string;
}

/** Lays the stored results, the source's findings and people's decisions over the plan's denominator. */
export async function readOverview(
  config: ParityConfig,
  plan: Plan,
  { scope = plan.units, compareRun }: OverviewOptions = {},
): Promise<Overview> {
  const { outDir } = config;
  const ledger = new Ledger(readDecisions(config));
  const { snapshot, source } = await readSource(config, plan.units);
  const fingerprints = new Fingerprints(snapshot, plan.units);
  const staleness = new Staleness(outDir, fingerprints);
  const shares = sourceShares(source, plan, config);
  const dataGaps = dataGapStatuses(plan, config);
  // No domain ships without the shell around it.
  const domains = new Set([SHELL, ...scope.map(({ domain }) => domain)]);
  const exceptions = new Map<string, Exception[]>();

  const standings = plan.units
    .filter(({ domain }) => domains.has(domain))
    .map((unit): Standing => {
      const whyStale = (result: Result): string | undefined =>
        staleness.of(unit, result) ??
        ((compareRun ?? result.stamp.run) === result.stamp.run ? undefined : 'it is from an earlier comparison');
      const share = shares.get(unit.id) ?? { findings: [], gaps: [] };
      const statuses = [
        ...statusOf(unit, outDir, whyStale),
        ...sourceStatuses(share),
        ...gapStatusOf(unit),
        ...(dataGaps.get(unit.id) ?? []),
      ];
      const sighting = (finding: Finding, check: string): Sighting => ({ finding, check, exception: findingException(finding) });
      const sightings = [
        ...statuses.flatMap(({ check, result }) =>
          result && !check.stale ? result.findings.map((each) => sighting(each, check.id)) : [],
        ),
        ...share.findings.map((finding) => ({
          ...sighting(finding, finding.id),
          finding: withWitness(finding, outDir, (result) => whyStale(result) === undefined),
        })),
      ];
      for (const status of statuses.filter(({ check }) => check.verdict !== 'pass' && !check.stale)) {
        const { check } = status;
        const errors = sightings.filter((each) => each.check === check.id && each.finding.severity === 'error');
        const own =
          errors.length > 0
            ? errors.map(({ exception }) => exception)
            : status.isPending
              ? []
              : [gapException(check, status.version)];
        if (own.length > 0) exceptions.set(check.id, own);
        check.acceptedBy = ledger.acceptingAll(own)?.id;
      }
      return { unit, statuses, sightings };
    });
  return { snapshot, source, fingerprints, ledger, standings, exceptions };
}

/** Each error that source proves is a failed check of the denominator, and each hole in it an unobserved one. */
function sourceStatuses({ findings, gaps }: SourceShare): CheckStatus[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [
    ...errors.map(({ id, check, kind }): CheckStatus => ({
      check: { id, check, title: `source: ${kind}`, verdict: 'fail', stale: false, findings: [id] },
    })),
    ...gaps,
  ];
}
