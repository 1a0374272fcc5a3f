import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { request as playwrightRequest } from '@playwright/test';
import { z } from 'zod';
import { within } from '../../system/deadline';
import { firstLine, ParityError } from '../../model/errors';
import { writeJson } from '../../system/files';
import { SharedLock } from '../../system/locks';
import { validate, validateStored } from '../../model/validate';
import { listOf } from '../../text/words';
import { withCode } from '../../config/load';
import { redactorOf, switchedLogin } from '../../config/logins';
import { hasRightsToRestore, journalFile } from '../../config/journal';
import type { ParityConfig } from '../../model/config';
import { SIDES, type Side } from '../../model/finding';
import { rightsSchema, type AccessAdapter, type AdapterContext, type Rights } from '../../model/permissions';
import { parseJson } from '../../text/json';
import type { Sessions } from '../logins/sessions';
import { grantsOf, rightsKeeping, spellGrant, type Keeps } from './grants';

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
export class Switchboard {
  private readonly lock: SharedLock;

  constructor(
    private readonly config: ParityConfig,
    private readonly sessions: Sessions,
  ) {
    this.lock = new SharedLock(path.join(config.outDir, 'access', 'locks'));
  }

  /** Work that must not see a change. */
  async unchanged<T>(work: () => Promise<T>): Promise<T> {
    if (!this.config.access.adapter) return work();
    for (;;) {
      const done = await this.lock.shared(async () => (hasRightsToRestore(this.config) ? undefined : { result: await work() }));
      if (done) return done.result;
      await this.recover();
    }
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

  /** Call it inside `alone`. */
  async keeping<T>(side: Side, keeps: Keeps, work: () => Promise<T>): Promise<T> {
    const whose = { side, login: switchedLogin(this.config) };
    const rights = await this.read(whose);
    const taken = grantsOf(rights).filter((grant) => !keeps(grant));
    const journal: Journal = { schemaVersion: 1, ...whose, url: this.config[side].url, rights, taken };
    writeJson(journalFile(this.config), journal);
    try {
      await this.write(whose, rightsKeeping(rights, keeps));
      return await work();
    } finally {
      await this.restore(journal);
    }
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
    const { adapter } = (await withCode(this.config)).access;
    if (!adapter) throw new NotArranged('The config has no access.adapter.');
    const { use, timeouts, [side]: app } = this.config;
    const { storageState, authorization } = (await this.sessions.app(side)).session;
    const headers = authorization === undefined ? undefined : { authorization };
    const request = await playwrightRequest.newContext({ ...use, baseURL: app.url, storageState, timeout: timeouts.load });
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
