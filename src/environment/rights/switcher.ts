import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { hasRightsToRestore, journalFile } from '../../config/journal';
import { mainLogin, profileOf, redactorOf, switchedLogin } from '../../config/logins';
import type { SessionSource } from '../../driver/tab/app';
import type { ParityConfig } from '../../model/config';
import { firstLine, ParityError } from '../../model/errors';
import { SIDES, type Side } from '../../model/finding';
import { rightsSchema, type AccessAdapter, type AdapterContext, type Denial, type Rights } from '../../model/permissions';
import { validate, validateStored } from '../../model/validate';
import { within } from '../../system/deadline';
import { writeJson } from '../../system/files';
import { SharedLock } from '../../system/locks';
import { getOrMake } from '../../text/collections';
import { parseJson } from '../../text/json';
import { listOf } from '../../text/words';
import { clientOf, grantsToldNow } from './client';
import { grantsOf, isModule, rightsKeeping, spellGrant, type Keeps } from './grants';

const journalSchema = z.object({
  schemaVersion: z.literal(1),
  side: z.enum(SIDES),
  url: z.string(),
  login: z.string(),
  /** As they were, and are to be again. */
  rights: rightsSchema,
  taken: z.array(z.string()),
});
type Journal = z.infer<typeof journalSchema>;
type Whose = Pick<Journal, 'side' | 'login'>;

/** The rights that a check needs could not be brought about. */
export class NotArranged extends Error {}

const sayAside = (line: string): void => void process.stderr.write(`${line}\n`);
const spell = (grants: string[]): string => listOf(grants.map(spellGrant));

/** Changes a login's rights through the config's adapter. Each change is journalled first, read back, and undone, also after a crash. */
export class RightsSwitcher {
  private readonly lock: SharedLock;
  /** Whether other logins keep a permission that the switched one loses. Undefined until that has been seen either way. */
  private isPrivate: boolean | undefined;
  /** For each change that ran beside other pages, when it ended, and whether it proved to reach them. */
  private readonly changes: { to: number; reachedOthers: Promise<boolean> }[] = [];

  constructor(
    private readonly config: ParityConfig,
    private readonly sessions: SessionSource,
  ) {
    this.lock = new SharedLock(path.join(config.outDir, 'access', 'locks'));
  }

  /** Work that must not see a change. */
  async unchanged<T>(work: () => Promise<T>): Promise<T> {
    if (!this.config.access.adapter) return work();
    for (;;) {
      const since = Date.now();
      const done = await this.lock.shared(async () => (this.hasLeftOver() ? undefined : { result: await work() }));
      if (!done) await this.recover();
      else if (!(await this.wasReachedSince(since))) return done.result;
      // Its turn comes when that change has been undone.
      else await this.lock.beside(async () => undefined);
    }
  }

  /** Work that brings about this denial. Other pages go on loading if only the switched login is known to feel it. */
  async switching<T>({ without }: Denial, work: () => Promise<T>): Promise<T> {
    if (!this.isPrivate || !without || without.some(isModule)) return this.alone(work);
    const done = await this.lock.beside(async () => (hasRightsToRestore(this.config) ? undefined : { result: await work() }));
    return done ? done.result : this.alone(work);
  }

  /** Work that makes changes. No other page loads meanwhile. */
  alone<T>(work: () => Promise<T>, say = sayAside): Promise<T> {
    if (!this.config.access.adapter) return work();
    return this.lock.alone(async () => {
      await this.undoLeftOver(say);
      return work();
    });
  }

  /** Undoes what a run that was killed left changed. */
  async recover(say = sayAside): Promise<void> {
    if (hasRightsToRestore(this.config)) await this.lock.alone(() => this.undoLeftOver(say));
  }

  async held(side: Side): Promise<string[]> {
    return grantsOf(await this.read({ side, login: switchedLogin(this.config) }));
  }

  /** Call it inside `alone` or `switching`. */
  async keeping<T>(side: Side, keeps: Keeps, work: () => Promise<T>): Promise<T> {
    const whose = { side, login: switchedLogin(this.config) };
    const rights = await this.read(whose);
    const taken = grantsOf(rights).filter((grant) => !keeps(grant));
    const journal: Journal = { schemaVersion: 1, ...whose, url: this.config[side].url, rights, taken };
    writeJson(journalFile(this.config), journal);
    const writing = this.write(whose, rightsKeeping(rights, keeps));
    const wasBeside = this.isPrivate === true && !taken.some(isModule);
    const reaching = writing.then(
      () => this.reachesOthers(side, taken),
      () => false,
    );
    const change = { to: Infinity, reachedOthers: reaching };
    if (wasBeside) this.changes.push(change);
    try {
      await Promise.all([writing, reaching]);
      return await work();
    } finally {
      await this.restore(journal).finally(() => (change.to = Date.now()));
    }
  }

  private hasLeftOver(): boolean {
    return hasRightsToRestore(this.config) && !this.lock.isTakenBeside;
  }

