import type { Page, Request, Response } from '@playwright/test';
import type { Address } from './address';
import { Polls } from './polling';
import { isListed } from './writes/reads';
import { BLANK_PATH } from '../driver/tab/warm-pages';

/** One request, and what has become of it so far. */
export interface Exchange {
  request: Request;
  url: URL;
  startedAt: number;
  response?: Response;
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

/** Watches a page's requests, and tells the ones worth waiting for from the ones that never end. */
export class Traffic {
  readonly exchanges: Exchange[] = [];
  private readonly byRequest = new Map<Request, Exchange>();
  private readonly refusedByCors = new Set<string>();
  readonly polls = new Polls();
  private lastEventAt = Date.now();

  constructor(
    page: Page,
    private readonly ignored: readonly string[] = [],
    private readonly address?: Address,
  ) {
    page.on('request', (request) => this.begin(request));
    page.on('response', (response) => {
      const exchange = this.byRequest.get(response.request());
      if (exchange) exchange.response = response;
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
        if (endedAt === undefined && !request.serviceWorker() && request.frame() === frame) this.end(request, 'net::ERR_ABORTED');
      }
    });
  }

  get idleFor(): number {
    return Date.now() - this.lastEventAt;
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

  private begin(request: Request): void {
    if (!/^https?:/.test(request.url()) || request.url().endsWith(BLANK_PATH)) return;
    const url = new URL(request.url());
    const isRefusedByCors = (): boolean => this.refusedByCors.has(request.url());
    const exchange = { request, url, startedAt: Date.now(), isRefusedByCors, ...this.polls.of(request, url) };
    this.exchanges.push(exchange);
    this.byRequest.set(request, exchange);
    this.noteEvent(exchange);
  }

  private end(request: Request, failure?: string): void {
    const exchange = this.byRequest.get(request);
    if (!exchange || exchange.endedAt !== undefined) return;
    Object.assign(exchange, { endedAt: Date.now(), failure });
    const failed = failure !== undefined || (exchange.response?.status() ?? 0) >= 400;
    this.polls.noteEnd(request, exchange.url, exchange.startedAt, failed);
    this.noteEvent(exchange);
  }

  private noteEvent(exchange: Exchange): void {
    if (!exchange.polling && !this.isIgnored(exchange)) this.lastEventAt = Date.now();
  }
}

/** A request that stays open by design. */
export function isStream({ request, response, url, endedAt, polling }: Exchange): boolean {
  if (request.resourceType() === 'eventsource' || STREAM_TYPE.test(response?.headers()['content-type'] ?? '')) return true;
  if (!['fetch', 'xhr'].includes(request.resourceType())) return false;
  if (TRANSPORT.test(url.searchParams.get('transport') ?? '')) return true;
  return endedAt === undefined && (polling || LONG_POLL_PATH.test(url.pathname));
}
