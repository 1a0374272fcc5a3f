import type { FullConfig } from '@playwright/test';
import { scrub } from '../base/secrets';
import { gapLines } from '../config/logins';
import { readPlan } from '../plan/plan-files';
import { sourceReportFor } from '../results/source-cache';
import { openRun } from '../run/context';
import { laneOf } from './projects';

/** Starts the apps and logs in, but only when one of our projects is to run. */
export default async function globalSetup({ filteredProjects }: FullConfig): Promise<(() => Promise<void>) | undefined> {
  const config = filteredProjects.map(laneOf).find(Boolean)?.config;
  if (!config) return undefined;
  const say = (line: string): void => void process.stderr.write(`${scrub(line)}\n`);
  gapLines(config).forEach(say);
  const run = await openRun(config, say);
  try {
    await run.browser.close();
    await sourceReportFor(config, run.snapshot, readPlan(config).units);
  } catch (error) {
    await run.close();
    throw error;
  }
  return run.close;
}
