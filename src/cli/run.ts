import { rmSync } from 'node:fs';
import { plain } from '../../reporters/terminal';
import { hasDataToRestore, hasRightsToRestore } from '../config/journal';
import { loadConfig } from '../config/load';
import { gapLines } from '../config/logins';
import { asksModel, withBudget } from '../config/model-key';
import type { ParityConfig } from '../model/config';
import type { Plan } from '../plan/assemble';
import { readPlan } from '../plan/plan-files';
import { selectChecks, selectUnits } from '../plan/select';
import { writeSpecs } from '../playwright/spec-files';
import { blastRadius } from '../runner/blast-radius';
import { dueOf, type Due } from '../runner/due';
import { composeReport, reportOf } from '../store/compose';
import { readOverview, type Overview } from '../store/overview';
import { spendingFile } from '../store/spending';
import { count, listOf } from '../text/words';
import { EXIT, exitCodeOf, printJson, say, showReport } from './output';

interface Flags {
  config?: string;
  json?: boolean;
  all?: boolean;
  list?: boolean;
  changedSince?: string;
  workers?: number;
  model?: boolean;
  tokenBudget?: number;
}

export async function run(names: string[], flags: Flags): Promise<number> {
  const config = await loadConfig(flags.config);
  const plan = readPlan(config);
  const scope = selectUnits(
    plan,
    names.map((name) => name.split('/', 1)[0] ?? ''),
  );
  const only = selectChecks(plan, names);
  const mayAsk = asksModel(config, flags.model) && !only;
  const overview = await readOverview(config, plan, { scope });
  const radius = flags.changedSince === undefined ? undefined : blastRadius(config, overview, scope, flags.changedSince);
  const asked = radius ? [...radius.keys()] : scope;
  const due = dueOf(overview, { units: asked, only, all: flags.all });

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
  rmSync(spendingFile(config.outDir), { force: true });
  await runDue(config, plan, overview, due, flags.workers);
  const edited = mayAsk
    ? await (await import('./consult.js')).consult({ ...config, model: withBudget(config.model, flags.tokenBudget) }, plan, asked)
    : [];
  const last = edited.length > 0 ? readPlan(config) : plan;
  if (edited.length > 0) {
    const units = last.units.filter(({ id }) => edited.includes(id));
    const after = await readOverview(config, last, { scope: units });
    await runDue(config, last, after, dueOf(after, { units }), flags.workers);
  }
  const report = due.length > 0 || mayAsk ? await composeReport(config, last, { scope }) : reportOf(config, plan, overview);
  await showReport(report, config, flags.json);
  return exitCodeOf(report);
}

async function runDue(config: ParityConfig, plan: Plan, overview: Overview, due: Due[], pages?: number): Promise<void> {
  const rewritten = writeSpecs(config, plan.units);
  if (rewritten.length > 0) say(`Brought ${count(rewritten.length, 'spec')} up to date with the plan.`);
  // Playwright takes a while to load, and a run with nothing to do needs none of it.
  if (due.length > 0 || hasRightsToRestore(config) || hasDataToRestore(config))
    await (await import('./run-due.js')).runInBrowser(config, plan, overview, due, pages);
}
