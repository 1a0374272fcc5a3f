import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { relativePosix, writeAtomic } from '../system/files';
import { parseYaml, readTyped } from '../system/yaml';
import type { ParityConfig } from '../model/config';
import { profileSchema, type Profile } from '../model/profile';

const HEADER = '# Written by `parity plan`, from what the reference loaded for each login.\n';

const fileOf = (config: ParityConfig): string => path.join(config.planDir, 'profile.yaml');

let last: { text: string; profile: Profile } | undefined;

/** Absent before the first plan. */
export function readProfile(config: ParityConfig): Profile | undefined {
  const file = fileOf(config);
  if (!existsSync(file)) return undefined;
  const name = relativePosix(config.root, file);
  const text = readTyped(file, name);
  const nextStep = 'Correct it, or delete it and run "parity plan".';
  if (last?.text !== text) last = { text, profile: parseYaml(profileSchema, text, { name, nextStep }).value };
  return last.profile;
}

export function writeProfile(config: ParityConfig, profile: Profile): void {
  writeAtomic(fileOf(config), HEADER + stringify(profile, { lineWidth: 0, aliasDuplicateObjects: false }));
}
