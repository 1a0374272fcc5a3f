import { existsSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { isDisposable } from '../config/disposable';
import { mainLogin } from '../config/logins';
import { record } from '../driver/probes/load';
import { runProbe, trialOf, type Probe, type Probed, type ProbeOrder } from '../driver/probes/probe';
import type { App, WriteScope } from '../driver/tab/app';
import { demandServers, shareKnownReads, wasRefused } from '../driver/tab/outage';
import type { Sessions } from '../environment/logins/sessions';
import { backEndOf } from '../environment/reset/back-end';
import type { Deployment, WriteWorkers } from '../environment/reset/write-workers';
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

type Changing = Pick<Probe<unknown>, 'writes' | 'switches' | 'resets'>;

export interface RecordingOptions {
  /** How many pages are driven at once. */
  pages?: number;
  /** Where Playwright's traces go, if the config asks for them. */
  traceFolder?: string;
  /** Where the probes that reset run, if not on the apps at the config's URLs. */
  workers?: WriteWorkers;
}

/** The run or its browser gave out. That is no result, and the one that is stored stands. */
export class Interrupted extends Error {}

/** Every check of a unit waits for its plain loads, and others wait for a rerun to let go of its claims. */
const FIRST = -1;
const STILL: Claims = { data: 'still', rights: 'still' };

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
    const job = { rank: FIRST, claims: place.rerun > 0 ? undefined : viewport === 'desktop' ? STILL : this.needsOf().claims };
    return this.once(place, viewport, { schema: observationSchema }, job, async (app) => {
      const { observation, files } = await record(app, { ...handle, login: app.session.login });
      return { seen: observation, files, wall: isWall(observation) };
    });
  }

  trial<T>(place: Place, probe: Probe<T>, order: ProbeOrder<T>, onTheWay: Probe<unknown>[] = []): Promise<Stored<T>> {
    const job = place.rerun > 0 ? { rank: FIRST } : { rank: place.rank ?? 0, ...this.needsOf(probe) };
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
    if (probe?.resets && this.options.workers) return work();
    const { claims, isExclusive } = this.needsOf(probe);
    return this.schedule({ rank, claims: { ...STILL, ...claims }, isExclusive, drivesPage: false }, work);
  }

  private needsOf({ writes, switches, resets }: Changing = {}): Pick<Job, 'claims' | 'isExclusive'> {
    const { workers } = this.options;
    if (resets && workers) return {};
    const data = writes || resets ? 'changes' : isDisposable(this.config) && !workers ? 'still' : undefined;
    return { claims: { ...(data && { data }), ...(switches && { rights: 'changes' }) }, isExclusive: resets !== undefined };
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
      const record = async (deployment: Deployment): Promise<Stored<T>> => {
        const { onTheWay = [], ...made } = await this.onLiveServers(deployment, place, folder, probe, make);
        for (const [taken, passed] of made.wall ? [] : onTheWay) {
          const shorter = trialOf(probe.steps?.slice(0, taken) ?? [], []);
          const isKnown = existsSync(path.join(outDir, this.folderOf(place, nameOfTrial(shorter))));
          if (!isKnown) this.write(place, nameOfTrial(shorter), shorter.schema, { ...made, ...passed });
        }
        return this.write(place, name, probe.schema, made);
      };
      const inTurn = (deployment: Deployment): Promise<Stored<T>> =>
        this.schedule({ ...job, isLarge: place.isLarge }, () => this.stoppingOnHalt(record(deployment)));
      const { workers } = this.options;
      return probe.resets && workers
        ? this.stoppingOnHalt(workers.using(inTurn))
        : inTurn({ config: this.config, sessions: this.sessions });
    };
    if (!this.underWay.has(folder))
      this.underWay.set(
        folder,
        readOrMake().finally(() => this.underWay.delete(folder)),
      );
    // One folder always holds the result of one probe.
    return this.underWay.get(folder) as Promise<Stored<T>>;
  }

  private stoppingOnHalt<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: unknown) => {
      const halt = haltIn(error);
      if (halt) void this.stop(halt);
      throw error;
    });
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
    deployment: Deployment,
    place: Place,
    folder: string,
    probe: Changing,
    make: (app: App) => Promise<Probed<T>>,
    isLast = false,
  ): Promise<Probed<T> & Span> {
    const { config, sessions } = deployment;
    const { writes, switches, resets } = probe;
    const { traceFolder } = this.options;
    const server = { side: place.side, config: { ...place.config, reference: config.reference, candidate: config.candidate } };
    let traces = 0;
    const nextTrace =
      config.trace && traceFolder ? (): string => path.join(traceFolder, folder, `trace-${++traces}.zip`) : undefined;
    const rights = rightsSwitcherOf(config, sessions);
    const probed = (scope?: WriteScope): Promise<Probed<T> & Span> => {
      const inApp = (app: App): Promise<Probed<T>> =>
        make({
          ...app,
          config: { ...server.config, outDir: config.outDir },
          isolated: place.rerun > 0,
          nextTrace,
          writes: scope,
        }).finally(() => {
          if (!app.browser.isConnected()) throw new Interrupted('The browser has closed.');
        });
      const timed = async (): Promise<Probed<T> & Span> => {
        const from = Date.now();
        return { ...(await sessions.using(place.side, mainLogin(config), inApp)), from, to: Date.now() };
      };
      // What is changed in a worker's back end disturbs nothing else.
      const isNoted = (writes || switches || resets) && config.worker === undefined;
      const noted = isNoted ? (): ReturnType<typeof timed> => this.changes.noting(timed) : timed;
      return switches ? rights.switching(switches, noted) : rights.unchanged(noted);
    };

    const since = Date.now();
    const backEnd = backEndOf(config, sessions);
    const made = await (!backEnd ? probed() : resets ? backEnd.writing(place.side, resets, probed) : backEnd.reading(probed));
    // The servers may be going too, and what was seen then is no fault of the apps.
    if (this.isInterrupted) throw new Interrupted('The run has ended.');
    shareKnownReads(config, place.side);
    await demandServers(server, since);
    // A server that is back already was only restarting.
    return !isLast && wasRefused(server, since) ? this.onLiveServers(deployment, place, folder, probe, make, true) : made;
  }
}
