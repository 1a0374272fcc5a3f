import { plain } from '../../reporters/terminal';
import { forBoth } from '../base/sides';
import { Survey, type SurveyOptions, type SurveyResult } from '../plan/survey';
import type { OpenRun } from '../run/context';
import type { ParityConfig } from '../schema/config';
import { say } from './output';

export function surveyApps(config: ParityConfig, { browser, sessions }: OpenRun, options: SurveyOptions): Promise<SurveyResult> {
  say('Surveying both apps');
  return new Survey(
    forBoth((side) => ({ browser, config, side, session: sessions[side] })),
    {
      ...options,
      onScreen: ({ route, candidateRoute, pairedBy, gap }) =>
        say(plain(`  ${route}${pairedBy ? ` → ${candidateRoute}` : ''}${gap ? `: ${gap}` : ''}`)),
    },
  ).run();
}
