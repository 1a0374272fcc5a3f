import path from 'node:path';
import { z } from 'zod';
import { SIDES } from '../model/finding';
import type { Unit } from '../model/plan';
import type { Result, Stamp } from '../model/result';
import { readSpare, writeAtomic } from '../system/files';
import { changedBetween, type FileHashes } from '../system/source-files';
import { listOf } from '../text/words';
import type { Fingerprints } from './fingerprint';
import { HOLDERS, type Holder, type Snapshot } from './snapshot';

const PART_WORDS: Record<keyof Stamp['parts'], string> = {
  reference: "the reference's source",
  candidate: "the candidate's source",
  backend: 'the back end',
  plan: 'its plan',
  config: 'the config',
  judges: "this package's judges",
};

const filesSchema = z.object({ files: z.record(z.enum(HOLDERS), z.record(z.string(), z.string())) });
const fileOf = (outDir: string, run: string): string => path.join(outDir, 'evidence', run, 'files.json');

/** Keeps the hash of each source file, so that a later run can name what has changed since. */
export function noteFiles(outDir: string, run: string, { files }: Snapshot): void {
  writeAtomic(fileOf(outDir, run), JSON.stringify({ schemaVersion: 1, files }));
}

/** Says why a result is stale. */
export class Staleness {
  private readonly changes = new Map<string, string[]>();
  private readonly said = new Map<string, string>();

  constructor(
    private readonly outDir: string,
    private readonly fingerprints: Fingerprints,
  ) {}

  /** Undefined when it is fresh. */
  of(unit: Unit, { stamp, visited }: Pick<Result, 'stamp' | 'visited'>): string | undefined {
    const { fingerprint, parts } = this.fingerprints.of(unit);
    if (stamp.fingerprint === fingerprint) return visited && this.ofVisited(visited, stamp.run);
    const key = [unit.id, stamp.run, stamp.fingerprint].join();
    const moved = (Object.keys(PART_WORDS) as (keyof Stamp['parts'])[]).filter((part) => parts[part] !== stamp.parts[part]);
    const words =
      this.said.get(key) ??
      `${listOf(moved.map((part) => PART_WORDS[part] + this.filesIn(part, unit, stamp.run))) || 'its stamp'} changed`;
    this.said.set(key, words);
    return words;
  }

  private ofVisited(visited: NonNullable<Result['visited']>, run: string): string | undefined {
    const { fingerprints } = this;
    const moved = SIDES.flatMap((side) => {
      const routes = Object.keys(visited[side]).filter((route) => visited[side][route] !== fingerprints.ofScreen(route, side));
      if (routes.length === 0) return [];
      const files = this.changedSince(run, side).filter((file) =>
        routes.some((route) => fingerprints.filesOfScreen(route, side).has(file)),
      );
      return `${PART_WORDS[side]} of ${listOf(routes, 3)}${files.length > 0 ? ` (${listOf(files, 3)})` : ''}`;
    });
    return moved.length > 0 ? `${listOf(moved)}, which it looked at, changed` : undefined;
  }

  private filesIn(part: string, unit: Unit, run: string): string {
    const holder = HOLDERS.find((each) => each === part);
    if (!holder) return '';
    const changed = this.changedSince(run, holder);
    const own = changed.filter((file) => this.fingerprints.dependsOn(unit, holder, file));
    // With none of its own, it is the global style of another screen's component.
    return changed.length === 0 ? '' : ` (${listOf(own.length > 0 ? own : changed, 3)})`;
  }

  private changedSince(run: string, holder: Holder): string[] {
    if (!this.changes.has(run + holder)) {
      const before: FileHashes | undefined = readSpare(filesSchema, fileOf(this.outDir, run))?.files[holder];
      this.changes.set(run + holder, before ? changedBetween(before, this.fingerprints.snapshot.files[holder]) : []);
    }
    return this.changes.get(run + holder) ?? [];
  }
}
