import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { relativePosix, writeAtomic } from '../base/files';
import { parseStored } from '../base/yaml';
import type { ParityConfig } from '../schema/config';
import { profileSchema, type Profile } from '../schema/profile';

const HEADER = '# Written by `parity plan`, from what the reference loaded for each login.\n';

const fileOf = (config: ParityConfig): string => path.join(config.planDir, 'profile.yaml');

let last: { text: string; profile: Profile } | undefined;

/** Absent before the first plan. */
export function readProfile(config: ParityConfig): Profile | undefined {
  const file = fileOf(config);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  const nextStep = 'Correct it, or delete it and run "parity plan".';
  if (last?.text !== text) last = { text, profile: parseStored(profileSchema, text, relativePosix(config.root, file), nextStep) };
  return last.profile;
}

export function writeProfile(config: ParityConfig, profile: Profile): void {
  writeAtomic(fileOf(config), HEADER + stringify(profile, { lineWidth: 0, aliasDuplicateObjects: false }));
}
