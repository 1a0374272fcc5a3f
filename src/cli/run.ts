import { plain } from '../../reporters/terminal';
import { count } from '../base/words';
import { hasRightsToRestore } from '../browser/access/switchboard';
import { loadConfig } from '../config/load';
import { gapLines } from '../config/logins';
import { readPlan, selectChecks, selectUnits } from '../plan/plan-files';
import { composeReport } from '../results/compose';
import { EvidenceReader } from '../results/evidence';
import { sourceReportFor } from '../results/source-cache';
import { isBound, isVerified, statusOf } from '../results/unit-status';
import { fingerprintOf, takeSnapshot } from '../results/versions';
import { openRun } from '../run/context';
import type { Unit } from '../schema/plan';
import { runSpecs } from '../specs/run-specs';
import { writeSpecs } from '../specs/write-plan';
import { exitCodeOf, say, showReport } from './output';

export async function run(
  names: string[],
  flags: { config?: string; json?: boolean; all?: boolean; workers?: number },
): Promise<number> {
  const config = await loadConfig(flags.config);
  const plan = readPlan(config);
  const scope = selectUnits(
    plan,
    names.map((name) => name.split('/', 1)[0] ?? ''),
  );
  const only = selectChecks(plan, names);
  const snapshot = takeSnapshot(config);
  const evidence = new EvidenceReader(config.outDir);
  // An unbound server may have changed though the source has not, so its passes are never taken as still good.
  const isDone = (unit: Unit): boolean =>
    statusOf(
      unit,
      config.outDir,
      evidence,
      (result) => isBound(result) && result.stamp.fingerprint === fingerprintOf(snapshot, unit),
    ).every(({ check }) => isVerified(check));
  const due = scope.filter((unit) => flags.all || !isDone(unit));
  if (due.length < scope.length)
    say(`Skipping ${count(scope.length - due.length, 'unit')} with only fresh passes. --all runs everything.`);

  for (const line of gapLines(config)) say(plain(line));
  if (due.length > 0 || hasRightsToRestore(config)) {
    writeSpecs(config, plan);
    await sourceReportFor(config, snapshot, plan.units);
    const open = await openRun(config, say);
    await (due.length > 0 ? runSpecs(config, open, due, { workers: flags.workers, only }) : Promise.resolve()).finally(
      open.close,
    );
  }
  const report = await composeReport(config, plan, { scope });
  await showReport(report, config.outDir, flags.json);
  return exitCodeOf(report);
}
