import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { replaceFile } from '../../system/files';
import { sha256 } from '../../model/ids';
import { locked } from '../../system/locks';
import { mainLogin, NOBODY, redactorOf } from '../../config/logins';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import { logIn } from './login';
import type { ClosedOverlay } from '../../driver/tab/overlays';
import { secretsOf, type Session } from '../../network/session';
import type { App } from '../../driver/tab/tab';

/** Stands where a login's name does, and can be none. */
const OVERLAYS = '\noverlays';

interface Entry {
  session: Session;
  /** How often it has been renewed. */
  renewals: number;
  /** Renewing it did not help, so that is not tried again: it could lock the account. */
  spent?: boolean;
}

/** One session for each app and login, shared by the processes of a run. */
export class Sessions {
  private readonly entries = new Map<string, Entry>();
  private readonly overlays = new Map<Side, ClosedOverlay[]>();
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
    return this.appWith(side, session);
  }

  /** A session that nothing else uses, for rights that are fixed at login. */
  async fresh(side: Side, login: string): Promise<App> {
    return this.appWith(side, await this.logIn(side, login));
  }

  /** Does the work, and if it meets a login wall, once more with the session renewed. */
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

  /** The overlays that have been answered in an app. Every login starts without them. */
  overlaysOf(side: Side): ClosedOverlay[] {
    const file = this.fileOf(side, OVERLAYS);
    if (this.vault !== undefined && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as ClosedOverlay[];
    return this.overlays.get(side) ?? [];
  }

  noteOverlay(side: Side, closed: ClosedOverlay): void {
    const all = [...this.overlaysOf(side).filter(({ text }) => text !== closed.text), closed];
    this.overlays.set(side, all);
    if (this.vault !== undefined) replaceFile(this.fileOf(side, OVERLAYS), JSON.stringify(all), 0o600);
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

  /** A session stays one object until it is renewed, since its warm pages hang on that. */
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

export function sessionsOf({ sessions }: App): Sessions {
  if (!sessions) throw new Error('This page belongs to no run.');
  return sessions;
}
