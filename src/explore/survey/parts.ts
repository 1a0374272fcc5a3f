import { configFor } from '../../config/unit-config';
import { record } from '../../driver/probes/load';
import type { App } from '../../driver/tab/app';
import { matchSubjects } from '../../match/controls';
import type { Both } from '../../model/finding';
import type { Subject } from '../../model/observation';
import type { Look, PlanAddress, PlanEntry } from '../../model/plan';
import { addressesWith, bareAddresses, keyOfEntry, lookOf, screenKey } from '../../model/plan-entries';
import { isInApp } from '../../model/route-patterns';
import { awaitBoth, forBoth } from '../../model/sides';
import { tabsIn, withoutTabs, withTabs } from '../../model/tabs';
import { riskOfControl } from '../../network/writes/links';
import { gapIn, showsScreen } from './loads';
import type { RouteNames } from './route-names';
import { addressesOf, type SurveyedScreen } from './surveyed-screen';

/** An entry of the last plan, with what a person changed in its addresses. */
export interface Edited {
  entry: PlanEntry;
  addresses: Both<Partial<PlanAddress>>;
}

const MOST_TAB_LEVELS = 3;
const WHOLE: Look = { besides: [], controls: {}, values: {} };

/** Divides the surveyed routes until a screen is simply a screen: into tabs, and into the panels that the plan sets. */
export class Divider {
  constructor(
    private readonly apps: Both<App>,
    private readonly names: Both<RouteNames>,
    private readonly edited: readonly Edited[],
  ) {}

  async divide(found: SurveyedScreen[]): Promise<SurveyedScreen[]> {
    const divided: SurveyedScreen[] = [];
    for (const screen of found) divided.push(...(await this.withTabs(await this.asEdited(screen))));
    for (const { entry, addresses } of this.edited) {
      const isOurs =
        Object.keys(addresses.reference).length > 0 && !divided.some((screen) => keyOf(screen) === keyOfEntry(entry));
      if (!isOurs) continue;
      const proposed = forBoth((side) => ({ ...bareAddresses(entry)[side], path: undefined }));
      const written = await this.opened(
        { route: entry.reference.route, candidateRoute: '', proposed },
        { ...addresses, reference: entry.reference },
      );
      if (!written.gap) divided.push(...(await this.withTabs(written)));
    }
    for (const screen of divided) await this.addPanels(screen);
    return divided;
  }

  private entriesOn(screen: SurveyedScreen): Edited[] {
    return this.edited.filter(({ entry }) => keyOfEntry(entry) === keyOf(screen));
  }

  private async asEdited(screen: SurveyedScreen): Promise<SurveyedScreen> {
    const { addresses } = this.entriesOn(screen)[0] ?? {};
    const isMoved = addresses && Object.values(addresses).some((edits) => Object.keys(edits).length > 0);
    return isMoved ? this.opened({ ...screen, proposed: addressesOf(screen) }, addresses) : screen;
  }

  private async opened(screen: SurveyedScreen, edits: Edited['addresses']): Promise<SurveyedScreen> {
    const { reference, candidate } = addressesWith(screen.proposed ?? addressesOf(screen), edits);
    if (reference.path === undefined || candidate.path === undefined)
      return { ...screen, gap: screen.gap ?? 'The plan gives no path that fits its routes.' };
    return this.look(
      { ...screen, candidateRoute: candidate.route, likeness: 1 },
      { reference: reference.path, candidate: candidate.path },
    );
  }

  private async look(screen: SurveyedScreen, paths: Both<string>, look = WHOLE): Promise<SurveyedScreen> {
    const seen = await awaitBoth((side) => {
      const { config, session } = this.apps[side];
      const handle = {
        path: paths[side],
        viewport: 'desktop',
        locale: config.locale,
        login: session.login,
        openMenus: false,
      } as const;
      return record({ ...this.apps[side], config: configFor(config, look, side) }, handle, { evidence: false });
    });
    const { observation } = seen.reference;
    const landed = isInApp(observation.landed) ? this.names.reference.routeOf(observation.landed) : screen.route;
    const isThere = screenKey(landed) === screenKey(this.names.reference.routeOf(paths.reference));
    return { ...screen, paths, seen, gap: gapIn(observation, screen.route, isThere ? screen.route : landed) };
  }

