import type { Probe } from '../driver/probes/probe';
import type { ParityConfig } from '../model/config';
import type { Both } from '../model/finding';
import type { Observation, Subject, ViewportName } from '../model/observation';
import type { PlannedAccess } from '../model/permissions';
import type { Unit } from '../model/plan';
import type { DeclaredRule } from '../model/survey';
import type { Trial, View } from '../model/trial';
import type { Outcome } from './outcome';
import type { Scene } from './scene';

/** Steps that the plan found worth taking, and what they did in the reference. */
export interface Action {
  /** The steps, joined by `+`. */
  subject: string;
  /** Those of the steps, joined. */
  title: string;
  stepTitles: string[];
  /** Absent for a plain link, which is not followed while planning. */
  seen?: { trial: Trial; before: View; after: View };
}

/** What the reference withholds on a unit, and the checks that follow from that. */
export interface SurveyedAccess {
  planned: PlannedAccess;
  checks: Record<'gates' | 'permissions' | 'security', Record<string, string>>;
  /** The denials that the cap cut: subject to title. */
  cut: Record<string, string>;
}

/** What the survey saw of a unit in the reference. A unit that did not load has no observation. */
export interface Surveyed {
  observation?: Observation;
  /** The controls that are this unit's own. */
  subjects: Subject[];
  /** The screen's route, whose parameters are masked in request paths. */
  route: string;
  isShell: boolean;
  /** The routes that the reference forwards to this screen, and the candidate was not seen to. */
  aliases?: string[];
  /** The endpoints that every screen calls as it loads, which are the shell's. Empty when there is no shell. */
  sharedEndpoints: string[];
  /** The keys of the tabs that are units of their own. */
  tabs: string[];
  actions: Action[];
  rules: DeclaredRule[];
  config: ParityConfig;
  /** Absent when no login was tried with fewer rights. */
  access?: SurveyedAccess;
}

/** The two halves of a check that needs more than a page load. */
export interface Exercise<T = unknown, More = unknown> {
  probe: Probe<T>;
  /** A second probe, for when the first leaves a doubt. The judge gets what it saw as `more`. */
  followUp?(seen: Both<T>): Probe<More> | undefined;
  /** Pure. `scene` holds the unit's page loads. `earlier` is another run of the reference: what differs from it is noise. */
  judge(seen: Both<T>, scene: Scene, earlier?: T, more?: Both<More>): Outcome;
}

export interface Setting {
  unit: Unit;
  units: readonly Unit[];
  config: ParityConfig;
  /** This is the rerun of a failure, so a probe that serves many subjects may keep to this one. */
  isRerun: boolean;
}

/** One item of the checklist. */
export interface Check {
  /** The widths at which it needs a plain load of both apps. */
  viewports: ViewportName[];
  /** Its share of the unit's denominator: subject to title. */
  subjects(surveyed: Surveyed): Record<string, string>;
  /** The probe and judge of a subject that takes more than those loads, or why there is none. */
  exercise?(subject: string, setting: Setting): Exercise | Outcome | undefined;
  /** Judges any other subject from the loads. Pure: the same observations always give the same outcome. */
  judge?(subject: string, scene: Scene): Outcome;
}
