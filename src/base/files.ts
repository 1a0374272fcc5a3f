import { mkdirSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes the whole file or leaves the old one, creating folders as needed. */
export function writeAtomic(file: string, content: string | Buffer): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content, { fsync: false });
}

export function writeJson(file: string, value: unknown): void {
  writeAtomic(file, `${JSON.stringify(value, null, 2)}\n`);
}

export const relativePosix = (from: string, to: string): string => path.relative(from, to).split(path.sep).join('/');
