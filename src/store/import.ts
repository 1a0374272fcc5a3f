import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { isInside, replaceFile, writeJson } from '../system/files';
import { sha256 } from '../model/ids';
import { validateStored } from '../model/validate';
import { manifestSchema, resultSchema } from '../model/result';
import { EvidenceReader, MANIFEST } from './evidence';
import { readResult, resultFile, writeResult } from './results';

/** Files that came from other machines, under names that say nothing. */
export interface Carried {
  results: string[];
  /** One for each recording. */
  manifests: string[];
  /** What the manifests list. Each is found by its hash. */
  files: string[];
}

const readAll = <S extends z.ZodType>(schema: S, files: string[], name: string): z.output<S>[] =>
  [...new Set(files)].map((file) =>
    validateStored(schema, JSON.parse(readFileSync(file, 'utf8')), `${name} in the blob report`, 'Run that shard again.'),
  );

/** Puts results into the store, with the recordings that they rest on. A result never replaces a later one. Returns how many it took. */
export function importResults(outDir: string, carried: Carried): number {
  // The paths come from another machine.
  const isOurs = (name: string, folder: string): boolean => isInside(path.join(outDir, folder), path.join(outDir, name));
  const byHash = new Map([...new Set(carried.files)].map((file) => [sha256(readFileSync(file)), file]));
  const present = new EvidenceReader(outDir);
  for (const manifest of readAll(manifestSchema, carried.manifests, 'A recording')) {
    const [first] = manifest.files;
    if (!first || !manifest.files.every((file) => isOurs(path.dirname(file.path), 'evidence'))) continue;
    for (const file of manifest.files) {
      const source = byHash.get(file.sha256);
      if (source !== undefined && present.flawOf(file) !== undefined)
        replaceFile(path.join(outDir, file.path), readFileSync(source));
    }
    writeJson(path.join(outDir, path.dirname(first.path), MANIFEST), manifest);
  }

  let taken = 0;
  for (const result of readAll(resultSchema, carried.results, 'A result')) {
    if (!isOurs(resultFile(result.id), 'results')) continue;
    const stored = readResult(outDir, result.id);
    if (stored.state === 'found' && stored.result.stamp.at > result.stamp.at) continue;
    writeResult(outDir, result);
    taken++;
  }
  return taken;
}
