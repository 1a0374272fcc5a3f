import type { FullConfig } from '@playwright/test';
import { readPlan } from '../plan/plan-files';
import { sourceReportFor } from '../results/source-cache';
import { openRun } from '../run/context';
import { laneOf } from './projects';

/** Starts the apps and logs in, but only when one of our projects is to run. */
export default async function globalSetup({ filteredProjects }: FullConfig): Promise<(() => Promise<void>) | undefined> {
  const config = filteredProjects.map(laneOf).find(Boolean)?.config;
  if (!config) return undefined;
  const run = await openRun(config, (line) => process.stderr.write(`${line}\n`));
  try {
    await run.browser.close();
    await sourceReportFor(config, run.snapshot, readPlan(config).units);
  } catch (error) {
    await run.close();
    throw error;
  }
  return run.close;
}
