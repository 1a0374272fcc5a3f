import type { Observation, Subject, ViewportName } from '../schema/observation';
import type { Outcome } from './outcome';
import type { Scene } from './scene';

/** What the survey saw of a unit in the reference. A unit that did not load has no observation. */
export interface Surveyed {
  observation?: Observation;
  /** The controls that are this unit's own. */
  subjects: Subject[];
  /** The screen's route, whose parameters are masked in request paths. */
  route: string;
  isShell: boolean;
}

/** One item of the checklist. Every item so far has the same probe: a page load. */
export interface Check {
  /** The widths at which its judge needs both apps. */
  viewports: ViewportName[];
  /** Its share of the unit's denominator: subject to title. */
  subjects(surveyed: Surveyed): Record<string, string>;
  /** Pure: the same observations always give the same outcome. */
  judge(subject: string, scene: Scene): Outcome;
}
