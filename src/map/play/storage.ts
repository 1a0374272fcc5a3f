import type { Page } from '@playwright/test';

export type Stored = Record<string, string>;

export const storageOf = (page: Page): Promise<Stored> => page.evaluate((): Stored => ({ ...localStorage })).catch(() => ({}));

export const changedKeys = (before: Stored, after: Stored): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
