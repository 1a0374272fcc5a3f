import { plain } from '../../reporters/terminal';
import { forBoth } from '../base/sides';
import { count } from '../base/words';
import { draftsOf, type Draft } from '../plan/drafts';
import { Survey, type SurveyOptions, type SurveyResult } from '../plan/survey';
import type { OpenRun } from '../run/context';
import { exploreDrafts } from '../run/explore-drafts';
import { Recordings } from '../run/recordings';
import type { ParityConfig } from '../schema/config';
import { say } from './output';

interface Options extends SurveyOptions {
  /** Which drafts to try the controls of. All, unless given. */
  wanted?: (draft: Draft) => boolean;
}

export async function surveyApps(
  config: ParityConfig,
  run: OpenRun,
  options: Options,
): Promise<SurveyResult & { drafts: Draft[] }> {
  const { browser, sessions } = run;
  const { wanted = () => true } = options;
  say('Surveying both apps');
  const survey = await new Survey(
    forBoth((side) => ({ browser, config, side, session: sessions[side] })),
    {
      ...options,
      onScreen: ({ route, candidateRoute, pairedBy, gap }) =>
        say(plain(`  ${route}${pairedBy ? ` → ${candidateRoute}` : ''}${gap ? `: ${gap}` : ''}`)),
    },
  ).run();

  say("Trying the reference's controls, with writes held");
  const drafts = draftsOf(survey.screens, options.source, config);
  await exploreDrafts(drafts.filter(wanted), new Recordings(config, run, async () => browser), ({ id, exploration }) =>
    say(plain(`  ${id}: ${count(exploration?.actions.length ?? 0, 'action')}`)),
  );
  return { ...survey, drafts };
}
