import type { ParityConfig } from '../model/config';
import type { Plan } from '../plan/assemble';
import { runSpecs } from '../playwright/run-specs';
import type { Due } from '../runner/due';
import { openRun } from '../runner/run';
import type { UnitQueue } from '../runner/run-units';
import type { Overview } from '../store/overview';
import { prune } from '../store/prune';
import { sourceShares } from '../store/source-checks';
import { say } from './output';
import { withUnitQueue } from './unit-progress';

/** Starts the apps, and runs the checks that are due. */
export async function runInBrowser(
  config: ParityConfig,
  plan: Plan,
  overview: Overview,
  due: Due[],
  pages?: number,
): Promise<void> {
  const run = await openRun(config, overview.snapshot, say, { pages });
  const shares = sourceShares(overview.source, plan, config);
  const addAll = (queue: UnitQueue): Promise<unknown> =>
    Promise.all(due.map((each) => queue.add({ ...each, findings: shares.get(each.unit.id)?.findings }, plan.units)));
  const needsSpecs = config.testFile !== undefined && due.length > 0;
  await (needsSpecs ? runSpecs(config, run, plan, due) : withUnitQueue(config, run, () => due.length, addAll)).finally(run.close);
  prune(config, new Set(plan.units.map(({ id }) => id)));
}
