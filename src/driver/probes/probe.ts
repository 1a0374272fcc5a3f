import type { z } from 'zod';
import type { DeclaredRule } from '../../model/survey';
import { trialSchema, type Trial } from '../../model/trial';
import type { Renames } from '../../match/match-evidence';
import { filesOf, type Recording } from './load';
import { isWall } from '../../match/screen-kind';
import { Tab, type App } from '../tab/tab';
import { Driver } from '../driver';
import { replay } from '../steps/replay';
import { joinSteps } from '../../match/steps';
import { walk } from '../steps/walk';

/** Drives one app from a fresh load, and returns something plain that can be stored and judged again. */
export interface Probe<T> {
  /** Tells it from the unit's other probes. Checks whose probes have one name share a recording. */
  name: string;
  schema: z.ZodType<T>;
  locale?: string;
  /** It lets writes through, so nothing else of the run may judge the data meanwhile. */
  writes?: boolean;
  /** It changes rights in the back end, so no other page may load meanwhile. */
  switches?: boolean;
  /** It changes nothing about its page that a navigation does not undo, routes apart, so the page may serve the next. */
  warm?: boolean;
  /** Its looks read all that the page shows, as facts. */
  readsContent?: boolean;
  /** The candidate is given the reference's result, to do the same. */
  run(driver: Driver, guide?: T): Promise<T>;
}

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
  warm: true,
  readsContent: true,
  run: (driver, guide) => follow(driver, steps, rules, guide),
});

export interface Place {
  app: App;
  path: string;
  renames: Renames;
}

export interface Probed<T> {
  seen: T;
  files: Recording['files'];
  /** The screen asked for a login. */
  wall?: boolean;
}

/** Runs a probe from the session's starting state. The evidence shows the page as the probe left it. */
export function runProbe<T>(
  probe: Probe<T>,
  { app, path, renames }: Place,
  { guide, isolated = true }: { guide?: T; isolated?: boolean } = {},
): Promise<Probed<T>> {
  const work = async (tab: Tab): Promise<Probed<T>> => {
    const driver = new Driver(tab, path, renames);
    driver.readsContent = probe.readsContent ?? false;
    const seen = await probe.run(driver, guide);
    // A probe that took the files itself chose the moment that they show.
    const isFiled = !driver.first || 'console.json' in driver.files;
    const files = isFiled ? {} : await filesOf(tab, { ...driver.view, console: tab.console });
    return { seen, files: { ...files, ...driver.files }, wall: driver.first && isWall(driver.first) };
  };
  return Tab.using(app, 'desktop', work, { locale: probe.locale, acceptDownloads: true, warm: probe.warm && !isolated });
}
