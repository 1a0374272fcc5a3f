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

let inTimer = false;
let tickAt = -Infinity;
const timers = new Map<number, { wait: number; fire: () => void }>();
const pending = new Set<number>();
const pendingLong = new Set<number>();
const rounds = new Map<string, number>();

export const nativeSetTimeout = window.setTimeout.bind(window);

/** Whether the page has set a short timer that is not part of a loop. */
export const hasPendingTimer = (): boolean => pending.size > 0;

/** Whether the page means to do something in a few seconds, such as taking a toast away. */
export const hasLongTimer = (): boolean => pendingLong.size > 0;

/** When a timer last fired that could drive a clock. */
export const lastTickAt = (): number => tickAt;

export function watchTimers(): void {
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const native = window[name].bind(window);
    const watched = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
      const wait = Number(delay);
      const longest = name === 'setTimeout' ? LONGEST_NOTICE_MS : LONGEST_WAITED_MS;
      if (typeof handler !== 'function' || !(wait > 0 && wait <= LONGEST_POLL_MS)) return native(handler, delay, ...args);
      const { isLoop, countRound } = roundAt(callSite(), wait);
      const fire = (): void => {
        if (name === 'setTimeout') clearTimeout(id);
        forget(id);
        countRound();
        if (wait === SECOND_MS || (name === 'setInterval' && wait < SECOND_MS)) tickAt = performance.now();
        inTimer = true;
        try {
          handler.apply(window, args);
        } finally {
          inTimer = false;
        }
      };
      const id = native(fire, delay);
      timers.set(id, { wait, fire });
      if (wait > longest) return id;
      const answersInput = !inTimer && performance.now() - lastInputAt() < ANSWER_MS;
      if (!isLoop || answersInput) (wait > LONGEST_WAITED_MS ? pendingLong : pending).add(id);
      return id;
    };
    Object.assign(window, { [name]: watched });
  }
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    const native = window[name].bind(window);
    const watched = (id?: number): void => {
      forget(Number(id));
      timers.delete(Number(id));
      native(id);
    };
    Object.assign(window, { [name]: watched });
  }
}

/** Runs the pending timers of up to this length now, so that they need not be waited for. False when there are none. */
export function fireTimers(longest = LONGEST_POLL_MS): boolean {
  const due = [...timers].filter(([, { wait }]) => wait <= longest);
  for (const [id] of due) nativeSetTimeout(() => timers.get(id)?.fire());
  return due.length > 0;
}

function forget(id: number): void {
  pending.delete(id);
  pendingLong.delete(id);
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
