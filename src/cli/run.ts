import { plain } from '../../reporters/terminal';
import { count, listOf } from '../base/words';
import { hasRightsToRestore } from '../config/journal';
import { loadConfig } from '../config/load';
import { gapLines } from '../config/logins';
import { readPlan } from '../plan/plan-files';
import { selectChecks, selectUnits } from '../plan/select';
import { composeReport, reportOf } from '../results/compose';
import { prune } from '../results/prune';
import { takeStock } from '../results/stock';
import { blastRadius } from '../run/blast-radius';
import { dueOf } from '../run/due';
import { writeSpecs } from '../specs/spec-files';
import { EXIT, exitCodeOf, printJson, say, showReport } from './output';

interface Flags {
  config?: string;
  json?: boolean;
  all?: boolean;
  list?: boolean;
  changedSince?: string;
  workers?: number;
}

export async function run(names: string[], flags: Flags): Promise<number> {
  const config = await loadConfig(flags.config);
  const plan = readPlan(config);
  const scope = selectUnits(
    plan,
    names.map((name) => name.split('/', 1)[0] ?? ''),
  );
  const only = selectChecks(plan, names);
  const stock = await takeStock(config, plan, { scope });
  const radius =
    flags.changedSince === undefined ? undefined : blastRadius(config, stock.fingerprints, scope, flags.changedSince);
  const asked = radius ? [...radius.keys()] : scope;
  const due = dueOf(stock, { units: asked, only, all: flags.all });

  const lines = [
    ...(radius
      ? [`The changes since ${flags.changedSince} reach ${count(radius.size, 'unit')}${radius.size > 0 ? ':' : '.'}`]
      : []),
    ...[...(radius ?? [])].map(([{ id }, files]) => `  ${id}: ${listOf(files, 3)}`),
    ...(due.length < asked.length
      ? [`Skipping ${count(asked.length - due.length, 'unit')} with nothing new to see. --all runs everything.`]
      : []),
    ...(due.length > 0 ? [`To run, in ${count(due.length, 'unit')}:`] : []),
    ...due.map(({ unit, why }) => `  ${unit.id}: ${why}`),
  ].map(plain);
  if (flags.list) {
    const reached = radius && [...radius].map(([{ id }, files]) => ({ id, files }));
    if (flags.json)
      printJson({ schemaVersion: 1, reached, units: due.map(({ unit, checks, why }) => ({ id: unit.id, why, checks })) });
    else process.stdout.write(`${lines.join('\n')}\n`);
    return EXIT.ready;
  }

  for (const line of [...lines, ...gapLines(config).map(plain)]) say(line);
  const rewritten = writeSpecs(config, plan.units);
  if (rewritten.length > 0) say(`Brought ${count(rewritten.length, 'spec')} up to date with the plan.`);
  if (due.length > 0 || hasRightsToRestore(config)) {
    // Playwright takes a while to load, and a run with nothing to do needs none of it.
    const [{ openRun }, { runSpecs }] = [await import('../run/context.js'), await import('../specs/run-specs.js')];
    const open = await openRun(config, stock.snapshot, say);
    await (due.length > 0 ? runSpecs(config, open, due, flags.workers) : Promise.resolve()).finally(open.close);
    prune(config, new Set(plan.units.map(({ id }) => id)));
  }
  const report = due.length > 0 ? await composeReport(config, plan, { scope }) : reportOf(config, plan, stock);
  await showReport(report, config, flags.json);
  return exitCodeOf(report);
}
