// Where a map is kept: what people commit in one folder, and what a run leaves in another.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { firstLine, ParityError } from '../model/errors';
import { jsonText, writeIfChanged } from '../system/files';
import { locked } from '../system/locks';
import { validateStored } from '../model/validate';
import { readTyped } from '../system/yaml';
import type { ParityConfig } from '../model/config';
import { flowsFileSchema, worldSchema, type FlowsFile, type World } from '../model/map';

export interface Folders {
  kept: string;
  run: string;
}

export const foldersOf = (config: Pick<ParityConfig, 'planDir' | 'outDir'>, out?: string): Folders =>
  out === undefined
    ? { kept: path.resolve(config.planDir, 'map'), run: path.resolve(config.outDir, 'map') }
    : { kept: path.resolve(out), run: path.resolve(out) };

export const flowsFile = ({ kept }: Folders): string => path.join(kept, 'flows.json');
const worldFile = ({ kept }: Folders): string => path.join(kept, 'world.json');

function readStored<S extends z.ZodType>(schema: S, file: string, nextStep: string): z.output<S> | undefined {
  if (!existsSync(file)) return undefined;
  const text = readTyped(file, file);
  if (/^<{7} /m.test(text)) throw new ParityError(`${file} has a merge conflict.`, 'Resolve it.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new ParityError(`${file} is not JSON: ${firstLine(error)}.`, nextStep);
  }
  return validateStored(schema, value, file, nextStep);
}

export const readFlows = (folders: Folders): FlowsFile | undefined =>
  readStored(flowsFileSchema, flowsFile(folders), 'Correct it, or restore it from version control. It was left alone.');

/** Reads and writes under a lock, since a person may publish a flow while a map runs. */
export const changeFlows = (folders: Folders, change: (stored: FlowsFile | undefined) => FlowsFile): Promise<FlowsFile> =>
  locked(flowsFile(folders), async () => {
    // Parsing puts the keys into one order.
    const changed = flowsFileSchema.parse(change(readFlows(folders)));
    writeIfChanged(flowsFile(folders), jsonText(changed));
    return changed;
  });

export const readWorld = (folders: Folders): World =>
  readStored(
    worldSchema.extend({ schemaVersion: z.literal(1) }),
    worldFile(folders),
    'Delete it, and run "parity map" again.',
  ) ?? { pages: [], links: [] };

export const writeWorld = (folders: Folders, world: World): void =>
  writeIfChanged(worldFile(folders), jsonText({ schemaVersion: 1, ...worldSchema.parse(world) }));
