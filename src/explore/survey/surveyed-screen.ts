import { forBoth } from '../../model/sides';
import { hideUrlCredentials } from '../../secrets/url-credentials';
import type { Recording } from '../../driver/probes/load';
import type { Both } from '../../model/finding';
import type { Look } from '../../model/plan';
import type { ScreenAddress } from '../../model/survey';

/** A route of the reference, or a tab of one, with what the survey found there in both apps. */
export interface SurveyedScreen {
  route: string;
  candidateRoute: string;
  /** Absent when no record was found to open the route with. */
  paths?: Both<string>;
  seen?: Both<Recording>;
  pairedBy?: string;
  /** The routes that the reference forwards to it, and the candidate does not. */
  aliases?: string[];
  /** From 0, another screen or none, to 1. Absent until a counterpart has been looked for. */
  likeness?: number;
  gap?: string;
  /** The screen that it is a tab of, and that tab's key there. */
  above?: SurveyedScreen;
  tab?: string;
  /** Where the survey would have looked, when the plan sent it elsewhere. */
  proposed?: Both<ScreenAddress>;
  look?: Look;
  /** The units into which the plan's panels divide it. */
  parts?: SurveyedScreen[];
}

export const addressesOf = ({ route, candidateRoute, paths }: SurveyedScreen): Both<ScreenAddress> =>
  forBoth((side) => ({ route: side === 'reference' ? route : candidateRoute, path: paths && hideUrlCredentials(paths[side]) }));
