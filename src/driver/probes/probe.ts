import type { z } from 'zod';
import type { Renames } from '../../match/match-evidence';
import { isWall } from '../../match/screen-kind';
import { joinSteps } from '../../match/steps';
import type { Both } from '../../model/finding';
import type { Denial } from '../../model/permissions';
import type { DeclaredRule } from '../../model/survey';
import { trialSchema, type Trial, type View } from '../../model/trial';
import { Driver } from '../driver';
import { filesOf } from '../read/evidence';
import { quickPictureOf } from '../read/pictures';
import { replay } from '../steps/replay';
import { endsTrial, walk } from '../steps/walk';
import type { App } from '../tab/app';
import { Tab } from '../tab/tab';
import type { Recording } from './load';

/** The screen that a probe is to look at, and the evidence that it has gathered there, by file name. */
export interface ProbeTarget {
  app: App;
  path: string;
  renames: Renames;
  files: Recording['files'];
}

interface ProbeTraits<T> {
  /** Tells it from the unit's other probes. Checks whose probes have one name share a recording. */
  name: string;
  schema: z.ZodType<T>;
  locale?: string;
  /** It lets writes through, so no other probe that does may run meanwhile. */
  writes?: boolean;
  /** Its writes go to a disposable back end, which is then reset. These are the paths of the screens that they may reach, the nearest first. */
  resets?: Both<string>[];
  /** The rights that it takes away in the back end. */
  switches?: Denial;
  /** Its looks read all that the page shows, as facts. */
  readsContent?: boolean;
  /** Set when all that it does is to take these steps. It then passes through the states of the probes with fewer of them. */
  steps?: readonly string[];
}

/**
 * Drives one app from a fresh load, and returns something plain that can be stored and judged again. The candidate is given
 * the reference's result as a guide, to do the same. `run` gets a page of the main login, and `runAsOthers` opens its own.
 */
export type Probe<T> = ProbeTraits<T> &
  ({ run(driver: Driver, guide?: T): Promise<T> } | { runAsOthers(target: ProbeTarget, guide?: T): Promise<T> });

/** Loads the screen and takes the steps: in the reference by its own keys, and in the candidate as the reference did. */
export const follow = (
  driver: Driver,
  steps: readonly string[],
  rules: readonly DeclaredRule[],
  guide?: Trial,
  next?: string,
): Promise<Trial> => (guide ? replay(driver, guide, steps) : walk(driver, steps, rules, next));

export const trialOf = (steps: readonly string[], rules: readonly DeclaredRule[]): Probe<Trial> => ({
  name: `do ${joinSteps(steps)}`,
  schema: trialSchema,
  readsContent: true,
  steps,
  run: (driver, guide) => follow(driver, steps, rules, guide),
});

export interface Probed<T> {
  seen: T;
  files: Recording['files'];
  /** The screen asked for a login. */
  wall?: boolean;
  /** What the probes with only the first of its steps would have given, by the number of those. */
  onTheWay?: Map<number, Probed<Trial>>;
}

/** How a probe is to be run in one app. */
export interface ProbeOrder<T> {
  renames: Renames;
  /** The reference's result, for the candidate. */
  guide?: T;
  /** The numbers of steps after which the page is also recorded, for the probes that end there. */
  stops?: number[];
}

/** Runs a probe from the session's starting state. The evidence shows the page as the probe left it. */
export async function runProbe<T>(
  probe: Probe<T>,
  app: App,
  path: string,
  { renames, guide, stops = [] }: ProbeOrder<T>,
): Promise<Probed<T>> {
  if ('runAsOthers' in probe) {
    const files = {};
    return { seen: await probe.runAsOthers({ app, path, renames, files }, guide), files };
  }
  const work = async (tab: Tab): Promise<Probed<T>> => {
    const driver = new Driver(tab, path, renames);
    driver.readsContent = probe.readsContent ?? false;
    const onTheWay = new Map<number, Probed<Trial>>();
    driver.afterStep = async (taken, trial) => {
      const probed = stops.includes(taken) ? await stopAt(tab, trial, driver.view) : undefined;
      if (probed) onTheWay.set(taken, probed);
    };
    const seen = await probe.run(driver, guide);
    // A probe that took the files itself chose the moment that they show.
    if (driver.first && !driver.hasEvidence) await driver.takeEvidence();
    return { seen, files: driver.files, onTheWay, wall: driver.first && isWall(driver.first) };
  };
  return Tab.using(app, 'desktop', work, { locale: probe.locale, acceptDownloads: true });
}

/** A trial so far, unless it could have gone otherwise had it ended here, or a picture of it could disturb the page. */
async function stopAt(tab: Tab, trial: Trial, view: View): Promise<Probed<Trial> | undefined> {
  // How the browser's own dialog is answered hangs on the step that follows.
  if (trial.moves.some((move) => endsTrial(move) || move.view.prompts.length > 0)) return undefined;
  const picture = await quickPictureOf(tab.page, tab.app.config.timeouts.load);
  const files = picture && (await filesOf(tab, { ...view, console: tab.console }, { picture }));
  return files && { seen: { ...trial, moves: [...trial.moves] }, files };
}
