import type { Page } from '@playwright/test';
import { noteSecrets } from '../secrets/known';
import { noteIfSecret, noteQuery } from '../secrets/redact';
import { flatten, parseJson } from '../text/json';
import { partsOf } from './request-parts';
import { secretsOf } from './session';
import type { Traffic } from './traffic';
import { wasHeld } from './writes/held';

/** Notes the credentials that a page came by after the login, since it may have logged them under no name. */
export async function noteCredentials(page: Page, traffic: Traffic): Promise<void> {
  for (const { request, url } of traffic.exchanges) {
    // A page of signed pictures would push out the secrets of the session.
    if (['document', 'fetch', 'xhr'].includes(request.resourceType()) && !wasHeld(request)) noteQuery(url);
    // What a held write carries, we typed ourselves.
    const sent = wasHeld(request) ? [] : partsOf(request, []).flatMap(({ params }) => Object.entries(params));
    for (const [name, value] of [...Object.entries(request.headers()), ...sent]) noteValue(name, value);
  }
  const cookies = await page
    .context()
    .cookies()
    .catch(() => []);
  noteSecrets(secretsOf({ storageState: { cookies, origins: [] } }));
}

export function noteCredentialsIn(body: string): void {
  if (/passw|secret|token|key|jwt|srf/i.test(body))
    for (const [name, value] of Object.entries(flatten(parseJson(body), ''))) noteValue(name, value);
}

function noteValue(name: string, value: string): void {
  const text = value.startsWith('"') ? parseJson(value) : value;
  if (typeof text === 'string') noteIfSecret(name.split('.').at(-1) ?? '', text);
}
