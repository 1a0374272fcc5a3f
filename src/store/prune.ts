import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { ParityConfig } from '../model/config';
import { UNFINISHED, writeAtomic } from '../system/files';
import { isAlive } from '../system/processes';
import { readResultFile, resultFiles } from './results';

const HOUR = 3_600_000;
const KEPT = { unused: HOUR, elsewhere: 24 * HOUR, reference: 30 * 24 * HOUR, unplanned: 30 * 24 * HOUR, unfinished: 60_000 };

export const keptFolder = (outDir: string): string => path.join(outDir, 'cache', 'reference');
const claimOf = (outDir: string, run: string): string => path.join(outDir, 'evidence', run, 'running');

/** Keeps a run's evidence from being pruned while this process lives. Returns what ends that. */
export function claimRun(outDir: string, run: string): () => void {
  writeAtomic(claimOf(outDir, run), `${process.pid} ${hostname()}`);
  return () => rmSync(claimOf(outDir, run), { force: true });
}

function isRunning(outDir: string, run: string, isOld: boolean): boolean {
  if (!existsSync(claimOf(outDir, run))) return false;
  const [pid, host] = readFileSync(claimOf(outDir, run), 'utf8').split(' ');
  return host === hostname() ? isAlive(Number(pid)) : !isOld;
}

/**
 * Removes the recordings that no result rests on, an hour after they were made; the reference's, 30 days after their last use.
 * The results of a unit that the plan no longer has go after 30 days, since another branch may have it.
 */
export function prune({ outDir, planDir, specsDir }: ParityConfig, units: ReadonlySet<string>, now = Date.now()): void {
  const isOlder = (file: string, age: number): boolean => now - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? now) > age;
  const remove = (file: string): void => rmSync(file, { recursive: true, force: true });
  const under = (folder: string, pattern: string, onlyDirectories = false): string[] =>
    globSync(pattern, { cwd: folder, absolute: true, onlyDirectories }).map((file) => path.resolve(file));

  const needed = new Set<string>();
  const need = (folder: string): unknown => needed.add(path.join(outDir, folder)).add(path.join(outDir, ...folder.split('/', 2)));
  for (const name of resultFiles(outDir)) {
    const stored = readResultFile(outDir, name);
    const file = path.join(outDir, name);
    if (!units.has(name.split('/')[1] ?? '') && isOlder(file, KEPT.unplanned)) remove(path.dirname(file));
    else if (stored.state === 'found')
      [`evidence/${stored.result.stamp.run}`, ...Object.keys(stored.result.recordings)].forEach(need);
  }
  for (const folder of under(keptFolder(outDir), '*', true)) {
    if (isOlder(folder, KEPT.reference)) remove(folder);
    else for (const pointer of under(folder, '*.txt')) need(readFileSync(pointer, 'utf8'));
  }
  const evidence = path.join(outDir, 'evidence');
  for (const run of existsSync(evidence) ? readdirSync(evidence) : []) {
    const folder = path.join(evidence, run);
    if (isRunning(outDir, run, isOlder(folder, KEPT.elsewhere))) continue;
    const recordings = under(folder, '*/*/*', true);
    const unused = recordings.filter((recording) => !needed.has(recording) && isOlder(recording, KEPT.unused));
    (!needed.has(folder) && unused.length === recordings.length && isOlder(folder, KEPT.unused) ? [folder] : unused).forEach(
      remove,
    );
  }
  for (const folder of under(path.join(outDir, 'runner'), '*', true))
    if (!isRunning(outDir, path.basename(folder), false) && isOlder(folder, KEPT.unused)) remove(folder);
  for (const folder of [outDir, planDir, specsDir])
    under(folder, `**/*${UNFINISHED}`)
      .filter((file) => isOlder(file, KEPT.unfinished))
      .forEach(remove);
}
