import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { mainLogin, NOBODY, redactorOf } from '../../config/logins';
import type { App, ClosedOverlay, SessionSource } from '../../driver/tab/app';
import type { ParityConfig } from '../../model/config';
import type { Both, Side } from '../../model/finding';
import { sha256 } from '../../model/ids';
import { forBoth } from '../../model/sides';
import { secretsOf, type Session } from '../../network/session';
import { replaceFile } from '../../system/files';
import { locked } from '../../system/locks';
import { logIn } from './login';

interface Entry {
  session: Session;
  /** How often it has been renewed. */
  renewals: number;
  /** Renewing it did not help, so that is not tried again: it could lock the account. */
  spent?: boolean;
}

/** One session for each app and login, shared with the tests that run in other processes. */
export class Sessions implements SessionSource {
  private readonly entries = new Map<string, Entry>();
  private readonly overlays: Both<ClosedOverlay[]> = { reference: [], candidate: [] };
  private readonly logins = forBoth(() => new Set<string>());
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly config: ParityConfig,
    private readonly browser: () => Promise<Browser>,
    /** A private folder, outside of what CI uploads. Without one, each process logs in for itself. */
    private readonly vault?: string,
  ) {}

  async app(side: Side, login = mainLogin(this.config)): Promise<App> {
    const { session } =
      this.read(side, login) ??
      (await this.change(side, login, async (known) => known ?? { session: await this.logIn(side, login), renewals: 0 }));
    this.logins[side].add(login);
    return this.appWith(side, session);
  }

  async fresh(side: Side, login: string): Promise<App> {
    return this.appWith(side, await this.logIn(side, login));
  }

  async using<T extends { wall?: boolean }>(side: Side, login: string, work: (app: App) => Promise<T>): Promise<T> {
    const app = await this.app(side, login);
    const result = await work(app);
    if (!result.wall || login === NOBODY) return result;
    const renewed = await this.change(side, login, async (known = { session: app.session, renewals: 0 }) => {
      if (known.spent || known.session !== app.session) return known;
      const session = await this.logIn(side, login).catch(() => undefined);
      return session ? { session, renewals: known.renewals + 1 } : { ...known, spent: true };
    });
    if (renewed.session === app.session) return result;
    const again = await work(await this.appWith(side, renewed.session));
    if (again.wall) await this.change(side, login, async (known = renewed) => ({ ...known, spent: true }));
    return again;
  }

  /** Has each login made anew when it is next needed. No page may be open meanwhile. */
  forget(): void {
    if (this.vault !== undefined) for (const file of this.entries.keys()) rmSync(file, { force: true });
    this.entries.clear();
  }

  loginsOf(side: Side): string[] {
    return [...this.logins[side]];
  }

  overlaysOf(side: Side): ClosedOverlay[] {
    return this.overlays[side];
  }

  noteOverlay(side: Side, closed: ClosedOverlay): void {
    this.overlays[side] = [...this.overlays[side].filter(({ text }) => text !== closed.text), closed];
  }

  private async appWith(side: Side, session: Session): Promise<App> {
    redactorOf(this.config, secretsOf(session));
    return { browser: await this.browser(), config: this.config, side, session, sessions: this };
  }

  private async logIn(side: Side, login: string): Promise<Session> {
    return logIn(await this.browser(), this.config, side, login);
  }

  private fileOf(side: Side, login: string): string {
    return path.join(this.vault ?? '', `${side}-${sha256(login).slice(0, 12)}.json`);
  }

  /** A session stays one object until it is renewed, since what has been seen with it is kept by that object. */
  private read(side: Side, login: string): Entry | undefined {
    const file = this.fileOf(side, login);
    const own = this.entries.get(file);
    if (this.vault === undefined || !existsSync(file)) return own;
    const stored = JSON.parse(readFileSync(file, 'utf8')) as Entry;
    const entry = own?.renewals === stored.renewals ? { ...stored, session: own.session } : stored;
    this.entries.set(file, entry);
    return entry;
  }

  /** One at a time, since an app may allow one session for each user. */
  private change(side: Side, login: string, next: (known?: Entry) => Promise<Entry>): Promise<Entry> {
    const file = this.fileOf(side, login);
    const work = async (): Promise<Entry> => {
      const entry = await next(this.read(side, login));
      this.entries.set(file, entry);
      if (this.vault !== undefined) replaceFile(file, JSON.stringify(entry), 0o600);
      return entry;
    };
    const inTurn = (): Promise<Entry> => (this.vault === undefined ? work() : locked(file, work));
    const changing = (this.underWay.get(file) ?? Promise.resolve()).then(inTurn, inTurn);
    this.underWay.set(file, changing);
    return changing;
  }
}
