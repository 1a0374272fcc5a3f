import { chromium, type Page } from '@playwright/test';
import type { ParityConfig } from '../../model/config';
import { firstLine, LoginError, ParityError } from '../../model/errors';
import type { Side } from '../../model/finding';
import { Address } from '../../network/address';
import { Network } from '../../network/network';
import { sessionOn, type Session } from '../../network/session';
import { LOGIN_ENDPOINT } from './login-form';

const IDLE_WAIT_MS = 5000;

/** Opens the app in a new tab of someone's own browser, which lets single sign-on run, and copies the app's share of that session. */
export async function borrowSession(endpoint: string, config: ParityConfig, side: Side): Promise<Session> {
  const browser = await chromium
    .connectOverCDP(endpoint, { noDefaults: true, timeout: config.timeouts.load })
    .catch((error: unknown) => {
      throw new ParityError(
        `No browser could be attached to at ${endpoint}: ${firstLine(error).replace(/^browserType\.\w+: /, '')}`,
        'Start Chrome with --remote-debugging-port=9222 and a --user-data-dir, and log in to both apps there.',
      );
    });
  let page: Page | undefined;
  try {
    const [theirs] = browser.contexts();
    // With no listener, Playwright would dismiss the dialogs of their tabs.
    theirs?.on('dialog', () => undefined);
    page = await theirs?.newPage();
    if (!page) throw new ParityError(`The browser at ${endpoint} has no window.`, 'Open one, and log in to both apps there.');
    return await sessionThrough(page, config, side);
  } finally {
    await page?.close().catch(() => undefined);
    // This only disconnects.
    await browser.close();
  }
}

async function sessionThrough(page: Page, config: ParityConfig, side: Side): Promise<Session> {
  const { url } = config[side];
  const address = new Address(url);
  const network = new Network({ config, side }, address, page);
  const { blocker } = network;
  blocker.signsIn = true;
  blocker.admits = (request) => request.isNavigationRequest() || LOGIN_ENDPOINT.test(new URL(request.url()).pathname);
  await network.start('page');
  const timeout = config.timeouts.load;
  const idle = (): Promise<void> => page.waitForLoadState('networkidle', { timeout: IDLE_WAIT_MS }).catch(() => undefined);
  try {
    await page.goto(url, { timeout });
    await idle();
    await page.waitForURL(({ origin }) => origin === address.origin, { timeout });
    await idle();
  } catch {
    throw new LoginError(`The attached browser did not get into the ${side} at ${url}.`, 'Log in to it there, and run again.');
  }
  const { storageState, sessionStorage } = await sessionOn(page);
  const isTheApps = (host: string): boolean => !address.isOtherSite(new URL(`http://${host.replace(/^\./, '')}`));
  return {
    sessionStorage,
    storageState: storageState && {
      cookies: storageState.cookies.filter(({ domain }) => isTheApps(domain)),
      origins: storageState.origins.filter(({ origin }) => origin === address.origin),
    },
  };
}
