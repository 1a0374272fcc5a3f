import type { Entry, Har, Header } from 'har-format';
import type { Redactor } from '../secrets/redact';
import type { Exchange } from './traffic';

/** The traffic as HAR 1.2, without response bodies, which hold the users' data. */
export function harOf(exchanges: readonly Exchange[], redactor: Redactor): string {
  const named = (pairs: Iterable<[string, string]>): Header[] =>
    [...pairs].map(([name, value]) => ({ name, value: redactor.named(name, value) }));
  const entries = exchanges.map(({ request, response, url, startedAt, endedAt, failure }): Entry => {
    const time = endedAt === undefined ? 0 : endedAt - startedAt;
    const body = request.postData();
    const mimeType = request.headers()['content-type'] ?? '';
    const message = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };
    return {
      startedDateTime: new Date(startedAt).toISOString(),
      time,
      request: {
        ...message,
        method: request.method(),
        url: redactor.text(url.origin + url.pathname + url.search),
        headers: named(Object.entries(request.headers())),
        queryString: named(new URLSearchParams(redactor.text(url.search))),
        postData: body === null ? undefined : { mimeType, text: redactor.text(body.slice(0, 10_000)) },
      },
      response: {
        ...message,
        status: response?.status() ?? 0,
        statusText: response?.statusText() ?? failure ?? 'no answer',
        headers: named(Object.entries(response?.headers() ?? {})),
        content: { size: -1, mimeType: response?.headers()['content-type'] ?? '' },
        redirectURL: redactor.text(response?.headers().location ?? ''),
      },
      cache: {},
      timings: { send: 0, wait: time, receive: 0 },
    };
  });
  const har: Har = { log: { version: '1.2', creator: { name: 'playwright-parity', version: '1' }, entries } };
  return JSON.stringify(har, null, 1);
}
