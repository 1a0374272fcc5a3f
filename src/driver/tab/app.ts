import type { Browser, Page } from '@playwright/test';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import type { Call } from '../../model/observation';
import type { View } from '../../model/trial';
import type { Address } from '../../network/address';
import { callsOf, pathOfCall, type Bodies } from '../../network/calls';
import { withoutIgnored } from '../../network/conventions';
import type { SentRequest } from '../../network/request';
import { partsOf } from '../../network/request-parts';
import type { Session, StorageState } from '../../network/session';
import type { Exchange, Traffic } from '../../network/traffic';
import type { Redactor } from '../../secrets/redact';

/** What the browser keeps once an overlay has been answered. */
export interface ClosedOverlay {
  /** The start of its text. */
  text: string;
  origin: string;
  cookies: StorageState['cookies'];
  local: [string, string][];
  session: [string, string][];
}

/** The sessions of a run. */
export interface SessionSource {
  app(side: Side, login?: string): Promise<App>;
  /** A session that nothing else uses, for rights that are fixed at login. */
  fresh(side: Side, login: string): Promise<App>;
  /** Does the work, and if it meets a login wall, once more with the session renewed. */
  using<T extends { wall?: boolean }>(side: Side, login: string, work: (app: App) => Promise<T>): Promise<T>;
  /** The logins that have been made in an app so far. */
  loginsOf(side: Side): string[];
  /** The overlays that have been answered in an app. Every login starts without them. */
  overlaysOf(side: Side): ClosedOverlay[];
  noteOverlay(side: Side, closed: ClosedOverlay): void;
}

/** A disposable back end, for as long as one probe has it to itself. */
export interface WriteScope {
  /** Whether a write may go to this address. If so, it is journalled, and the reset waits until it is `answered`. */
  admits(url: URL, answered?: () => Promise<unknown>): boolean;
  /** An app as the main login sees it, under no unit's settings. */
  app(side: Side): Promise<App>;
  /** How a watched screen read before any write. */
  seeded(side: Side, path: string): View | undefined;
  /** The paths of the watched screens whose data is no longer as seeded. */
  changed(side: Side): Promise<string[]>;
  /** Equal for as long as the data behind the watched screens is. */
  digest(side: Side): Promise<string>;
  /** Throws the sessions away. */
  logInAnew(): void;
}

/** One app, as one login sees it. */
export interface App {
  browser: Browser;
  config: ParityConfig;
  side: Side;
  session: Session;
  sessions?: SessionSource;
  /** Set for a probe whose writes may go through. */
  writes?: WriteScope;
  /** Each of its pages gets a new browser context. */
  isolated?: boolean;
  /** Names the file for the next page's Playwright trace. Without it, none is recorded. */
  nextTrace?: () => string;
}

/** A page of an app, with what is known of its requests. */
export interface AppPage {
  app: App;
  page: Page;
  address: Address;
  redactor: Redactor;
  traffic: Traffic;
}

export const overlaysOf = ({ sessions, side }: App): ClosedOverlay[] => sessions?.overlaysOf(side) ?? [];

export function sessionsOf({ sessions }: App): SessionSource {
  if (!sessions) throw new Error('This page belongs to no run.');
  return sessions;
}

/** These requests of a page, as they are stored. */
export const callsOn = ({ address, redactor, app }: AppPage, exchanges: readonly Exchange[], bodies?: Bodies): Call[] =>
  callsOf(exchanges, { address, redactor, bodies, reads: app.config.reads, session: app.session }).map((call) =>
    withoutIgnored(call, app.config.ignore),
  );

/** For each part of a request, whether it is one of these calls. */
export function partsAmong(shown: AppPage, request: SentRequest, calls: readonly Call[]): { isMeant: boolean; write: boolean }[] {
  const { address, app } = shown;
  const url = new URL(request.url());
  const path = pathOfCall(url, shown);
  const alike = calls.filter(
    (call) => call.path === path && call.method === request.method() && (call.origin || address.origin) === url.origin,
  );
  const parts = alike.length > 0 && !request.isNavigationRequest() ? partsOf(request, app.config.reads, address) : [];
  return parts.map(({ operation, write }) => ({ isMeant: alike.some((call) => call.operation === operation), write }));
}

/** The same for a read. A request that also writes is left to the write blocker. */
export function readsAmong(shown: AppPage, request: SentRequest, calls: readonly Call[]): boolean[] {
  const parts = ['fetch', 'xhr'].includes(request.resourceType()) ? partsAmong(shown, request, calls) : [];
  return parts.some(({ write }) => write) ? [] : parts.map(({ isMeant }) => isMeant);
}
