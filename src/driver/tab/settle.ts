import type { Frame, Page } from '@playwright/test';
import { within } from '../../system/deadline';
import { QUIET_MS } from '../../model/timing';
import { listOf } from '../../text/words';
import type { Activity } from '../../page/activity';
import type { Exchange, Traffic } from '../../network/traffic';

export type Settled = { settled: true } | { settled: false; reason: string };

const CALM_LOOKS = 2;
/** How long a spinner, a restless page or a request for something inessential is waited for when all else is done. */
const PATIENCE_MS = 4000;
/** Time for which the page did not answer is not time that it had to finish in. */
const LONGEST_LOOK_MS = 250;
const IDLE: Activity = { quietFor: Infinity, parsing: false, awaiting: [], looksBusy: false, unanswered: 0 };

/** Waits until the DOM is quiet, finite requests are done, fonts are loaded and animations have ended. */
export async function settle(page: Page, traffic: Traffic, timeout: number): Promise<Settled> {
  const startedAt = Date.now();
  const patience = Math.min(PATIENCE_MS, timeout / 2);
  let waits: string[] = [];
  let restlessFor = 0;
  let askedBefore = 0;
  let wasBusy = false;
  for (let calmLooks = 0; calmLooks < CALM_LOOKS;) {
    const lookedAt = Date.now();
    const left = startedAt + timeout - lookedAt;
    if (left <= 0 || page.isClosed()) {
      return { settled: false, reason: `it was still waiting for ${listOf(waits) || 'the page'} after ${timeout / 1000} s` };
    }
    // What is still under way has to be followed by a quiet spell, so nothing is lost by looking that long.
    const quietFor = wasBusy || traffic.unfinished().length > 0 ? 0 : Math.min(traffic.idleFor, lookedAt - startedAt);
    const least = Math.max(0, QUIET_MS - quietFor);
    const looks = page.frames().map((frame) => activityOf(frame, least, calmLooks > 0 ? least : LONGEST_LOOK_MS));
    const frames = await within(left, Promise.all(looks), undefined);
    if (!frames) continue;

    const loads = loadsOf(frames, traffic, timeout);
    const asked = traffic.exchanges.filter(({ again }) => !again).length;
    if (asked > askedBefore) restlessFor = 0;
    if (loads.length === 0) restlessFor += Math.min(Date.now() - lookedAt, LONGEST_LOOK_MS);
    askedBefore = asked;
    wasBusy = frames.some((frame) => frame.looksBusy);
    // What still stirs this long after the last new request will stir for ever.
    const stirs = restlessFor < patience ? stirsOf(frames, traffic, Date.now() - startedAt) : [];
    waits = [...loads, ...stirs];
    calmLooks = waits.length === 0 ? calmLooks + 1 : 0;
  }
  return { settled: true };
}

/** What the page cannot be judged without. */
function loadsOf(frames: Activity[], traffic: Traffic, timeout: number): string[] {
  const busy = frames.some((frame) => frame.looksBusy);
  const requests = traffic
    .unfinished()
    .filter((exchange) => Date.now() - exchange.startedAt < patienceFor(exchange, busy, timeout));
  return [
    ...requests.map(({ request, url }) => `${request.method()} ${url.pathname}`),
    ...(frames[0]?.parsing ? ['the document'] : []),
    ...(requests.length === 0 && traffic.idleFor < QUIET_MS ? ['the requests to stop'] : []),
  ];
}

/** What usually ends soon, and on some pages never does. */
function stirsOf(frames: Activity[], traffic: Traffic, elapsed: number): string[] {
  // On a busy machine, we hear of a request long after the page has made it.
  const heardOf = traffic.exchanges.filter(
    ({ request, endedAt }) => endedAt === undefined && ['fetch', 'xhr'].includes(request.resourceType()),
  );
  const isUnheardOf = frames.reduce((sum, frame) => sum + frame.unanswered, 0) > heardOf.length;
  const quietFor = Math.min(elapsed, ...frames.map((frame) => frame.quietFor));
  return [
    ...new Set(frames.flatMap((frame) => frame.awaiting)),
    ...(isUnheardOf ? ['a request'] : []),
    ...(frames.some((frame) => frame.parsing) ? ['a frame'] : []),
    ...(frames.some((frame) => frame.looksBusy) ? ['a spinner to go or content to appear'] : []),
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
  const isThePage = type === 'document' && frame.parentFrame() === null;
  const pageUrl = frame.page().url();
  const isOwn = URL.canParse(pageUrl) && new URL(pageUrl).hostname === url.hostname;
  return isThePage || isOwn || busy ? Infinity : timeout / 2;
}

async function activityOf(frame: Frame, least: number, most: number): Promise<Activity> {
  // A lazy frame has no document until it is scrolled to; one that is loading is waited for as a request.
  if (frame.parentFrame() && frame.url() === '') return IDLE;
  try {
    return (await frame.evaluate((span) => window.__parity?.activity(span.least, span.most), { least, most })) ?? IDLE;
  } catch {
    return frame.isDetached() ? IDLE : { ...IDLE, parsing: true };
  }
}
