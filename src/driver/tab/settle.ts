// The one way to wait for a page.
import type { Frame, Page } from '@playwright/test';
import { PATIENCE_MS, QUIET_MS } from '../../model/timing';
import type { PageRequest } from '../../network/request';
import type { Exchange, Traffic } from '../../network/traffic';
import type { Activity } from '../../page/activity';
import { within } from '../../system/deadline';
import { listOf } from '../../text/words';
import { callPage } from './call-page';

type Settled = { settled: true } | { settled: false; reason: string };

export interface SettleOptions {
  /** Given for a page that reports its requests at once and whose clock may be put forward. It is told each wait that is skipped. */
  onSkip?: (milliseconds: number) => void;
  /** What is not waited for, since we ourselves keep it from ending. */
  ignoring?: { requests(): ReadonlySet<PageRequest>; spinner(): boolean };
}

/** Time for which the page did not answer is not time that it had to finish in. */
const LONGEST_LOOK_MS = 250;

/** An idle page with no timer has nothing left that could take its spinner away. It gets this many looks, in case it has. */
const IDLE_LOOKS = 5;

const NO_ACTIVITY: Activity = {
  quietFor: Infinity,
  parsing: false,
  awaiting: [],
  looksBusy: false,
  unanswered: 0,
  isIdle: false,
  scripts: [],
};

/**
 * Waits until finite requests are done, fonts are loaded, short timers and animations have ended, and the page has no more
 * to do. Where the page can prove that it is idle, its timers are skipped. Elsewhere it has to stay quiet for a spell.
 */
export async function settle(
  page: Page,
  traffic: Traffic,
  timeout: number,
  { onSkip, ignoring }: SettleOptions = {},
): Promise<Settled> {
  const startedAt = Date.now();
  const patience = Math.min(PATIENCE_MS, timeout / 2);
  const unfinished = (): Exchange[] => traffic.unfinished().filter(({ request }) => !ignoring?.requests().has(request));
  let waits: string[] = [];
  let restlessFor = 0;
  let askedBefore = 0;
  let least = 0;
  for (let wasCalm = false; ;) {
    const lookedAt = Date.now();
    const left = startedAt + timeout - lookedAt;
    if (left <= 0 || page.isClosed())
      return { settled: false, reason: `it was still waiting for ${listOf(waits) || 'the page'} after ${timeout / 1000} s` };
    // Each look costs frames, so none is taken while it is plain that there is more to come.
    for (const until = lookedAt + LONGEST_LOOK_MS; unfinished().length > 0 && Date.now() < until;)
      await traffic.nextEvent(until - Date.now());

    const eventsBefore = traffic.events;
    const most = wasCalm ? 0 : LONGEST_LOOK_MS;
    const frames = await within(left, Promise.all(page.frames().map((frame) => activityOf(frame, least, most))), undefined);
    if (!frames) continue;
    const looksBusy = frames.some((frame) => frame.looksBusy) && !ignoring?.spinner();
    const isIdle = onSkip !== undefined && traffic.events === eventsBefore && isProvenIdle(frames, traffic);
    const quietFor = isIdle ? Infinity : Math.min(Date.now() - startedAt, ...frames.map((frame) => frame.quietFor));

    const requests = unfinished().filter((each) => Date.now() - each.startedAt < patienceFor(each, looksBusy, timeout));
    // What the page cannot be judged without.
    const loads = [
      ...requests.map(({ request, url }) => `${request.method()} ${url.pathname}`),
      ...(frames[0]?.parsing ? ['the document'] : []),
      ...(requests.length === 0 && !isIdle && traffic.idleFor < QUIET_MS ? ['the requests to stop'] : []),
    ];
    const asked = traffic.exchanges.filter(({ again }) => !again).length;
    if (asked > askedBefore) restlessFor = 0;
    if (loads.length === 0) restlessFor += Math.min(Date.now() - lookedAt, LONGEST_LOOK_MS);
    askedBefore = asked;
    // What still stirs this long after the last new request will stir for ever.
    waits = [...loads, ...(restlessFor < patience ? stirsOf(frames, traffic, looksBusy, quietFor) : [])];
    if (waits.length === 0 && (isIdle || wasCalm)) return { settled: true };
    wasCalm = waits.length === 0;

    const hasTimer = frames.some(({ awaiting }) => awaiting.length > 0);
    if (isIdle) {
      const skipped = await skipWait(page, hasTimer ? 'short' : 'any', patience - restlessFor);
      onSkip(skipped);

      restlessFor += skipped > 0 || hasTimer ? skipped : patience / IDLE_LOOKS;
      least = skipped > 0 || hasTimer ? 0 : QUIET_MS;
    } else least = wasCalm || traffic.events !== eventsBefore ? 0 : QUIET_MS / 3;
  }
}

