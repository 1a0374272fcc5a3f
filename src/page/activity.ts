// What the page is still doing, as the page itself sees it.
import { LONG_TASK_MS, LONGEST_ANIMATION_MS, QUIET_MS } from '../model/timing';
import { looksBusy } from './busy';
import { putClockForward, realNow } from './clock';
import { hasDeferredWork } from './deferred';
import { mayHaveHiddenWork } from './hidden-work';
import { lastInputAt } from './hooks';
import { isRestyledForEver, lastChangeAt } from './mutations';
import { awaitsFirstMessages, hasOpenStream, isReadingAnswer, unansweredRequests } from './requests';
import { hasPendingTimer, hasQuickLoop, nativeSetTimeout, rearmTimers, timersDueIn } from './timers';

export interface Activity {
  /** Milliseconds since the DOM last changed, not counting parts that never stop. */
  quietFor: number;
  /** The document has not been parsed to its end. */
  parsing: boolean;
  /** What is under way and should end by itself. */
  awaiting: string[];
  /** The page shows a spinner or a loading message, or nothing at all. */
  looksBusy: boolean;
  /** How many of its own fetches and XHRs have had no answer. */
  unanswered: number;
  /** It has nothing left to run, and only a timer, an animation or a request can change that. */
  isIdle: boolean;
  /** The addresses of the scripts that have surely been run. */
  scripts: string[];
}

const LONGEST_REFRESH_S = 2;
const LATEST_FRAME_MS = 1000;
const LATEST_IDLE_MS = 50;

const nativeRequestFrame = window.requestAnimationFrame.bind(window);
/** Safari has none. */
const nativeRequestIdle = window.requestIdleCallback?.bind(window) as typeof requestIdleCallback | undefined;
let blockedAt = -Infinity;
let idleAt = -Infinity;

const pause = (milliseconds: number): Promise<unknown> => new Promise((resolve) => nativeSetTimeout(resolve, milliseconds));

// On a busy machine frames come late, and with them whatever the app put off until the next one.
export const nextFrame = (): Promise<unknown> => Promise.race([new Promise(nativeRequestFrame), pause(LATEST_FRAME_MS)]);

/** Waits for a frame, and then for the main thread to run out of work. True when it did, and the app did nothing meanwhile. */
async function isIdleForATurn(): Promise<boolean> {
  // A frame that is out of sight is not drawn.
  if (window !== window.top || !nativeRequestIdle) return pause(LATEST_IDLE_MS / 2).then(() => false);
  const from = realNow();
  const nextIdle = (): Promise<IdleDeadline> => new Promise((resolve) => nativeRequestIdle(resolve, { timeout: LATEST_IDLE_MS }));
  // What the app does before the frame is drawn by it, so only what it does from then on calls for another.
  const drawnAt = await new Promise<number>((resolve) => {
    nativeRequestFrame(() => resolve(realNow()));
    nativeSetTimeout(() => resolve(-Infinity), LATEST_FRAME_MS);
  });
  const { didTimeout } = await nextIdle();
  // A page that was too busy to answer was not quiet: it may be rendering off the screen.
  if (didTimeout && realNow() - from > LONG_TASK_MS) blockedAt = realNow();
  const isIdle = !didTimeout && lastChangeAt() < drawnAt && !hasDeferredWork();
  if (isIdle) idleAt = realNow();
  return isIdle;
}

/** Nothing has moved since the page was last seen to be idle, so there is no need to wait for a frame to know that. */
export const staysIdle = (): boolean => Math.max(lastChangeAt(), lastInputAt()) < idleAt && !hasDeferredWork();

/** The page has nothing under way that could act by itself, but for its timers. */
export const isSelfContained = (): boolean =>
  unansweredRequests() === 0 && ![isReadingAnswer, hasOpenStream, mayHaveHiddenWork].some((holds) => holds());

/** Watches until the page is idle or has been quiet for a spell, for `most` ms at most. It starts after `least` ms. */
export async function activity(least = 0, most = 0): Promise<Activity> {
  const parsing = (): boolean => document.readyState === 'loading';
  // In a frame that is sandboxed without scripts, no timer ever fires.
  if (matchMedia('(scripting: none)').matches)
    return { quietFor: Infinity, parsing: parsing(), awaiting: [], looksBusy: false, unanswered: 0, isIdle: false, scripts: [] };
  const askedAt = realNow();
  const quietSince = (): number => Math.max(lastChangeAt(), blockedAt);
  if (least > 0) await pause(least);
  let hasIdled: boolean;
  do hasIdled = await isIdleForATurn();
  while (!hasIdled && realNow() - askedAt < most && realNow() - Math.max(askedAt, quietSince()) < QUIET_MS);

  const awaitsBrowser = { 'a redirect': redirectsSoon(), fonts: document.fonts.status === 'loading' };
  const awaiting = Object.entries({
    'a timer': hasPendingTimer(),
    'an animation': document.getAnimations().some(endsSoon),
    'a stream': awaitsFirstMessages(),
    ...awaitsBrowser,
  }).flatMap(([what, underWay]) => (underWay ? [what] : []));
  const unanswered = unansweredRequests();
  const mayGoOn =
    document.readyState !== 'complete' || Object.values(awaitsBrowser).includes(true) || hasQuickLoop() || !isSelfContained();
  return {
    quietFor: realNow() - quietSince(),
    parsing: parsing(),
    awaiting,
    looksBusy: looksBusy(),
    unanswered,
    isIdle: hasIdled && !mayGoOn,
    scripts: [...document.scripts].flatMap(({ src, async }) => (src && !async ? src : [])),
  };
}

/**
 * Puts the clock of an idle page forward to the end of its next short timer or animation, or with `any`, to its next timer
 * of any length. Returns the milliseconds that this spared. It does nothing when that is more than `most` away.
 */
export function skipWait(timers: 'short' | 'any', most: number): number {
  const animations = document.getAnimations().filter(endsSoon);
  const next = Math.min(...timersDueIn(timers), ...animations.map(timeLeftOf));
  const wait = Math.ceil(next);
  if (wait <= 0 || wait > most) return 0;
  putClockForward(wait);
  for (const animation of animations) {
    if (timeLeftOf(animation) <= wait) animation.finish();
    else animation.currentTime = Number(animation.currentTime) + wait * animation.playbackRate;
  }
  rearmTimers();
  return wait;
}

function redirectsSoon(): boolean {
  const content = document.querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '';
  return /[;,]\s*\S/.test(content) && parseFloat(content) <= LONGEST_REFRESH_S;
}

function timeLeftOf({ effect, currentTime, playbackRate }: Animation): number {
  const end = playbackRate < 0 ? 0 : Number(effect?.getComputedTiming().endTime);
  return (end - Number(currentTime)) / playbackRate;
}

function endsSoon(animation: Animation): boolean {
  const end = animation.effect?.getComputedTiming().endTime;
  const isRunning = animation.playState === 'running' && animation.playbackRate !== 0;
  if (!isRunning || typeof end !== 'number' || end > LONGEST_ANIMATION_MS) return false;
  const target = animation.effect instanceof KeyframeEffect ? animation.effect.target : null;
  return !target || !isRestyledForEver(target);
}
