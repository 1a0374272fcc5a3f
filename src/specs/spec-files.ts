import path from 'node:path';
import { groupBy } from '../base/collections';
import { checksOf } from '../plan/plan-files';
import type { ParityConfig } from '../schema/config';
import type { Unit } from '../schema/plan';

export const GENERATED = '// Written by `parity plan`, which overwrites it.';

export const specFile = (config: ParityConfig, unit: string): string => path.join(config.specsDir, `${unit}.spec.ts`);

/** A string literal in which any text stays text. */
function literal(text: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (whole, next) => (next === '"' ? next : whole));
  return `'${escaped.replaceAll("'", "\\'").replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}'`;
}

const testOf = (title: string, call: string): string =>
  `  test(${literal(title)}, async ({ parity }) => {\n    await parity.${call};\n  });`;
const describeOf = (title: string, tests: string[]): string =>
  `test.describe(${literal(title)}, () => {\n${tests.join('\n\n')}\n});`;

export function specText(unit: Unit, hasSource: boolean): string {
  const groups = [...groupBy(checksOf(unit), ({ check }) => check)].map(([check, checks]) =>
    describeOf(
      check,
      checks.map(({ subject, title }) => testOf(title, `check(${literal(`${check}/${subject}`)})`)),
    ),
  );
  const source = hasSource ? [describeOf('source', [testOf('shows no loss', 'expectNoLossInSource()')])] : [];
  return `${[`${GENERATED}\nimport { test } from 'playwright-parity';`, `test.use({ unit: ${literal(unit.id)} });`, ...groups, ...source].join('\n\n')}\n`;
}
