import { plain } from '../../reporters/terminal';
import { awaitBoth } from '../model/sides';
import { count } from '../text/words';
import { demandServers, shareWitnesses } from '../driver/tab/outage';
import { changingLinks, storyOf } from '../network/writes/learnt-links';
import { mainLogin, NOBODY } from '../config/logins';
import { draftsOf, type Draft } from '../explore/drafts';
import type { Sightings } from '../explore/profile';
import { Survey, type SurveyOptions, type SurveyResult } from '../explore/survey/survey';
import type { OpenRun } from '../runner/run';
import { exploreAccess } from '../runner/explore-access';
import { exploreDrafts } from '../runner/explore-drafts';
import { Recordings } from '../runner/recordings';
import type { ParityConfig } from '../model/config';
import { say } from './output';

interface Options extends SurveyOptions {
  /** Which drafts to try the controls of. All, unless given. */
  wanted?: (draft: Draft) => boolean;
  /** What each login saw. Without it, no rights are taken away. */
  sightings?: Sightings;
}

export async function surveyApps(
  config: ParityConfig,
  run: OpenRun,
  options: Options,
): Promise<SurveyResult & { drafts: Draft[] }> {
  const { sessions } = run;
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
  const recordings = new Recordings(config, run, sessions);
  await exploreDrafts(drafts.filter(wanted), recordings, ({ id, exploration }) =>
    say(plain(`  ${id}: ${count(exploration?.actions.length ?? 0, 'action')}`)),
  );
  for (const link of changingLinks(config))
    say(plain(`Warning: a link changed data: ${storyOf(link)}. No more links like "${link.kind}" are followed.`));
  if (sightings && mainLogin(config) !== NOBODY) {
    say('Trying the reference with fewer rights');
    await exploreAccess(drafts, drafts.filter(wanted), { config, sessions, recordings, source, sightings });
  }
  // What a server that went down did not show must not leave the plan.
  await awaitBoth((side) => (shareWitnesses(config, side), demandServers({ config, side }, since)));
  return { ...survey, drafts };
}
