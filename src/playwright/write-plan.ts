import { rmSync } from 'node:fs';
import path from 'node:path';
import { jsonText, relativePosix, writeAtomic, writeIfChanged } from '../system/files';
import { writeLinkSources } from '../config/link-sources';
import { assemblePlan, type Plan } from '../plan/assemble';
import { planFiles, readPlanFiles, textsOf } from '../plan/plan-files';
import { reconcile, type Reconciling } from '../plan/reconcile';
import { writeSurvey } from '../plan/survey-file';
import { inPlanOrder } from '../plan/tree';
import type { ParityConfig } from '../model/config';
import { jsonSchemaOf } from '../model/published';
import type { Count } from '../model/survey';
import { refuseForeignSpecs, writeSpecs } from './spec-files';

/** Merges a new count into the plan, and writes nothing until the result has been read back. */
export function writePlan(
  config: ParityConfig,
  { leftOut, unplanned, screens }: Count,
  last: Omit<Reconciling, 'now' | 'files'>,
): Plan {
  const count = { leftOut: Object.fromEntries(Object.entries(leftOut).sort()), unplanned, screens: inPlanOrder(screens) };
  // A survey takes minutes, in which someone may have edited the plan.
  const texts = textsOf(config);
  const changes = reconcile(config, { ...last, files: readPlanFiles(config, texts), now: count.screens });
  const merged = [
    ...texts.filter(({ file }) => !changes.has(file)),
    ...[...changes].flatMap(([file, text]) =>
      text === undefined ? [] : [{ file, text, name: relativePosix(config.root, file) }],
    ),
  ].sort((a, b) => (a.file < b.file ? -1 : 1));
  const domains = readPlanFiles(config, merged).map(({ value }) => value);
  const plan = assemblePlan(domains, count);
  refuseForeignSpecs(config, plan.units);

  // In this order, a crash in between makes no new check look as if a person had deleted it.
  for (const [file, text] of changes) if (text !== undefined) writeAtomic(file, text);
  for (const [file, text] of changes) if (text === undefined) rmSync(file, { force: true });
  writeSurvey(config, count);
  writeLinkSources(config.planDir);
  for (const name of ['plan', 'decisions'] as const)
    writeIfChanged(path.join(config.planDir, 'schemas', `${name}.json`), jsonText(jsonSchemaOf(name)));
  writeSpecs(config, plan.units);
  return plan;
}

/** For a comparison, whose plan is nobody's work. */
export function replacePlan(config: ParityConfig, count: Count): Plan {
  for (const file of planFiles(config)) rmSync(file);
  return writePlan(config, count, { old: [], wasSought: () => true });
}
