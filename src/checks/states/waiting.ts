import { within } from '../../system/deadline';
import { QUIET_MS } from '../../model/timing';
import type { Activity } from '../../page/activity';
import type { Tab } from '../../driver/tab/tab';
import type { Injection } from './injection';

const LONGEST_CALM_WAIT_MS = 2500;
const POLL_MS = 250;
/** Requests that come closer together than this are one attempt. */
const LEAST_RETRY_GAP_MS = 100;

const activityOf = ({ page }: Tab, least = 0): Promise<Activity | undefined> =>
  within(
    LONGEST_CALM_WAIT_MS,
    page.evaluate((span) => window.__parity?.activity(span), least).catch(() => undefined),
    undefined,
  );

/** Waits until the fault has fired and the page has stopped changing. Unlike settling, it does not wait for a spinner to go. */
export async function awaitCalm(tab: Tab, { firedAt, held }: Injection): Promise<void> {
  const { traffic, page, app } = tab;
  const deadline = Date.now() + app.config.timeouts.load;
  let lastStirAt = Date.now();
  for (let calmLooks = 0; calmLooks < 2 && Date.now() < deadline && !page.isClosed();) {
    const activity = await activityOf(tab, calmLooks > 0 ? 0 : QUIET_MS / 2);
    const isAsking = traffic.idleFor < QUIET_MS || traffic.unfinished().some(({ request }) => !held.has(request));
    const isStill = activity && !activity.parsing && activity.quietFor >= QUIET_MS && activity.awaiting.length === 0;
    // An app that is still starting, or too busy to answer, may yet make its request.
    if (isAsking || !isStill) lastStirAt = Date.now();
    if (Date.now() - (firedAt[0] ?? lastStirAt) > LONGEST_CALM_WAIT_MS) return;
    calmLooks = firedAt.length > 0 && isStill && !isAsking ? calmLooks + 1 : 0;
  }
}

/** Data libraries retry behind a spinner, and wait twice as long each time. False when the app had not given up in time. */
export async function awaitRetries(tab: Tab, { firedAt }: Injection): Promise<boolean> {
  const deadline = Date.now() + tab.app.config.timeouts.load;
  const mayRetry = (): boolean => {
    const gap = Math.max(0, ...firedAt.map((at, index) => at - (firedAt[index - 1] ?? at)));
    return gap >= LEAST_RETRY_GAP_MS && Date.now() - (firedAt.at(-1) ?? 0) < 2.5 * gap + 1000;
  };
  while (mayRetry()) {
    if ((await activityOf(tab))?.looksBusy === false) return (await tab.settle()).outcome === 'settled';
    if (Date.now() > deadline) return false;
    await tab.page.waitForTimeout(POLL_MS);
  }
  return true;
}
