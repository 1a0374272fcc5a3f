import { unique } from '../base/collections';
import { SHELL } from '../base/identity';
import { routeShape } from '../base/route-patterns';
import { forBoth } from '../base/sides';
import { byText } from '../base/words';
import type { Plan } from '../plan/plan-files';
import type { ParityConfig } from '../schema/config';
import type { Unit } from '../schema/plan';
import type { Report, ReportUnit } from '../schema/report';
import type { Result } from '../schema/result';
import { EvidenceReader, SCREENSHOT } from './evidence';
import { limitsOf } from './limits';
import { coverageOf, readinessOf } from './readiness';
import { byRootCause, type Sighting } from './root-causes';
import { sourceReportFor } from './source-cache';
import { sourceShares, type SourceShare } from './source-checks';
import { dataGapStatusOf, gapStatusOf, statusOf, type CheckStatus } from './unit-status';
import { fingerprintOf, takeSnapshot } from './versions';
import { withWitness } from './witnesses';

export interface ComposeOptions {
  /** Report on the domains of these units only. */
  scope?: readonly Unit[];
  /** The run of a `parity compare`, which has no version to go by and so trusts no other run's results. */
  compareRun?: string;
}

/** Lays the stored results over the plan's denominator. */
export async function composeReport(
  config: ParityConfig,
  plan: Plan,
  { scope = plan.units, compareRun }: ComposeOptions = {},
): Promise<Report> {
  const mode = compareRun === undefined ? 'run' : 'compare';
  const snapshot = takeSnapshot(config);
  const source = await sourceReportFor(config, snapshot, plan.units);
  const shares = sourceShares(source, plan, config);
  const evidence = new EvidenceReader(config.outDir);
  // No domain ships without the shell around it.
  const domains = plan.domains.filter(({ id }) => id === SHELL || scope.some(({ domain }) => domain === id));

  const units = plan.units
    .filter((unit) => domains.some(({ id }) => id === unit.domain))
    .map((unit) => {
      const fingerprint = fingerprintOf(snapshot, unit);
      const isFresh = ({ stamp }: Result): boolean =>
        stamp.fingerprint === fingerprint && (compareRun ?? stamp.run) === stamp.run;
      const { findings: proven, gaps } = shares.get(unit.id) ?? { findings: [], gaps: [] };
      const share = { gaps, findings: proven.map((finding) => withWitness(finding, config.outDir, isFresh)) };
      const statuses = [
        ...statusOf(unit, config.outDir, evidence, isFresh),
        ...sourceStatuses(share),
        ...gapStatusOf(unit),
        ...dataGapStatusOf(unit, plan, config),
      ];
      const sightings: Sighting[] = [
        ...statuses.flatMap(({ check, result }) =>
          result && !check.stale ? result.findings.map((finding) => ({ finding, check: check.id })) : [],
        ),
        ...share.findings.map((finding) => ({ finding, check: finding.id })),
      ];
      return { unit, statuses, sightings };
    });
  const { findings, standsFor } = byRootCause(units.flatMap(({ sightings }) => sightings));
  const statusesIn = (...ids: string[]): CheckStatus[] =>
    units.filter(({ unit }) => ids.includes(unit.domain)).flatMap(({ statuses }) => statuses);
  const everything = units.flatMap(({ statuses }) => statuses);

  return {
    schemaVersion: 1,
    mode,
    composedAt: new Date().toISOString(),
    apps: forBoth((side) => ({ url: config[side].url })),
    ...readinessOf(everything, mode),
    coverage: coverageOf(everything.map(({ check }) => check)),
    tokens: { input: 0, output: 0 },
    findings: findings.filter(({ severity }) => severity !== 'info'),
    notes: findings.filter(({ severity }) => severity === 'info'),
    limits: limitsOf(plan, config, source),
    domains: domains.map(({ id, title }) => {
      const own = readinessOf(statusesIn(id), mode);
      const shell =
        mode === 'run' && id !== SHELL && statusesIn(SHELL).length > 0 ? readinessOf(statusesIn(SHELL), mode).blockers : [];
      const inherited = shell
        .filter((blocker) => !(own.blockers.includes(blocker) && blocker.includes('unbound')))
        .map((blocker) => `In the shell: ${blocker}`);
      const coverage = coverageOf(statusesIn(id).map(({ check }) => check));
      return {
        id,
        title,
        verdict: shell.length > 0 ? 'not-ready' : own.verdict,
        coverage,
        blockers: [...own.blockers, ...inherited],
      };
    }),
    units: units.map(({ unit, statuses }) => reportUnit(unit, statuses, standsFor)),
  };
}

/** Each error that source proves is a failed check of the denominator, and each hole in it an unobserved one. */
function sourceStatuses({ findings, gaps }: SourceShare): CheckStatus[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [
    ...errors.map(({ id, check, kind }): CheckStatus => ({
      check: { id, check, title: `source: ${kind}`, verdict: 'fail', stale: false, findings: [id] },
    })),
    ...gaps.map((check) => ({ check })),
  ];
}

function reportUnit(unit: Unit, statuses: CheckStatus[], standsFor: Map<string, string>): ReportUnit {
  const { id, title, domain, containers, reference, candidate } = unit;
  const results = statuses.flatMap(({ result }) => result ?? []).sort((a, b) => byText(b.stamp.at, a.stamp.at));
  const [newest] = results;
  // The screen as it loads, and not as an action left it.
  const pictured = results.find((result) => result.id.startsWith(`${id}/inventory/`)) ?? newest;
  const checks = statuses.map(({ check }) => ({
    ...check,
    findings: unique(check.findings.flatMap((finding) => standsFor.get(finding) ?? [])),
  }));
  return {
    id,
    title,
    domain,
    containers,
    route: reference.route,
    candidateRoute: routeShape(candidate.route) === routeShape(reference.route) ? undefined : candidate.route,
    coverage: coverageOf(checks),
    versions: newest?.stamp.versions,
    screenshots: pictured && forBoth((side) => pictured.evidence[side].find(({ path }) => path.endsWith(SCREENSHOT))?.path),
    checks,
  };
}
