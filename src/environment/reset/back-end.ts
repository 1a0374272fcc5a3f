import { rmSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { commandFor } from '../../config/commands';
import { isDisposable, isDisposableHost, resetOf } from '../../config/disposable';
import { hasDataToRestore, writeJournalFile } from '../../config/journal';
import { redactorOf } from '../../config/logins';
import type { App, WriteScope } from '../../driver/tab/app';
import { lastingChange } from '../../match/lasting-change';
import type { ParityConfig } from '../../model/config';
import { Halt } from '../../model/errors';
import { SIDES, type Both, type Side } from '../../model/finding';
import { awaitBoth, forBoth } from '../../model/sides';
import { within } from '../../system/deadline';
import { readSpare, relativePosix, writeJson } from '../../system/files';
import { beforeInterruption } from '../../system/interruption';
import { SharedLock } from '../../system/locks';
import { getOrMake, groupBy, unique } from '../../text/collections';
import type { Sessions } from '../logins/sessions';
import { runReset } from './run-reset';
import { WatchedScreens, type Leftover } from './watched-screens';

// A back end that the config declares disposable: writes go through, one check at a time, and each is undone by a reset.
const journalSchema = z.object({
  schemaVersion: z.literal(1),
  /** What the last reset was seen to leave changed. */
  leftover: z.object({ side: z.enum(SIDES), path: z.string(), texts: z.array(z.string()) }).optional(),
});

export class DisposableBackEnd {
  private readonly lock: SharedLock;
  private readonly screens: Both<WatchedScreens>;
  private readonly journal: string;
  /** Nothing has been done since the last reset. A change of rights, too, may leave a trace in the data. */
  private isPristine = false;
  /** Whether a reset ends the sessions, as it does when the database holds them. Undefined until that has been tried. */
  private endsSessions: boolean | undefined;
  /** The answers to the writes that have gone through since the last reset. */
  private readonly sent: Promise<unknown>[] = [];
  private isClosing = false;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly config: ParityConfig,
    private readonly sessions: Sessions,
  ) {
    this.journal = writeJournalFile(config);
    this.lock = new SharedLock(path.join(path.dirname(this.journal), 'locks'));
    this.screens = forBoth((side) => new WatchedScreens(() => this.app(side)));
  }

  /** Every command starts from the seeded data, and so undoes what one that was killed left. */
  start(say: (line: string) => void): Promise<void> {
    say(hasDataToRestore(this.config) ? 'Resetting the data, which an earlier run left changed' : 'Resetting the data');
    return this.lock.alone(() => this.recover());
  }

  /** Work that must not see a write. */
  async reading<T>(work: () => Promise<T>): Promise<T> {
    this.isPristine = false;
    for (;;) {
      const done = await this.lock.shared(async () => (hasDataToRestore(this.config) ? undefined : { result: await work() }));
      if (done) return done.result;
      await this.lock.alone(() => this.recover());
    }
  }

  /** Does work whose writes go through in one app, puts the data back, and proves that on these screens. */
  writing<T>(side: Side, near: readonly Both<string>[], work: (scope: WriteScope) => Promise<T>): Promise<T> {
    const paths = forBoth((each) => unique(near.map((screen) => screen[each])));
    return this.lock.alone(async () => {
      await this.prepare(paths);
      const callOff = beforeInterruption(() => this.close(), this.config.timeouts.load + this.config.timeouts.reset);
      try {
        return await work(this.scopeOn(paths));
      } finally {
        await this.undo(side, paths).finally(callOff);
      }
    });
  }

  /** Lets no further write through, and puts back what has gone. */
  private async close(): Promise<void> {
    this.isClosing = true;
    if (!hasDataToRestore(this.config)) return;
    await this.reset(SIDES);
    if (!this.readJournal()?.leftover) rmSync(this.journal, { force: true });
  }

  private scopeOn(paths: Both<string[]>): WriteScope {
    const { config, screens } = this;
    return {
      admits: (url, answered) => {
        if (this.isClosing || !isDisposableHost(config, url)) return false;
        if (!hasDataToRestore(config)) writeJson(this.journal, { schemaVersion: 1 });
        if (answered) this.sent.push(answered().catch(() => undefined));
        return true;
      },
      app: (side) => this.app(side),
      seeded: (side, screen) => screens[side].seeded(screen),
      changed: (side) => screens[side].changedAmong(paths[side]),
      digest: (side) => screens[side].digest(),
      logInAnew: () => this.sessions.forget(),
    };
  }

  private async prepare(paths: Both<string[]>): Promise<void> {
    if (hasDataToRestore(this.config)) await this.recover();
    if (this.endsSessions === undefined) await this.trySessions(paths);
    else if (!this.isPristine) await this.reset(SIDES);
    this.isPristine = true;
    await awaitBoth((side) => this.screens[side].watch(paths[side]));
  }

  /** A screen that reads otherwise after a reset may have lost its login. To be wrong about that costs only time. */
  private async trySessions(paths: Both<string[]>): Promise<void> {
    const read = (): Promise<Both<string[]>> => awaitBoth((side) => this.screens[side].textsAt(paths[side][0] ?? '/'));
    // An earlier reset, by another process, may have ended them already.
    this.sessions.forget();
    const before = await read();
    await this.reset(SIDES);
    const after = await read();
    this.endsSessions = SIDES.some((side) => lastingChange(before[side], [after[side]]) !== undefined);
    if (this.endsSessions) this.sessions.forget();
  }

  private async undo(side: Side, paths: Both<string[]>): Promise<void> {
    // Work that wrote nothing may still have changed rights.
    this.isPristine = hasDataToRestore(this.config);
    if (!this.isPristine) return;
    await this.reset([side]);
    if (this.isClosing) return;
    const remedies = { reset: () => this.reset([side]), logInAnew: () => this.sessions.forget() };
    for (const each of SIDES) {
      const leftover = await this.screens[each].leftoverAmong(paths[each], remedies);
      if (this.isClosing) return;
      if (leftover) throw this.notRestored(each, leftover);
    }
    rmSync(this.journal, { force: true });
  }

  private async recover(): Promise<void> {
    await this.reset(SIDES);
    const { leftover } = this.readJournal() ?? {};
    if (leftover) {
      const { side, path: screen, texts } = leftover;
      const first = await this.screens[side].textsAt(screen);
      await this.reset(SIDES);
      this.sessions.forget();
      const says = lastingChange(texts, [first, await this.screens[side].textsAt(screen)]);
      if (says !== undefined) throw this.notRestored(side, { ...leftover, says });
    }
    rmSync(this.journal, { force: true });
  }

  private notRestored(side: Side, { says, ...leftover }: Leftover): Halt {
    const redactor = redactorOf(this.config);
    writeJson(this.journal, { schemaVersion: 1, leftover: redactor.deep({ side, ...leftover }) });
    const who = this.config.reference.url === this.config.candidate.url ? 'app' : side;
    return new Halt(
      redactor.text(`The reset did not put the data back: after a write and a reset, the ${who}'s ${leftover.path} ${says}.`),
      `No further write was sent. Make the reset restore that too, and run again. If it changes by itself, name it under "ignore" in the config. If the seeded data has changed since, delete ${relativePosix(this.config.root, this.journal)}.`,
    );
  }

  /** One at a time, since Ctrl-C may ask for one while another is under way. */
  private reset(sides: readonly Side[]): Promise<void> {
    const { config } = this;
    const nameOf = (side: Side): string => {
      const reset = resetOf(config, side);
      return typeof reset === 'string' ? commandFor(reset, config, side).command : side;
    };
    return this.inTurn(async () => {
      // A write that arrived after the reset would stay.
      await within(config.timeouts.load, Promise.all(this.sent.splice(0)), undefined);
      for (const [side] of groupBy(sides, nameOf).values()) await runReset(config, side);
      if (this.endsSessions) this.sessions.forget();
    });
  }

  private readJournal(): z.infer<typeof journalSchema> | undefined {
    return readSpare(journalSchema, this.journal);
  }

  private async app(side: Side): Promise<App> {
    return { ...(await this.sessions.app(side)), config: this.config };
  }
}

const backEnds = new WeakMap<Sessions, DisposableBackEnd>();

/** The one of a run, if its config has a `reset`. */
export const backEndOf = (config: ParityConfig, sessions: Sessions): DisposableBackEnd | undefined =>
  isDisposable(config) ? getOrMake(backEnds, sessions, () => new DisposableBackEnd(config, sessions)) : undefined;
