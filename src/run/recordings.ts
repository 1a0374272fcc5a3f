import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { z } from 'zod';
import { unique } from '../base/collections';
import { writeJson } from '../base/files';
import { sha256, slug } from '../base/identity';
import { runProbe, type Probe } from '../browser/acting/probes';
import { parseJson } from '../browser/json';
import { logIn } from '../browser/login';
import type { Renames } from '../browser/match-evidence';
import { record, type Recording } from '../browser/probe';
import type { Session } from '../browser/session';
import type { App } from '../browser/tab';
import { EvidenceReader, writeEvidence } from '../results/evidence';
import type { ParityConfig } from '../schema/config';
import type { Both, Side } from '../schema/finding';
import { observationSchema, type Observation, type ViewportName } from '../schema/observation';
import type { Unit } from '../schema/plan';
import { evidenceFileSchema, type EvidenceFile } from '../schema/result';
import type { RunContext } from './context';

/** Which screen of which app is meant. */
export interface Place {
  unit: string;
  side: Side;
  path: string;
  /** 0 for the first time. A load that is rerun also opens the menus. */
  rerun: number;
  /** Names all that a trial hangs on, when that is known. Such a trial is kept for later runs. */
  basis?: string;
}

export interface Stored<T> {
  seen: T;
  files: EvidenceFile[];
  /** When it began and ended, in milliseconds since 1970. */
  from: number;
  to: number;
  /** The run that made it. */
  run: string;
}

const OBSERVATION = 'observation.json';
const manifestSchema = z.object({
  schemaVersion: z.literal(1),
  files: z.array(evidenceFileSchema),
  from: z.number(),
  to: z.number(),
  run: z.string(),
});

/** One run's page loads and trials. Each is made once and kept on disk, because Playwright replaces a worker after every failure. */
export class Recordings {
  private readonly sessions: Partial<Both<Promise<Session>>> = {};
  private readonly underWay = new Map<string, Promise<Stored<unknown>>>();

  constructor(
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    private readonly browser: () => Promise<Browser>,
  ) {}

  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>> {
    const { locale, login } = this.config;
    const handle = { path: place.path, viewport, locale, login: login?.username, openMenus: place.rerun > 0 };
    return this.once(place, viewport, observationSchema, async (app) => {
      const { observation, files } = await record(app, handle);
      return { seen: observation, files };
    });
  }

  trial<T>(place: Place, probe: Probe<T>, renames: Renames, guide?: T): Promise<Stored<T>> {
    const name = `${slug(probe.name).slice(0, 40)}-${sha256(probe.name).slice(0, 6)}`;
    return this.once(place, name, probe.schema, (app) =>
      runProbe(probe, { app, path: place.path, renames }, { guide, isolated: place.rerun > 0 || this.config.isolate }),
    );
  }

  /** Waits for what was started ahead of its check, so that closing the browser spoils nothing. */
  async drain(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay.values());
  }

  /** A trial that timed out or met a hitch is made again, since that may have been the machine. */
  private isStillGood(files: EvidenceFile[], seen: unknown): boolean {
    const isWhole = new EvidenceReader(this.config.outDir).flawIn({ reference: files, candidate: files }) === undefined;
    return isWhole && !/"(outcome|kind)":"(timed-out|unreachable)"/.test(JSON.stringify(seen));
  }

  /**
   * What the reference's trials on one screen hang on: its source, its build, the data that the screen has just loaded,
   * the settings, and the day. Absent unless the run started the reference from that source.
   */
  basisOf(load: Observation | undefined, rules: Unit['rules']): string | undefined {
    if (!load || !this.run.bound.reference) return undefined;
    const data = load.calls.flatMap(({ kind, path: asked, digest }) => (kind === 'data' ? [`${asked} ${digest}`] : []));
    const parts = [
      this.run.snapshot.reference,
      load.handle.path,
      load.build,
      unique(data).sort(),
      rules,
      new Date().toDateString(),
    ];
    return `reference-${sha256(JSON.stringify(parts)).slice(0, 12)}`;
  }

  private async once<T>(
    { unit, side, rerun, basis }: Place,
    name: string,
    schema: z.ZodType<T>,
    make: (app: App) => Promise<{ seen: T; files: Recording['files'] }>,
  ): Promise<Stored<T>> {
    const { config } = this;
    const folder = `evidence/${basis ?? this.run.id}/${unit}/${side}/${name}${rerun > 0 ? `-rerun-${rerun}` : ''}`;
    const file = (own: string): string => path.join(config.outDir, folder, own);
    const read = (own: string): unknown => (existsSync(file(own)) ? parseJson(readFileSync(file(own), 'utf8')) : undefined);
    const readOrMake = async (): Promise<Stored<T>> => {
      const manifest = manifestSchema.safeParse(read('manifest.json')).data;
      const stored = manifest && schema.safeParse(read(OBSERVATION));
      if (manifest && stored?.success && (manifest.run === this.run.id || this.isStillGood(manifest.files, stored.data)))
        return { ...manifest, seen: stored.data };

      const browser = await this.browser();
      const session = this.run.sessions?.[side] ?? (await (this.sessions[side] ??= logIn(browser, config, side)));
      const from = Date.now();
      const { seen, files } = await make({ browser, config, side, session });
      const times = { from, to: Date.now(), run: this.run.id };
      const written = writeEvidence(config.outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(seen) });
      writeJson(file('manifest.json'), { schemaVersion: 1, files: written, ...times });
      return { seen, files: written, ...times };
    };
    if (!this.underWay.has(folder))
      this.underWay.set(
        folder,
        readOrMake().finally(() => this.underWay.delete(folder)),
      );
    // One folder always holds the result of one probe.
    return this.underWay.get(folder) as Promise<Stored<T>>;
  }
}
