import { setTimeout as pause } from 'node:timers/promises';
import type { AppPage } from '../tab/app';
import { callPage } from '../tab/call-page';

const LEAST_WAIT_MS = 2500;
/** More turns of the page than any action takes. They last half a second on an idle machine. */
const TURNS = 15;
const TURN_MS = 20;

type Action<T> = (options: { timeout: number; signal: AbortSignal }) => Promise<T>;

/**
 * Gives an action about three seconds of the page's own time. By the clock alone, a busy machine would look like a control
 * that cannot be reached.
 */
export async function patiently<T>({ page, app }: AppPage, action: Action<T>): Promise<T> {
  const timeout = app.config.timeouts.load;
  const [ended, givenUp] = [new AbortController(), new AbortController()];
  const giveUp = async (): Promise<void> => {
    await pause(LEAST_WAIT_MS, undefined, { signal: ended.signal });
    for (let turn = 0; turn < TURNS && !ended.signal.aborted; turn++) await callPage(page.mainFrame(), 'activity', TURN_MS);
    if (!ended.signal.aborted) givenUp.abort();
  };
  giveUp().catch(() => undefined);
  try {
    return await action({ timeout, signal: givenUp.signal });
  } catch (error) {
    throw givenUp.signal.aborted ? new Error('it stayed covered, hidden or in motion') : error;
  } finally {
    ended.abort();
  }
}
