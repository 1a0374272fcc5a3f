import type { Page } from '@playwright/test';
import { within } from '../../system/deadline';
import { devtoolsOf, isChromium } from '../../network/devtools';
import type { Session } from '../../network/session';

/** An empty page on the app's origin, which never reaches its server. Going there keeps the renderer, and its compiled code. */
export const BLANK_PATH = '/__parity-blank__';
export const EMPTY_PAGE = '<link rel="icon" href="data:,">';
const RESET_TIMEOUT_MS = 10_000;
const LEAVE_TIMEOUT_MS = 2000;
/** Each holds a renderer. Without a limit, every login of each app would keep as many as it ever had at once. */
const MOST_IDLE = 5;

/** The longest unused first. */
const idle: { page: Page; session: Session; kind: string }[] = [];
const firstCookies = new WeakMap<Page, string>();

const cookiesOf = async (page: Page): Promise<string> =>
  JSON.stringify((await page.context().cookies()).map(({ name, value, domain, path }) => [name, value, domain, path]).sort());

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

/** A page that an earlier trial left in the session's starting state. It costs a third of a new one. */
export function takeWarmPage(session: Session, kind: string): Page | undefined {
  const at = idle.findLastIndex((each) => each.session === session && each.kind === kind && !each.page.isClosed());
  return at < 0 ? undefined : idle.splice(at, 1)[0]?.page;
}

export async function noteStartingState(page: Page): Promise<void> {
  firstCookies.set(page, await cookiesOf(page));
}

/** Keeps the page for another trial, if it can be shown to be in the starting state again. */
export async function keepWarm(page: Page, session: Session, kind: string, origin: string): Promise<boolean> {
  if (
    !(await within(
      RESET_TIMEOUT_MS,
      reset(page, session, origin).catch(() => false),
      false,
    ))
  )
    return false;
  const oldest = idle.push({ page, session, kind }) > MOST_IDLE ? idle.shift() : undefined;
  void oldest?.page
    .context()
    .close()
    .catch(() => undefined);
  return true;
}

async function reset(page: Page, { storageState, sessionStorage }: Session, origin: string): Promise<boolean> {
  const context = page.context();
  const isAlone =
    context.pages().length === 1 &&
    page.frames().every((frame) => frame.url().startsWith(origin) || frame.url() === 'about:blank');
  // Only Chromium can be made to forget a page's history. Any other browser gets a new context.
  if (!isAlone || !isChromium(page)) return false;
  await page.unrouteAll();
  await goBlank(page, origin);
  const stored = {
    local: storageState?.origins.find((each) => each.origin === origin)?.localStorage ?? [],
    session: Object.entries(sessionStorage?.origin === origin ? sessionStorage.items : {}),
  };
  if (!(await page.evaluate(restoreStorage, stored)) || (await cookiesOf(page)) !== firstCookies.get(page)) return false;
  await page.mouse.move(0, 0);
  await (await devtoolsOf(page)).send('Page.resetNavigationHistory');
  await Promise.all([
    page.removeAllListeners(undefined, { behavior: 'ignoreErrors' }),
    context.removeAllListeners('page', { behavior: 'ignoreErrors' }),
  ]);
  return true;
}

/** False when the app keeps something that cannot be put back. */
async function restoreStorage({
  local,
  session,
}: {
  local: { name: string; value: string }[];
  session: [string, string][];
}): Promise<boolean> {
  window.name = '';
  localStorage.clear();
  sessionStorage.clear();
  for (const { name, value } of local) localStorage.setItem(name, value);
  for (const [name, value] of session) sessionStorage.setItem(name, value);
  const firstFile = async (): Promise<string[]> => {
    const { value } = await (await navigator.storage.getDirectory()).keys().next();
    return value === undefined ? [] : [value];
  };
  const kept = await Promise.all([indexedDB.databases(), ...(isSecureContext ? [caches.keys(), firstFile()] : [])]);
  return kept.flat().length === 0;
}
