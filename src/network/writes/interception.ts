// Playwright's routes never see a redirect, a link's download or a preflight.
// Chromium's own protocol does, and is asked before them.
import type { CDPSession, Page } from '@playwright/test';
import { devtoolsOf, isChromium } from '../devtools';
import { EMPTY_PAGE } from '../../driver/tab/warm-pages';
import type { WriteBlocker } from './blocker';
import { sendPreflight } from './preflights';
import { holds, leavesApp } from './redirects';
import { guardWorkers } from './workers';

/** The part of Chromium's `Fetch.requestPaused` that is used. */
interface Paused {
  requestId: string;
  request: { url: string; method: string; headers: Record<string, string> };
  frameId: string;
  resourceType: string;
  networkId?: string;
  redirectedRequestId?: string;
}

/** Scripts, styles and fonts are many, and are left out to spare each a second stop. */
const TYPES = ['Document', 'XHR', 'Fetch', 'Image', 'Ping', 'EventSource', 'Other'] as const;

const intercepted = new WeakSet<Page>();

export async function interceptBelowRoutes(page: Page, blockerNow: () => WriteBlocker): Promise<void> {
  if (intercepted.has(page) || !isChromium(page)) return;
  intercepted.add(page);
  const devtools = await devtoolsOf(page);
  const interceptor = new Interceptor(devtools, blockerNow, (await devtools.send('Target.getTargetInfo')).targetInfo.targetId);
  devtools.on('Fetch.requestPaused', (paused) => {
    // What cannot be judged is not sent. Failing it is refused in turn when the page has closed.
    interceptor.answer(paused).catch(() => interceptor.fail(paused).catch(() => undefined));
  });
  await Promise.all([
    devtools.send('Fetch.enable', { patterns: TYPES.map((resourceType) => ({ resourceType })) }),
    guardWorkers(devtools),
  ]);
}

class Interceptor {
  /** The main frame's latest document request, from which its next redirect starts. */
  private last: URL | undefined;

  constructor(
    private readonly devtools: CDPSession,
    private readonly blockerNow: () => WriteBlocker,
    private readonly mainFrame: string,
  ) {}

  fail({ requestId }: Paused): Promise<unknown> {
    return this.devtools.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  async answer(paused: Paused): Promise<unknown> {
    const { requestId, request, resourceType, redirectedRequestId } = paused;
    const blocker = this.blockerNow();
    const pass = (): Promise<unknown> => this.devtools.send('Fetch.continueRequest', { requestId });
    if (request.method === 'OPTIONS') {
      const answer = await sendPreflight(request, blocker.site.config);
      return answer ? this.devtools.send('Fetch.fulfillRequest', { requestId, ...answer }) : pass();
    }

    const url = new URL(request.url);
    const isDownload = resourceType === 'Document' && paused.networkId === undefined;
    const isMain = resourceType === 'Document' && paused.frameId === this.mainFrame && !isDownload;
    const from = this.last;
    if (isMain) this.last = url;
    if (redirectedRequestId === undefined && !isDownload) return pass();
    if (holds(blocker, url, redirectedRequestId === undefined ? 'page' : 'redirect')) return this.fail(paused);
    if (!isMain || !from || !leavesApp(blocker, from, url)) return pass();
    // The address is what two apps are compared by, so the page arrives there, and the other server is not asked.
    return this.devtools.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: [{ name: 'content-type', value: 'text/html' }],
      body: btoa(EMPTY_PAGE),
    });
  }
}
