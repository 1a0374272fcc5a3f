import type { CDPSession, Page } from '@playwright/test';

const sessions = new WeakMap<Page, Promise<CDPSession>>();

export const isChromium = (page: Page): boolean => page.context().browser()?.browserType().name() === 'chromium';

/** The page's one DevTools session. Chromium only. */
export function devtoolsOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}
