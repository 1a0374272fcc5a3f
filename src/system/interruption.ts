import { within } from './deadline';

/** Longer than a trial on a healthy app takes. What is still changed after that is in a journal. */
const LONGEST_WIND_DOWN_MS = 10_000;

const windDowns = new Map<() => Promise<unknown>, number>();

/** Has this done before a command ends on Ctrl-C, for at most `limit` milliseconds. Returns what calls it off. */
export function beforeInterruption(windDown: () => Promise<unknown>, limit = LONGEST_WIND_DOWN_MS): () => void {
  windDowns.set(windDown, limit);
  return () => windDowns.delete(windDown);
}

export const windDown = (): Promise<unknown> =>
  Promise.allSettled([...windDowns].map(([each, limit]) => within(limit, each(), undefined)));
