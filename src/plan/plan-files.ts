import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { ParityError } from '../base/errors';
import { relativePosix } from '../base/files';
import { didYouMean } from '../base/nearest';
import { byText, listOf } from '../base/words';
import { parseStored } from '../base/yaml';
import type { ParityConfig } from '../schema/config';
import { CHECKLIST, type CheckName } from '../schema/finding';
import { domainPlanSchema, type DomainPlan, type Unit } from '../schema/plan';
import { flatten } from './tree';

export interface Plan {
  domains: DomainPlan[];
  units: Unit[];
}

export interface PlannedCheck {
  id: string;
  check: CheckName;
  subject: string;
  title: string;
}

const HEADER =
  '# Written by `parity plan`. Each entry under `checks`, `sourceOnly` and `beyondCeiling` is one check of the denominator.\n';

export const planFile = (config: ParityConfig, domain: string): string => path.join(config.planDir, 'plan', `${domain}.yaml`);

export const planText = (domain: DomainPlan): string =>
  HEADER + stringify(domain, { lineWidth: 0, aliasDuplicateObjects: false });

export function planFiles(config: ParityConfig): string[] {
  const folder = path.dirname(planFile(config, ''));
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => name.endsWith('.yaml'))
        .sort(byText)
        .map((name) => path.join(folder, name))
    : [];
}

export function readPlan(config: ParityConfig): Plan {
  const files = planFiles(config);
  if (files.length === 0) throw new ParityError(`There is no plan in ${config.planDir}.`, 'Run "parity plan" first.');
  const domains = files.map((file) => readDomain(file, relativePosix(config.root, file)));
  const units = flatten(domains);
  const twice = units.find((unit, index) => units.findIndex(({ id }) => id === unit.id) < index);
  if (twice) throw new ParityError(`The plan has two units with the id "${twice.id}".`, 'Run "parity plan" for all domains.');
  return { domains, units };
}

function readDomain(file: string, name: string): DomainPlan {
  return parseStored(domainPlanSchema, readFileSync(file, 'utf8'), name, 'Correct it, or run "parity plan" to write it anew.');
}

/** The checks of a unit that a run carries out. */
export const checksOf = (unit: Unit): PlannedCheck[] => listChecks(unit, unit.checks);

/** The rest of its denominator. */
export const gapsOf = (unit: Unit): (PlannedCheck & { gap: 'sourceOnly' | 'beyondCeiling' })[] =>
  (['sourceOnly', 'beyondCeiling'] as const).flatMap((gap) => listChecks(unit, unit[gap]).map((check) => ({ ...check, gap })));

function listChecks(unit: Unit, checks: Unit['checks']): PlannedCheck[] {
  return CHECKLIST.flatMap((check) =>
    Object.entries(checks[check] ?? {}).map(([subject, title]) => ({
      id: `${unit.id}/${check}/${subject}`,
      check,
      subject,
      title,
    })),
  );
}

/** The units that the names stand for. A domain's id stands for all its units; no name, for every unit. */
export function selectUnits({ units, domains }: Plan, names: readonly string[]): Unit[] {
  const ids = [...new Set([...units, ...domains].map(({ id }) => id))];
  const wanted = names.map((name) => name.replace(/^unit:/, ''));
  const unknown = wanted.find((name) => !ids.includes(name));
  if (unknown !== undefined)
    throw new ParityError(
      `The plan has no unit "${unknown}".${didYouMean(unknown, ids)}`,
      `Its units are ${listOf(
        units.map(({ id }) => id),
        20,
      )}.`,
    );
  const isUnit = (name: string): boolean => units.some(({ id }) => id === name);
  return units.filter(
    (unit) => wanted.length === 0 || wanted.includes(unit.id) || wanted.some((name) => name === unit.domain && !isUnit(name)),
  );
}

/** The ids of the checks that names such as `orders/validation` stand for. Absent when the names are all of whole units. */
export function selectChecks(plan: Plan, names: readonly string[]): string[] | undefined {
  if (!names.some((name) => name.includes('/'))) return undefined;
  return names.flatMap((name) => {
    const [unit = '', ...rest] = name.split('/');
    const ids = selectUnits(plan, [unit])
      .flatMap(checksOf)
      .map(({ id }) => id);
    const starts = (id: string): boolean => `${id.slice(id.indexOf('/') + 1)}/`.startsWith(`${rest.join('/')}/`);
    const named = ids.includes(name) ? [name] : ids.filter((id) => rest.length === 0 || starts(id));
    const items = [...new Set(ids.map((id) => id.split('/', 2).join('/')))];
    if (named.length === 0)
      throw new ParityError(
        `The plan has no check "${name}".${didYouMean(name, [...items, ...ids])}`,
        `It has ${listOf(items, 20)}.`,
      );
    return named;
  });
}
