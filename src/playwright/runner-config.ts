import path from 'node:path';
import type { PlaywrightTestConfig } from '@playwright/test';
import { findBrowser } from '../config/find-browser';
import { redactorOf } from '../config/logins';
import type { ParityConfig } from '../model/config';
import { ownFile } from '../system/own-files';
import { projectPair, REPORTER } from './projects';

/** What the command line asks of the Playwright process that it starts. */
export interface RunnerOrder {
  config: ParityConfig;

  folder: string;
  tsconfig?: string;
}

const { config, folder, tsconfig } = JSON.parse(process.env.PARITY_ORDER ?? '') as RunnerOrder;

redactorOf(config);

const runnerConfig: PlaywrightTestConfig = {
  // One pair of projects serves all the units, since each project pays for a worker of its own.
  projects: projectPair(config, 'all', ['*'], true).map((project) => ({ ...project, testDir: path.join(folder, 'specs') })),
  // The tests only ask for their checks, and a second worker keeps the pages busy while a unit ends.
  workers: 2,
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
