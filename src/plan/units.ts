import { guessRoute, isInApp, isParameter, segmentsOf } from '../base/route-patterns';
import { forBoth } from '../base/sides';
import type { Surveyed } from '../checks/check';
import { CHECKS } from '../checks/judge';
import { byEndpoint } from '../checks/network/endpoints';
import type { PlannedUnit } from '../schema/plan';
import type { SourceReport } from '../schema/source-report';
import { declaredIn, spellPlace } from './declared';
import type { Draft } from './drafts';
import { sourceOnlyChecks } from './source-only';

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

/** Gives each draft its denominator. */
export function unitsOf(drafts: Draft[], source: SourceReport | undefined): PlannedUnit[] {
  // A request that source gives to the shell is checked on whichever screen makes it.
  const everyRequest = drafts.flatMap(requestsOf);
  return drafts.map((draft) => unitOf(draft, source, draft.holdsShell ? everyRequest : requestsOf(draft)));
}

function requestsOf({ surveyed: { observation, route }, exploration }: Draft): string[] {
  const views = [observation ?? [], exploration?.actions.flatMap(({ seen }) => seen?.after ?? []) ?? []].flat();
  // The browser fetches a link's file by itself, past the page's requests.
  const files = (exploration?.actions ?? []).flatMap(({ seen }) => {
    const destination = seen?.after.downloads.length ? (seen.trial.moves.at(-1)?.target?.destination ?? '') : '';
    return isInApp(destination) ? `GET ${guessRoute(destination)}` : [];
  });
  return [...views.flatMap((view) => [...byEndpoint(view, route).keys()]), ...files];
}

function unitOf(draft: Draft, source: SourceReport | undefined, requestsSeen: string[]): PlannedUnit {
  const { id, screen, owns, exploration: { actions = [], cut = {}, untouched = {} } = {} } = draft;
  const surveyed: Surveyed = { ...draft.surveyed, actions };
  const routes = { reference: screen.route, candidate: screen.candidateRoute };
  const checks = Object.fromEntries(
    Object.entries(CHECKS).flatMap(([check, { subjects }]) => {
      const own = withUniqueTitles(subjects(surveyed));
      return Object.keys(own).length > 0 ? [[check, own]] : [];
    }),
  );
  const declared = declaredIn(draft, source);
  const beyondCeiling = Object.entries({ behaviour: cut, permissions: surveyed.access?.cut ?? {} });
  const writes = actions.flatMap(({ subject, seen }) => {
    const write = seen && [...byEndpoint(seen.after, screen.route)].find(([, [call]]) => call.write && !call.thirdParty);
    return write ? [[subject, write[0]]] : [];
  });
  return {
    id,
    title: surveyed.isShell ? 'Shell' : titleOfRoute(screen.route),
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
    sourceOnly: source ? sourceOnlyChecks(source.reference, owns.reference, declared, requestsSeen, surveyed) : {},
    beyondCeiling: Object.fromEntries(beyondCeiling.filter(([, subjects]) => Object.keys(subjects).length > 0)),
    untouched,
    writes: Object.fromEntries(writes),
    rules: surveyed.rules,
    access: surveyed.access?.planned ?? { denials: {}, gates: {}, bounds: {} },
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
