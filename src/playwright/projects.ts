import type { FullProject, PlaywrightTestOptions, PlaywrightWorkerOptions, Project } from '@playwright/test';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import type { Unit } from '../model/plan';
import { hostOf } from '../plan/assemble';
import { planFiles, readPlan } from '../plan/plan-files';
import { newRunId } from '../runner/run-stamp';
import { ownFile } from '../system/own-files';
import { groupBy } from '../text/collections';
import type { Lane } from './channel';

export const REPORTER = ownFile('dist/reporters/index.js');

/** A project that records the reference, and one that depends on it and judges the candidate. */
export function projectPair(config: ParityConfig, name: string, units: string[], quiet = false): Project[] {
  const lane = (side: Side): Project<PlaywrightTestOptions, PlaywrightWorkerOptions & { parityLane: Lane }> => ({
    testDir: config.specsDir,
    testMatch: units.map((unit) => `${unit}.spec.ts`),
    repeatEach: 1,
    testIgnore: [],
    // A check may wait long for the apps to start, or for its turn. Every wait inside it has a limit of its own.
    timeout: 0,
    // The checks of a unit share its page loads, and rerun their own failures.
    fullyParallel: false,
    retries: 0,
    use: {
      parityLane: { side, config, quiet },
      // The checks' pages are not the test's, so these would record nothing of them.
      trace: 'off',
      screenshot: 'off',
      video: 'off',
      actionTimeout: 0,
      navigationTimeout: 0,
    },
  });
  // UI mode starts with the first project, and the reference's ticks are no verdicts.
  return [
    { ...lane('candidate'), name: `unit:${name}`, dependencies: [`reference:${name}`] },
    { ...lane('reference'), name: `reference:${name}` },
  ];
}

/** The projects `reference:<unit>` and `unit:<unit>` for each unit of the plan. There are none before the first plan. */
export function parityProjects(config: ParityConfig): Project[] {
  // Workers load the config again and inherit this, so both lanes agree on the run even without our global setup.
  process.env.PARITY_RUN_ID ??= newRunId();
  if (planFiles(config).length === 0) return [];
  try {
    const idsOf = (units: Unit[]): string[] => units.map(({ id }) => id);
    return [...groupBy(readPlan(config).units, hostOf)].flatMap(([name, units]) => projectPair(config, name, idsOf(units)));
  } catch (error) {
    // Throwing here would also stop the project's own tests.
    if (process.env.TEST_WORKER_INDEX === undefined) process.stderr.write(`${(error as Error).message}\n`);
    const [project] = projectPair(config, 'plan', []);
    return [
      {
        ...project,
        dependencies: [],
        testDir: ownFile('dist/src/playwright'),
        testMatch: 'broken-plan.js',
        respectGitIgnore: false,
      },
    ];
  }
}

export const laneOf = (project: FullProject | undefined): Lane | undefined =>
  (project?.use as { parityLane?: Lane } | undefined)?.parityLane;
