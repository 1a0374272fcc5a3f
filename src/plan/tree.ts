import { groupBy } from '../base/collections';
import { SHELL, slug, unitIdOf } from '../base/identity';
import { isParameter, joinRoute, matchesPattern, routeShape, segmentsOf } from '../base/route-patterns';
import { byText } from '../base/words';
import type { Container, DomainPlan, PlannedUnit, Unit } from '../schema/plan';
import { humanise, titleOfRoute } from './units';

export function domainOf(route: string, domains: Record<string, string[]>): string {
  const configured = Object.entries(domains).find(([, patterns]) => matchesPattern(patterns, route))?.[0];
  const id =
    slug(
      configured ??
        segmentsOf(route)
          .find((segment) => !isParameter(segment))
          ?.replace(/\.\w+$/, '') ??
        '',
    ) || 'home';
  return id === SHELL ? `${id}-screens` : id;
}

/** Sorts units into domains, and the units of a domain that share a path into containers. */
export function treeOf(units: PlannedUnit[], leftOut: Record<string, string>, domains: Record<string, string[]>): DomainPlan[] {
  const sorted = units.toSorted((a, b) => byText(routeShape(a.reference.route), routeShape(b.reference.route)));
  const groups = [...groupBy(sorted, (unit) => (unit.id === SHELL ? SHELL : domainOf(unit.reference.route, domains)))].sort(
    ([a], [b]) => byText(a, b),
  );
  const ids = groups.map(([id]) => id);
  const ownerOf = (route: string): string | undefined => [domainOf(route, domains), SHELL, ...ids].find((id) => ids.includes(id));
  return groups.map(([id, members]) => ({
    schemaVersion: 1,
    id,
    title: humanise(id),
    ...nest(members, 2),
    leftOut: Object.fromEntries(
      Object.entries(leftOut)
        .filter(([route]) => ownerOf(route) === id)
        .sort(([a], [b]) => byText(a, b)),
    ),
  }));
}

function nest(units: PlannedUnit[], depth: number): Pick<Container, 'units' | 'containers'> {
  const prefixOf = ({ reference }: PlannedUnit): string => {
    const segments = segmentsOf(routeShape(reference.route));
    return segments.length < depth ? '' : joinRoute(segments.slice(0, depth));
  };
  const shared = [...groupBy(units, prefixOf)].filter(([prefix, members]) => prefix !== '' && members.length > 1);
  return {
    units: units.filter((unit) => !shared.some(([, members]) => members.includes(unit))),
    containers:
      shared.length === 0
        ? undefined
        : shared.map(([prefix, members]) => ({ id: unitIdOf(prefix), title: titleOfRoute(prefix), ...nest(members, depth + 1) })),
  };
}

export function flatten(domains: readonly DomainPlan[]): Unit[] {
  const under = (container: Container, domain: string, containers: string[]): Unit[] => [
    ...container.units.map((unit) => ({ ...unit, domain, containers })),
    ...(container.containers ?? []).flatMap((inner) => under(inner, domain, [...containers, inner.title])),
  ];
  return domains.flatMap((domain) => under(domain, domain.id, []));
}
