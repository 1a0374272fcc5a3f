// What can be tried with no browser and no server.
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { relativePosix, replaceFile, UNFINISHED } from '../system/files';
import { git } from '../system/source-files';
import { count, listOf } from '../text/words';
import { readProfile } from '../config/profile';
import { planFiles, readPlan } from '../plan/plan-files';
import { readDecisions } from '../store/decisions-file';
import { readSource } from '../store/source-cache';
import type { ParityConfig } from '../model/config';
import { SIDES } from '../model/finding';
import type { Inventory } from '../model/inventory';
import type { SourceReport } from '../model/source-report';
import { refuseOutdatedSpecs } from '../playwright/spec-files';
import { ok, problem, skipped, warning, type Answer, type Examination } from './diagnosis';

export async function examineSource(config: ParityConfig, examination: Examination): Promise<void> {
  let source: SourceReport | undefined;
  await examination.try('source', async () => {
    ({ source } = await readSource(config, []));
    const unnamed = SIDES.filter((side) => config[side].source === undefined).map((side) => `${side}.source`);
    return source
      ? ok(`Read both apps${config.backend.length > 0 ? ', and the back end' : ''}.`)
      : warning('Without the source of both apps, no domain can be ready.', `Give ${listOf(unnamed)} in the config.`);
  });
  for (const side of SIDES) {
    const inventory = source?.[side];
    if (inventory) await examination.try(`source/${side}`, () => inventoryAnswer(inventory, `${side}.source`));
  }
}

function inventoryAnswer({ frameworks, routes, controls, unresolved }: Inventory, key: string): Answer {
  const mend = `Point ${key} at the front end's folder, or see "Other frameworks" in docs/source.md.`;
  if (frameworks.length === 0) return problem('No reader understands this source.', mend);
  const read = `${listOf(frameworks)}: ${count(routes.length, 'route')} and ${count(controls.length, 'control')}`;
  if (routes.length === 0) return problem(`${read}.`, mend);
  const [first] = unresolved;
  return first
    ? warning(
        `${read}, and ${count(unresolved.length, 'place')} not understood, such as ${first.file}:${first.line}. ${first.reason}`,
        '"parity source" lists them, and docs/source.md has the options that help.',
      )
    : ok(`${read}.`);
}

export async function examinePlan(config: ParityConfig, examination: Examination): Promise<void> {
  const { testFile, outDir, root } = config;
  const hasPlan = await examination.try('plan', () => {
    readProfile(config);
    if (planFiles(config).length === 0) return skipped('There is none yet. "parity plan" writes it.');
    const { units, domains } = readPlan(config);
    return ok(`${count(units.length, 'unit')} in ${count(domains.length, 'domain')}.`);
  });
  if (hasPlan)
    await examination.try('specs', () => {
      refuseOutdatedSpecs(config, readPlan(config).units);
      return ok('They match the plan.');
    });
  if (planFiles(config).length > 0)
    await examination.try('decisions', () => ok(`${count(readDecisions(config).length, 'decision')}.`));
  if (testFile !== undefined)
    await examination.try('test-file', () =>
      existsSync(testFile)
        ? ok(`${relativePosix(root, testFile)} is there.`)
        : problem(`There is no file ${testFile}.`, 'Correct "testFile" in the config, with its ending.'),
    );
  const output = relativePosix(root, outDir);
  await examination.try('output', () => {
    const trial = path.join(outDir, `doctor-${process.pid}${UNFINISHED}`);
    replaceFile(trial, 'trial');
    rmSync(trial);
    if (output.startsWith('..') || git(root, 'rev-parse') === undefined) return ok(`${output}/ can be written.`);
    return git(root, 'check-ignore', path.join(outDir, 'results')) === undefined
      ? warning(`Git does not ignore ${output}/, which holds screenshots of your data.`, `Add ${output}/ to .gitignore.`)
      : ok(`Git ignores ${output}/.`);
  });
}
