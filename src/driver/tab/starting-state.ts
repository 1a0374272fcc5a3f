// The one way to put a page back into the state in which its login starts.
import type { Page } from '@playwright/test';
import { BLANK_PATH } from '../../model/blank-page';
import type { StorageState } from '../../network/session';
import type { Items } from '../../page/storage';
import { within } from '../../system/deadline';
import { overlaysOf, type App, type AppPage } from './app';
import { callPage } from './call-page';

const LEAVE_TIMEOUT_MS = 2000;

/** Ends the document, and stays on its origin. An `about:blank` that the page itself goes to does that at half the cost. */
export async function goBlank(page: Page, origin: string): Promise<void> {
  const hasLeft =
    page.url().startsWith(`${origin}/`) &&
    (await Promise.all([
      // Until it has loaded, the next page may take its place in the history, and Back would then lead elsewhere.
      page.waitForURL('about:blank', { waitUntil: 'load', timeout: LEAVE_TIMEOUT_MS }),
      page.evaluate(() => location.assign('about:blank')).catch(() => undefined),
    ]).catch(() => false));
  if (!hasLeft) await page.goto(origin + BLANK_PATH);
}

/** Ends the document without a word to the app, for a page whose storage is about to be put back. */
export async function retirePage({ page, address: { origin }, traffic }: AppPage): Promise<void> {
  const isAtRest = page.url().startsWith(`${origin}/`) && traffic.exchanges.every(({ endedAt }) => endedAt !== undefined);
  const retiring = isAtRest && callPage(page.mainFrame(), 'retire', BLANK_PATH).catch(() => false);
  if (!retiring || !(await within(LEAVE_TIMEOUT_MS, retiring, false))) await goBlank(page, origin);
}

/** What the session holds for the app's origin, and what the overlays that were answered have added. */
function startingStateOf(app: App, origin: string): { cookies: StorageState['cookies']; local: Items; session: Items } {
  const { storageState, sessionStorage } = app.session;
  const overlays = overlaysOf(app).filter((each) => each.origin === origin);
  const local = storageState?.origins.find((each) => each.origin === origin)?.localStorage ?? [];
  return {
    cookies: [...(storageState?.cookies ?? []), ...overlays.flatMap(({ cookies }) => cookies)],
    local: [...overlays.flatMap((each) => each.local), ...local.map(({ name, value }): Items[0] => [name, value])],
    session: [
      ...overlays.flatMap((each) => each.session),
      ...Object.entries(sessionStorage?.origin === origin ? sessionStorage.items : {}),
    ],
  };
}

/** A new context has the rest of the starting state already. */
export const needsMoreThanContext = (app: App): boolean =>
  overlaysOf(app).length > 0 || Object.keys(app.session.sessionStorage?.items ?? {}).length > 0;

/** Puts back cookies and storage. The page has to be blank, on the app's origin. */
export async function restoreStartingState(page: Page, app: App, origin: string): Promise<void> {
  const { cookies, ...stored } = startingStateOf(app, origin);
  const context = page.context();
  const restoreCookies = async (): Promise<void> => {
    await context.clearCookies();
    if (cookies.length > 0) await context.addCookies(cookies);
  };
  await Promise.all([restoreCookies(), callPage(page.mainFrame(), 'restoreStorage', stored)]);
}
