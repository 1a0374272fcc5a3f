import { sha256, SHELL, unitIdOf } from '../base/identity';
import { isParameter, routeShape, segmentsOf } from '../base/route-patterns';
import { forBoth } from '../base/sides';
import { byText } from '../base/words';
import type { Surveyed } from '../checks/check';
import { CHECKS } from '../checks/judge';
import { byEndpoint } from '../checks/network/endpoints';
import type { PlannedUnit } from '../schema/plan';
import type { SourceReport } from '../schema/source-report';
import { confirmDeclared, spellPlace } from './declared';
import { findShell } from './shell';
import { sourceOnlyChecks, type Owns } from './source-only';
import type { SurveyedScreen } from './surveyed-screen';

export function humanise(segment: string): string {
  const words = segment
    .replace(/\.\w+$/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** From the route and not the heading, which may be a record's name. */
export function titleOfRoute(route: string): string {
  const last = segmentsOf(route).at(-1);
  return last === undefined ? 'Home' : isParameter(last) ? 'Record' : humanise(last);
}

/** One unit for each screen, and one for the shell, each with its denominator. */
export function unitsOf(screens: SurveyedScreen[], source: SourceReport | undefined): PlannedUnit[] {
  const loaded = screens.filter((screen) => screen.seen && !screen.gap);
  // The shell is looked at where the candidate has a screen to hold it.
  const hosts = loaded.toSorted((a, b) => Number(Boolean(b.likeness)) - Number(Boolean(a.likeness)));
  const distinct = hosts.filter((screen, index) => hosts.findIndex(({ route }) => route === screen.route) === index);
  const shell = findShell(distinct.flatMap(({ seen }) => seen?.reference.observation ?? []));
  const inShell = new Set(shell.map(({ key }) => key));

  const [host] = hosts;
  const hasShell = host !== undefined && shell.length > 0;
  // A request that every screen makes on load is the shell's in source, and is checked on each screen.
  const requestsSeen = loaded.flatMap(({ seen, route }) =>
    seen ? [...byEndpoint(seen.reference.observation, route).keys()] : [],
  );
  const context = { source, requestsSeen };

  const units = screens.map((screen) => {
    const observation = screen.gap ? undefined : screen.seen?.reference.observation;
    const subjects = observation?.subjects.filter(({ key }) => !inShell.has(key)) ?? [];
    const name = { id: idOf(screen, screens), title: titleOfRoute(screen.route) };
    const surveyed = { observation, subjects, route: screen.route, isShell: false };
    return unitOf(name, screen, surveyed, { ...context, holdsShell: !hasShell && screen === host });
  });
  if (!hasShell) return units;
  const surveyed = { observation: host.seen?.reference.observation, subjects: shell, route: host.route, isShell: true };
  return [unitOf({ id: SHELL, title: 'Shell' }, host, surveyed, { ...context, holdsShell: true }), ...units];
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

interface Context {
  source: SourceReport | undefined;
  requestsSeen: string[];
  /** This unit answers for the source that belongs to no route. */
  holdsShell: boolean;
}

function unitOf(
  name: Pick<PlannedUnit, 'id' | 'title'>,
  screen: SurveyedScreen,
  surveyed: Surveyed,
  context: Context,
): PlannedUnit {
  const { source, holdsShell } = context;
  const routes = { reference: screen.route, candidate: screen.candidateRoute };
  const checks = Object.fromEntries(
    Object.entries(CHECKS).flatMap(([check, { subjects }]) => {
      const own = withUniqueTitles(subjects(surveyed));
      return Object.keys(own).length > 0 ? [[check, own]] : [];
    }),
  );
  const owns = forBoth(
    (side): Owns =>
      (item) =>
        item.routes.length === 0 ? holdsShell : !surveyed.isShell && item.routes.includes(routes[side]),
  );
  const controls = forBoth((side) => source?.[side].controls.filter(owns[side]) ?? []);
  const declared = confirmDeclared(controls.reference, controls.candidate, surveyed);
  const requestsSeen = holdsShell ? context.requestsSeen : Object.values(checks.network ?? {});
  return {
    ...name,
    ...forBoth((side) => {
      const page = source?.[side].routes.find(({ path, kind }) => path === routes[side] && kind === 'page');
      return {
        route: routes[side],
        path: screen.paths?.[side],
        source: page && !surveyed.isShell ? spellPlace(page) : undefined,
      };
    }),
    pairedBy: screen.pairedBy,
    gap: screen.gap,
    checks,
    sourceOnly: source ? sourceOnlyChecks(source.reference, owns.reference, declared, requestsSeen) : {},
    declared,
  };
}

// Playwright refuses two tests of one name.
function withUniqueTitles(subjects: Record<string, string>): Record<string, string> {
  const titles = Object.values(subjects);
  return Object.fromEntries(
    Object.entries(subjects).map(([key, title]) => [
      key,
      titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} [${key}]`,
    ]),
  );
}
