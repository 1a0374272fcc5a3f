import { within } from './deadline';

/** Longer than a trial on a healthy app takes. What is still changed after that is in a journal. */
const LONGEST_WIND_DOWN_MS = 10_000;

const windDowns = new Set<() => Promise<unknown>>();

/** Has this done before a command ends on Ctrl-C. Returns what calls it off. */
export function beforeInterruption(windDown: () => Promise<unknown>): () => void {
  windDowns.add(windDown);
  return () => windDowns.delete(windDown);
}

export const windDown = (): Promise<unknown> =>
  within(LONGEST_WIND_DOWN_MS, Promise.allSettled([...windDowns].map((each) => each())), undefined);
