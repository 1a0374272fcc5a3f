import { spawn } from 'node:child_process';
import { hasRightsToRestore } from '../config/journal';
import { loadConfig } from '../config/load';
import { readPlan } from '../plan/plan-files';
import { composeReport } from '../store/compose';
import { takeSnapshot } from '../store/snapshot';
import { exitCodeOf, say, showReport } from './output';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export async function report(flags: { config?: string; json?: boolean; open: boolean }): Promise<number> {
  const config = await loadConfig(flags.config);
  if (hasRightsToRestore(config)) {
    const { openRun } = await import('../runner/run.js');
    await (await openRun(config, takeSnapshot(config), say)).close();
  }
  const composed = await composeReport(config, readPlan(config));
  const file = await showReport(composed, config, flags.json);
  if (flags.open && !flags.json && process.stdout.isTTY && !process.env.CI) {
    // With no desktop to open it on, the printed path is all there is.
    spawn(OPENERS[process.platform] ?? 'xdg-open', [file], { detached: true, stdio: 'ignore' })
      .on('error', () => undefined)
      .unref();
  }
  return exitCodeOf(composed);
}
