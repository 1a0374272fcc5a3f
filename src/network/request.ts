import type { Frame, Request, Response } from '@playwright/test';
import { within } from '../system/deadline';

/** The part of Chromium's `Fetch.requestPaused` that is used. */
export interface Paused {
  requestId: string;
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] };
  frameId: string;
  resourceType: string;
  /** A link's download has none. */
  networkId?: string;
  redirectedRequestId?: string;
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: { name: string; value: string }[];
}

/** What is asked of a server. Playwright's own requests are such, too. */
export type SentRequest = Pick<
  Request,
  'url' | 'method' | 'headers' | 'postData' | 'postDataBuffer' | 'resourceType' | 'isNavigationRequest'
>;

/** A request that Playwright has not reported by then is one of another window. */
const REPORTED_WITHIN_MS = 5000;

/**
 * A request of a page. Playwright reports it, with its frame and its response. The browser pauses it, with its cookies and
 * its whole body. Either may come first, and a script or a new window's request has only one of the two.
 */
export class PageRequest implements SentRequest {
  reported: Request | undefined;
  private sent: (Pick<Paused, 'resourceType'> & { headers: Record<string, string>; body: Buffer | null }) | undefined;
  private onReported: (() => void) | undefined;

  constructor(private readonly line: { method: string; url: string }) {}

  get wasPaused(): boolean {
    return this.sent !== undefined;
  }

  noteReported(request: Request): this {
    this.reported = request;
    this.onReported?.();
    return this;
  }

  notePaused({ request: { headers, postDataEntries }, resourceType }: Paused): this {
    this.sent = {
      resourceType: resourceType.toLowerCase(),
      headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
      body: postDataEntries ? Buffer.concat(postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))) : null,
    };
    return this;
  }

  url(): string {
    return this.line.url;
  }

  method(): string {
    return this.line.method;
  }

  headers(): Record<string, string> {
    return this.sent?.headers ?? this.reported?.headers() ?? {};
  }

  postDataBuffer(): Buffer | null {
    return this.sent?.body ?? this.reported?.postDataBuffer() ?? null;
  }

  postData(): string | null {
    return this.postDataBuffer()?.toString() || null;
  }

  resourceType(): string {
    return this.reported?.resourceType() ?? this.sent?.resourceType ?? 'other';
  }

  isNavigationRequest(): boolean {
    return this.reported?.isNavigationRequest() ?? this.sent?.resourceType === 'document';
  }

  frame(): Frame | undefined {
    return this.reported?.serviceWorker() ? undefined : this.reported?.frame();
  }

  async response(): Promise<Response | null> {
    if (!this.reported) await within(REPORTED_WITHIN_MS, new Promise<void>((resolve) => (this.onReported = resolve)), undefined);
    return this.reported?.response() ?? null;
  }
}

/** A browser asks this by itself before a request to another origin. */
export const isPreflight = (request: SentRequest): boolean =>
  request.method() === 'OPTIONS' && 'access-control-request-method' in request.headers();
