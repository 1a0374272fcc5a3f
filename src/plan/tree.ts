import type { ParityConfig } from '../model/config';
import { SHELL, slug, unitIdOf } from '../model/ids';
import type { Container, DomainPlan, Unit } from '../model/plan';
import { entryOf } from '../model/plan-entries';
import { isParameter, joinRoute, matchesPattern, routeShape, segmentsOf } from '../model/route-patterns';
import type { CountedScreen } from '../model/survey';
import { groupBy } from '../text/collections';
import { byText, humanise } from '../text/words';

import { windowsReservedNameRegex } from 'filename-reserved-regex';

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
  return id === SHELL || windowsReservedNameRegex().test(id) ? `${id}-screens` : id;
}

/** The domains, as the survey names them, that the plan covers, wherever a person has put their units. */
export const surveyedDomains = ({ units }: { units: Unit[] }, { domains }: Pick<ParityConfig, 'domains'>): Set<string> =>
  new Set(units.filter(({ id }) => id !== SHELL).map(({ reference }) => domainOf(reference.route, domains)));

/** From the route and not the heading, which may be a record's name. */
export function titleOfRoute(route: string): string {
  const last = segmentsOf(route).at(-1);
  const list = segmentsOf(route).findLast((segment) => !isParameter(segment));
  return last === undefined
    ? 'Home'
    : isParameter(last)
      ? list === undefined
        ? 'Record'
        : `${humanise(list)} record`
      : humanise(last);
}

/** By route, with a screen before its tabs. */
export const inPlanOrder = (screens: readonly CountedScreen[]): CountedScreen[] =>
  screens.toSorted((a, b) => byText(routeShape(a.reference.route), routeShape(b.reference.route)) || byText(a.id, b.id));

/** Sorts screens into their domains, and those of a domain that share a path into containers. */
export function treeOf(screens: readonly CountedScreen[]): DomainPlan[] {
  return [...groupBy(inPlanOrder(screens), ({ domain }) => domain)]
    .sort(([a], [b]) => byText(a, b))
    .map(([id, members]) => ({ schemaVersion: 1, id, title: humanise(id), ...nest(members, 2) }));
}

function nest(screens: CountedScreen[], depth: number): Pick<Container, 'units' | 'containers'> {
  const prefixOf = ({ reference }: CountedScreen): string => {
    const segments = segmentsOf(routeShape(reference.route));
    return segments.length < depth ? '' : joinRoute(segments.slice(0, depth));
  };
  const shared = [...groupBy(screens, prefixOf)].filter(([prefix, members]) => prefix !== '' && members.length > 1);
  return {
    units: screens.filter((screen) => !shared.some(([, members]) => members.includes(screen))).map(entryOf),
    containers:
      shared.length === 0
        ? undefined
        : shared.map(([prefix, members]) => ({ id: unitIdOf(prefix), title: titleOfRoute(prefix), ...nest(members, depth + 1) })),
  };
}
