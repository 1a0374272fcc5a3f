import type { Both, Side } from './finding';

export const forBoth = <T>(make: (side: Side) => T): Both<T> => ({ reference: make('reference'), candidate: make('candidate') });

/** Runs both sides at once, and lets both end before it throws, so that nothing is left running. */
export async function awaitBoth<T>(make: (side: Side) => Promise<T>): Promise<Both<T>> {
  const started = forBoth(make);
  await Promise.allSettled(Object.values(started));
  return { reference: await started.reference, candidate: await started.candidate };
}
