import type { Tab } from '../../driver/tab/tab';
import type { Observation } from '../../model/observation';
import type { Injection } from './injection';

/** An app that is still starting may make its request this long after it looks done. */
const LATEST_REQUEST_MS = 2500;
const POLL_MS = 250;
/** Requests that come closer together than this are one attempt. */
const LEAST_RETRY_GAP_MS = 100;

/** Waits until the page has settled with the fault in place. The spinner of a stalled or crashed page is not waited for. */
export async function awaitFault(
  tab: Tab,
  { firedAt, stalled }: Injection,
  hasCrashed: () => boolean,
): Promise<Observation['load']> {
  const ignoring = { requests: stalled, spinner: () => stalled().size > 0 || hasCrashed() };
  const load = await tab.settleWhole(ignoring);
  if (load.outcome !== 'settled' || firedAt.length > 0) return load;
  for (const until = Date.now() + LATEST_REQUEST_MS; firedAt.length === 0 && Date.now() < until;)
    await tab.traffic.nextEvent(POLL_MS);
  return tab.settle(ignoring);
}

/** Data libraries retry behind a spinner, and wait twice as long each time. False when the app had not given up in time. */
export async function awaitRetries(tab: Tab, { firedAt }: Injection): Promise<boolean> {
  const deadline = tab.now() + tab.app.config.timeouts.load;
  const mayRetry = (): boolean => {
    const gap = Math.max(0, ...firedAt.map((at, index) => at - (firedAt[index - 1] ?? at)));
    return gap >= LEAST_RETRY_GAP_MS && tab.now() - (firedAt.at(-1) ?? 0) < 2.5 * gap + 1000;
  };
  while (mayRetry() && (await tab.looksBusy())) {
    if (tab.now() > deadline || (await tab.settle()).outcome !== 'settled') return false;
  }
  return true;
}
