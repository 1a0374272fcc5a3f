import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import type { Session } from '../../network/session';
import type { App } from './tab';

/** Left out, Playwright Test would fill these in from the user's `use`, and a verdict would hang on how the run was started. */
const UNSET: BrowserContextOptions = Object.fromEntries(
  [
    ['bypassCSP', 'geolocation', 'javaScriptEnabled', 'locateOnlyVisible', 'offline', 'permissions', 'recordHar', 'recordVideo'],
    ['colorScheme', 'contrast', 'forcedColors', 'reducedMotion'],
    ['deviceScaleFactor', 'hasTouch', 'isMobile', 'screen', 'userAgent'],
  ]
    .flat()
    .map((option) => [option, undefined]),
);

/** A context in the session's starting state. */
export async function newContext({ browser, config, session }: App, options: BrowserContextOptions): Promise<BrowserContext> {
  const context = await browser.newContext({
    ...UNSET,
    ...config.use,
    ...options,
    storageState: session.storageState ?? { cookies: [], origins: [] },
    // A service worker would answer requests where we cannot see or hold them.
    serviceWorkers: 'block',
  });
  if (session.sessionStorage) await context.addInitScript(restoreSessionStorage, session.sessionStorage);
  return context;
}

function restoreSessionStorage({ origin, items }: NonNullable<Session['sessionStorage']>): void {
  if (location.origin !== origin || sessionStorage.length > 0) return;
  for (const [name, value] of Object.entries(items)) sessionStorage.setItem(name, value);
}
