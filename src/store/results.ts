import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { firstLine } from '../model/errors';
import { sha256, slug } from '../model/ids';
import { resultSchema, type Result } from '../model/result';
import { NewerFile, validateStored } from '../model/validate';
import { writeJson } from '../system/files';

type Stored = { state: 'found'; result: Result } | { state: 'absent' } | { state: 'unreadable'; reason: string };

/** Relative to the output folder. The hash keeps ids apart that differ only in what a file name cannot hold. */
export function resultFile(id: string): string {
  const [unit = '', check = '', ...subject] = id.split('/');
  return `results/${unit}/${check}/${slug(subject.join('/'))}-${sha256(id).slice(0, 6)}/verdict.json`;
}

export function writeResult(outDir: string, result: Result): void {
  // Throws if a later release wrote the one that is there.
  readResult(outDir, result.id);
  writeJson(path.join(outDir, resultFile(result.id)), result);
}

export function readResultFile(outDir: string, name: string): Stored {
  try {
    return {
      state: 'found',
      result: validateStored(resultSchema, JSON.parse(readFileSync(path.join(outDir, name), 'utf8')), name, ''),
    };
  } catch (error) {
    if (error instanceof NewerFile) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { state: 'absent' };
    const cause = error instanceof SyntaxError ? 'it is not JSON' : firstLine(error).replace(name, 'it').replace(/:$/, '');
    return { state: 'unreadable', reason: `${name} cannot be read: ${cause}.` };
  }
}

export function readResult(outDir: string, id: string, name = resultFile(id)): Stored {
  const stored = readResultFile(outDir, name);
  return stored.state === 'found' && stored.result.id !== id
    ? { state: 'unreadable', reason: `${name} holds the result of another check.` }
    : stored;
}

export const resultFiles = (outDir: string): string[] => globSync('results/*/*/*/verdict.json', { cwd: outDir }).sort();
