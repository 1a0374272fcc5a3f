import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../text/collections';
import { ParityError } from '../model/errors';
import { relativePosix, writeAtomic } from '../system/files';
import { listOf } from '../text/words';
import { checksOf, listingOf, OUTDATED_SPEC } from '../plan/check-lists';
import type { ParityConfig } from '../model/config';
import type { Unit } from '../model/plan';

const GENERATED = '// Written by `parity plan`, which overwrites it.';

export const specFile = (config: ParityConfig, unit: string): string => path.join(config.specsDir, `${unit}.spec.ts`);

/** A string literal in which any text stays text. */
export function literal(text: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (whole, next) => (next === '"' ? next : whole));
  return `'${escaped.replaceAll("'", "\\'").replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}'`;
}

/** A specifier that finds `file` from `folder`. */
export const importOf = (folder: string, file: string): string =>
  literal(relativePosix(folder, file).replace(/^(?!\.\.\/)/, './'));

const testOf = (title: string, call: string): string =>
  `  test(${literal(title)}, async ({ parity }) => {\n    await parity.${call};\n  });`;
const describeOf = (title: string, tests: string[]): string =>
  `test.describe(${literal(title)}, () => {\n${tests.join('\n\n')}\n});`;

function importsOf({ testFile, specsDir }: ParityConfig): string {
  if (testFile === undefined) return "import { test } from 'playwright-parity';";
  return `import { mergeTests } from '@playwright/test';
import { test as parityTest } from 'playwright-parity';
import { test as ownTest } from ${importOf(specsDir, testFile.replace(/\.([cm]?)ts$/, '.$1js'))};

const test = mergeTests(ownTest, parityTest);`;
}

export function specText(unit: Unit, config: ParityConfig): string {
  const groups = [...groupBy(checksOf(unit), ({ check }) => check)].map(([check, checks]) => {
    // Playwright refuses two tests of one name, and a person may have given two checks one title.
    const byTitle = groupBy(checks, ({ title }) => title);
    const testFor = ({ subject, title }: (typeof checks)[0]): string =>
      testOf(byTitle.get(title)?.length === 1 ? title : `${title} [${subject}]`, `check(${literal(`${check}/${subject}`)})`);
    return describeOf(check, checks.map(testFor));
  });
  const hasSource = config.reference.source !== undefined && config.candidate.source !== undefined;
  const source = hasSource ? [describeOf('source', [testOf('shows no loss', 'expectNoLossInSource()')])] : [];
  const use = `test.use({ unit: ${literal(unit.id)}, planned: '${listingOf(unit)}' });`;
  return `${[`${GENERATED}\n${importsOf(config)}`, use, ...groups, ...source].join('\n\n')}\n`;
}

const textOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : undefined;

export function generatedSpecs({ specsDir }: ParityConfig): string[] {
  const present = existsSync(specsDir) ? readdirSync(specsDir).map((name) => path.join(specsDir, name)) : [];
  return present.filter((file) => file.endsWith('.spec.ts') && textOf(file)?.startsWith(GENERATED));
}

/** A file that we did not write is never touched. */
export function refuseForeignSpecs(config: ParityConfig, units: readonly Unit[]): void {
  const foreign = units.map(({ id }) => specFile(config, id)).find((file) => textOf(file)?.startsWith(GENERATED) === false);
  if (foreign)
    throw new ParityError(
      `${foreign} was not written by "parity plan", which needs that name.`,
      'Move it, or set another "specsDir" in the config.',
    );
}

/** Brings the specs in line with the plan, and returns the files that this changed. */
export function writeSpecs(config: ParityConfig, units: readonly Unit[]): string[] {
  refuseForeignSpecs(config, units);
  const texts = new Map(units.map((unit) => [specFile(config, unit.id), specText(unit, config)]));
  const outdated = [...texts].filter(([file, text]) => textOf(file) !== text);
  for (const [file, text] of outdated) writeAtomic(file, text);
  const spare = generatedSpecs(config).filter((file) => !texts.has(file));
  for (const file of spare) rmSync(file);
  return [...outdated.map(([file]) => file), ...spare];
}

/** A spec that is missing has no test to notice that. A formatter may have been over the others. */
export function refuseOutdatedSpecs(config: ParityConfig, units: readonly Unit[]): void {
  const outdated = units.filter((unit) => !textOf(specFile(config, unit.id))?.includes(listingOf(unit))).map(({ id }) => id);
  if (outdated.length > 0) throw new ParityError(`The spec of ${listOf(outdated)} is out of date with the plan.`, OUTDATED_SPEC);
}
