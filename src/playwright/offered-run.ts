import { replaceFile } from '../system/files';
import { scrub } from '../secrets/known';
import { gapLines } from '../config/logins';
import { readPlan } from '../plan/plan-files';
import { prune } from '../store/prune';
import type { Snapshot } from '../store/snapshot';
import { readSource } from '../store/source-cache';
import { noteFiles } from '../store/staleness';
import { newRunId, openRun, readRun, runFile, type Vault } from '../runner/run';
import { writeTimesOf } from '../runner/frozen-source';
import type { Offered } from '../runner/on-demand';
import type { ParityConfig } from '../model/config';
import { refuseOutdatedSpecs } from './spec-files';

const say = (line: string): void => void process.stderr.write(`${scrub(line)}\n`);

/** The run behind `playwright test`. */
export async function openOffered(config: ParityConfig, vault: Vault): Promise<Offered> {
  const look = async (): Promise<Snapshot> => {
    const { units } = readPlan(config);
    refuseOutdatedSpecs(config, units);
    return (await readSource(config, units)).snapshot;
  };
  const first = await look();
  gapLines(config).forEach(say);
  const run = await openRun(config, first, say, vault);
  const context = readRun(vault.folder);
  await run.browser.close();
  return {
    async renew() {
      const snapshot = await look();
      if (JSON.stringify([snapshot, writeTimesOf(config, snapshot)]) !== JSON.stringify([first, run.writeTimes])) return false;
      const id = newRunId();
      noteFiles(config.outDir, id, snapshot);
      replaceFile(runFile(vault.folder), JSON.stringify({ ...context, id }));
      return true;
    },
    async close() {
      await run.close();
      prune(config, new Set(readPlan(config).units.map(({ id }) => id)));
    },
  };
}
