import type { Tab } from '../../driver/tab/tab';
import { firstLine } from '../../model/errors';
import { SIDES } from '../../model/finding';
import { kindOf } from '../../network/calls';
import type { SentRequest } from '../../network/request';
import type { Answer } from './replies';

/** A request as an app made it, without its credentials. */
export interface Recorded {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: Buffer;
  /** The names of the headers that carried them. */
  credentials: string[];
}

const CREDENTIAL_HEADER = /authorization|auth|token|session|api.?key|[cx]srf|^x-(user|tenant|account|org)/i;
export const BROWSERS_OWN = /^(cookie|host|content-length|sec-|if-|:)/i;

/** It could not be sent, which says nothing of the server. */
export class NotSent extends Error {}

export function recorded(request: SentRequest): Recorded {
  const headers = Object.entries(request.headers()).filter(([name]) => !BROWSERS_OWN.test(name));
  return {
    method: request.method(),
    url: request.url(),
    headers: Object.fromEntries(headers.filter(([name]) => !CREDENTIAL_HEADER.test(name))),
    body: request.postDataBuffer() ?? undefined,
    credentials: headers.map(([name]) => name).filter((name) => CREDENTIAL_HEADER.test(name)),
  };
}

export const plainGet = (url: string, like?: Recorded): Recorded => ({
  method: 'GET',
  url,
  headers: {},
  credentials: like?.credentials ?? [],
});

/** Sends a request with the cookies and headers of this page's own login, to the configured origins only. It follows no redirect. */
export async function resend(
  { app, page, traffic, redactor }: Tab,
  { method, url, headers, body, credentials }: Recorded,
): Promise<Answer> {
  const { config, session } = app;
  const { origin, pathname, search } = new URL(url);
  if (![...SIDES.map((side) => config[side].url), ...config.access.origins].some((each) => new URL(each).origin === origin))
    throw new NotSent(`it goes to ${origin}, which is not in access.origins`);
  const own = Object.fromEntries(
    traffic.exchanges
      .filter((exchange) => exchange.url.origin === origin && kindOf(exchange) === 'data')
      .flatMap(({ request }) => Object.entries(request.headers()).filter(([name]) => CREDENTIAL_HEADER.test(name))),
  );
  const token = (await page.context().cookies(url)).find(({ name }) => /^[cx]srf-?token$/i.test(name));
  for (const name of credentials.filter((each) => /[cx]srf/i.test(each) && token))
    own[name] ??= decodeURIComponent(token?.value ?? '');
  // A refusal for want of a header would look like one for want of a permission.
  const lacking = credentials.find((name) => own[name] === undefined);
  if (lacking !== undefined && session.login !== undefined) throw new NotSent(`this login's own ${lacking} header was not seen`);
  try {
    const response = await page.request.fetch(origin + pathname, {
      // Playwright's reports show the address of a step, and a query may hold a credential.
      params: search.slice(1) || undefined,
      method,
      headers: { ...headers, ...own },
      data: body,
      maxRedirects: 0,
      timeout: config.timeouts.load,
    });
    return { status: response.status(), location: response.headers().location, text: await response.text() };
  } catch (error) {
    throw new NotSent(redactor.text(firstLine(error).replace(/^\w+\.\w+: /, '')));
  }
}
