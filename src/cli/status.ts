import { plain } from '../../reporters/terminal';
import { writeNothing } from '../system/files';
import { loadConfig } from '../config/load';
import { readPlan } from '../plan/plan-files';
import { composeReport } from '../store/compose';
import { withChanges } from '../store/history';
import { exitCodeOf, print, printJson } from './output';

/** Unlike `report`, it writes no file, starts no server, and leaves rights that a killed run took away for the next run. */
export async function status(flags: { config?: string; json?: boolean }): Promise<number> {
  writeNothing();
  const config = await loadConfig(flags.config);
  const report = withChanges(await composeReport(config, readPlan(config)), config.outDir);
  const lines = [...report.domains, { ...report, id: 'In all' }].map(({ id, verdict, coverage }) =>
    plain(`${id}: ${verdict}, ${coverage.verified} of ${coverage.total} checks verified`),
  );
  if (flags.json) printJson(report);
  else print(lines);
  return exitCodeOf(report);
}
