import type { Surveyed } from '../checks/check';
import { byEndpoint } from '../checks/network/endpoints';
import { configFor } from '../config/unit-config';
import { formsAmong } from '../match/forms';
import type { ParityConfig } from '../model/config';
import type { Both } from '../model/finding';
import { sha256, SHELL, slug, unitIdOf } from '../model/ids';
import type { Subject } from '../model/observation';
import { screenKey } from '../model/plan-entries';
import { routeShape } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { SourceReport } from '../model/source-report';
import type { DeclaredRule } from '../model/survey';
import { spellScreen, tabsIn } from '../model/tabs';
import type { Trial } from '../model/trial';
import { byText } from '../text/words';
import type { Exploration } from './actions';
import { findShell } from './shell';
import { newOn } from './survey/parts';
import type { SurveyedScreen } from './survey/surveyed-screen';

/** A unit, before its checks are counted. */
export interface Draft {
  id: string;
  screen: SurveyedScreen;
  surveyed: Surveyed;
  /** This unit answers for the source that belongs to no route. */
  holdsShell: boolean;
  owns: Both<Owns>;
  /** Absent until its controls have been tried. */
  exploration?: Exploration;
  /** The keys of the controls that only their effects pair. */
  sameEffect?: Record<string, string>;
  /** What the plan's journeys did in the reference, by a hash of each one's steps. */
  journeys?: Record<string, Trial>;
}

/** One draft for each screen, and one for the shell. */
export function draftsOf(screens: SurveyedScreen[], source: SourceReport | undefined, config: ParityConfig): Draft[] {
  const loaded = screens.filter((screen) => screen.seen && !screen.gap && !screen.above);
  // The shell is looked at where the candidate has a screen to hold it.
  const hosts = loaded.toSorted((a, b) => Number(Boolean(b.likeness)) - Number(Boolean(a.likeness)));
  const distinct = hosts.filter((screen, index) => hosts.findIndex(({ route }) => route === screen.route) === index);
  const shell = findShell(distinct.flatMap(({ seen }) => seen?.reference.observation ?? []));
  const inShell = new Set(shell.map(({ key }) => key));
  const [host] = hosts;
  const hasShell = host !== undefined && shell.length > 0;
  const endpoints = loaded.map(endpointsOf);
  const sharedEndpoints = hasShell ? (endpoints[0] ?? []).filter((one) => endpoints.every((own) => own.includes(one))) : [];

  const draft = (screen: SurveyedScreen, isShell: boolean, whole = screen): Draft => {
    const observation = screen.gap ? undefined : screen.seen?.reference.observation;
    const subjects = isShell ? shell : observation ? ownSubjects(screen).filter(({ key }) => !inShell.has(key)) : [];
    const holdsShell = isShell || (!hasShell && whole === host);
    const routes = { reference: screen.route, candidate: screen.candidateRoute };
    const owns = forBoth(
      (side): Owns =>
        (item) =>
          item.routes.length === 0 ? holdsShell : !isShell && item.routes.includes(routes[side]),
    );
    const rules = rulesOf(source, owns.reference);
    const surveyed: Surveyed = {
      observation,
      subjects,
      route: screen.route,
      isShell,
      aliases: isShell || screen !== whole ? [] : screen.aliases,
      sharedEndpoints: [...sharedEndpoints, ...(screen.above ? endpointsOf(screen.above) : [])],
      tabs: screens.flatMap(({ above, tab }) => (above === whole && tab) || []),
      actions: [],
      rules,
      config: screen.look && !isShell ? configFor(config, screen.look, 'reference') : { ...config },
    };
    const panel = screen.look?.panel?.reference;
    const id = isShell ? SHELL : idOf(whole, screens) + (panel ? `-${sha256(panel).slice(0, 4)}` : '');
    return { id, screen, surveyed, holdsShell, owns };
  };
  return [
    ...(hasShell ? [draft(host, true)] : []),
    ...screens.flatMap((whole) => (whole.parts ?? [whole]).map((screen) => draft(screen, false, whole))),
  ];
}

const endpointsOf = ({ seen, route }: SurveyedScreen): string[] =>
  seen ? [...byEndpoint(seen.reference.observation, route).keys()] : [];

/** A tab's controls are those that its screen lacks, and the buttons that send its fields: each tab may have its own "Save". */
function ownSubjects(screen: SurveyedScreen): Subject[] {
  const all = screen.seen?.reference.observation.subjects ?? [];
  const own = newOn(screen, screen.above);
  const forms = formsAmong(all).filter(({ fields }) => fields.some((field) => own.includes(field)));
  return all.filter((subject) => own.includes(subject) || forms.some(({ submit }) => submit === subject));
}

function rulesOf(source: SourceReport | undefined, owns: Owns): DeclaredRule[] {
  const rules = source?.reference.validations.filter(owns).map(({ field, rule, value }) => ({ field, rule, value })) ?? [];
  return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule]))].sort(([a], [b]) => byText(a, b)).map(([, rule]) => rule);
}

/** Of screens whose routes spell the same id, all but the first get a suffix. */
function idOf(screen: SurveyedScreen, screens: SurveyedScreen[]): string {
  const nameOf = ({ route, paths }: SurveyedScreen): string => spellScreen(routeShape(route), paths?.reference);
  const spell = ({ route, paths }: SurveyedScreen): string => slug([unitIdOf(route), ...tabsIn(paths?.reference)].join(' '));
  const id = spell(screen);
  const rivals = screens.filter((other) => spell(other) === id);
  const placeOf = (own: SurveyedScreen): string =>
    nameOf(own) + (rivals.filter((other) => nameOf(other) === nameOf(own)).length > 1 ? ` ${own.paths?.reference}` : '');
  const [first] = rivals.map(placeOf).sort(byText);
  return id === SHELL || first !== placeOf(screen) ? `${id}-${sha256(placeOf(screen)).slice(0, 4)}` : id;
}

/** Whether a unit answers for something that these routes reach. */
export type Owns = (item: { routes: string[] }) => boolean;

export const keyOfDraft = ({ id, screen }: Draft): string =>
  id === SHELL ? id : screenKey(screen.route, tabsIn(screen.paths?.reference));
