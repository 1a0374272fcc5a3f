import { statSync } from 'node:fs';
import path from 'node:path';
import type { Fingerprints } from '../store/fingerprint';
import { baseOf, HOLDERS, type Holder, type Snapshot } from '../store/snapshot';
import type { ParityConfig } from '../model/config';
import type { Unit } from '../model/plan';
import type { Result } from '../model/result';

/** When each source file was last written, in the order of a snapshot's files. */
export type WriteTimes = Record<Holder, number[]>;

export function writeTimesOf(config: ParityConfig, { files }: Snapshot): WriteTimes {
  const timesIn = (holder: Holder): number[] =>
    Object.keys(files[holder]).map(
      (name) => statSync(path.join(baseOf(config, holder), name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    );
  return { reference: timesIn('reference'), candidate: timesIn('candidate'), backend: timesIn('backend') };
}

/** Notices source that is written during a run. A hash would miss an edit that is undone, which a dev server has served meanwhile. */
export class FrozenSource {
  private lookedAt = 0;
  private written: [Holder, string][] = [];

  constructor(
    private readonly config: ParityConfig,
    private readonly fingerprints: Fingerprints,
    private readonly atStart: WriteTimes,
  ) {}

  /** A file of this unit, or of a screen that it visited, that was written after the run began and, at the latest, by `until`. */
  writtenFor(unit: Unit, until: number, visited?: Result['visited']): string | undefined {
    const { snapshot } = this.fingerprints;
    if (until >= this.lookedAt) {
      this.lookedAt = Date.now();
      const now = writeTimesOf(this.config, snapshot);
      this.written = HOLDERS.flatMap((holder) =>
        Object.keys(snapshot.files[holder]).flatMap((name, at): [Holder, string][] =>
          now[holder][at] === this.atStart[holder][at] ? [] : [[holder, name]],
        ),
      );
    }
    const [holder, name] = this.written.find((file) => this.fingerprints.dependsOn(unit, ...file, visited)) ?? [];
    return holder && `${name} of the ${holder === 'backend' ? 'back end' : holder}`;
  }
}
