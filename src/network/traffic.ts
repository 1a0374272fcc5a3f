import type { Page, Request, Response } from '@playwright/test';
import { BLANK_PATH } from '../model/blank-page';
import { within } from '../system/deadline';
import { getOrMake } from '../text/collections';
import type { Address } from './address';
import { Polls } from './polling';
import { isPreflight, PageRequest, type SentRequest } from './request';
import { isListed } from './writes/reads';

/** One request, and what has become of it so far. */
export interface Exchange {
  request: PageRequest;
  url: URL;
  startedAt: number;
  response?: Response;
  /** Also when the answer came from the cache. */
  contentType?: string;
  endedAt?: number;
  failure?: string;
  isRefusedByCors: () => boolean;
  /** A request like it had already come and gone. */
  again: boolean;
  /** It has come round too often to be waited for. */
  polling: boolean;
}

const LONG_POLL_PATH =
  /[/_-]((long-?)?poll(ing)?|socket\.io|sockjs(-node)?|cometd?|signalr)(\/|$)|\/(subscribe|stream|sse|watch|wait|listen)$/i;
const TRANSPORT = /polling|websocket|serverSentEvents/i;
const STREAM_TYPE = /event-stream|ndjson|stream\+json|x-mixed-replace/;
const STREAM_PATIENCE_MS = 1500;

/** Of each page's assets, by address. A 304 does not repeat it. */
const contentTypes = new WeakMap<Page, Map<string, string>>();

/** Watches a page's requests, and tells the ones worth waiting for from the ones that never end. */
export class Traffic {
  readonly exchanges: Exchange[] = [];
  private readonly byRequest = new Map<Request, Exchange>();
  private readonly refusedByCors = new Set<string>();
  readonly polls = new Polls();
  /** How many requests have begun or ended. */
  events = 0;
  /** Those that the browser has paused, and Playwright has yet to report. */
  private readonly unreported: PageRequest[] = [];
  private lastEventAt = Date.now();
  private onEvent: (() => void) | undefined;