  private async withTabs(screen: SurveyedScreen): Promise<SurveyedScreen[]> {
    const { seen, paths, gap, above } = screen;
    if (!seen || !paths || gap !== undefined || tabsIn(paths.reference).length >= MOST_TAB_LEVELS) return [screen];
    const { reference, candidate } = forBoth((side) => seen[side].observation);
    const isOnThisRoute = ({ destination }: Subject): boolean =>
      destination === '' || (isInApp(destination) && this.names.reference.routeOf(destination) === screen.route);
    const tabs = newOn(screen, above).filter(
      (tab) => tab.role === 'tab' && isOnThisRoute(tab) && !tab.landmark && !tab.state.selected && !tab.state.disabled,
    );
    const { matches } = matchSubjects(tabs.length > 0 ? reference.subjects : [], candidate.subjects);
    const below: SurveyedScreen[] = [];
    for (const tab of tabs.filter(
      (each) => nameOfTab(each.label) !== '' && each.count === 1 && !riskOfControl(each, this.apps.reference),
    )) {
      const match = matches.get(tab);
      const counterpart = match?.outcome === 'matched' ? match.counterpart : undefined;
      const leadsTo =
        counterpart && isInApp(counterpart.destination) ? this.names.candidate.routeOf(counterpart.destination) : undefined;
      const isRoute = counterpart && leadsTo !== undefined && leadsTo !== screen.candidateRoute;
      const pressing = (path: string, { label }: Subject): string =>
        withTabs(withoutTabs(path), [...tabsIn(path), nameOfTab(label)]);
      const proposal: SurveyedScreen = {
        route: screen.route,
        candidateRoute: isRoute ? leadsTo : screen.candidateRoute,
        pairedBy: isRoute ? 'its tab leads there' : screen.pairedBy,
        likeness: screen.likeness,
        above: screen,
        tab: tab.key,
      };
      const inner = await this.look(proposal, {
        reference: pressing(paths.reference, tab),
        candidate: isRoute ? counterpart.destination : pressing(paths.candidate, counterpart ?? tab),
      });
      // A tab that only filters a list, or only shows text, is an action of its screen.
      const columns = inner.seen?.reference.observation.screen.columns ?? [];
      const hasMore =
        newOn(inner, screen).length > 0 || columns.some(({ name }) => !reference.screen.columns.some((old) => old.name === name));
      if (inner.seen && showsScreen(inner.seen.reference.observation) && !inner.gap && hasMore)
        below.push(...(await this.withTabs(await this.asEdited(inner))));
    }
    return [screen, ...below];
  }

  private async addPanels(screen: SurveyedScreen): Promise<void> {
    const entries = this.entriesOn(screen).map(({ entry }) => entry);
    const looks = entries.map((entry) => lookOf(entry, entries));
    screen.look = looks.find(({ panel }) => !panel);
    if (!screen.paths || screen.gap !== undefined || !looks.some(({ panel }) => panel)) return;
    const parts: SurveyedScreen[] = [];
    for (const look of looks.filter((own) => looks.find(({ panel }) => panel?.reference === own.panel?.reference) === own))
      parts.push({ ...(await this.look(screen, screen.paths, look)), look });
    screen.parts = parts;
  }
}

const keyOf = ({ route, paths }: SurveyedScreen): string => screenKey(route, tabsIn(paths?.reference));

/** Without its counter, which is data. */
const nameOfTab = (label: string): string => label.replace(/[([]?\s*\d[\d,.]*\+?\s*[)\]]?$/, '').trim();

/** The reference's controls on a screen that the one above it lacks. */
export function newOn({ seen }: SurveyedScreen, above: SurveyedScreen | undefined): Subject[] {
  const known = new Set(above?.seen?.reference.observation.subjects.map(({ key }) => key));
  return seen?.reference.observation.subjects.filter(({ key }) => !known.has(key)) ?? [];
}
