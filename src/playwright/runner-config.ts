import path from 'node:path';
import type { PlaywrightTestConfig } from '@playwright/test';
import { ownFile } from '../system/own-files';
import { findBrowser } from '../config/find-browser';
import { redactorOf } from '../config/logins';
import type { ParityConfig } from '../model/config';
import { projectPair, REPORTER } from './projects';

/** What the command line asks of the Playwright process that it starts. */
export interface RunnerOrder {
  config: ParityConfig;
  workers: number;
  folder: string;
  tsconfig?: string;
}

const { config, workers, folder, tsconfig } = JSON.parse(process.env.PARITY_ORDER ?? '') as RunnerOrder;

redactorOf(config);

const runnerConfig: PlaywrightTestConfig = {
  // One pair of projects serves all the units, since each project pays for a worker and a browser of its own.
  projects: projectPair(config, 'all', ['*'], true).map((project) => ({ ...project, testDir: path.join(folder, 'specs') })),
  workers,
  // No verdict fails a test here. What does, such as a full disk, would fail them all.
  maxFailures: 3,
  outputDir: path.join(folder, 'output'),
  tsconfig,
  // For the fixtures of the config's `testFile`.
  use: { launchOptions: { executablePath: findBrowser(config.browser.executablePath, { headless: true }) } },
  build: { external: [`${ownFile('dist').split(path.sep).join('/')}/**`] },
  reporter: [[REPORTER, { progressOnly: true }]],
};

export default runnerConfig;
