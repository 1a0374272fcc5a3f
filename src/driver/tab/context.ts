import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import type { App } from './app';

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

/** A context with the session's cookies, local storage and databases. */
export function newContext({ browser, config, session }: App, options: BrowserContextOptions): Promise<BrowserContext> {
  return browser.newContext({
    ...UNSET,
    ...config.use,
    ...options,
    storageState: session.storageState ?? { cookies: [], origins: [] },
    // A service worker would answer requests where we cannot see or hold them.
    serviceWorkers: 'block',
  });
}
