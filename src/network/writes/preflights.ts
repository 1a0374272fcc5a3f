import { request as playwrightRequest } from '@playwright/test';
import type { ParityConfig } from '../../model/config';

interface Answer {
  responseCode: number;
  responseHeaders: { name: string; value: string }[];
}

/**
 * Gets the server's own answer to a CORS preflight. While it routes requests, Playwright agrees to every preflight itself,
 * so an app would pass that no user's browser lets in. Undefined when this is no preflight, or the server is out of reach.
 */
export async function sendPreflight(
  { url, headers }: { url: string; headers: Record<string, string> },
  { use, timeouts }: ParityConfig,
): Promise<Answer | undefined> {
  if (!Object.keys(headers).some((name) => /^access-control-request-method$/i.test(name))) return undefined;
  // A browser sends a preflight with no cookies and no credentials.
  const client = await playwrightRequest.newContext({ ...use, httpCredentials: undefined, storageState: undefined });
  try {
    const response = await client.fetch(url, { method: 'OPTIONS', headers, maxRedirects: 0, timeout: timeouts.load });
    return { responseCode: response.status(), responseHeaders: response.headersArray() };
  } catch {
    return undefined;
  } finally {
    await client.dispose();
  }
}
