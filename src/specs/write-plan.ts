import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ParityError } from '../base/errors';
import { writeAtomic } from '../base/files';
import { sha256 } from '../base/identity';
import { planFile, planFiles, planText, readPlan, type Plan } from '../plan/plan-files';
import type { ParityConfig } from '../schema/config';
import type { DomainPlan } from '../schema/plan';
import { GENERATED, specFile, specText } from './spec-files';

const isGenerated = (file: string): boolean => readFileSync(file, 'utf8').startsWith(GENERATED);

/** Writes the domains' plans, then every unit's spec. With `whole`, the plans of other domains go. */
export function writePlan(config: ParityConfig, domains: DomainPlan[], whole: boolean): Plan {
  const texts = new Map(domains.map((domain) => [planFile(config, domain.id), planText(domain)]));
  for (const file of planFiles(config).filter((each) => whole || texts.has(each))) {
    const old = readFileSync(file, 'utf8');
    // Someone may have edited it.
    if (old !== texts.get(file))
      writeAtomic(path.join(config.outDir, 'replaced-plans', `${sha256(old).slice(0, 8)}-${path.basename(file)}`), old);
    if (!texts.has(file)) rmSync(file);
  }
  for (const [file, text] of texts) writeAtomic(file, text);
  const plan = readPlan(config);
  writeSpecs(config, plan);
  return plan;
}

/** Brings the specs in line with the plan. A file that we did not write is never touched. */
export function writeSpecs(config: ParityConfig, { units }: Plan): void {
  const hasSource = config.reference.source !== undefined && config.candidate.source !== undefined;
  const texts = new Map(units.map((unit) => [specFile(config, unit.id), specText(unit, hasSource)]));
  const foreign = [...texts.keys()].find((file) => existsSync(file) && !isGenerated(file));
  if (foreign)
    throw new ParityError(
      `${foreign} was not written by "parity plan", which needs that name.`,
      'Move it, or set another "specsDir" in the config.',
    );
  for (const [file, text] of texts) if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeAtomic(file, text);
  for (const file of readdirSync(config.specsDir).map((name) => path.join(config.specsDir, name))) {
    if (file.endsWith('.spec.ts') && !texts.has(file) && isGenerated(file)) rmSync(file);
  }
}
