import path from 'node:path';
import type { FullConfig } from '@playwright/test';
import { makeVault } from '../environment/vault';
import { serveTests } from './channel';
import type { RoundsHost } from './hosts';
import { laneOf } from './projects';

/** It cannot tell whether any of our tests is to run. So it only listens, and the first of them has the apps started. */
export default async function globalSetup({ filteredProjects }: FullConfig): Promise<(() => Promise<void>) | undefined> {
  const project = filteredProjects.find(laneOf);
  const config = laneOf(project)?.config;
  if (!project || !config) return undefined;
  const vault = makeVault();
  let host: Promise<RoundsHost> | undefined;
  const load = async (): Promise<RoundsHost> =>
    new (await import('./hosts.js')).RoundsHost(config, vault, path.join(project.outputDir, 'parity-traces'));
  const stopServing = await serveTests(async (question) => (await (host ??= load())).answer(question));
  return async () => {
    stopServing();
    await (async () => (await host)?.close())().finally(vault.remove);
  };
}
