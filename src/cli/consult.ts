import path from 'node:path';
import { plain } from '../../reporters/terminal';
import { Budget } from '../agent/budget';
import { leftoversIn, settleLeftovers } from '../agent/leftovers';
import type { ParityConfig } from '../model/config';
import type { Unit } from '../model/plan';
import type { Plan } from '../plan/assemble';
import { openRun } from '../runner/run';
import { AnswerStore } from '../store/answers';
import { readOverview } from '../store/overview';
import { readSpending, spendingFile } from '../store/spending';
import { writeJson } from '../system/files';
import { count } from '../text/words';
import { say } from './output';

/** Gives a model what code could not judge in these units. Returns the ids of those whose plan gained something. */
export async function consult(config: ParityConfig, plan: Plan, units: readonly Unit[]): Promise<string[]> {
  const overview = await readOverview(config, plan, { scope: units });
  const answers = new AnswerStore(config.outDir, overview.fingerprints);
  const leftovers = leftoversIn(overview, units, answers);
  if (leftovers.size === 0) return [];
  say(`Asking a model about ${count([...leftovers.values()].flat().length, 'thing')} that code could not judge:`);
  const { ModelClient } = await import('../agent/client.js');
  const run = await openRun(config, overview.snapshot, say);
  const budget = new Budget(path.join(config.outDir, 'evidence', run.id, 'tokens.json'), config.model.budget);
  try {
    return await settleLeftovers(
      leftovers,
      { client: new ModelClient(config.model, budget), config, plan, run },
      answers,
      (line) => say(plain(line)),
    );
  } finally {
    writeJson(spendingFile(config.outDir), { schemaVersion: 1, units: Object.fromEntries(readSpending(budget.file)) });
    await run.close();
  }
}
