import { readFileSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../base/collections';
import { isInside, replaceFile, writeJson } from '../base/files';
import { sha256 } from '../base/identity';
import { validateStored } from '../base/validate';
import { SIDES } from '../schema/finding';
import { resultSchema, type Manifest } from '../schema/result';
import { EvidenceReader, MANIFEST } from './evidence';
import { readResult, resultFile, writeResult } from './store';

/**
 * Puts the results of other machines into the store, with their evidence, which is found among `files` by its hash.
 * A result never replaces a later one. Returns how many it took.
 */
export function importResults(outDir: string, resultFiles: Iterable<string>, files: Iterable<string>): number {
  const byHash = new Map([...new Set(files)].map((file) => [sha256(readFileSync(file)), file]));
  const present = new EvidenceReader(outDir);
  const copied = new Set<string>();
  let taken = 0;
  for (const file of new Set(resultFiles)) {
    const result = validateStored(
      resultSchema,
      JSON.parse(readFileSync(file, 'utf8')),
      'A result in the blob report',
      'Run that shard again.',
    );
    const stored = readResult(outDir, result.id);
    if (stored.state === 'found' && stored.result.stamp.at > result.stamp.at) continue;
    const evidence = SIDES.flatMap((side) => result.evidence[side]);
    // The paths come from another machine.
    const isOurs = (name: string, folder: string): boolean => isInside(path.join(outDir, folder), path.join(outDir, name));
    if (!isOurs(resultFile(result.id), 'results') || !evidence.every((each) => isOurs(each.path, 'evidence'))) continue;
    for (const [folder, own] of groupBy(evidence, (each) => path.posix.dirname(each.path))) {
      const missing = copied.has(folder) ? [] : own.filter((each) => present.flawOf(each) !== undefined);
      copied.add(folder);
      for (const { path: name, sha256: hash } of missing) {
        const source = byHash.get(hash);
        if (source !== undefined) replaceFile(path.join(outDir, name), readFileSync(source));
      }
      const manifest: Manifest = { schemaVersion: 1, files: own, from: 0, to: 0, run: folder.split('/')[1] ?? '' };
      if (missing.length === own.length) writeJson(path.join(outDir, folder, MANIFEST), manifest);
    }
    writeResult(outDir, result);
    taken++;
  }
  return taken;
}
