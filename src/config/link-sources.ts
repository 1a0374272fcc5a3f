// A stored path holds no credential. For each path that needs one, this file names the page whose link supplies it.
import path from 'node:path';
import { z } from 'zod';
import { jsonText, readSpare, writeIfChanged } from '../system/files';
import { forBoth } from '../model/sides';
import { SIDES, type Both } from '../model/finding';

const sourcesSchema = z.record(z.string(), z.string());
const fileSchema = z.object({ schemaVersion: z.literal(1), reference: sourcesSchema, candidate: sourcesSchema });

const fileIn = (folder: string): string => path.join(folder, 'links.json');

/** By the path that needs a credential: those that were read from a file, and those that this process has found good. */
export const linkSources: Both<Map<string, string>> = forBoth(() => new Map());

export function readLinkSources(folder: string): void {
  const stored = readSpare(fileSchema, fileIn(folder));
  for (const side of SIDES)
    for (const [to, from] of Object.entries(stored?.[side] ?? {}))
      if (!linkSources[side].has(to)) linkSources[side].set(to, from);
}

export function writeLinkSources(folder: string): void {
  if (SIDES.every((side) => linkSources[side].size === 0)) return;
  readLinkSources(folder);
  const sorted = forBoth((side) => Object.fromEntries([...linkSources[side]].sort()));
  writeIfChanged(fileIn(folder), jsonText({ schemaVersion: 1, ...sorted }));
}
