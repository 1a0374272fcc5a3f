import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { firstLine } from '../base/errors';
import { writeJson } from '../base/files';
import { sha256, slug } from '../base/identity';
import { validateStored } from '../base/validate';
import { resultSchema, type Result } from '../schema/result';

export type Stored = { state: 'found'; result: Result } | { state: 'absent' } | { state: 'unreadable'; reason: string };

/** Relative to the output folder. The hash keeps ids apart that differ only in what a file name cannot hold. */
export function resultFile(id: string): string {
  const [unit, check, ...subject] = id.split('/');
  return `results/${unit}/${check}/${slug(subject.join('/'))}-${sha256(id).slice(0, 6)}/verdict.json`;
}

export function writeResult(outDir: string, result: Result): void {
  writeJson(path.join(outDir, resultFile(result.id)), result);
}

export function readResult(outDir: string, id: string): Stored {
  const name = resultFile(id);
  const file = path.join(outDir, name);
  if (!existsSync(file)) return { state: 'absent' };
  try {
    const result = validateStored(resultSchema, JSON.parse(readFileSync(file, 'utf8')), 'It', '');
    return result.id === id
      ? { state: 'found', result }
      : { state: 'unreadable', reason: `${name} holds the result of another check.` };
  } catch (error) {
    return { state: 'unreadable', reason: `${name} cannot be read. ${firstLine(error)}` };
  }
}
