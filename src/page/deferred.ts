// What the page has put off until its next turn, frame or idle moment.
import { realNow } from './clock';

/** A smooth scroll changes nothing in the document, and goes on for as long as it reports within this time. */
const SCROLL_GAP_MS = 40;

const KINDS = [
  ['requestAnimationFrame', 'cancelAnimationFrame'],
  ['requestIdleCallback', 'cancelIdleCallback'],
] as const;

const waiting = new Set<string>();
let scrolledAt = -Infinity;
let isStopped = false;

export const hasDeferredWork = (): boolean => waiting.size > 0 || realNow() - scrolledAt < SCROLL_GAP_MS;

/** From here on, nothing that the app has put off is run. */
export function stopDeferredWork(): void {
  isStopped = true;
}

/** Schedules the callback through `schedule`, and counts it until it has run or `forgetDeferred` is told of it. */
export function defer<T>(kind: string, schedule: (run: (given: T) => void) => number, callback: (given: T) => void): number {
  const id = schedule((given) => {
    forgetDeferred(kind, id);
    if (!isStopped) callback(given);
  });
  waiting.add(kind + id);
  return id;
}

export const forgetDeferred = (kind: string, id: unknown): void => void waiting.delete(kind + String(id));

export function watchDeferredWork(): void {
  for (const [request, cancel] of KINDS) {
    const [schedule, unschedule] = [request, cancel].map((name) => Reflect.get(window, name) as (...args: unknown[]) => number);
    if (!schedule || !unschedule) continue;
    Object.assign(window, {
      [request]: (callback: (given: unknown) => void, options?: unknown) =>
        defer(request, (run) => schedule(run, options), callback),
      [cancel]: (id: number) => (forgetDeferred(request, id), unschedule(id)),
    });
  }
  window.addEventListener('scroll', () => (scrolledAt = realNow()), true);
}
