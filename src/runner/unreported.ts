import type { Browser } from '@playwright/test';

type Wrap = <T>(work: () => Promise<T>, options: { internal: true }) => Promise<T>;

/**
 * Does the work without a test step and a stack trace for each browser call, which take a third of a worker's time.
 * Playwright has no public way to ask for that, so where its own is gone, the work is only slower.
 */
export async function unreported<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const wrap = Reflect.get(browser, '_wrapApiCall') as Wrap | undefined;
  if (typeof wrap !== 'function') return work();
  // It would rewrite an error's message and stack.
  const [ended] = await (wrap.bind(browser) as Wrap)(() => Promise.allSettled([work()]), { internal: true });
  if (ended.status === 'rejected') throw ended.reason;
  return ended.value;
}
