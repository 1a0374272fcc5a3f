import { sha256, SHELL, unitIdOf } from '../base/identity';
import { routeShape } from '../base/route-patterns';
import { forBoth } from '../base/sides';
import { byText } from '../base/words';
import type { Surveyed } from '../checks/check';
import { byEndpoint } from '../checks/network/endpoints';
import type { ParityConfig } from '../schema/config';
import type { Both } from '../schema/finding';
import type { DeclaredRule } from '../schema/plan';
import type { SourceReport } from '../schema/source-report';
import type { Exploration } from './explore';
import { findShell } from './shell';
import type { Owns } from './source-only';
import type { SurveyedScreen } from './surveyed-screen';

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
}

/** One draft for each screen, and one for the shell. */
export function draftsOf(screens: SurveyedScreen[], source: SourceReport | undefined, config: ParityConfig): Draft[] {
  const loaded = screens.filter((screen) => screen.seen && !screen.gap);
  // The shell is looked at where the candidate has a screen to hold it.
  const hosts = loaded.toSorted((a, b) => Number(Boolean(b.likeness)) - Number(Boolean(a.likeness)));
  const distinct = hosts.filter((screen, index) => hosts.findIndex(({ route }) => route === screen.route) === index);
  const shell = findShell(distinct.flatMap(({ seen }) => seen?.reference.observation ?? []));
  const inShell = new Set(shell.map(({ key }) => key));
  const [host] = hosts;
  const hasShell = host !== undefined && shell.length > 0;
  const endpoints = loaded.map(({ seen, route }) => (seen ? [...byEndpoint(seen.reference.observation, route).keys()] : []));
  const sharedEndpoints = hasShell ? (endpoints[0] ?? []).filter((one) => endpoints.every((own) => own.includes(one))) : [];

  const draft = (screen: SurveyedScreen, isShell: boolean): Draft => {
    const observation = screen.gap ? undefined : screen.seen?.reference.observation;
    const subjects = isShell ? shell : (observation?.subjects.filter(({ key }) => !inShell.has(key)) ?? []);
    const holdsShell = isShell || (!hasShell && screen === host);
    const routes = { reference: screen.route, candidate: screen.candidateRoute };
    const owns = forBoth(
      (side): Owns =>
        (item) =>
          item.routes.length === 0 ? holdsShell : !isShell && item.routes.includes(routes[side]),
    );
    const rules = rulesOf(source, owns.reference);
    const surveyed = { observation, subjects, route: screen.route, isShell, sharedEndpoints, actions: [], rules, config };
    return { id: isShell ? SHELL : idOf(screen, screens), screen, surveyed, holdsShell, owns };
  };
  return [...(hasShell ? [draft(host, true)] : []), ...screens.map((screen) => draft(screen, false))];
}

function rulesOf(source: SourceReport | undefined, owns: Owns): DeclaredRule[] {
  const rules = source?.reference.validations.filter(owns).map(({ field, rule, value }) => ({ field, rule, value })) ?? [];
  return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule]))].sort(([a], [b]) => byText(a, b)).map(([, rule]) => rule);
}

/** Of screens whose routes spell the same id, all but the first get a suffix. */
function idOf(screen: SurveyedScreen, screens: SurveyedScreen[]): string {
  const id = unitIdOf(screen.route);
  const rivals = screens.filter(({ route }) => unitIdOf(route) === id);
  const placeOf = ({ route, paths }: SurveyedScreen): string =>
    routeShape(route) + (rivals.filter((other) => other.route === route).length > 1 ? ` ${paths?.reference}` : '');
  const [first] = rivals.map(placeOf).sort(byText);
  return id === SHELL || first !== placeOf(screen) ? `${id}-${sha256(placeOf(screen)).slice(0, 4)}` : id;
}
