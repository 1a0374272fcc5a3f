// How the entries of a plan relate to what the survey counted.
import { groupBy } from '../text/collections';
import type { Both } from './finding';
import { SHELL } from './ids';
import type { Container, DomainPlan, Look, PlanAddress, PlanEntry } from './plan';
import { fillRoute, fitsRoute, parametersOf, routeShape } from './route-patterns';
import { forBoth } from './sides';
import type { CountedScreen, ScreenAddress } from './survey';
import { tabsIn, withoutTabs, withTabs } from './tabs';

/** An entry with its place in the tree. */
export interface Placed {
  entry: PlanEntry;
  domain: DomainPlan;
  containers: Container[];
  /** From the root of its file. */
  at: (string | number)[];
}

export function entriesOf(domains: readonly DomainPlan[]): Placed[] {
  const under = (container: Container, place: Omit<Placed, 'entry'>): Placed[] => [
    ...container.units.map((entry, index) => ({ ...place, entry, at: [...place.at, 'units', index] })),
    ...(container.containers ?? []).flatMap((inner, index) =>
      under(inner, { ...place, containers: [...place.containers, inner], at: [...place.at, 'containers', index] }),
    ),
  ];
  return domains.flatMap((domain) => under(domain, { domain, containers: [], at: [] }));
}

/** A screen is known by its route and tabs in the reference, whatever it is called and whichever record it shows. */
export const screenKey = (route: string, tabs: readonly string[] = []): string => JSON.stringify([routeShape(route), ...tabs]);
export const keyOfEntry = ({ id, reference }: PlanEntry): string =>
  id === SHELL ? id : screenKey(reference.route, reference.tabs);
export const keyOfScreen = ({ id, reference }: Pick<CountedScreen, 'id' | 'reference'>): string =>
  id === SHELL ? id : screenKey(reference.route, tabsIn(reference.path));

export const panelOf = ({ panel }: PlanEntry): Both<string> | undefined =>
  typeof panel === 'string' ? forBoth(() => panel) : panel;

/** Finds what was counted for an entry. One whose panel is new has the whole screen's count until it is surveyed. */
export function linkerOf(screens: readonly CountedScreen[]): (entry: PlanEntry) => CountedScreen | undefined {
  const byKey = groupBy(screens, keyOfScreen);
  return (entry) => {
    const parts = byKey.get(keyOfEntry(entry)) ?? [];
    const samePanel = parts.filter(({ panel }) => panel?.reference === panelOf(entry)?.reference);
    const pool = samePanel.length > 0 ? samePanel : parts;
    return pool.find(({ id }) => id === entry.id) ?? pool.find(({ panel }) => !panel) ?? pool[0];
  };
}

export const lookOf = (entry: PlanEntry, onItsScreen: readonly PlanEntry[]): Look => ({
  panel: panelOf(entry),
  besides: entry.panel ? [] : onItsScreen.flatMap((other) => panelOf(other) ?? []),
  controls: entry.controls ?? {},
  values: entry.values ?? {},
});

export function planAddressOf({ route, path }: ScreenAddress): PlanAddress {
  const tabs = tabsIn(path);
  return { route, path: path && withoutTabs(path), tabs: tabs.length > 0 ? tabs : undefined };
}

/** The parts of an entry's addresses in which a person has departed from the survey's proposal. */
export function editedAddresses(entry: PlanEntry, proposed: Both<ScreenAddress> | undefined): Both<Partial<PlanAddress>> {
  return forBoth((side) => {
    const base: Partial<PlanAddress> = proposed ? planAddressOf(proposed[side]) : {};
    const isEdit = ([key, value]: [string, unknown]): boolean =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(base[key as keyof PlanAddress]);
    return Object.fromEntries(Object.entries(entry[side] ?? {}).filter(isEdit));
  });
}

/** What to open in each app. Another record in the reference, or another route in the candidate, carries over to the candidate's path. */
export function addressesWith(proposed: Both<ScreenAddress>, edits: Both<Partial<PlanAddress>>): Both<ScreenAddress> {
  const [old, rewritten] = [planAddressOf(proposed.reference), planAddressOf(proposed.candidate)];
  const reference = { ...old, ...edits.reference };
  // A tab may have become a route of its own.
  const candidate = { ...rewritten, ...(edits.candidate.route && { tabs: undefined }), ...edits.candidate };
  if (reference.path === undefined && !reference.route.includes(':')) reference.path = edits.reference.route;
  const isDerived =
    candidate.path === undefined || edits.reference.path !== undefined || !fitsRoute(candidate.route, candidate.path);
  if (edits.candidate.path === undefined && reference.path !== undefined && isDerived) {
    const hash = /^\/#!?(?=\/)/.exec(rewritten.path ?? '')?.[0] ?? '';
    const filled = fillRoute(candidate.route, parametersOf(reference.route, reference.path));
    const query = candidate.route === reference.route ? (/\?.*/.exec(reference.path)?.[0] ?? '') : '';
    candidate.path = filled && hash + filled + query;
  }
  return forBoth((side) => {
    const { route, path, tabs = [] } = { reference, candidate }[side];
    return {
      route,
      path: path && withTabs(path, tabs),
      source: route === proposed[side].route ? proposed[side].source : undefined,
    };
  });
}

/** For an entry that a person wrote, and the survey has not found. */
export const bareAddresses = ({ reference: { route } }: PlanEntry): Both<ScreenAddress> => forBoth(() => ({ route }));

export function entryOf({ id, title, reference, candidate, pairedBy, gap, panel, checks }: CountedScreen): PlanEntry {
  return { id, title, reference: planAddressOf(reference), candidate: planAddressOf(candidate), pairedBy, gap, panel, checks };
}
