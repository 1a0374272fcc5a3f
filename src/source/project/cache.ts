import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeAtomic } from '../../system/files';
import { sha256 } from '../../model/ids';
import { buildId } from '../../system/own-files';

/** Results of the last run over one app, by key. Entries that this run neither uses nor keeps are dropped. */
export class Cache {
  private readonly file: string | undefined;
  private readonly before: Record<string, unknown> = {};
  private readonly after: Record<string, unknown> = {};
  private changed = false;

  constructor(folder: string | undefined, root: string) {
    this.file = folder && path.join(folder, `source-${sha256(root).slice(0, 12)}.json`);
    if (!this.file) return;
    try {
      const stored = JSON.parse(readFileSync(this.file, 'utf8')) as { build?: string; entries?: Record<string, unknown> };
      if (stored.build === buildId()) this.before = stored.entries ?? {};
    } catch {
      // A missing or damaged cache only costs time.
    }
  }

  get<T>(key: string, stillGood: (entry: T) => boolean): T | undefined {
    const entry = this.before[key] as T | undefined;
    if (entry === undefined || !stillGood(entry)) return undefined;
    this.after[key] = entry;
    return entry;
  }

  set(key: string, entry: unknown): void {
    if (!this.file) return;
    this.after[key] = entry;
    this.changed = true;
  }

  save(): void {
    if (this.file && this.changed)
      writeAtomic(this.file, JSON.stringify({ schemaVersion: 1, build: buildId(), entries: this.after }));
  }
}
