// A notice that covers a screen until it is answered once, such as a request for consent. It is answered, and every later
// page of that app starts as that left the browser. It would otherwise block some loads and not others.
import { declines, takesText } from '../../match/forms';
import { subjectsOf } from '../../match/subjects';
import { within } from '../../system/deadline';
import type { ClosedOverlay } from './app';
import { callPage } from './call-page';
import type { Tab } from './tab';

/** An overlay that waits longer than this is no part of how a screen loads. */
const LATEST_MS = 15_000;

async function keptBy({ page }: Tab): Promise<Pick<ClosedOverlay, 'cookies' | 'local' | 'session'>> {
  const stored = await page.evaluate(() => ({
    local: Object.entries<string>(localStorage),
    session: Object.entries<string>(sessionStorage),
  }));
  return { ...stored, cookies: await page.context().cookies() };
}

/** The text of the dialog that the page opens by itself, now or on a timer. */
const dialogOn = ({ page }: Tab): Promise<string | undefined> => callPage(page.mainFrame(), 'awaitedDialog', LATEST_MS);

async function answer(tab: Tab, path: string): Promise<ClosedOverlay | undefined> {
  const text = await dialogOn(tab);
  if (text === undefined) return undefined;
  await tab.settle();
  const own = (await tab.read('changes')).controls.filter(({ inDialog, presence }) => inDialog && presence === 'shown');
  const named = subjectsOf(own, new Set());
  const buttons = named.filter(({ role, state }) => role === 'button' && !state.disabled);
  const button = buttons.find(declines) ?? buttons.at(-1);
  if (!button || named.some(takesText)) return undefined;

  const [landed, before] = [tab.path, await keptBy(tab)];
  if (!(await tab.press(button)) || tab.path !== landed) return undefined;
  const after = await keptBy(tab);
  const added = <T>(now: T[], then: T[]): T[] =>
    now.filter((item) => !then.some((other) => JSON.stringify(other) === JSON.stringify(item)));
  const kept = {
    cookies: added(after.cookies, before.cookies),
    local: added(after.local, before.local),
    session: added(after.session, before.session),
  };
  if (Object.values(kept).every(({ length }) => length === 0)) return undefined;

  // Only what stays away on the next load was an overlay. Any other dialog is the screen.
  await tab.leave();
  const isBack = (await tab.load(path)).outcome !== 'settled' || (await dialogOn(tab)) !== undefined;
  return isBack ? undefined : { text: tab.redactor.text(text), origin: tab.address.origin, ...kept };
}

/** Answers the overlay of the screen on show, if it has one. True when it had, so that the screen is to be loaded again. */
export async function closeOverlay(tab: Tab, path: string): Promise<boolean> {
  const { sessions, side, config } = tab.app;
  const closing = sessions && answer(tab, path).catch(() => undefined);
  const closed = closing && (await within(config.timeouts.load * 2, closing, undefined));
  if (closed) sessions?.noteOverlay(side, closed);
  return closed !== undefined;
}
