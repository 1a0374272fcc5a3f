// Pages are used again, since a new context costs as much as two loads, and its first loads run cold code.
import type { Browser, Page } from '@playwright/test';
import { devtoolsOf } from '../../network/devtools';
import { isCached } from '../../network/traffic';
import { within } from '../../system/deadline';
import type { App, AppPage } from './app';
import { callPage } from './call-page';
import { retirePage } from './starting-state';

const RESET_TIMEOUT_MS = 10_000;
/** Each holds a renderer. This many let both apps keep a page for each that is driven at once. */
const MOST_IDLE = 9;

/** By browser, the longest unused first. */
const idle = new WeakMap<Browser, { page: Page; kind: string }[]>();

export const closeContextOf = (page: Page): Promise<void> =>
  page
    .context()
    .close()
    .catch(() => undefined);

/** Names all that cannot be changed about a context once it is made. Undefined when its pages are not to be used again. */
export function kindOfPage({ config, session, isolated, nextTrace }: App, origin: string, locale: string): string | undefined {
  const stored = session.storageState?.origins ?? [];
  const hasDatabase = stored.some((each) => 'indexedDB' in each && Array.isArray(each.indexedDB) && each.indexedDB.length > 0);
  if (config.isolate || isolated || nextTrace || hasDatabase) return undefined;
  return JSON.stringify([origin, locale, config.timezone, config.use, stored.filter((each) => each.origin !== origin)]);
}

/** A blank page on the app's origin, with no history. Its cookies and storage are still the last user's. */
export function takeIdlePage(browser: Browser, kind: string): Page | undefined {
  const pages = idle.get(browser) ?? [];
  const at = pages.findLastIndex((each) => each.kind === kind && !each.page.isClosed());
  return at < 0 ? undefined : pages.splice(at, 1)[0]?.page;
}

/** Keeps the page for its next user, if nothing of this one's can reach that. */
export async function keepIdle(used: AppPage, kind: string): Promise<boolean> {
  if (
    !(await within(
      RESET_TIMEOUT_MS,
      clear(used).catch(() => false),
      false,
    ))
  )
    return false;
  const { page, app } = used;
  const pages = idle.get(app.browser) ?? [];
  idle.set(app.browser, pages);
  const oldest = pages.push({ page, kind }) > MOST_IDLE ? pages.shift() : undefined;
  if (oldest) void closeContextOf(oldest.page);
  return true;
}

async function clear(used: AppPage): Promise<boolean> {
  const {
    page,
    traffic,
    address: { origin },
  } = used;
  const context = page.context();
  const staysOnOrigin = page.frames().every((frame) => frame.url().startsWith(origin) || frame.url().startsWith('about:'));
  if (context.pages().length > 1 || !staysOnOrigin) return false;
  await retirePage(used);
  const devtools = await devtoolsOf(page);
  const [hasStored] = await Promise.all([
    callPage(page.mainFrame(), 'hasLastingStorage'),
    page.mouse.move(0, 0),
    devtools.send('Page.resetNavigationHistory'),
    // Code stays in the cache. Data that stayed there would be another login's, or from before a write.
    traffic.exchanges.some(isCached) && devtools.send('Network.clearBrowserCache'),
    page.removeAllListeners(undefined, { behavior: 'ignoreErrors' }),
    context.removeAllListeners('page', { behavior: 'ignoreErrors' }),
  ]);
  return hasStored === false;
}
