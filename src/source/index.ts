import path from 'node:path';
import type { Side, Both } from '../model/finding';
import type { Inventory } from '../model/inventory';
import type { SourceOptions } from '../model/source-options';
import type { SourceReport } from '../model/source-report';
import { readBackend } from './backend';
import { compareApps } from './compare';
import { uncomparedIn } from './compare/uncompared';
import { inventoryFromFile, inventoryFromReaders } from './plug-ins';
import { requireFolder } from './project/files';
import { readApp } from './read-app';
import { type SeenScreen, withAddresses } from './routes/addresses';

export type { SourceReader, SuppliedInventory } from './plug-ins';

export interface SourceInput {
  /** Absolute folders. */
  reference: string;
  candidate: string;
  backend?: string[];
  options?: SourceOptions;
  /** Where the relative paths in `options` start. */
  root?: string;
  /** Where results are kept between runs. Without it nothing is written. */
  cacheDir?: string;
  /** From a route of the reference to the candidate's, for pairs that are already known. */
  renamedRoutes?: Record<string, string>;
  /** What the survey saw, which gives their addresses to views that the source gives none. */
  screens?: Both<SeenScreen[]>;
}

/** Reads both apps and the back end, without running any of them, and says what differs. */
export async function analyseSource(input: SourceInput): Promise<SourceReport> {
  const { options = {}, root = process.cwd(), backend: folders = [], cacheDir } = input;
  for (const side of ['reference', 'candidate'] as const) if (!options.inventory?.[side]) requireFolder(input[side], side);
  for (const folder of folders) requireFolder(folder, 'back end');
  const { backend, menus } = await readBackend(folders, options.issued ?? []);

  const read = async (side: Side): Promise<Inventory> => {
    const supplied = options.inventory?.[side];
    if (supplied) return inventoryFromFile(path.resolve(root, supplied));
    return (
      (await inventoryFromReaders(options.readers ?? [], root, input[side])) ??
      withAddresses(await readApp(input[side], menus, options, cacheDir), input.screens?.[side] ?? [])
    );
  };
  // One after the other, so that only one app's syntax trees are in memory.
  const apps = { reference: await read('reference'), candidate: await read('candidate') };
  const { findings, ...pairs } = compareApps(apps, backend, options, input.renamedRoutes ?? {});
  return { schemaVersion: 1, findings, ...apps, backend, ...pairs, uncompared: uncomparedIn(apps) };
}
