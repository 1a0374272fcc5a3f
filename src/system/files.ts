import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import stubbornFs from 'stubborn-fs';
import type { z } from 'zod';
import { haltIn } from '../model/errors';
import { scrubFile } from '../secrets/known';

/** Ends the name of a file that is still being written. Nothing reads one, and pruning removes those that a kill left. */
export const UNFINISHED = '.unfinished';

/** Windows refuses to replace a file while an editor or a virus scanner has it open. */
const RENAME_PATIENCE_MS = 3000;

let isReadOnly = false;

/** For a command that promises to change nothing: from here on, not even a cache is written. */
export function writeNothing(): void {
  isReadOnly = true;
}

/** One level at a time, since Node's `recursive` reports a read-only or full disk as a folder that does not exist. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another process may have made it meanwhile.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/**
 * Writes the whole file or leaves the old one. write-file-atomic would not do: it takes a short write,
 * which is how a disk that fills up shows first, for a whole one.
 */
export function replaceFile(file: string, content: string | Buffer, mode?: number): void {
  if (isReadOnly) return;
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${randomBytes(4).toString('hex')}${UNFINISHED}`;
  try {
    makeFolder(path.dirname(target));
    writeFileSync(draft, content, { mode });
    stubbornFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw (
      haltIn(error, file) ??
      Object.assign(error as Error, { message: `${file} could not be written: ${(error as Error).message}` })
    );
  }
}

/** `replaceFile`, without any known secret. Returns what it wrote. */
export function writeAtomic(file: string, given: string | Buffer): string | Buffer {
  const content = typeof given === 'string' ? scrubFile(file, given) : given;
  replaceFile(file, content);
  return content;
}

export function writeIfChanged(file: string, text: string): void {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeAtomic(file, text);
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function writeJson(file: string, value: unknown): void {
  writeAtomic(file, jsonText(value));
}

/** For a file whose loss only costs time: undefined when it is absent or damaged. */
export function readSpare<S extends z.ZodType>(schema: S, file: string): z.output<S> | undefined {
  try {
    return schema.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data;
  } catch {
    return undefined;
  }
}

export const relativePosix = (from: string, to: string): string => path.relative(from, to).split(path.sep).join('/');

export const isInside = (folder: string, file: string): boolean => (file + path.sep).startsWith(folder + path.sep);
