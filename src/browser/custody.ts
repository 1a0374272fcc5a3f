import type { BrowserContext, Request, Route } from '@playwright/test';
import { isRecordId, segmentsOf } from '../base/route-patterns';
import type { Address } from './address';
import { isListed, partsOf } from './request-parts';
import { BLANK_PATH } from './warm-pages';

const SESSION_WORD = /^(o?auth2?|authenticat(e|ion)|token|session|jwt|login)$/;
const RENEWAL_WORD = /^(refresh|renew)$/;
const REFRESH_GRANT = /(^|&)grant_type=refresh_token|"grant_type":\s*"refresh_token"/;
const LEAVES_SESSION = /(log|sign)[-_ ]?(out|off)|abmelden|d[ée]connexion|cerrar sesi|退出|注销|ログアウト/i;
const CHANGES_DATA =
  /\b(delete|remove|destroy|archive|reset|revoke|purge|clear|deactivate|disable|approve|reject|send|pay|unsubscribe)\b/i;

/** A link or button that we never follow: it ends the session, or may change data even by GET. */
export const isOffLimits = (nameOrPath: string): boolean =>
  LEAVES_SESSION.test(nameOrPath) || CHANGES_DATA.test(nameOrPath.replaceAll('_', ' '));
export const leavesSession = (nameOrPath: string): boolean => LEAVES_SESSION.test(nameOrPath);

const held = new WeakSet<Request>();

/** Whether we stopped this request, as opposed to the app or the network. */
export const wasHeld = (request: Request): boolean => held.has(request);

const takenForWrites = new WeakSet<Request>();

/** A GET that we stopped, since both its address and the control that sent it speak of changing data. */
export const wasTakenForWrite = (request: Request): boolean => takenForWrites.has(request);

/** The reason in the answer that a held write gets while controls are operated. An app should show it. */
export const REFUSAL = 'Parity held this change back';
const REFUSAL_BODY = JSON.stringify({
  ...Object.fromEntries(['message', 'msg', 'error', 'detail', 'title'].map((key) => [key, REFUSAL])),
  errors: [{ message: REFUSAL }],
});

/** A page that is used again gets a new custody, and is never without one. */
const guardians = new WeakMap<BrowserContext, Custody>();

/** Stops each write inside the browser. It is still recorded, and so can be compared. */
export class Custody {
  /** Names the writes that may leave: the login's, and those to a record that the run owns. */
  admits: (request: Request) => boolean = () => false;
  /** Set once we click, to keep the page on this origin. */
  confinedTo: string | undefined;
  /** Answer a held write as a server that refuses it would, and not as a broken network. */
  refuses = false;
  /** The name of the control that is being operated. */
  operating = '';

  constructor(
    private readonly reads: readonly string[],
    private readonly address?: Address,
  ) {}

  async guard(context: BrowserContext): Promise<void> {
    const isGuarded = guardians.has(context);
    guardians.set(context, this);
    if (isGuarded) return;
    await context.route(/^https?:/, async (route) => {
      const request = route.request();
      const custody = guardians.get(context) ?? this;
      const answer = request.url().endsWith(BLANK_PATH)
        ? route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' })
        : custody.allows(request)
          ? route.fallback()
          : hold(route, custody.refuses);
      // The page may have closed meanwhile.
      await answer.catch(() => undefined);
    });
  }

  private allows(request: Request): boolean {
    const url = new URL(request.url());
    if (this.confinedTo !== undefined) {
      if (LEAVES_SESSION.test(url.pathname) && request.resourceType() !== 'script') return false;
      if (request.isNavigationRequest() && url.origin !== this.confinedTo) return false;
    }
    if (!partsOf(request, this.reads, this.address).some((part) => part.write)) {
      if (!this.changesDataByGet(request, url)) return true;
      takenForWrites.add(request);
    }
    return renewsSession(request, url) || this.admits(request);
  }

  private changesDataByGet(request: Request, url: URL): boolean {
    const isAsked = ['document', 'fetch', 'xhr'].includes(request.resourceType()) && !isListed(this.reads, url, this.address);
    return isAsked && isOffLimits(this.operating) && isOffLimits(url.pathname + url.search);
  }
}

function hold(route: Route, refuses: boolean): Promise<void> {
  const request = route.request();
  held.add(request);
  // A form that is blocked leaves the browser's error page. One that is called off leaves the app's.
  if (request.isNavigationRequest()) return route.abort(refuses || request.method() === 'POST' ? 'aborted' : 'blockedbyclient');
  if (!refuses) return route.abort('blockedbyclient');
  const headers = { 'access-control-allow-origin': request.headers().origin ?? '*', 'access-control-allow-credentials': 'true' };
  return route.fulfill({ status: 400, contentType: 'application/json', headers, body: REFUSAL_BODY });
}

/** `/auth/refresh` keeps the login alive. `/authors/refresh` and `/token/7/refresh` change data. */
function renewsSession(request: Request, url: URL): boolean {
  if (request.method() !== 'POST') return false;
  if (REFRESH_GRANT.test(`${url.search.slice(1)}&${request.postData()}`)) return true;
  const lastSegments = segmentsOf(url.pathname).slice(-3);
  const words = lastSegments
    .join('/')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=refresh)(?=token)/g, '-')
    .toLowerCase()
    .split(/[/_.-]/);
  const has = (word: RegExp): boolean => words.some((each) => word.test(each));
  return has(SESSION_WORD) && has(RENEWAL_WORD) && !lastSegments.some(isRecordId);
}
