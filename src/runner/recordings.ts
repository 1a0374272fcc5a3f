import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { unique } from '../text/collections';
import { readSpare, writeAtomic, writeJson } from '../system/files';
import { sha256, slug } from '../model/ids';
import { Switchboard } from '../environment/rights/switcher';
import { runProbe, type Probe, type Probed } from '../driver/probes/probe';
import type { Renames } from '../match/match-evidence';
import { demandServers, shareWitnesses, wasRefused } from '../driver/tab/outage';
import { record } from '../driver/probes/load';
import { isWall } from '../match/screen-kind';
import type { Sessions } from '../environment/logins/sessions';
import type { App } from '../driver/tab/tab';
import { vetLink } from '../explore/vetting';
import { unreported } from './unreported';
import { mainLogin } from '../config/logins';
import { EvidenceReader, MANIFEST, OBSERVATION, writeEvidence } from '../store/evidence';
import { keptFolder } from '../store/prune';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { observationSchema, type Observation, type Subject, type ViewportName } from '../model/observation';
import { manifestSchema, type Manifest } from '../model/result';
import type { DeclaredRule } from '../model/survey';
import { isOver, type RunContext } from './run';

/** Which screen of which app is meant. */
export interface Place {
  unit: string;
  side: Side;
  path: string;
  /** The config as it holds for this unit in this app. */
  config: ParityConfig;
  /** 0 for the first time. A load that is rerun also opens the menus. */
  rerun: number;
  /** Names all that a trial hangs on, when that is known. Such a trial is kept for later runs. */
  basis?: string;
}

export interface Stored<T> extends Omit<Manifest, 'schemaVersion'> {
  seen: T;
  /** Relative to the output folder. */
  folder: string;
}

/** Where a check gets its page loads and trials from: the browser, or the store. */
export interface RecordingSource {
  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>>;
  trial<T>(place: Place, probe: Probe<T>, renames: Renames, guide?: T): Promise<Stored<T>>;
  basisOf(load: Observation | undefined, rules: DeclaredRule[], config: ParityConfig): string | undefined;
}

/** The run, its browser or the disk gave out. That is no result, and the one that is stored stands. */
export class Interrupted extends Error {}

export const nameOfTrial = ({ name }: Pick<Probe<unknown>, 'name'>): string =>
  `${slug(name).slice(0, 40)}-${sha256(name).slice(0, 6)}`;

/** The end of a recording's folder, which tells it from the unit's others. */
export const keyOf = ({ side, rerun }: Place, name: string): string => `${side}/${name}${rerun > 0 ? `-rerun-${rerun}` : ''}`;

export function readRecording<T>(outDir: string, folder: string, schema: z.ZodType<T>): Stored<T> | undefined {
  const manifest = readSpare(manifestSchema, path.join(outDir, folder, MANIFEST));
  const seen = manifest && readSpare(schema, path.join(outDir, folder, OBSERVATION));
  return manifest && seen !== undefined ? { ...manifest, seen, folder } : undefined;
}

/**
 * One run's page loads and trials. Each is made once and kept on disk, because Playwright replaces a worker after every failure.
 * A run writes only into its own folder, so two at once cannot spoil each other's evidence.
 */
