import type { Content } from '../../model/content';
import { kindOf } from '../../network/calls';
import { isStream } from '../../network/traffic';
import { wasHeld } from '../../network/writes/held';
import type { Tab } from '../tab/tab';

/** Time for a timer that was fired to make its request. */
const REQUEST_MS = 100;

/** Fires the page's timers early. True when that makes it read its data again. */
export async function pollNow(tab: Tab): Promise<boolean> {
  const { exchanges } = tab.traffic;
  const before = exchanges.length;
  if (!(await tab.ask('fireTimers'))) return false;
  await new Promise((resolve) => setTimeout(resolve, REQUEST_MS));
  // The page reports its requests in order, so one that it has made by now is known once this is answered.
  await tab.ask('hasOpenStream');
  const isRead = (exchange: (typeof exchanges)[number]): boolean => kindOf(exchange) !== 'asset' && !wasHeld(exchange.request);
  return exchanges.slice(before).some((exchange) => exchange.again && isRead(exchange) && !tab.traffic.isIgnored(exchange));
}

/** Whether the page keeps a stream or a socket open. */
export async function isListening(tab: Tab): Promise<boolean> {
  const { traffic } = tab;
  const isOpen = traffic.exchanges.some(
    (each) => isStream(each) && each.endedAt === undefined && !each.polling && !traffic.isIgnored(each),
  );
  return isOpen || tab.ask('hasOpenStream');
}

/** How a page is kept up to date, if it is. This changes the page, so it comes after all else. */
export async function updatesOf(tab: Tab): Promise<Content['updates']> {
  if (await isListening(tab)) return 'pushed';
  return (await pollNow(tab)) ? 'polled' : undefined;
}
