// The page's clock, which can be put forward so that nobody has to wait for a timer.

/** Milliseconds as they really pass. */
export const realNow = performance.now.bind(performance);

let ahead = 0;

/** Milliseconds as the app sees them pass. */
export const pageNow = (): number => realNow() + ahead;

export function putClockForward(milliseconds: number): void {
  ahead += milliseconds;
}

/** Every clock that an app can read moves together, since a debounce checks that its time has really passed. */
export function installClock(): void {
  const NativeDate = Date;
  const dateNow = Date.now;
  Date.now = () => dateNow() + ahead;
  window.Date = Date.prototype.constructor = new Proxy(NativeDate, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
  });
  performance.now = pageNow;

  const requestFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => requestFrame((time) => callback(time + ahead));

  // Vue 2 drops an event that seems older than its listener.
  const stampOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')?.get;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get(this: Event): number {
      return stampOf?.call(this) + ahead;
    },
  });
}
