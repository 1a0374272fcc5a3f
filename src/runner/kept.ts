// The reference's recordings are kept from run to run for as long as they are true: a file, named by all that a recording
// hangs on, points at it.
import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import type { ParityConfig } from '../model/config';
import { sha256 } from '../model/ids';
import type { Observation } from '../model/observation';
import type { DeclaredRule } from '../model/survey';
import { EvidenceReader } from '../store/evidence';
import { keptFolder } from '../store/prune';
import { writeAtomic } from '../system/files';
import { unique } from '../text/collections';
import { isRecord } from '../text/json';
import { readRecording, type Place, type Stored } from './stored';

/** A recording that met one of these may have met the machine, and is made again. */
const TROUBLES = ['timed-out', 'unreachable', 'missing'];

function metTrouble(seen: unknown): boolean {
  if (!isRecord(seen)) return false;
  const isTroubled = [seen.outcome, seen.kind].some((each) => TROUBLES.includes(String(each))) || 'obstacle' in seen;
  return isTroubled || Object.values(seen).some(metTrouble);
}

const answersOf = ({ calls }: Observation): string[] =>
  unique(calls.flatMap(({ kind, path: asked, digest }) => (kind === 'data' ? [`${asked} ${digest}`] : []))).sort();

export class KeptRecordings {
  /** The pointer of each recording that this run has kept or used, by its folder. */
  private readonly pointers = new Map<string, string>();

  constructor(
    private readonly outDir: string,
    /** Names the reference's source and the settings. Absent unless the reference is bound to that source. */
    private readonly reference: string | undefined,
  ) {}

  get keepsAny(): boolean {
    return this.reference !== undefined;
  }

  /**
   * What the reference's plain loads hang on. The data is known from the answers that the candidate has just had, so that the
   * reference need not be asked. A candidate that shows none of its answers, as a server-rendered one, tells nothing of the data.
   */
  basisOfLoads({ path: screen, config }: Place, candidate: Observation): string | undefined {
    if (!candidate.content?.sources.length) return undefined;
    return this.hashOf([screen, answersOf(candidate), config.ignore.regions, config.panel]);
  }

  /** What its trials on one screen hang on: its build and the data of its plain load, which a server may have rendered. */
  basisOfTrials(
    load: Observation | undefined,
    rules: DeclaredRule[],
    { ignore, values, widgets, refusal }: ParityConfig,
  ): string | undefined {
    return (
      load &&
      this.hashOf([
        load.handle.path,
        load.build,
        answersOf(load),
        rules,
        ignore,
        values,
        refusal,
        widgets.map(({ fill }) => String(fill)),
      ])
    );
  }

  read<T>(place: Place, name: string, schema: z.ZodType<T>): Stored<T> | undefined {
    const pointer = this.pointerOf(place, name);
    if (pointer === undefined || !existsSync(pointer)) return undefined;
    const stored = readRecording(this.outDir, readFileSync(pointer, 'utf8'), schema);
    if (!stored || stored.wall || metTrouble(stored.seen)) return undefined;
    if (new EvidenceReader(this.outDir).flawIn({ reference: stored.files, candidate: stored.files }) !== undefined)
      return undefined;
    // Pruning goes by the last use.
    utimesSync(path.dirname(pointer), new Date(), new Date());
    this.pointers.set(stored.folder, pointer);
    return stored;
  }

  keep(place: Place, name: string, folder: string): void {
    const pointer = this.pointerOf(place, name);
    if (pointer === undefined) return;
    writeAtomic(pointer, folder);
    this.pointers.set(folder, pointer);
  }

  /** For a recording that a rerun has shown to be out of date. */
  forget({ folder }: Stored<unknown>): void {
    const pointer = this.pointers.get(folder);
    if (pointer !== undefined) rmSync(pointer, { force: true });
  }

  private hashOf(screen: unknown[]): string | undefined {
    return this.reference && sha256(JSON.stringify([this.reference, screen])).slice(0, 12);
  }

  /** The shell and the screen that holds it share a basis, and their probes differ under one name. */
  private pointerOf({ basis, unit }: Place, name: string): string | undefined {
    return basis && path.join(keptFolder(this.outDir), basis, `${sha256(unit).slice(0, 6)}-${name}.txt`);
  }
}
