import type { Recording } from '../browser/probe';
import type { Both } from '../schema/finding';

/** A route of the reference, with what the survey found there in both apps. */
export interface SurveyedScreen {
  route: string;
  candidateRoute: string;
  /** Absent when no record was found to open the route with. */
  paths?: Both<string>;
  seen?: Both<Recording>;
  pairedBy?: string;
  /** From 0, another screen or none, to 1. Absent until a counterpart has been looked for. */
  likeness?: number;
  gap?: string;
}
