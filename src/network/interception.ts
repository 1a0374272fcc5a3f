// Pauses the requests of the guarded pages, through Chromium's own protocol. Playwright's routes would not do: they turn the
// browser's cache off, agree to every CORS preflight, and never see a redirect or a link's download.
import type { Browser, CDPSession, Page } from '@playwright/test';
import { ParityError } from '../model/errors';
import { within } from '../system/deadline';
import { devtoolsOf, isChromium } from './devtools';
import type { PageRequest, Paused } from './request';
import { Route, type Origin } from './route';

/** Decides about the requests of one browser context. */
export interface Guard {
  /** Joins a paused request with Playwright's report of it. */
  requestOf(paused: Paused, origin: Origin): PageRequest;
  answer(route: Route): Promise<unknown>;
  /** Whether this GET may change data. */
  objectsTo(url: URL): boolean;
}

interface Guarded {
  page: Page;
  mainFrame: string;
  guard: Guard;
}

/** Scripts, styles and fonts are many, and pass unpaused. JSONP is a call, though it comes as a script. */
const PATTERNS = [
  ...(['Document', 'XHR', 'Fetch', 'Image', 'Media', 'Ping', 'EventSource', 'CSPViolationReport', 'Other'] as const).map(
    (resourceType) => ({ resourceType }),
  ),
  ...['*callback=*', '*jsonp=*'].map((urlPattern) => ({ urlPattern })),
];

const FRAME_SEARCH_MS = 5000;

class Interceptor {
  /** By browser context. One that has closed is kept as undefined, so that its last requests are not taken for a stranger's. */
  readonly contexts = new Map<string, Guarded | undefined>();
  private readonly frames = new Map<string, Promise<{ context?: string; isWindow: boolean }>>();
  /** Each frame's latest document request, from which its next redirect starts. */
  private readonly documents = new Map<string, URL>();
  private readonly awaitingAnswer = new Map<string, (paused: Paused) => void>();

  constructor(
    private readonly devtools: CDPSession,
    /** Set when the session sees one page and not the whole browser. */
    private readonly onlyContext?: string,
  ) {}

  async start(): Promise<this> {
    this.devtools.on('Fetch.requestPaused', (paused) => {
      // What cannot be judged is not sent. Failing it is refused in turn when the page has closed.
      this.handle(paused).catch(() => this.fail(paused).catch(() => undefined));
    });
    await this.devtools.send('Fetch.enable', { patterns: PATTERNS });
    return this;
  }

  private fail({ requestId }: Paused): Promise<unknown> {
    return this.devtools.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }

  private async handle(paused: Paused): Promise<unknown> {
    const { requestId, request, frameId, resourceType, networkId } = paused;
    const onAnswer = this.awaitingAnswer.get(requestId);
    if (onAnswer && this.awaitingAnswer.delete(requestId)) return onAnswer(paused);

    const pass = (): Promise<unknown> => this.devtools.send('Fetch.continueRequest', { requestId });
    const url = new URL(request.url);
    const isAnswer = (paused.responseStatusCode ?? paused.responseErrorReason) !== undefined;
    if (isAnswer || !/^https?:$/.test(url.protocol)) return pass();
    if (!this.frames.has(frameId)) this.frames.set(frameId, this.find(frameId));
    const { context, isWindow = false } = (await this.frames.get(frameId)) ?? {};
    if (context === undefined) {
      // It may be found next time.
      this.frames.delete(frameId);
      const isSafe = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
      return isSafe && ![...this.contexts.values()].some((each) => each?.guard.objectsTo(url)) ? pass() : this.fail(paused);
    }
    if (!this.contexts.has(context)) return pass();
    const guarded = this.contexts.get(context);
    if (!guarded) return this.fail(paused);

    const origin: Origin = { window: frameId === guarded.mainFrame ? 'page' : isWindow ? 'popup' : 'frame' };
    if (isWindow && resourceType === 'Document' && networkId !== undefined) {
      origin.from = this.documents.get(frameId);
      this.documents.set(frameId, url);
    }
    const answered = (): Promise<Paused> => new Promise((resolve) => this.awaitingAnswer.set(requestId, resolve));
    return guarded.guard.answer(new Route(guarded.guard.requestOf(paused, origin), origin, paused, this.devtools, answered));
  }

  /** A window, a worker or a frame from another site is a target. Any other frame is looked for in the guarded pages. */
  private async find(frameId: string): Promise<{ context?: string; isWindow: boolean }> {
    const { onlyContext, contexts, devtools } = this;
    if (onlyContext !== undefined) return { context: onlyContext, isWindow: contexts.get(onlyContext)?.mainFrame === frameId };
    const target = await devtools.send('Target.getTargetInfo', { targetId: frameId }).catch(() => undefined);
    if (target) return { context: target.targetInfo.browserContextId, isWindow: target.targetInfo.type === 'page' };
    const searches = [...contexts].flatMap(([context, guarded]) =>
      (guarded?.page.context().pages() ?? []).map(async (page) => {
        const { frameTree } = await (await devtoolsOf(page)).send('Page.getFrameTree');
        return holdsFrame(frameTree, frameId) ? context : Promise.reject();
      }),
    );
    return {
      context: await within(
        FRAME_SEARCH_MS,
        Promise.any(searches).catch(() => undefined),
        undefined,
      ),
      isWindow: false,
    };
  }
}

interface FrameTree {
  frame: { id: string };
  childFrames?: FrameTree[];
}

const holdsFrame = ({ frame, childFrames = [] }: FrameTree, id: string): boolean =>
  frame.id === id || childFrames.some((child) => holdsFrame(child, id));

const interceptors = new WeakMap<Browser, Promise<Interceptor>>();
const guardedPages = new WeakMap<Page, Guarded>();

/**
 * Has the guard decide about the requests of the page's context, with its frames, workers and new windows. It takes the place
 * of the page's earlier guard. `scope: 'page'` is for a browser whose other tabs are someone's own.
 */
export async function intercept(page: Page, guard: Guard, scope: 'context' | 'page' = 'context'): Promise<void> {
  const known = guardedPages.get(page);
  if (known) return void (known.guard = guard);

  const browser = page.context().browser();
  if (!browser || !isChromium(page))
    throw new ParityError('Writes can be held only in Chromium.', 'Run this in Chromium, Chrome or Edge.');
  const devtools = await devtoolsOf(page);
  const { targetId: mainFrame, browserContextId: context = '' } = (await devtools.send('Target.getTargetInfo')).targetInfo;
  const starting =
    scope === 'page'
      ? new Interceptor(devtools, context).start()
      : (interceptors.get(browser) ?? browser.newBrowserCDPSession().then((session) => new Interceptor(session).start()));
  if (scope === 'context') interceptors.set(browser, starting);
  const { contexts } = await starting;
  const guarded = { page, mainFrame, guard };
  guardedPages.set(page, guarded);
  contexts.set(context, guarded);
  page.context().on('close', () => contexts.set(context, undefined));
}
