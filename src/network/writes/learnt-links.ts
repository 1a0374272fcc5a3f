// What following a link has taught about its kind. Links that changed data are kept in a file, so that later runs spare them too.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import type { ParityConfig } from '../../model/config';
import { relativePosix, writeAtomic } from '../../system/files';
import { parseYaml, readTyped } from '../../system/yaml';
import type { Address } from '../address';
import { listsRequest } from './reads';
import type { Risk } from './risk';

const changingLinkSchema = z.object({
  /** The links of its kind, as an entry of `reads` would name them. */
  kind: z.string(),
  sent: z.string(),
  screen: z.string(),
  changed: z.string(),
});
type ChangingLink = z.infer<typeof changingLinkSchema>;

const fileSchema = z.object({ schemaVersion: z.literal(1), links: z.array(changingLinkSchema) });

const HEADER =
  '# Following these links changed what a screen showed, so none of their kind is followed again.\n' +
  '# If one only reads, add its kind to "reads" in the config. Delete an entry to have the link tried once more.\n';

interface Learnt {
  changing: ChangingLink[];
  /** Those that were stopped in time, by kind. They are found again at no cost, and so are not stored. */
  stopped: Map<string, Risk>;
}

const byFile = new Map<string, Learnt>();
const fileOf = ({ planDir }: ParityConfig): string => path.join(planDir, 'changing-links.yaml');

function learntUnder(config: ParityConfig): Learnt {
  const file = fileOf(config);
  const known = byFile.get(file);
  if (known) return known;
  const name = relativePosix(config.root, file);
  const changing = existsSync(file)
    ? parseYaml(fileSchema, readTyped(file, name), { name, nextStep: 'Correct it, or delete it.' }).value.links
    : [];
  const learnt = { changing, stopped: new Map<string, Risk>() };
  byFile.set(file, learnt);
  return learnt;
}

export const changingLinks = (config: ParityConfig): readonly ChangingLink[] => learntUnder(config).changing;

export const storyOf = ({ sent, screen, changed }: ChangingLink): string => `after ${sent} was sent, ${screen} ${changed}`;

export function learntAbout(url: URL, address: Address, config: ParityConfig): Risk | undefined {
  const { changing, stopped } = learntUnder(config);
  const isOfKind = (kind: string): boolean => listsRequest([kind], 'GET', url, address);
  const link = changing.find(({ kind }) => isOfKind(kind));
  if (link) return { does: 'untouchable', because: `a link of its kind changed data: ${storyOf(link)}`, entry: link.kind };
  return [...stopped].find(([kind]) => isOfKind(kind))?.[1];
}

export function noteChanging(config: ParityConfig, link: ChangingLink): void {
  const { changing } = learntUnder(config);
  changing.push(link);
  writeAtomic(fileOf(config), HEADER + stringify({ schemaVersion: 1, links: changing }, { lineWidth: 0 }));
}

export function noteStopped(config: ParityConfig, kind: string, risk: Risk): void {
  learntUnder(config).stopped.set(kind, risk);
}
