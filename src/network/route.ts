import type { CDPSession } from '@playwright/test';
import type { PageRequest, Paused } from './request';

interface Answer {
  status?: number;
  headers?: Record<string, string>;
  contentType?: string;
  body?: string;
  json?: unknown;
}

/** Where a request comes from. */
export interface Origin {
  window: 'page' | 'frame' | 'popup';
  /** For a document's redirect, the address that it starts from. */
  from?: URL;
}

/** Returns undefined to leave the request to the next handler, and in the end to the write blocker. */
export type RouteHandler = (route: Route) => Promise<unknown> | undefined;

/** A request that waits in the browser until it is passed, answered or stopped. */
export class Route {
  readonly url: URL;

  constructor(
    readonly request: PageRequest,
    readonly origin: Origin,
    private readonly paused: Paused,
    private readonly devtools: CDPSession,
    /** Resolves when the browser pauses it again, with the server's answer. */
    private readonly answered: () => Promise<Paused>,
  ) {
    this.url = new URL(request.url());
  }

  get kind(): 'request' | 'redirect' | 'download' {
    const { redirectedRequestId, resourceType, networkId } = this.paused;
    if (redirectedRequestId !== undefined) return 'redirect';
    return resourceType === 'Document' && networkId === undefined ? 'download' : 'request';
  }

  async continue(): Promise<void> {
    await this.devtools.send('Fetch.continueRequest', { requestId: this.paused.requestId });
  }

  async abort(errorReason: 'Aborted' | 'BlockedByClient' | 'ConnectionReset' | 'Failed' = 'Failed'): Promise<void> {
    await this.devtools.send('Fetch.failRequest', { requestId: this.paused.requestId, errorReason });
  }

  /** The page may read the answer, whatever its origin. */
  async fulfill({ status = 200, headers, json, contentType, body = JSON.stringify(json) ?? '' }: Answer): Promise<void> {
    const { origin } = this.request.headers();
    const type = contentType ?? (json === undefined ? undefined : 'application/json');
    const all = {
      ...(origin && { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' }),
      ...headers,
      ...(type && { 'content-type': type }),
    };
    await this.devtools.send('Fetch.fulfillRequest', {
      requestId: this.paused.requestId,
      responseCode: status,
      responseHeaders: Object.entries(all).map(([name, value]) => ({ name, value })),
      body: Buffer.from(body).toString('base64'),
    });
  }

  /** Sends the request. If the server's answer is a success, the page gets what `change` makes of it, if it makes anything. */
  async alter(change: (text: string, headers: Record<string, string>) => Answer | undefined): Promise<void> {
    const { requestId } = this.paused;
    const answering = this.answered();
    await this.devtools.send('Fetch.continueRequest', { requestId, interceptResponse: true });
    const { responseStatusCode: status = 0, responseHeaders = [] } = await answering;
    if (status < 200 || status > 299) return this.continue();
    const { body, base64Encoded } = await this.devtools.send('Fetch.getResponseBody', { requestId });
    const headers = Object.fromEntries(
      responseHeaders
        .map(({ name, value }) => [name.toLowerCase(), value] as const)
        .filter(([name]) => !/^(content-(length|encoding)|etag)$/.test(name)),
    );
    const changed = change(Buffer.from(body, base64Encoded ? 'base64' : 'utf8').toString(), headers);
    return changed ? this.fulfill({ status, headers, ...changed }) : this.continue();
  }
}