/** A script is compiled off the main thread, so the page can look idle between the end of its request and its running. */
function isProvenIdle([main, ...others]: Activity[], { exchanges }: Traffic): boolean {
  const mayStillAct = ({ request, url, endedAt }: Exchange): boolean =>
    endedAt === undefined ||
    (request.resourceType() === 'script' && Date.now() - endedAt < QUIET_MS && !main?.scripts.includes(url.href));
  return main?.isIdle === true && others.length === 0 && !exchanges.some(mayStillAct);
}

/** What usually ends soon, and on some pages never does. */
function stirsOf(frames: Activity[], traffic: Traffic, looksBusy: boolean, quietFor: number): string[] {
  // On a busy machine, we may hear of a request long after the page has made it.
  const heardOf = traffic.exchanges.filter(
    ({ request, endedAt }) => endedAt === undefined && ['fetch', 'xhr'].includes(request.resourceType()),
  );
  const isUnheardOf = frames.reduce((sum, frame) => sum + frame.unanswered, 0) > heardOf.length;
  return [
    ...new Set(frames.flatMap((frame) => frame.awaiting)),
    ...(isUnheardOf ? ['a request'] : []),
    ...(frames.some((frame) => frame.parsing) ? ['a frame'] : []),
    ...(looksBusy ? ['a spinner to go or content to appear'] : []),
    ...(quietFor < QUIET_MS ? ['the page to stop changing'] : []),
  ];
}

// A request that is still open on a page that looks done may be a long poll or a widget. It is recorded as open.
function patienceFor({ request, url, again }: Exchange, busy: boolean, timeout: number): number {
  const type = request.resourceType();
  const short = Math.min(PATIENCE_MS, timeout / 2);
  if (['fetch', 'xhr'].includes(type)) return busy ? Infinity : again ? short : timeout / 2;
  if (!['document', 'script', 'stylesheet'].includes(type)) return short;
  const frame = request.frame();
  const isThePage = type === 'document' && frame?.parentFrame() === null;
  const pageUrl = frame?.page().url() ?? '';
  const isOwn = URL.canParse(pageUrl) && new URL(pageUrl).hostname === url.hostname;
  return isThePage || isOwn || busy ? Infinity : timeout / 2;
}

async function activityOf(frame: Frame, least: number, most: number): Promise<Activity> {
  // A lazy frame has no document until it is scrolled to; one that is loading is waited for as a request.
  if (frame.parentFrame() && frame.url() === '') return NO_ACTIVITY;
  try {
    return (await callPage(frame, 'activity', least, most)) ?? NO_ACTIVITY;
  } catch {
    return frame.isDetached() ? NO_ACTIVITY : { ...NO_ACTIVITY, parsing: true };
  }
}

/** The page may have left, or may hang in the timer that this fires. */
function skipWait(page: Page, timers: 'short' | 'any', most: number): Promise<number> {
  const skipping = callPage(page.mainFrame(), 'skipWait', timers, most);
  return within(
    PATIENCE_MS,
    skipping.catch(() => 0),
    0,
  );
}
