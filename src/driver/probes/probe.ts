import type { z } from 'zod';
import type { Renames } from '../../match/match-evidence';
import { isWall } from '../../match/screen-kind';
import { joinSteps } from '../../match/steps';
import type { Denial } from '../../model/permissions';
import type { DeclaredRule } from '../../model/survey';
import { trialSchema, type Trial } from '../../model/trial';
import { Driver } from '../driver';
import { replay } from '../steps/replay';
import { walk } from '../steps/walk';
import type { App } from '../tab/app';
import { Tab } from '../tab/tab';
import { filesOf, type Recording } from './load';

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
  /** The rights that it takes away in the back end. */
  switches?: Denial;
  /** Its looks read all that the page shows, as facts. */
  readsContent?: boolean;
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
  run: (driver, guide) => follow(driver, steps, rules, guide),
});

export interface Probed<T> {
  seen: T;
  files: Recording['files'];
  /** The screen asked for a login. */
  wall?: boolean;
}

/** Runs a probe from the session's starting state. The evidence shows the page as the probe left it. */
export async function runProbe<T>(
  probe: Probe<T>,
  { app, path, renames }: Omit<ProbeTarget, 'files'>,
  guide?: T,
): Promise<Probed<T>> {
  if ('runAsOthers' in probe) {
    const files = {};
    return { seen: await probe.runAsOthers({ app, path, renames, files }, guide), files };
  }
  const work = async (tab: Tab): Promise<Probed<T>> => {
    const driver = new Driver(tab, path, renames);
    driver.readsContent = probe.readsContent ?? false;
    const seen = await probe.run(driver, guide);
    // A probe that took the files itself chose the moment that they show.
    const isFiled = !driver.first || 'console.json' in driver.files;
    const files = isFiled ? {} : await filesOf(tab, { ...driver.view, console: tab.console });
    return { seen, files: { ...files, ...driver.files }, wall: driver.first && isWall(driver.first) };
  };
  return Tab.using(app, 'desktop', work, { locale: probe.locale, acceptDownloads: true });
}
