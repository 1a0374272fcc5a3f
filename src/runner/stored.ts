// A recording as it lies in the output folder.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import type { Probe, Probed } from '../driver/probes/probe';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { sha256, slug } from '../model/ids';
import { manifestSchema, type Manifest } from '../model/result';
import { MANIFEST, OBSERVATION, writeEvidence } from '../store/evidence';
import { readSpare, writeJson } from '../system/files';

/** Which screen of which app is meant. */
export interface Place {
  unit: string;
  side: Side;
  path: string;
  /** The config as it holds for this unit in this app. */
  config: ParityConfig;
  /** 0 for the first time. A load that is rerun also opens the menus. */
  rerun: number;
  /** Names all that a recording of the reference hangs on, when that is known. Such a recording is kept for later runs. */
  basis?: string;
  /** The unit's place in the queue. */
  rank?: number;
  /** Its plain load has shown it to be large. */
  isLarge?: boolean;
  /** It is part of the search for actions, and no check yet. */
  isSearch?: boolean;
}

export interface Stored<T> extends Omit<Manifest, 'schemaVersion'> {
  seen: T;
  /** Relative to the output folder. */
  folder: string;
}

export const nameOfTrial = ({ name }: Pick<Probe<unknown>, 'name'>): string =>
  `${slug(name).slice(0, 40)}-${sha256(name).slice(0, 6)}`;

/** The end of a recording's folder, which tells it from the unit's others. */
export const keyOf = ({ side, rerun }: Place, name: string): string => `${side}/${name}${rerun > 0 ? `-rerun-${rerun}` : ''}`;

export function readRecording<T>(outDir: string, folder: string, schema: z.ZodType<T>): Stored<T> | undefined {
  const manifest = readSpare(manifestSchema, path.join(outDir, folder, MANIFEST));
  const seen = manifest && readSpare(schema, path.join(outDir, folder, OBSERVATION));
  return manifest && seen !== undefined ? { ...manifest, seen, folder } : undefined;
}

export function writeRecording<T>(
  outDir: string,
  folder: string,
  schema: z.ZodType<T>,
  { seen, files, ...made }: Probed<T> & Pick<Manifest, 'from' | 'to' | 'run'>,
): Stored<T> {
  const written = writeEvidence(outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(seen) });
  const manifest: Manifest = { schemaVersion: 1, files: written, ...made };
  writeJson(path.join(outDir, folder, MANIFEST), manifest);
  // What is judged is what was stored, which has no secret left in it.
  return { ...manifest, folder, seen: schema.parse(JSON.parse(readFileSync(path.join(outDir, folder, OBSERVATION), 'utf8'))) };
}
