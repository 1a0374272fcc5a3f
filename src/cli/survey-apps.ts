import { plain } from '../../reporters/terminal';
import { mainLogin, NOBODY } from '../config/logins';
import { demandServers, shareKnownReads } from '../driver/tab/outage';
import { draftsOf, type Draft } from '../explore/drafts';
import type { Sightings } from '../explore/profile';
import { Survey, type SurveyOptions, type SurveyResult } from '../explore/survey/survey';
import type { ParityConfig } from '../model/config';
import { awaitBoth } from '../model/sides';
import { changingLinks, storyOf } from '../network/writes/learnt-links';
import { exploreAccess } from '../runner/explore-access';
import { exploreDrafts } from '../runner/explore-drafts';
import { exploreJourneys } from '../runner/explore-journeys';
import type { OpenRun } from '../runner/run';
import { count } from '../text/words';
import { say } from './output';

interface Options extends SurveyOptions {
  /** Which drafts to try the controls of. All, unless given. */
  wanted?: (draft: Draft) => boolean;
  /** What each login saw. Without it, no rights are taken away. */
  sightings?: Sightings;
  /** Called for each draft once its controls have been tried. */
  onExplored?: (draft: Draft, all: Draft[]) => Promise<unknown>;
}

export async function surveyApps(
  config: ParityConfig,
  run: OpenRun,
  options: Options,
): Promise<SurveyResult & { drafts: Draft[] }> {
  const { sessions, recordings } = run;
  const { wanted = () => true, sightings, source } = options;
  const since = Date.now();
  say('Surveying both apps');
  const survey = await new Survey(await awaitBoth((side) => sessions.app(side)), {
    ...options,
    onScreen: ({ route, candidateRoute, pairedBy, gap }) =>
      say(plain(`  ${route}${pairedBy ? ` → ${candidateRoute}` : ''}${gap ? `: ${gap}` : ''}`)),
  }).run();

  say("Trying the reference's controls, with writes held");
  const drafts = draftsOf(survey.screens, options.source, config);
  await exploreDrafts(drafts.filter(wanted), run, (draft) => {
    say(plain(`  ${draft.id}: ${count(draft.exploration?.actions.length ?? 0, 'action')}`));
    return options.onExplored?.(draft, drafts);
  });
  await exploreJourneys(drafts.filter(wanted), options.edited?.map(({ entry }) => entry) ?? [], recordings);
  for (const link of changingLinks(config))
    say(plain(`Warning: a link changed data: ${storyOf(link)}. No more links like "${link.kind}" are followed.`));
  if (sightings && mainLogin(config) !== NOBODY) {
    say('Trying the reference with fewer rights');
    await exploreAccess(drafts, drafts.filter(wanted), { config, sessions, recordings, source, sightings });
  }
  // What a server that went down did not show must not leave the plan.
  await awaitBoth((side) => (shareKnownReads(config, side), demandServers({ config, side }, since)));
  return { ...survey, drafts };
}