  private async wasReachedSince(since: number): Promise<boolean> {
    const overlapping = this.changes.filter(({ to }) => to >= since);
    return (await Promise.all(overlapping.map(({ reachedOthers }) => reachedOthers))).includes(true);
  }

  /** Asks the app what the other logins hold now. They may share a role with the switched one. What cannot be asked counts as lost. */
  private async reachesOthers(side: Side, taken: string[]): Promise<boolean> {
    const { config, sessions } = this;
    const login = switchedLogin(config);
    if (this.isPrivate === false || login === mainLogin(config) || config.access.relogin || taken.some(isModule)) return true;
    const holders = sessions.loginsOf(side).flatMap((name) => {
      const held = profileOf(config, name)?.grants?.filter((grant) => taken.includes(grant)) ?? [];
      return name !== login && held.length > 0 ? [{ name, held }] : [];
    });
    const hasLost = async ({ name, held }: (typeof holders)[0]): Promise<boolean> => {
      const told = await grantsToldNow(await sessions.app(side, name));
      return held.some((grant) => !told.includes(grant));
    };
    const reaches = (await Promise.all(holders.map((each) => hasLost(each).catch(() => true)))).includes(true);
    if (reaches || holders.some(({ name }) => name === mainLogin(config))) this.isPrivate = !reaches;
    return reaches;
  }

  private async undoLeftOver(say: (line: string) => void): Promise<void> {
    const file = journalFile(this.config);
    if (!existsSync(file)) return;
    const byHand = `Put the rights in ${file} back by hand, then delete that file.`;
    const journal = validateStored(journalSchema, parseJson(readFileSync(file, 'utf8')), file, byHand);
    const { side, url, login, taken } = journal;
    if (this.config[side].url !== url)
      throw new ParityError(
        `A run that was cut off took ${spell(taken)} from "${login}" at ${url}, which is no longer the ${side}.`,
        byHand,
      );
    await this.restore(journal);
    say(`Restored ${spell(taken) || 'the rights'} for "${login}" in the ${side}. A run that was cut off had switched it off.`);
  }

  private async restore(journal: Journal): Promise<void> {
    const { rights, taken, login } = journal;
    try {
      const isWhole =
        grantsOf(await this.read(journal).catch(() => rightsSchema.parse({ permissions: [] }))).join() ===
        grantsOf(rights).join();
      if (!isWhole) await this.write(journal, rights);
    } catch (error) {
      throw new ParityError(
        `"${login}" is still without ${spell(taken)}. ${firstLine(error)}`,
        `Mend access.adapter and run again, or put the rights in ${journalFile(this.config)} back by hand and delete that file.`,
      );
    }
    rmSync(journalFile(this.config), { force: true });
  }

  private async write(whose: Whose, rights: Rights): Promise<void> {
    await this.ask(whose, 'write', (adapter, context) => adapter.write(structuredClone(rights), context));
    const [wanted, held] = [grantsOf(rights), grantsOf(await this.read(whose))];
    const faults = [
      ...held.filter((grant) => !wanted.includes(grant)).map((grant) => `still has ${spellGrant(grant)}`),
      ...wanted.filter((grant) => !held.includes(grant)).map((grant) => `lacks ${spellGrant(grant)}`),
    ];
    if (faults.length > 0) throw new NotArranged(`access.adapter.write returned, but "${whose.login}" ${listOf(faults)}.`);
  }

  private read(whose: Whose): Promise<Rights> {
    return this.ask(whose, 'read', async (adapter, context) => {
      const answer = await adapter.read(context);
      try {
        return validate(rightsSchema, answer, 'Its answer', '');
      } catch {
        throw new Error('it must return { permissions: string[], modules?: string[] }');
      }
    });
  }

  private async ask<T>(
    { side, login }: Whose,
    name: string,
    question: (adapter: AccessAdapter, context: AdapterContext) => Promise<T>,
  ): Promise<T> {
    const { adapter } = this.config.access;
    if (!adapter) throw new NotArranged('The config has no access.adapter.');
    const { timeouts, [side]: app } = this.config;
    const { request, headers } = await clientOf(await this.sessions.app(side));
    try {
      const asking = question(adapter, { side, url: app.url, login, request, headers }).then((answer) => ({ answer }));
      const answered = await within(3 * timeouts.load, asking, undefined);
      if (!answered) throw new Error(`it did not return in ${(3 * timeouts.load) / 1000} s`);
      return answered.answer;
    } catch (error) {
      throw new NotArranged(`access.adapter.${name} failed: ${redactorOf(this.config).log(firstLine(error))}.`);
    } finally {
      await request.dispose();
    }
  }
}

const switchers = new WeakMap<SessionSource, RightsSwitcher>();

/** The one switcher of a run. */
export const rightsSwitcherOf = (config: ParityConfig, sessions: SessionSource): RightsSwitcher =>
  getOrMake(switchers, sessions, () => new RightsSwitcher(config, sessions));