  constructor(
    page: Page,
    private readonly ignored: readonly string[] = [],
    private readonly address?: Address,
  ) {
    page.on('request', (request) => this.begin(request));
    page.on('response', (response) => {
      const exchange = this.byRequest.get(response.request());
      if (!exchange) return;
      const types = getOrMake(contentTypes, page, () => new Map<string, string>());
      const type = response.headers()['content-type'] ?? (response.status() === 304 ? types.get(response.url()) : undefined);
      if (type !== undefined && ['script', 'stylesheet', 'image', 'font'].includes(exchange.request.resourceType()))
        types.set(response.url(), type);
      Object.assign(exchange, { response, contentType: type });
    });
    page.on('requestfinished', (request) => this.end(request));
    page.on('requestfailed', (request) => this.end(request, request.failure()?.errorText ?? 'failed'));
    // The request itself fails like any other, and only the console names the cause.
    page.on('console', (message) => {
      const url = /^Access to \w+ at '([^']+)'.* blocked by CORS policy/.exec(message.text())?.[1];
      if (url !== undefined) this.refusedByCors.add(url);
    });
    // A document that has been replaced never reports the end of its requests.
    page.on('framenavigated', (frame) => {
      const documentAt = this.exchanges.findLastIndex(
        ({ request }) => request.isNavigationRequest() && request.frame() === frame,
      );
      for (const { request, endedAt } of this.exchanges.slice(0, Math.max(0, documentAt))) {
        if (endedAt === undefined && request.reported && request.frame() === frame)
          this.end(request.reported, 'net::ERR_ABORTED');
      }
    });
  }

  get idleFor(): number {
    return Date.now() - this.lastEventAt;
  }

  /** Resolves when a request next begins or ends, or when the time is up. */
  nextEvent(timeout: number): Promise<void> {
    return within(timeout, new Promise<void>((resolve) => (this.onEvent = resolve)), undefined);
  }

  /** The request that the browser has just paused. Those with one method and address are alike, so any of them will do. */
  unpaused(line: { method: string; url: string }): PageRequest {
    const known = this.exchanges.find(
      ({ request, endedAt }) => endedAt === undefined && !request.wasPaused && isLine(request, line),
    );
    const request = known?.request ?? new PageRequest(line);
    if (!known) this.unreported.push(request);
    return request;
  }

  /** The finite requests that are still under way. */
  unfinished(): Exchange[] {
    const now = Date.now();
    return this.exchanges.filter((exchange) => {
      if (exchange.endedAt !== undefined || exchange.polling || this.isIgnored(exchange)) return false;
      const neverEnds = isStream(exchange) || exchange.request.resourceType() === 'media';
      return !neverEnds || now - exchange.startedAt < STREAM_PATIENCE_MS;
    });
  }

  isIgnored({ url }: Exchange): boolean {
    return isListed(this.ignored, url, this.address);
  }

  private begin(reported: Request): void {
    const line = { method: reported.method(), url: reported.url() };
    if (!/^https?:/.test(line.url) || line.url.endsWith(BLANK_PATH) || isPreflight(reported)) return;
    const at = this.unreported.findIndex((each) => isLine(each, line));
    const [request = new PageRequest(line)] = at < 0 ? [] : this.unreported.splice(at, 1);
    request.noteReported(reported);
    const url = new URL(line.url);
    const isRefusedByCors = (): boolean => this.refusedByCors.has(request.url());
    const exchange = { request, url, startedAt: Date.now(), isRefusedByCors, ...this.polls.of(request, url) };
    this.exchanges.push(exchange);
    this.byRequest.set(reported, exchange);
    this.noteEvent(exchange);
  }

  private end(request: Request, failure?: string): void {
    const exchange = this.byRequest.get(request);
    if (!exchange || exchange.endedAt !== undefined) return;
    Object.assign(exchange, { endedAt: Date.now(), failure });
    const failed = failure !== undefined || (exchange.response?.status() ?? 0) >= 400;
    this.polls.noteEnd(exchange.request, exchange.url, exchange.startedAt, failed);
    this.noteEvent(exchange);
  }

  private noteEvent(exchange: Exchange): void {
    this.events++;
    this.onEvent?.();
    if (!exchange.polling && !this.isIgnored(exchange)) this.lastEventAt = Date.now();
  }
}

const isLine = (request: SentRequest, { method, url }: { method: string; url: string }): boolean =>
  request.method() === method && request.url() === url;

/** The status as the page saw it. The browser answers a 304 from its cache. */
export const statusOf = ({ response }: Exchange): number | undefined => (response?.status() === 304 ? 200 : response?.status());

/** Whether the browser may answer this read from its cache next time, without asking the server. */
export function isCached({ request, response }: Exchange): boolean {
  const { 'cache-control': control = '', expires, 'last-modified': modified } = response?.headers() ?? {};
  const isData = ['fetch', 'xhr'].includes(request.resourceType());
  if (!response || (!isData && !request.isNavigationRequest()) || /no-store|no-cache|max-age=0(?!.*stale)/.test(control))
    return false;
  return (
    /max-age/.test(control) ||
    expires !== undefined ||
    [301, 308].includes(response.status()) ||
    (isData && modified !== undefined)
  );
}

/** A request that stays open by design. */
export function isStream({ request, response, url, endedAt, polling }: Exchange): boolean {
  if (request.resourceType() === 'eventsource' || STREAM_TYPE.test(response?.headers()['content-type'] ?? '')) return true;
  if (!['fetch', 'xhr'].includes(request.resourceType())) return false;
  if (TRANSPORT.test(url.searchParams.get('transport') ?? '')) return true;
  return endedAt === undefined && (polling || LONG_POLL_PATH.test(url.pathname));
}
