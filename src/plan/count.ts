import { didNothing, effectOf } from '../checks/behaviour/effect';
import type { Surveyed } from '../checks/check';
import { CHECKS } from '../checks/judge';
import { byEndpoint } from '../checks/network/endpoints';
import { declaredIn, spellPlace } from '../explore/declared';
import type { Draft } from '../explore/drafts';
import { addressesOf } from '../explore/survey/surveyed-screen';
import { titleOf } from '../match/subjects';
import { SHELL } from '../model/ids';
import { guessRoute, isInApp, variantsOf } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { SourceReport } from '../model/source-report';
import type { Checks, CountedScreen } from '../model/survey';
import { tabsIn } from '../model/tabs';
import type { Trial } from '../model/trial';
import { groupBy } from '../text/collections';
import { byText } from '../text/words';
import { asChecks, listChecks, lists } from './check-lists';
import { dropReachedByTwins, dropSharedRequests, sourceOnlyChecks } from './source-only';
import { domainOf, titleOfRoute } from './tree';

/** Gives each draft its denominator. */
export function countScreens(drafts: Draft[], source: SourceReport | undefined): CountedScreen[] {
  // A request that source gives to the shell is checked on whichever screen makes it.
  const everyRequest = drafts.flatMap(requestsOf);
  const screens = drafts.map((draft) => screenOf(draft, source, draft.holdsShell ? everyRequest : requestsOf(draft)));
  if (source) dropReachedByTwins(screens, drafts, source.reference);
  if (source) dropSharedRequests(screens, drafts, drafts.map(requestsOf), source.reference);
  // Source speaks of routes. What it declares is reached if any tab or panel of the route reaches it.
  for (const [first, ...others] of groupBy(screens, ({ id, reference }) => (id === SHELL ? id : reference.route)).values()) {
    first.sourceOnly = asChecks(
      listChecks(first.sourceOnly).filter((check) => others.every(({ sourceOnly }) => lists(sourceOnly, check))),
    );
    for (const other of others) other.sourceOnly = {};
  }
  return screens;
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

function screenOf(draft: Draft, source: SourceReport | undefined, requestsSeen: string[]): CountedScreen {
  const { id, screen, owns, exploration: { actions = [], cut = {}, untouched = {}, otherRecords = {} } = {} } = draft;
  const surveyed: Surveyed = { ...draft.surveyed, actions };
  const proposed = screen.proposed ?? addressesOf(screen);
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
  const idle = actions.flatMap(({ subject, seen }) => {
    const target = seen?.trial.moves[0]?.target;
    if (!seen || target?.key !== subject) return [];
    const effect = effectOf(seen.before, seen.after, target);
    const isLoneNumber = subject.includes(':number') && target.count === 1;
    return (isLoneNumber ? effect.summary.length === 0 : didNothing(target, seen.before, effect)) ? subject : [];
  });
  const pages = forBoth((side) =>
    source?.[side].routes.find((route) => route.kind === 'page' && variantsOf(route).includes(proposed[side].route)),
  );
  const isRead = source !== undefined && source.reference.frameworks.length > 0;
  const undeclared = surveyed.subjects.filter(({ key }) => isRead && !declared.some(({ subject }) => subject === key));
  const foundOnly = !pages.reference ? 'live' : screen.gap ? 'in-source' : undefined;
  return {
    id,
    title: surveyed.isShell ? 'Shell' : (tabsIn(screen.paths?.reference).at(-1) ?? titleOfRoute(screen.route)),
    domain: surveyed.isShell ? SHELL : domainOf(screen.route, surveyed.config.domains),
    ...forBoth((side) => ({ ...proposed[side], source: pages[side] && !surveyed.isShell ? spellPlace(pages[side]) : undefined })),
    panel: screen.look?.panel,
    foundOnly: isRead && !surveyed.isShell ? foundOnly : undefined,
    pairedBy: screen.pairedBy,
    gap: screen.gap,
    checks,
    sourceOnly: source ? sourceOnlyChecks(source.reference, owns.reference, declared, requestsSeen, surveyed) : {},
    beyondCeiling: Object.fromEntries(beyondCeiling.filter(([, subjects]) => Object.keys(subjects).length > 0)),
    liveOnly: undeclared.map(titleOf),
    untouched,
    idle: idle.length > 0 ? idle : undefined,
    inert: draft.exploration?.inert.length ? draft.exploration.inert : undefined,
    sameEffect: draft.sameEffect,
    writes: Object.fromEntries(writes),
    otherRecords: Object.keys(otherRecords).length > 0 ? otherRecords : undefined,
    reachedByJourneys: source && reachedByJourneys(draft, source),
    rules: surveyed.rules,
    access: surveyed.access?.planned ?? { denials: {}, gates: {}, bounds: {} },
    declared,
  };
}

/** For each of the plan's journeys, the controls and requests of the source that it operates and makes. */
function reachedByJourneys(draft: Draft, source: SourceReport): CountedScreen['reachedByJourneys'] {
  const gapsAfter = ({ moves }: Pick<Trial, 'moves'>): Checks => {
    const surveyed = {
      ...draft.surveyed,
      actions: [],
      subjects: moves.flatMap(({ target, hitch }) => (target && !hitch ? target : [])),
    };
    const declared = declaredIn({ ...draft, surveyed, exploration: undefined }, source);
    const requests = moves.flatMap(({ view }) => [...byEndpoint(view, draft.screen.route).keys()]);
    return sourceOnlyChecks(source.reference, draft.owns.reference, declared, requests, surveyed);
  };
  const reached = Object.entries(draft.journeys ?? {}).map(([hash, trial]) => {
    const left = gapsAfter(trial);
    return [hash, asChecks(listChecks(gapsAfter({ moves: [] })).filter((check) => !lists(left, check)))] as const;
  });
  return reached.length > 0 ? Object.fromEntries(reached.sort(([a], [b]) => byText(a, b))) : undefined;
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
