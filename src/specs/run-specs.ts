import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { ParityError } from '../base/errors';
import { writeJson } from '../base/files';
import { ownFile } from '../base/own-files';
import { ifKilled } from '../base/processes';
import { listOf } from '../base/words';
import { checksOf } from '../plan/plan-files';
import { readResult } from '../results/store';
import type { OpenRun } from '../run/context';
import type { ParityConfig } from '../schema/config';
import type { Unit } from '../schema/plan';
import type { RunnerOrder } from './runner-config';

/** Runs the units' specs in Playwright, with its progress on stderr. It needs no playwright.config.ts. */
export async function runSpecs(
  config: ParityConfig,
  run: OpenRun,
  units: Unit[],
  { workers = Math.min(4, availableParallelism()), only }: { workers?: number; only?: string[] } = {},
): Promise<void> {
  await run.browser.close();
  const folder = path.join(config.outDir, 'runner', run.id);
  // The specs import this package by name, also where it is not installed.
  writeJson(path.join(folder, 'tsconfig.json'), {
    compilerOptions: { baseUrl: '.', paths: { 'playwright-parity': [ownFile('dist/src/index.js')] } },
  });
  // The ids may be too many for an environment variable.
  const onlyIn = only && path.join(folder, 'only.json');
  if (onlyIn) writeJson(onlyIn, only);
  const order: RunnerOrder = { config: { ...config, isCopy: true }, units: units.map(({ id }) => id), workers, folder, onlyIn };
  const playwright = spawn(
    process.execPath,
    [require.resolve('@playwright/test/cli'), 'test', '--config', ownFile('dist/src/specs/runner-config.js')],
    {
      cwd: config.root,
      env: { ...process.env, PARITY_ORDER: JSON.stringify(order) },
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  const kill = (): boolean => playwright.kill('SIGINT');
  process.once('exit', kill);
  await once(playwright, 'close').finally(ifKilled('kill', '-INT', String(playwright.pid)));
  process.off('exit', kill);
  rmSync(folder, { recursive: true, force: true });

  const ran = (unit: Unit): boolean =>
    checksOf(unit)
      .filter(({ id }) => only?.includes(id) ?? true)
      .every(({ id }) => {
        const stored = readResult(config.outDir, id);
        return stored.state === 'found' && stored.result.stamp.run === run.id;
      });
  const cut = units.filter((unit) => !ran(unit)).map(({ id }) => id);
  if (cut.length > 0)
    throw new ParityError(
      `Playwright ended before every check of ${listOf(cut)} had run.`,
      'Its messages are above. The results so far are kept.',
    );
}
