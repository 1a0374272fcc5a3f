import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { z } from 'zod';
import { firstLine, ParityError } from '../model/errors';
import { validate } from '../model/validate';
import { isSecretName } from '../secrets/redact';

export type StorageState = Awaited<ReturnType<BrowserContext['storageState']>>;

/** What a browser keeps of a login. It holds credentials, so it never goes into the output folder. */
export interface Session {
  /** The login's name. Absent when nobody is signed in. */
  login?: string;
  /** Why nobody could log in, when that was the app's silence and not a wrong setting. */
  timedOut?: string;
  storageState?: StorageState;
  sessionStorage?: { origin: string; items: Record<string, string> };
  /** The Authorization header that the app sent to its own API once it was signed in. */
  authorization?: string;
}

const storageStateSchema = z.looseObject({
  cookies: z.array(z.looseObject({ name: z.string(), value: z.string() })).default([]),
  origins: z
    .array(z.looseObject({ origin: z.string(), localStorage: z.array(z.object({ name: z.string(), value: z.string() })) }))
    .default([]),
});

export async function sessionOn(page: Page): Promise<Session> {
  return {
    storageState: await page.context().storageState({ indexedDB: true }),
    sessionStorage: page.url().startsWith('http')
      ? await page.evaluate(() => ({ origin: location.origin, items: { ...sessionStorage } }))
      : undefined,
  };
}

export function sessionFromFile(file: string): Session {
  const nextStep = `Save one with: npx playwright codegen --save-storage=${file} URL`;
  let stored: unknown;
  try {
    stored = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    // A JSON error quotes the file, which holds credentials.
    throw new ParityError(
      `The storage state ${file} cannot be read: ${error instanceof SyntaxError ? 'it is not JSON' : firstLine(error)}.`,
      nextStep,
    );
  }
  return { storageState: validate(storageStateSchema, stored, `The storage state ${file}`, nextStep) as StorageState };
}

/** The values in a session that would let someone else use it. */
export function secretsOf({ storageState, sessionStorage, authorization }: Session): string[] {
  const stored = [
    ...(storageState?.cookies ?? []),
    ...(storageState?.origins.flatMap((origin) => origin.localStorage) ?? []),
    ...Object.entries(sessionStorage?.items ?? {}).map(([name, value]) => ({ name, value })),
    ...(authorization === undefined ? [] : [{ name: 'authorization', value: authorization }]),
  ];
  return stored.flatMap(({ name, value }) => {
    // A UUID inside a stored object is the user's own id, which is also in the paths of their records.
    const tokens = (value.match(/(?=[\w.%+/=-]*\d)[\w.%+/=-]{20,}/g) ?? []).filter(
      (token) => !/^\w{8}(-\w{4}){3}-\w{12}$/.test(token),
    );
    return (isSecretName(name) || /sid|sess|auth/i.test(name)) && value.length >= 8
      ? [value, ...tokens]
      : tokens.filter((token) => token === value);
  });
}
