import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { unique } from '../base/collections';
import { writeJson } from '../base/files';
import { sha256, slug } from '../base/identity';
import { Switchboard } from '../browser/access/switchboard';
import { runProbe, type Probe, type Probed } from '../browser/acting/probes';
import { parseJson } from '../browser/json';
import type { Renames } from '../browser/match-evidence';
import { record } from '../browser/probe';
import { isWall } from '../browser/screen-kind';
import type { Sessions } from '../browser/sessions';
import type { App } from '../browser/tab';
import { mainLogin } from '../config/logins';
import { EvidenceReader, writeEvidence } from '../results/evidence';
import type { ParityConfig } from '../schema/config';
import type { Side } from '../schema/finding';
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
  /** It met a login wall, also with its session renewed. */
  wall?: boolean;
}

const OBSERVATION = 'observation.json';
const manifestSchema = z.object({
  schemaVersion: z.literal(1),
  files: z.array(evidenceFileSchema),
  from: z.number(),
  to: z.number(),
  run: z.string(),
  wall: z.boolean().optional(),
});

/** One run's page loads and trials. Each is made once and kept on disk, because Playwright replaces a worker after every failure. */
export class Recordings {
  private readonly underWay = new Map<string, Promise<Stored<unknown>>>();

  constructor(
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    private readonly sessions: Sessions,
  ) {}

  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>> {
    const handle = { path: place.path, viewport, locale: this.config.locale, openMenus: place.rerun > 0 };
    return this.once(place, viewport, { schema: observationSchema }, async (app) => {
      const { observation, files } = await record(app, { ...handle, login: app.session.login });
      return { seen: observation, files, wall: isWall(observation) };
    });
  }

  trial<T>(place: Place, probe: Probe<T>, renames: Renames, guide?: T): Promise<Stored<T>> {
    const name = `${slug(probe.name).slice(0, 40)}-${sha256(probe.name).slice(0, 6)}`;
    return this.once(place, name, probe, (app) =>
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
    return isWhole && !/"(outcome|kind)":"(timed-out|unreachable)"|"obstacle":/.test(JSON.stringify(seen));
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
    { schema, switches }: Pick<Probe<T>, 'schema' | 'switches'>,
    make: (app: App) => Promise<Probed<T>>,
  ): Promise<Stored<T>> {
    const { config } = this;
    const folder = `evidence/${basis ?? this.run.id}/${unit}/${side}/${name}${rerun > 0 ? `-rerun-${rerun}` : ''}`;
    const file = (own: string): string => path.join(config.outDir, folder, own);
    const read = (own: string): unknown => (existsSync(file(own)) ? parseJson(readFileSync(file(own), 'utf8')) : undefined);
    const readOrMake = async (): Promise<Stored<T>> => {
      const manifest = manifestSchema.safeParse(read('manifest.json')).data;
      const stored = manifest && schema.safeParse(read(OBSERVATION));
      if (
        manifest &&
        stored?.success &&
        (manifest.run === this.run.id || (!manifest.wall && this.isStillGood(manifest.files, stored.data)))
      )
        return { ...manifest, seen: stored.data };

      const timed = async (): Promise<Probed<T> & Pick<Stored<T>, 'from' | 'to'>> => {
        const from = Date.now();
        return { ...(await this.sessions.using(side, mainLogin(config), make)), from, to: Date.now() };
      };
      const rights = new Switchboard(config, this.sessions);
      const { seen, files, ...made } = await (switches ? rights.alone(timed) : rights.unchanged(timed));
      const written = writeEvidence(config.outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(seen) });
      writeJson(file('manifest.json'), { schemaVersion: 1, files: written, ...made, run: this.run.id });
      // What is judged is what was stored, which has no secret left in it.
      return { seen: schema.parse(read(OBSERVATION)), files: written, ...made, run: this.run.id };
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
