// Asks a server whether it is there, with no browser and no session.
import { firstLine } from '../../model/errors';
import { scrub } from '../../secrets/known';
import type { ParityConfig } from '../../model/config';

export interface Knock {
  /** Absent when nothing answered. */
  status?: number;
  /** Nothing answered, or only a proxy did, for a server that is gone. */
  isDown: boolean;
  /** As in "answers 502". */
  says: string;
}

const MOST_REDIRECTS = 5;

export const isGatewayStatus = (status: number): boolean => [502, 503, 504].includes(status);

/** It follows redirects within the origin, since a start page may only hand over to one that is not up yet. */
export async function knock(url: string, { use }: ParityConfig, timeout: number, json?: object): Promise<Knock> {
  // Playwright takes half a second to load, and the commands that only read results need none of it.
  const { request } = await import('@playwright/test');
  const client = await request.newContext({ ...use, storageState: { cookies: [], origins: [] }, timeout });
  try {
    for (let [at, hops] = [new URL(url), 0]; ; hops++) {
      // Playwright would put a credential in the query into the title of a step.
      const asked = scrub(at.href) === at.href ? at.href : at.origin + at.pathname;
      const answer = await client.fetch(asked, { method: json ? 'POST' : 'GET', data: json, maxRedirects: 0 });
      const [status, { location = '' }] = [answer.status(), answer.headers()];
      const next = status >= 300 && status < 400 && URL.canParse(location, at.href) ? new URL(location, at) : at;
      if (next.origin === at.origin && next.pathname !== at.pathname && !json && hops < MOST_REDIRECTS) {
        at = next;
        continue;
      }
      // The proxy of a development server says so with an empty 500.
      const isDown = isGatewayStatus(status) || (status === 500 && (await answer.body()).length === 0);
      return { status, isDown, says: `answers ${status}` };
    }
  } catch (error) {
    return { isDown: true, says: `does not answer (${firstLine(error).replace(/^\w+\.\w+: |\.$/g, '')})` };
  } finally {
    await client.dispose();
  }
}
