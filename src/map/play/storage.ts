import type { Page } from '@playwright/test';
import type { Tab } from '../../driver/tab/tab';

export type Stored = Record<string, string>;

export const storageOf = (page: Page): Promise<Stored> => page.evaluate((): Stored => ({ ...localStorage })).catch(() => ({}));

export const changedKeys = (before: Stored, after: Stored): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);

/** Leaves the page, and takes out of its storage whatever the login did not put there. */
export async function leaveNoTrace(tab: Tab): Promise<void> {
  const { storageState, sessionStorage: kept } = tab.app.session;
  const { origin } = tab.address;
  const local = storageState?.origins.find((each) => each.origin === origin)?.localStorage ?? [];
  await tab.leave();
  await tab.page.evaluate(
    (given) =>
      [localStorage, sessionStorage].forEach((storage, at) => {
        storage.clear();
        for (const [name, value] of Object.entries(given[at] ?? {})) storage.setItem(name, value);
      }),
    [Object.fromEntries(local.map(({ name, value }) => [name, value])), kept?.origin === origin ? kept.items : {}],
  );
}
