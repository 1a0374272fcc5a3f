import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import { sha256, SHELL } from '../model/ids';
import { domainPlanSchema, type DomainPlan } from '../model/plan';
import { entriesOf } from '../model/plan-entries';
import { fitsRoute } from '../model/route-patterns';
import { readSpare, relativePosix, replaceFile } from '../system/files';
import { buildId } from '../system/own-files';
import { parseYaml, readTyped, type YamlFile } from '../system/yaml';
import { didYouMean } from '../text/nearest';
import { byText } from '../text/words';
import { assemblePlan, type Plan } from './assemble';
import { readSurvey } from './survey-file';

export type PlanFile = YamlFile<DomainPlan> & { file: string };

export const planFile = (config: ParityConfig, domain: string): string => path.join(config.planDir, 'plan', `${domain}.yaml`);

export function planFiles(config: ParityConfig): string[] {
  const folder = path.dirname(planFile(config, ''));
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/.test(name)) : [];
  return names.sort(byText).map((name) => path.join(folder, name));
}

export const textsOf = (config: ParityConfig): { file: string; name: string; text: string }[] =>
  planFiles(config).map((file) => {
    const name = relativePosix(config.root, file);
    return { file, name, text: readTyped(file, name) };
  });

/** The plan's files with their comments, checked each by itself and against each other. */
export function readPlanFiles(config: ParityConfig, texts = textsOf(config)): PlanFile[] {
  const nextStep = 'Correct it. docs/plan.md has every key.';
  const files = texts.map(({ file, name, text }) => ({
    file,
    ...parseYaml(domainPlanSchema, text, { name, nextStep, asText: true }),
  }));
  checkReferences(files);
  return files;
}

const cacheSchema = z.object({ key: z.string(), domains: z.custom<DomainPlan[]>(Array.isArray) });
/** YAML is slow to parse, and every process of a run reads the plan. */
const CACHED_FROM = 200_000;

export function readPlan(config: ParityConfig): Plan {
  const texts = textsOf(config);
  if (texts.length === 0) throw new ParityError(`There is no plan in ${config.planDir}.`, 'Run "parity plan" first.');
  const cache = path.join(config.outDir, 'cache', 'plan.json');
  const isLarge = texts.reduce((size, { text }) => size + text.length, 0) > CACHED_FROM;
  const key = isLarge ? sha256(buildId() + JSON.stringify(texts)) : '';
  const cached = isLarge ? readSpare(cacheSchema, cache) : undefined;
  const domains = cached?.key === key ? cached.domains : readPlanFiles(config, texts).map(({ value }) => value);
  if (isLarge && cached?.key !== key) replaceFile(cache, JSON.stringify({ schemaVersion: 1, key, domains }));
  return assemblePlan(domains, readSurvey(config));
}

function checkReferences(files: PlanFile[]): void {
  const placed = files.flatMap((file) => entriesOf([file.value]).map((each) => ({ ...each, file })));
  const byId = new Map(placed.toReversed().map((each) => [each.entry.id, each]));
  for (const file of files) {
    const first = files.find(({ value }) => value.id === file.value.id);
    if (first !== file)
      throw new ParityError(
        `${file.placeOf(['id'])}: ${first?.name} is the domain "${file.value.id}" too.`,
        'Give one another id.',
      );
  }
  for (const each of placed) {
    const { entry, domain, file, at } = each;
    const refuse = (path: string[], problem: string, nextStep: string): never => {
      throw new ParityError(`${file.placeOf([...at, ...path])}: ${problem}`, nextStep);
    };
    const first = byId.get(entry.id) ?? each;
    if (first !== each)
      refuse(['id'], `the id "${entry.id}" is taken at ${first.file.placeOf(first.at)}.`, 'Give one another id.');
    if ((entry.id === SHELL) !== (domain.id === SHELL))
      refuse(['id'], `the unit "${SHELL}" and the domain "${SHELL}" go together, and hold nothing else.`, 'Put them back.');
    const { route, path: opened } = entry.reference;
    if (opened !== undefined && !fitsRoute(route, opened))
      refuse(['reference', 'path'], `${opened} does not fit the route ${route}.`, 'Correct one of them.');
    if (entry.mergeInto === undefined) continue;
    const host = byId.get(entry.mergeInto);
    if (!host)
      refuse(
        ['mergeInto'],
        `there is no unit "${entry.mergeInto}".${didYouMean(entry.mergeInto, [...byId.keys()])}`,
        'Correct it.',
      );
    if (host?.domain !== domain || host.entry.mergeInto !== undefined)
      refuse(
        ['mergeInto'],
        `"${entry.mergeInto}" is in another domain, or is itself merged.`,
        'Move this unit into its file, or name another.',
      );
  }
}
