import type { FullConfig } from '@playwright/test';
import { scrub } from '../base/secrets';
import { gapLines } from '../config/logins';
import { readPlan } from '../plan/plan-files';
import { prune } from '../results/prune';
import { readSource } from '../results/source-cache';
import { openRun } from '../run/context';
import { offerRun } from '../run/on-demand';
import { laneOf } from './projects';
import { refuseOutdatedSpecs } from './spec-files';

/** Starts the apps and logs in, but only once one of our tests runs. */
export default function globalSetup({ filteredProjects }: FullConfig): (() => Promise<void>) | undefined {
  const config = filteredProjects.map(laneOf).find(Boolean)?.config;
  if (!config) return undefined;
  const say = (line: string): void => void process.stderr.write(`${scrub(line)}\n`);
  return offerRun(async (vault) => {
    const { units } = readPlan(config);
    refuseOutdatedSpecs(config, units);
    gapLines(config).forEach(say);
    const run = await openRun(config, (await readSource(config, units)).snapshot, say, vault);
    await run.browser.close();
    return { ...run, close: () => run.close().then(() => prune(config, new Set(units.map(({ id }) => id)))) };
  });
}
