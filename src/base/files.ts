import { mkdirSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { scrubFile } from './secrets';

/** Writes the whole file or leaves the old one, creating folders as needed. Returns what it wrote, which holds no known secret. */
export function writeAtomic(file: string, given: string | Buffer): string | Buffer {
  const content = typeof given === 'string' ? scrubFile(file, given) : given;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content, { fsync: false });
  return content;
}

export function writeJson(file: string, value: unknown): void {
  writeAtomic(file, `${JSON.stringify(value, null, 2)}\n`);
}

export const relativePosix = (from: string, to: string): string => path.relative(from, to).split(path.sep).join('/');
