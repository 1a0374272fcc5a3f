import type { FullConfig } from '@playwright/test';
import { offerRun } from '../runner/on-demand';
import { laneOf } from './projects';

/** Starts the apps and logs in, but only once one of our tests runs. */
export default function globalSetup({ filteredProjects }: FullConfig): (() => Promise<void>) | undefined {
  const config = filteredProjects.map(laneOf).find(Boolean)?.config;
  return config && offerRun(async (vault) => (await import('./offered-run.js')).openOffered(config, vault));
}
