import { QUIET_MS } from '../model/timing';
import { pageNow, realNow } from './clock';
import { defer, forgetDeferred } from './deferred';
import { lastInputAt } from './hooks';

/** A longer timer is a toast's lifetime or a poll, not a page that is still loading. */
const LONGEST_WAITED_MS = 2000;
const LONGEST_NOTICE_MS = 15_000;
/** Rounds after which a timer is a loop: with the same delay each time, and with any delay. */
const STEADY_ROUNDS = 2;
const UNEVEN_ROUNDS = 6;
/** Deep enough to see past the wrappers that frameworks put around every timer. */
const FRAMES_OF_A_SITE = 16;
/** A timer that is set this soon after a click or a key answers it, as a debounce does, however often that happens. */
const ANSWER_MS = 100;
/** A poll comes round sooner than this, and a sign-out for idleness later. */
const LONGEST_POLL_MS = 120_000;
const SECOND_MS = 1000;

interface Timer {
  wait: number;
  /** By the page's clock. */
  dueAt: number;
  /** The browser's own timer behind it. */
  handle: number;
  /** Settling waits for a `short` one. A `long` one may take a toast away. Nobody waits for a `loop`. */
  kind: 'short' | 'long' | 'loop';
  fire(): void;
}

export const nativeSetTimeout = window.setTimeout.bind(window);
const nativeClearTimeout = window.clearTimeout.bind(window);

let inTimer = false;
let tickAt = -Infinity;
let isStopped = false;
const timers = new Map<number, Timer>();
const rounds = new Map<string, number>();

const hasTimer = (fits: (timer: Timer) => boolean): boolean => [...timers.values()].some(fits);

/** Whether the page has set a short timer that is not part of a loop. */
export const hasPendingTimer = (): boolean => hasTimer(({ kind }) => kind === 'short');

/** Whether the page means to do something in a few seconds, such as taking a toast away. */
export const hasLongTimer = (): boolean => hasTimer(({ kind }) => kind === 'long');

/** A loop this quick may be waiting for something to become true. */
export const hasQuickLoop = (): boolean => hasTimer(({ kind, wait }) => kind === 'loop' && wait <= QUIET_MS);

/** When a timer last fired that could drive a clock. */
export const lastTickAt = (): number => tickAt;

/** From here on, no timer of the app's fires. */
export function stopTimers(): void {
  isStopped = true;
}

/** The milliseconds until each short timer is due, or until each timer of any kind is. */
export const timersDueIn = (which: 'short' | 'any'): number[] =>
  [...timers.values()].flatMap(({ kind, dueAt }) => (which === 'any' || kind === which ? dueAt - pageNow() : []));

function arm(timer: Timer): void {
  nativeClearTimeout(timer.handle);
  timer.handle = nativeSetTimeout(timer.fire, timer.dueAt - pageNow());
}

/** Call it when the clock has been put forward. Those that are due then fire in their order. */
export function rearmTimers(): void {
  [...timers.values()].sort((a, b) => a.dueAt - b.dueAt).forEach(arm);
}

function setTimer(run: () => void, wait: number, repeats: boolean): number {
  const { isLoop, countRound } = roundAt(callSite(), wait);
  const answersInput = !inTimer && realNow() - lastInputAt() < ANSWER_MS;
  const isWatched = wait <= (repeats ? LONGEST_WAITED_MS : LONGEST_NOTICE_MS) && (!isLoop || answersInput);
  const fire = (): void => {
    if (isStopped) return;
    if (repeats) {
      const next = timer.dueAt + wait;
      arm(Object.assign(timer, { kind: 'loop', dueAt: next > pageNow() ? Math.min(next, pageNow() + wait) : pageNow() + wait }));
    } else clearTimeout(id);
    countRound();
    if (wait === SECOND_MS || (repeats && wait < SECOND_MS)) tickAt = realNow();
    inTimer = true;
    try {
      run();
    } finally {
      inTimer = false;
    }
  };
  const id = nativeSetTimeout(fire, wait);
  const kind = !isWatched ? 'loop' : wait > LONGEST_WAITED_MS ? 'long' : 'short';
  const timer: Timer = { wait, dueAt: pageNow() + wait, handle: id, kind, fire };
  timers.set(id, timer);
  return id;
}

export function watchTimers(): void {
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const native = window[name].bind(window);
    const watched = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
      const wait = Number(delay);
      if (typeof handler !== 'function' || wait > LONGEST_POLL_MS) return native(handler, delay, ...args);
      const run = (): void => handler.apply(window, args);
      if (wait > 0 || name === 'setInterval') return setTimer(run, wait > 0 ? wait : 1, name === 'setInterval');
      return defer('timer', (deferred) => native(deferred), run);
    };
    Object.assign(window, { [name]: watched });
  }
  const clear = (id?: number): void => {
    nativeClearTimeout(timers.get(Number(id))?.handle ?? id);
    timers.delete(Number(id));
    forgetDeferred('timer', id);
  };
  Object.assign(window, { clearTimeout: clear, clearInterval: clear });
}

/** Runs the pending timers of up to this length now, so that they need not be waited for. False when there are none. */
export function fireTimers(longest = LONGEST_POLL_MS): boolean {
  const due = [...timers].filter(([, { wait }]) => wait <= longest);
  for (const [id] of due) nativeSetTimeout(() => timers.get(id)?.fire());
  return due.length > 0;
}

// Timers that run side by side are one round: only one that is set after another has fired can be a loop.
function roundAt(site: string, wait: number): { isLoop: boolean; countRound: () => void } {
  const steadySite = `${wait} ${site}`;
  const [steady, uneven] = [rounds.get(steadySite) ?? 0, rounds.get(site) ?? 0];
  return {
    isLoop: steady >= STEADY_ROUNDS || uneven >= UNEVEN_ROUNDS,
    countRound(): void {
      rounds.set(steadySite, Math.max(steady + 1, rounds.get(steadySite) ?? 0));
      rounds.set(site, Math.max(uneven + 1, rounds.get(site) ?? 0));
    },
  };
}

// A loop sets its timer from the same frames each time round. One that awaits itself repeats them.
function callSite(): string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = FRAMES_OF_A_SITE;
  const frames = String(new Error().stack).split('\n');
  Error.stackTraceLimit = stackTraceLimit;
  return [...new Set(frames)].join();
}
