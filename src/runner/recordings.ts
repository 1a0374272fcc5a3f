import { existsSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { mainLogin } from '../config/logins';
import { record } from '../driver/probes/load';
import { runProbe, trialOf, type Probe, type Probed, type ProbeOrder } from '../driver/probes/probe';
import type { App } from '../driver/tab/app';
import { demandServers, shareKnownReads, wasRefused } from '../driver/tab/outage';
import type { Sessions } from '../environment/logins/sessions';
import { rightsSwitcherOf } from '../environment/rights/switcher';
import { isWall } from '../match/screen-kind';
import type { ParityConfig } from '../model/config';
import { haltIn } from '../model/errors';
import { observationSchema, type Observation, type ViewportName } from '../model/observation';
import { ChangeLog, type Span } from './change-log';
import { KeptRecordings } from './kept';
import type { RunStamp } from './run-stamp';
import { Scheduler, type Claims, type Job } from './scheduler';
import { keyOf, nameOfTrial, readRecording, writeRecording, type Place, type Stored } from './stored';
import { UnitClock } from './unit-clock';

/** Where a check gets its page loads and trials from: the browser, or the store. */
export interface RecordingSource {
  readonly kept: KeptRecordings;
  readonly changes: ChangeLog;
  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>>;
  /** `onTheWay` are probes with the first of its steps, which it records too where it can. */
  trial<T>(place: Place, probe: Probe<T>, order: ProbeOrder<T>, onTheWay?: Probe<unknown>[]): Promise<Stored<T>>;
  /** Has the work's recordings made while the run changes nothing else. */
  undisturbed<T>(rank: number, probe: Changing | undefined, work: () => Promise<T>): Promise<T>;
}

type Changing = Pick<Probe<unknown>, 'writes' | 'switches'>;

export interface RecordingOptions {
  /** How many pages are driven at once. */
  pages?: number;
  /** Where Playwright's traces go, if the config asks for them. */
  traceFolder?: string;
}

/** The run or its browser gave out. That is no result, and the one that is stored stands. */
export class Interrupted extends Error {}

/** Every check of a unit waits for its plain loads, and others wait for a rerun to let go of its claims. */
const FIRST = -1;
const STILL: Claims = { data: 'still', rights: 'still' };

const claimsOf = ({ writes, switches }: Changing = {}): Claims => ({
  ...(writes && { data: 'changes' }),
  ...(switches && { rights: 'changes' }),
});

/** One run's page loads and trials. Each is made once, and kept in a folder that only this run writes into. */
export class Recordings implements RecordingSource {
  readonly kept: KeptRecordings;
  readonly changes: ChangeLog;
  private readonly scheduler: Scheduler;
  private readonly underWay = new Map<string, Promise<Stored<unknown>>>();
  private readonly clocks = new Map<string, UnitClock>();
  private isInterrupted = false;

  constructor(
    private readonly config: ParityConfig,
    private readonly run: Pick<RunStamp, 'id' | 'snapshot' | 'bindings'>,
    private readonly sessions: Sessions,
    private readonly options: RecordingOptions = {},
  ) {
    this.kept = new KeptRecordings(config.outDir, run.bindings.reference.bound ? run.snapshot.reference : undefined);
    this.changes = new ChangeLog(config, run.id);
    this.scheduler = new Scheduler(options.pages);
  }

  load(place: Place, viewport: ViewportName): Promise<Stored<Observation>> {
    const handle = { path: place.path, viewport, locale: this.config.locale, openMenus: place.rerun > 0 };
    // What is kept of the reference goes by the data of these loads, so no record of the run's own may be in it.
    const job = { rank: FIRST, claims: place.rerun === 0 && viewport === 'desktop' ? STILL : undefined };
    return this.once(place, viewport, { schema: observationSchema }, job, async (app) => {
      const { observation, files } = await record(app, { ...handle, login: app.session.login });
      return { seen: observation, files, wall: isWall(observation) };
    });
  }

  trial<T>(place: Place, probe: Probe<T>, order: ProbeOrder<T>, onTheWay: Probe<unknown>[] = []): Promise<Stored<T>> {
    const job = place.rerun > 0 ? { rank: FIRST } : { rank: place.rank ?? 0, claims: claimsOf(probe) };
    const lane = `${place.unit} ${place.side}`;
    const clock = this.clocks.get(lane) ?? new UnitClock(this.config.ceiling.time);
    this.clocks.set(lane, clock);
    return this.once(place, nameOfTrial(probe), probe, job, (app) => {
      const stops = onTheWay.map(({ steps = [] }) => steps.length);
      const work = (): Promise<Probed<T>> => runProbe(probe, app, place.path, { ...order, stops });
      // A failure is always confirmed, and the search for actions has a count of its own.
      return place.rerun > 0 || place.isSearch ? work() : clock.during(work);
    });
  }

  undisturbed<T>(rank: number, probe: Changing | undefined, work: () => Promise<T>): Promise<T> {
    return this.schedule({ rank, claims: { ...STILL, ...claimsOf(probe) }, drivesPage: false }, work);
  }

  private schedule<T>(job: Job, work: () => Promise<T>): Promise<T> {
    return this.scheduler.run(job, () => this.changes.holding(job.claims ?? {}, work));
  }

  /** Drops what has not started, and waits for what has, so that rights and records are put back. */
  stop(reason: Error = new Interrupted('The run has ended.')): Promise<void> {
    this.isInterrupted ||= reason instanceof Interrupted;
    return this.scheduler.stop(reason);
  }

  private once<T>(
    place: Place,
    name: string,
    probe: Pick<Probe<T>, 'schema' | 'steps'> & Changing,
    job: Job,
    make: (app: App) => Promise<Probed<T>>,
  ): Promise<Stored<T>> {
    const { outDir } = this.config;
    const folder = this.folderOf(place, name);
    const readOrMake = async (): Promise<Stored<T>> => {
      const known = readRecording(outDir, folder, probe.schema) ?? this.kept.read(place, name, probe.schema);
      if (known) return known;
      return this.schedule({ ...job, isLarge: place.isLarge }, async () => {
        try {
          const { onTheWay = [], ...made } = await this.onLiveServers(place, folder, probe, make);
          for (const [taken, passed] of made.wall ? [] : onTheWay) {
            const shorter = trialOf(probe.steps?.slice(0, taken) ?? [], []);
            const isKnown = existsSync(path.join(outDir, this.folderOf(place, nameOfTrial(shorter))));
            if (!isKnown) this.write(place, nameOfTrial(shorter), shorter.schema, { ...made, ...passed });
          }
          return this.write(place, name, probe.schema, made);
        } catch (error) {
          const halt = haltIn(error);
          if (halt) void this.stop(halt);
          throw error;
        }
      });
    };
    if (!this.underWay.has(folder))
      this.underWay.set(
        folder,
        readOrMake().finally(() => this.underWay.delete(folder)),
      );
    // One folder always holds the result of one probe.
    return this.underWay.get(folder) as Promise<Stored<T>>;
  }

  private folderOf(place: Place, name: string): string {
    return `evidence/${this.run.id}/${place.unit}/${keyOf(place, name)}`;
  }

  private write<T>(place: Place, name: string, schema: z.ZodType<T>, made: Probed<T> & Span): Stored<T> {
    const stored = writeRecording(this.config.outDir, this.folderOf(place, name), schema, { ...made, run: this.run.id });
    this.kept.keep(place, name, stored.folder);
    return stored;
  }

  private async onLiveServers<T>(
    place: Place,
    folder: string,
    { writes, switches }: Changing,
    make: (app: App) => Promise<Probed<T>>,
    isLast = false,
  ): Promise<Probed<T> & Span> {
    const { config, sessions, changes } = this;
    const { traceFolder } = this.options;
    let traces = 0;
    const nextTrace =
      config.trace && traceFolder ? (): string => path.join(traceFolder, folder, `trace-${++traces}.zip`) : undefined;
    const inApp = (app: App): Promise<Probed<T>> =>
      make({ ...app, config: place.config, isolated: place.rerun > 0, nextTrace }).finally(() => {
        if (!app.browser.isConnected()) throw new Interrupted('The browser has closed.');
      });
    const timed = async (): Promise<Probed<T> & Span> => {
      const from = Date.now();
      return { ...(await sessions.using(place.side, mainLogin(config), inApp)), from, to: Date.now() };
    };
    const noted = writes || switches ? (): ReturnType<typeof timed> => changes.noting(timed) : timed;

    const since = Date.now();
    const rights = rightsSwitcherOf(config, sessions);
    const made = await (switches ? rights.switching(switches, noted) : rights.unchanged(noted));
    // The servers may be going too, and what was seen then is no fault of the apps.
    if (this.isInterrupted) throw new Interrupted('The run has ended.');
    shareKnownReads(config, place.side);
    await demandServers(place, since);
    // A server that is back already was only restarting.
    return !isLast && wasRefused(place, since) ? this.onLiveServers(place, folder, { writes, switches }, make, true) : made;
  }
}
