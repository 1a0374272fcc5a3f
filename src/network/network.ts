import type { Page } from '@playwright/test';
import { BLANK_PATH, EMPTY_PAGE } from '../model/blank-page';
import type { Address } from './address';
import { devtoolsOf } from './devtools';
import { workerScript } from './instrument';
import { intercept, type Guard } from './interception';
import { judgeSockets } from './protocols/sockets';
import { isPreflight, PageRequest, type Paused } from './request';
import type { Origin, Route, RouteHandler } from './route';
import { Traffic } from './traffic';
import { WriteBlocker } from './writes/blocker';
import type { Site } from './writes/links';
import { stopOnItsWay } from './writes/redirects';
import { guardWorkers } from './writes/workers';

/** The network of one page: it records each request, redirect and socket message, and holds, alters or passes it. */
export class Network implements Guard {
  readonly traffic: Traffic;
  readonly blocker: WriteBlocker;
  private readonly handlers = new Set<RouteHandler>();

  constructor(
    site: Site,
    readonly address: Address,
    private readonly page: Page,
  ) {
    this.traffic = new Traffic(page, site.config.ignore.requests, address);
    this.blocker = new WriteBlocker(site, address, page);
  }

  /** `page` is for a browser whose other tabs are someone's own. */
  async start(scope: 'context' | 'page' = 'context'): Promise<void> {
    const { page, blocker } = this;
    const watch = (window: Page): Promise<void> => {
      judgeSockets(window, (messages, url, text) => blocker.passes(messages, url, text));
      return guardWorkers(window);
    };
    // A window may close before it can be watched.
    if (scope === 'context') page.context().on('page', (window) => void watch(window).catch(() => undefined));
    else await page.addInitScript(workerScript());
    await intercept(page, this, scope);
    await watch(page);
  }

  /** Has the next load fetch everything, as on a first visit. The text of a script that the cache had cannot be read. */
  async emptyCache(): Promise<void> {
    const devtools = await devtoolsOf(this.page);
    // Only turning it off empties the part that the page's own process keeps.
    for (const cacheDisabled of [true, false]) await devtools.send('Network.setCacheDisabled', { cacheDisabled });
    await devtools.send('Network.clearBrowserCache');
  }

  /** Has the handler see each request before the write blocker does. Returns what ends that. */
  route(handler: RouteHandler): () => void {
    this.handlers.add(handler);
    return () => this.handlers.delete(handler);
  }

  requestOf(paused: Paused, { window }: Origin): PageRequest {
    const isReported = window !== 'popup' && paused.networkId !== undefined;
    return (isReported ? this.traffic.unpaused(paused.request) : new PageRequest(paused.request)).notePaused(paused);
  }

  objectsTo(url: URL): boolean {
    return this.blocker.riskOfGet(url, 'data') !== undefined;
  }

  answer(route: Route): Promise<unknown> {
    if (route.url.pathname === BLANK_PATH) return route.fulfill(EMPTY_PAGE);
    if (isPreflight(route.request)) return route.continue();
    const stopping = route.kind === 'request' ? undefined : stopOnItsWay(route, this.blocker);
    if (stopping) return stopping;
    for (const handler of this.handlers) {
      const handling = handler(route);
      if (handling) return handling;
    }
    return route.kind === 'request' ? this.blocker.answer(route) : route.continue();
  }
}