export class Recordings implements RecordingSource {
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
    return this.once(place, nameOfTrial(probe), probe, (app) =>
      runProbe(probe, { app, path: place.path, renames }, { guide, isolated: place.rerun > 0 || this.config.isolate }),
    );
  }

  /** Tries a link of this screen alone, once for its kind. */
  async vet({ side, path: from, config }: Place, link: Subject): Promise<void> {
    await vetLink({ ...(await this.sessions.app(side)), config }, from, link);
  }

  /** Waits for what was started ahead of its check, so that closing the browser spoils nothing. */
  async drain(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay.values());
  }

  /**
   * What the reference's trials on one screen hang on: its source, its build, the data that the screen has just loaded,
   * the settings, and the day. Absent unless the reference is bound to that source.
   */
  basisOf(load: Observation | undefined, rules: DeclaredRule[], { ignore, values }: ParityConfig): string | undefined {
    if (!load || !this.run.bindings.reference.bound) return undefined;
    const data = load.calls.flatMap(({ kind, path: asked, digest }) => (kind === 'data' ? [`${asked} ${digest}`] : []));
    const screen = [load.handle.path, load.build, unique(data).sort(), rules, ignore.regions, values];
    return sha256(JSON.stringify([this.run.snapshot.reference, screen, new Date().toDateString()])).slice(0, 12);
  }

  private async once<T>(
    place: Place,
    name: string,
    probe: Pick<Probe<T>, 'schema' | 'switches'>,
    make: (app: App) => Promise<Probed<T>>,
  ): Promise<Stored<T>> {
    const { outDir } = this.config;
    const folder = `evidence/${this.run.id}/${place.unit}/${keyOf(place, name)}`;
    // The shell and the screen that holds it share a basis, and their probes differ under one name.
    const pointer = place.basis && path.join(keptFolder(outDir), place.basis, `${sha256(place.unit).slice(0, 6)}-${name}.txt`);
    const readOrMake = async (): Promise<Stored<T>> => {
      const known = readRecording(outDir, folder, probe.schema) ?? (pointer && this.kept(pointer, probe.schema));
      if (known) return known;
      const made = await this.make(place, folder, probe, make);
      if (pointer) writeAtomic(pointer, folder);
      return made;
    };
    if (!this.underWay.has(folder))
      this.underWay.set(
        folder,
        readOrMake().finally(() => this.underWay.delete(folder)),
      );
    // One folder always holds the result of one probe.
    return this.underWay.get(folder) as Promise<Stored<T>>;
  }

  /** A trial that timed out or met a hitch is made again, since that may have been the machine. */
  private kept<T>(pointer: string, schema: z.ZodType<T>): Stored<T> | undefined {
    const { outDir } = this.config;
    const stored = existsSync(pointer) ? readRecording(outDir, readFileSync(pointer, 'utf8'), schema) : undefined;
    if (
      !stored ||
      stored.wall ||
      /"(outcome|kind)":"(timed-out|unreachable|missing)"|"obstacle":/.test(JSON.stringify(stored.seen))
    )
      return undefined;
    return new EvidenceReader(outDir).flawIn({ reference: stored.files, candidate: stored.files }) === undefined
      ? stored
      : undefined;
  }

  private async make<T>(
    place: Place,
    folder: string,
    { schema, switches }: Pick<Probe<T>, 'schema' | 'switches'>,
    make: (app: App) => Promise<Probed<T>>,
  ): Promise<Stored<T>> {
    const { config, run, sessions } = this;
    const inApp = (app: App): Promise<Probed<T>> => {
      const work = (): Promise<Probed<T>> => make({ ...app, config: place.config });
      return (config.trace ? work() : unreported(app.browser, work)).finally(() => {
        if (!app.browser.isConnected()) throw new Interrupted('The browser has closed.');
      });
    };
    const timed = async (): Promise<Probed<T> & Pick<Stored<T>, 'from' | 'to'>> => {
      if (isOver(run)) throw new Interrupted('The run has ended.');
      const from = Date.now();
      return { ...(await sessions.using(place.side, mainLogin(config), inApp)), from, to: Date.now() };
    };
    const rights = new Switchboard(config, sessions);
    const onLiveServers = async (isLast = false): ReturnType<typeof timed> => {
      const since = Date.now();
      const result = await (switches ? rights.alone(timed) : rights.unchanged(timed));
      if (isOver(run)) return result;
      shareWitnesses(config, place.side);
      await demandServers(place, since);
      // A server that is back already was only restarting.
      return !isLast && wasRefused(place, since) ? onLiveServers(true) : result;
    };
    const { seen, files, ...made } = await onLiveServers();
    if (isOver(run)) throw new Interrupted('The run has ended.');
    const written = writeEvidence(config.outDir, folder, { ...files, [OBSERVATION]: JSON.stringify(seen) });
    const manifest: Manifest = { schemaVersion: 1, files: written, ...made, run: run.id };
    writeJson(path.join(config.outDir, folder, MANIFEST), manifest);
    // What is judged is what was stored, which has no secret left in it.
    return {
      ...manifest,
      folder,
      seen: schema.parse(JSON.parse(readFileSync(path.join(config.outDir, folder, OBSERVATION), 'utf8'))),
    };
  }
}
