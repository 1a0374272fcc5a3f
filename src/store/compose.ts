import { leftoverOf } from '../checks/leftovers';
import { mainLogin } from '../config/logins';
import { whyNotAsked } from '../config/model-key';
import { readProfile } from '../config/profile';
import { readRenames } from '../config/renames';
import type { ParityConfig } from '../model/config';
import { SHELL } from '../model/ids';
import type { Tokens } from '../model/model';
import type { Report, ReportDomain, ReportFinding, ReportUnit } from '../model/report';
import { WHOLE_SCREEN } from '../model/result';
import { routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import { tabsIn, withoutTabs } from '../model/tabs';
import { hostOf, type Plan } from '../plan/assemble';
import { hideUrlCredentials } from '../secrets/url-credentials';
import { groupBy, unique } from '../text/collections';
import { byText } from '../text/words';
import { AnswerStore } from './answers';
import { readToFix } from './decisions-file';
import { limitsOf } from './limits';
import { readOverview, type Overview, type OverviewOptions, type Standing } from './overview';
import { pageFinder, withRequestPlaces } from './places';
import { coverageOf, readinessOf } from './readiness';
import { byRootCause, type Cause } from './root-causes';
import { scopeOf } from './scope';
import { readSpending, spendingFile, sumOf } from './spending';
import type { CheckStatus } from './unit-status';

export async function composeReport(config: ParityConfig, plan: Plan, options: OverviewOptions = {}): Promise<Report> {
  return reportOf(config, plan, await readOverview(config, plan, options), options.compareRun === undefined ? 'run' : 'compare');
}

export function reportOf(config: ParityConfig, plan: Plan, overview: Overview, mode: Report['mode'] = 'run'): Report {
  const { standings, source, ledger, exceptions } = overview;
  const { causes, standsFor } = byRootCause(standings.flatMap(({ sightings }) => sightings));
  const everything = standings.flatMap(({ statuses }) => statuses);
  const tested = new Set(everything.filter(({ hasTest }) => hasTest).map(({ check }) => check.id));
  const findings = causes.map((cause) => reportFinding(cause, overview, tested));
  const byDomain = groupBy(standings, ({ unit }) => unit.domain);
  const statusesIn = (domain: string): CheckStatus[] => byDomain.get(domain)?.flatMap(({ statuses }) => statuses) ?? [];
  const settled = new Set(
    standings.filter(({ statuses }) => !statuses.some((each) => each.isPending || each.check.stale)).map(({ unit }) => unit.id),
  );
  const planned = new Set(plan.units.map(({ id }) => id));
  const isAwaited = (id: string): boolean => planned.has(id.split('/', 1)[0] ?? '') && !settled.has(id.split('/', 1)[0] ?? '');
  const pagesOf = pageFinder(source);
  const profile = readProfile(config);
  const [answers, spending] = [new AnswerStore(config.outDir, overview.fingerprints), readSpending(spendingFile(config.outDir))];
  const noModel = mode === 'run' ? whyNotAsked(config) : undefined;
  const routes = new Set(standings.map(({ unit }) => routeShape(unit.reference.route)));
  const open = new Set([
    ...findings.flatMap(({ id, accepted }) => (accepted ? [] : id)),
    ...everything.flatMap(({ check }) => (check.verdict === 'pass' || check.acceptedBy !== undefined ? [] : check.id)),
  ]);
  const [latest] = everything.flatMap(({ result }) => result?.stamp ?? []).sort((a, b) => byText(b.at, a.at));

  return {
    schemaVersion: 1,
    mode,
    composedAt: new Date().toISOString(),
    run: latest?.run,
    apps: forBoth((side) => ({ url: config[side].url })),
    ...readinessOf(everything, mode),
    scope: scopeOf(plan, config, overview),
    coverage: coverageOf(everything.map(({ check }) => check)),
    tokens: sumOf([...spending.values()]),
    findings: findings.filter(({ severity }) => severity !== 'info'),
    notes: [
      ...findings.filter(({ severity }) => severity === 'info'),
      ...standings.flatMap(({ unit }) => answers.opinionsOn(unit)),
    ],
    limits: limitsOf(plan, config, source),
    decisions: ledger.review([...exceptions.values()].flat(), isAwaited),
    toFix: readToFix(config).flatMap(({ id, reason }) => (open.has(id) ? { id, reason } : [])),
    renames: readRenames(config),
    gates: source?.gatePairs.filter(({ route }) => route === undefined || routes.has(routeShape(route))) ?? [],
    profile: profile && { ...profile, login: mainLogin(config) },
    domains: plan.domains.filter(({ id }) => byDomain.has(id)).map((domain) => reportDomain(domain, statusesIn, mode)),
    units: [...groupBy(standings, ({ unit }) => hostOf(unit)).values()].map((merged) =>
      reportUnit(merged, standsFor, pagesOf, spending, noModel),
    ),
  };
}

function reportFinding({ finding, sightings }: Cause, { ledger, source }: Overview, tested: Set<string>): ReportFinding {
  const decision = finding.severity === 'error' ? ledger.acceptingAll(sightings.map(({ exception }) => exception)) : undefined;
  const checks = sightings.map(({ check }) => check).filter((check) => tested.has(check));
  return {
    ...withRequestPlaces(finding, source),
    rerun: checks.find((check) => check === finding.id) ?? checks.find((check) => !finding.also?.includes(check)),
    accepted: decision && { id: decision.id, reason: decision.reason },
  };
}

function reportDomain(
  { id, title }: Plan['domains'][number],
  statusesIn: (domain: string) => CheckStatus[],
  mode: Report['mode'],
): ReportDomain {
  const own = readinessOf(statusesIn(id), mode);
  const shell = mode === 'run' && id !== SHELL && statusesIn(SHELL).length > 0 ? readinessOf(statusesIn(SHELL), mode) : undefined;
  const inherited = shell?.blockers.filter((blocker) => !(own.blockers.includes(blocker) && blocker.includes('unbound'))) ?? [];
  return {
    id,
    title,
    verdict: shell && shell.verdict !== 'ready' && own.verdict !== 'not-ready' ? shell.verdict : own.verdict,
    coverage: coverageOf(statusesIn(id).map(({ check }) => check)),
    blockers: [...own.blockers, ...inherited.map((blocker) => `In the shell: ${blocker}`)],
  };
}

function reportUnit(
  merged: [Standing, ...Standing[]],
  standsFor: Map<string, string>,
  pagesOf: ReturnType<typeof pageFinder>,
  spending: Map<string, Tokens>,
  noModel?: string,
): ReportUnit {
  const { unit } = merged.find((each) => each.unit.mergeInto === undefined) ?? merged[0];
  const { id, title, domain, containers, reference, candidate, pairedBy, foundOnly } = unit;
  const statuses = merged.flatMap((each) => each.statuses);
  const results = statuses.flatMap(({ result }) => result ?? []).sort((a, b) => byText(b.stamp.at, a.stamp.at));
  const [newest] = results;
  // The screen as it loads, and not as an action left it.
  const shots = results.filter(({ screenshots }) => screenshots.candidate !== undefined);
  const pictured =
    shots.find((result) => result.id === `${id}/${WHOLE_SCREEN}`) ??
    shots.find((result) => result.id.startsWith(`${id}/inventory/`)) ??
    newest;
  const spent = new Map(results.flatMap(({ recordings }) => Object.entries(recordings)));
  const checks = statuses.map(({ check, isPending }) => ({
    ...check,
    reason: noModel && leftoverOf(check) ? `${check.reason} A model could be asked, but ${noModel}.` : check.reason,
    pending: isPending || undefined,
    findings: unique(check.findings.flatMap((finding) => standsFor.get(finding) ?? [])),
  }));
  const tabs = tabsIn(reference.path);
  return {
    id,
    title,
    domain,
    containers,
    route: reference.route,
    path: reference.path && hideUrlCredentials(withoutTabs(reference.path)),
    tabs: tabs.length > 0 ? tabs : undefined,
    candidateRoute: routeShape(candidate.route) === routeShape(reference.route) ? undefined : candidate.route,
    pairedBy,
    merged: merged.length > 1 ? merged.filter((each) => each.unit !== unit).map((each) => each.unit.id) : undefined,
    pages: pagesOf(unit),
    foundOnly,
    liveOnly: merged.flatMap((each) => each.unit.liveOnly),
    coverage: coverageOf(checks),
    milliseconds: [...spent.values()].reduce((sum, time) => sum + time, 0),
    tokens: sumOf(merged.map((each) => spending.get(each.unit.id))),
    versions: newest?.stamp.versions,
    screenshots: pictured?.screenshots,
    checks,
  };
}
