import { posix } from 'node:path';
import { spellPlace } from '../explore/declared';
import type { ParityConfig } from '../model/config';
import { SIDES, type Finding } from '../model/finding';
import { sha256, SHELL, unitIdOf } from '../model/ids';
import type { Unresolved } from '../model/inventory';
import type { Unit } from '../model/plan';
import type { ReportCheck } from '../model/report';
import { matchesPattern, routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { SourceFinding, SourceReport } from '../model/source-report';
import type { Plan } from '../plan/assemble';
import { domainOf, surveyedDomains } from '../plan/tree';
import { groupBy } from '../text/collections';

/** What source adds to one unit. It can fail a check or leave a gap, and never pass one. */
export interface SourceShare {
  findings: SourceFinding[];
  /** `version` is the hash of a file that was not read. */
  gaps: { check: ReportCheck; version?: string }[];
}

const UNREACHED =
  'No route was seen to reach this view file, so it was not read. If menus come from the back end, name it under "backend" in the config. List dead files under "source.ignore".';

/** Deals out the source's findings and holes to the units of the plan. */
export function sourceShares(source: SourceReport | undefined, plan: Plan, config: ParityConfig): Map<string, SourceShare> {
  const shares = new Map(plan.units.map(({ id }): [string, SourceShare] => [id, { findings: [], gaps: [] }]));
  if (!source) return shares;
  const screens = plan.units.filter(({ id }) => id !== SHELL);
  const whole = plan.units.find(({ id }) => id === SHELL) ?? plan.units[0];
  const leftOut = Object.keys(plan.leftOut);
  const domains = surveyedDomains(plan, config);
  const byRoute = forBoth((side) => groupBy(screens, (unit) => routeShape(unit[side].route)));
  const isOurs = (route: string): boolean =>
    !matchesPattern(config.ignore.routes, route) && (leftOut.includes(route) || domains.has(domainOf(route, config.domains)));
  const unitAt = (route: string, side: 'reference' | 'candidate'): Unit | undefined =>
    byRoute[side].get(routeShape(route))?.[0] ?? (isOurs(route) ? whole : undefined);
  // What may concern any screen counts against every domain, which it does through the shell where there is one.
  const everywhere =
    whole?.id === SHELL ? [whole] : [...groupBy(plan.units, ({ domain }) => domain).values()].map(([first]) => first);
  const dealt = new Set<string>();
  const addGap = (unit: Unit | undefined, subject: string, title: string, reason: string, version?: string): void => {
    const id = `${unit?.id}/completeness/${subject}`;
    if (dealt.has(id)) return;
    dealt.add(id);
    shares
      .get(unit?.id ?? '')
      ?.gaps.push({
        check: { id, check: 'completeness', title, verdict: 'unobserved', stale: false, reason, doubt: 'unread', findings: [] },
        version,
      });
  };

  for (const finding of source.findings) {
    // One fault in a component that several screens use fails each of them.
    const { witnesses, reference } = finding;
    const cause = witnesses
      ? `gate:${reference.file}:${reference.line}`
      : (finding.cause ?? (finding.also && `source:${finding.id}`));
    for (const id of [finding.id, ...(finding.also ?? [])]) {
      const [home = '', check, ...subject] = id.split('/');
      const route = id === finding.id ? finding.route : source.reference.routes.find(({ path }) => unitIdOf(path) === home)?.path;
      const unit = home === SHELL || route === undefined ? whole : unitAt(route, 'reference');
      if (!unit || [unit, ...(byRoute.reference.get(routeShape(route ?? '')) ?? [])].some((part) => isSeenLive(finding, part)))
        continue;
      const own = `${unit.id}/${check}/source:${[...(unit.id === home ? [] : [home]), ...subject].join('/')}`;
      shares.get(unit.id)?.findings.push({ ...finding, id: own, unit: unit.id, route: route ?? '', cause, also: undefined });
    }
  }
  const unresolved = {
    reference: source.reference.unresolved,
    candidate: source.candidate.unresolved,
    backend: source.backend.unresolved.map((hole) => ({ ...hole, routes: [] })),
  };
  for (const side of [...SIDES, 'backend'] as const) {
    for (const [, holes] of groupBy<Unresolved>(unresolved[side], ({ file, reason }) => file + reason)) {
      const [hole] = holes;
      const routes = holes.flatMap((each) => each.routes);
      for (const unit of routes.length > 0 && side !== 'backend' ? routes.map((route) => unitAt(route, side)) : everywhere) {
        const subject = `unresolved:${side}/${sha256(posix.basename(hole.file) + hole.reason).slice(0, 8)}`;
        addGap(unit, subject, `${hole.file} of the ${side} is understood`, `${spellPlace(hole)}: ${hole.reason}`, hole.hash);
      }
    }
  }
  for (const side of SIDES)
    for (const { file, hash } of source[side].unreached)
      for (const unit of everywhere) addGap(unit, `unreached:${side}/${file}`, `${file} of the ${side} is read`, UNREACHED, hash);
  for (const { path } of source.reference.routes.filter(({ kind }) => kind === 'page')) {
    const planned = leftOut.includes(path) || byRoute.reference.has(routeShape(path));
    if (!planned && isOurs(path))
      addGap(
        whole,
        `unplanned:${path}`,
        `${path} is planned`,
        `The source has the route ${path}, which the plan lacks. Run "parity plan".`,
      );
  }
  return shares;
}

/** Where the browser looks at the same thing, its check speaks: it has the screenshots, and it sees what a parser misses. */
function isSeenLive({ kind, reference, route }: Finding, unit: Unit): boolean {
  if (kind === 'route-missing')
    return unit.gap === undefined && unit.id !== SHELL && routeShape(unit.reference.route) === routeShape(route);
  const place = `${reference.file}:${reference.line}`;
  return (
    kind === 'control-missing' &&
    unit.declared.some(
      (control) => control.subject !== undefined && control.label === reference.value && control.reference === place,
    )
  );
}
