import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { ParityConfig } from '../model/config';
import { haltIn, ParityError } from '../model/errors';
import type { Plan } from '../plan/assemble';
import type { Run } from '../runner/run';
import type { UnitWork } from '../runner/run-units';
import { scrub } from '../secrets/known';
import { readResult } from '../store/results';
import { isInside, writeAtomic, writeJson } from '../system/files';
import { ownFile } from '../system/own-files';
import { ifKilled } from '../system/processes';
import { listOf } from '../text/words';
import { serveTests } from './channel';
import { Host } from './host';
import type { RunnerOrder } from './runner-config';
import { importOf, specFile } from './spec-files';

/** Runs the units' specs in Playwright, in the order given, so that the fixtures of `testFile` run around each check. */
export async function runSpecs(config: ParityConfig, run: Run, plan: Plan, due: UnitWork[]): Promise<void> {
  const folder = path.join(config.outDir, 'runner', run.id);
  // Playwright takes files by the order of their paths, so each spec is imported from a numbered folder.
  for (const [at, { unit }] of due.entries()) {
    const numbered = path.join(folder, 'specs', String(at).padStart(5, '0'));
    writeAtomic(path.join(numbered, `${unit.id}.spec.ts`), `import ${importOf(numbered, specFile(config, unit.id))};\n`);
  }
  const tsconfig = isInstalled(config.specsDir) ? undefined : path.join(folder, 'tsconfig.json');
  if (tsconfig)
    writeJson(tsconfig, { compilerOptions: { baseUrl: '.', paths: { 'playwright-parity': [ownFile('dist/src/index.js')] } } });
  const host = new Host(config, { run, plan, wanted: new Set(due.flatMap(({ checks }) => checks)) });
  const stopServing = await serveTests((question) => host.answer(question));
  const order: RunnerOrder = { config, folder, tsconfig };
  const startedAt = new Date().toISOString();
  const playwright = spawn(
    process.execPath,
    [require.resolve('@playwright/test/cli'), 'test', '--config', ownFile('dist/src/playwright/runner-config.js')],
    { cwd: config.root, env: { ...process.env, PARITY_ORDER: JSON.stringify(order) }, stdio: ['ignore', process.stderr, 'pipe'] },
  );
  const complaints = playwright.stderr ? text(playwright.stderr) : '';
  const kill = (): boolean => playwright.kill('SIGINT');
  process.once('exit', kill);
  await once(playwright, 'close').finally(playwright.pid === undefined ? undefined : ifKilled('interrupt', playwright.pid));
  process.off('exit', kill);
  stopServing();
  rmSync(folder, { recursive: true, force: true });

  // Playwright meets a full disk too, and says so with a stack.
  const said = await complaints;
  const fault = said.split('\n').find((line) => haltIn(line));
  const halt = host.halt ?? haltIn(fault, `A file of Playwright's in ${tmpdir()} or ${config.outDir}`);
  if (halt) throw halt;
  process.stderr.write(scrub(said));
  const hasRun = (id: string): boolean => {
    const stored = readResult(config.outDir, id);
    // Another run at the same time may have stored a later one.
    return stored.state === 'found' && (stored.result.stamp.run === run.id || stored.result.stamp.at >= startedAt);
  };
  const cut = due.filter(({ checks }) => !checks.every(hasRun)).map(({ unit }) => unit.id);
  if (cut.length > 0)
    throw new ParityError(
      `Playwright ended before every check of ${listOf(cut)} had run.`,
      'Its messages are above. The results so far are kept.',
    );
}

/** The specs import this package by name, also where the command runs without being installed. */
function isInstalled(from: string): boolean {
  try {
    return isInside(ownFile(), createRequire(path.join(from, 'any.js')).resolve('playwright-parity'));
  } catch {
    return false;
  }
}
