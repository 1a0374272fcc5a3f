import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { PlaywrightTestConfig } from '@playwright/test';
import { ownFile } from '../base/own-files';
import { redactorOf } from '../config/logins';
import type { ParityConfig } from '../schema/config';
import { projectPair, REPORTER } from './projects';

/** What the command line asks of the Playwright process that it starts. */
export interface RunnerOrder {
  config: ParityConfig;
  units: string[];
  /** A file with the ids of the checks to run, when not all. */
  onlyIn?: string;
  workers: number;
  folder: string;
}

const { config, units, onlyIn, workers, folder } = JSON.parse(process.env.PARITY_ORDER ?? '') as RunnerOrder;

redactorOf(config);

// One pair of projects serves all the units, since each project pays for a worker and a browser of its own.
const runnerConfig: PlaywrightTestConfig = {
  projects: projectPair(config, 'all', units, {
    quiet: true,
    only: onlyIn === undefined ? undefined : (JSON.parse(readFileSync(onlyIn, 'utf8')) as string[]),
  }),
  workers,
  outputDir: path.join(folder, 'output'),
  tsconfig: path.join(folder, 'tsconfig.json'),
  build: { external: [`${ownFile('dist').split(path.sep).join('/')}/**`] },
  reporter: [[REPORTER, { progressOnly: true }]],
};

export default runnerConfig;
