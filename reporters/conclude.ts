import { ParityError } from '../src/model/errors';
import { count, listOf } from '../src/text/words';
import { loadConfig } from '../src/config/load';
import { checksOf } from '../src/plan/check-lists';
import { readPlan } from '../src/plan/plan-files';
import { composeReport } from '../src/store/compose';
import { importResults, type Carried } from '../src/store/import';
import { isVerified } from '../src/store/unit-status';
import type { ParityConfig } from '../src/model/config';
import type { ReportCheck } from '../src/model/report';
import { publish } from './publish';

const isOpen = (check: ReportCheck): boolean => !isVerified(check) && check.acceptedBy === undefined;

/** Reports on the domains of the units that ran. Returns whether what this run stored still stands. */
export async function concludeRun(
  config: ParityConfig,
  ran: ReadonlySet<string>,
  startedAt: string,
  stream: NodeJS.WriteStream,
): Promise<boolean> {
  const plan = readPlan(config);
  const scope = plan.units.filter(({ id }) => ran.has(id));
  const { report } = await publish(await composeReport(config, plan, { scope }), config, stream);
  // A pass whose evidence went, or whose source changed, while the run was going on is no pass.
  return !report.units.flatMap(({ checks }) => checks).some((check) => (check.at ?? '') >= startedAt && isOpen(check));
}

/** Fills the store from the shards, and reports on the whole plan. `merge-reports` fails only when a reporter throws. */
export async function concludeMerge(configFile: string | undefined, carried: Carried, stream: NodeJS.WriteStream): Promise<void> {
  const config = await loadConfig(configFile);
  const plan = readPlan(config);
  stream.write(`Took ${count(importResults(config.outDir, carried), 'result')} from the blob reports.\n`);
  const { report } = await publish(await composeReport(config, plan), config, stream);
  const tested = new Set(plan.units.flatMap(checksOf).map(({ id }) => id));
  const isMissing = ({ id, at, stale }: ReportCheck): boolean => tested.has(id) && (at === undefined || stale);
  const missing = report.units.filter(({ checks }) => checks.some(isMissing)).map(({ id }) => id);
  if (missing.length > 0)
    throw new ParityError(
      `No shard brought a fresh result for every check of ${listOf(missing)}.`,
      'Check that each shard ran to its end on this commit, and that its blob report is in the folder.',
    );
  const open = report.units
    .flatMap(({ checks }) => checks)
    .filter((check) => isOpen(check) && (tested.has(check.id) || check.verdict === 'fail'));
  if (open.length > 0)
    throw new ParityError(`${count(open.length, 'check')} of the shards did not pass.`, 'The summary above says why.');
}
