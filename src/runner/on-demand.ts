// Playwright's global setup cannot tell whether any of our tests is to run. So it only waits, and the first of them asks for the run.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { replaceFile } from '../system/files';
import { scrub } from '../secrets/known';
import { isOwned, makeVault, readRun, runFile, type RunContext, type Vault } from './run';

const POLL_MS = 50;
const wishFile = (vault: string): string => path.join(vault, 'wanted');
const failureFile = (vault: string): string => path.join(vault, 'failure');
const checksFile = (vault: string): string => path.join(vault, 'checks.json');

export interface Offered {
  /** Makes it a new run on the same servers. False when they no longer run the source as it is. */
  renew(): Promise<boolean>;
  close(): Promise<void>;
}

/** Opens the run when a worker asks for it. Returns what ends it. */
export function offerRun(open: (vault: Vault) => Promise<Offered>): () => Promise<void> {
  const vault = makeVault();
  const { folder } = vault;
  let run: Offered | undefined;
  let answering: Promise<void> | undefined;
  const answer = async (): Promise<void> => {
    if (await run?.renew()) return;
    const last = run;
    run = undefined;
    await last?.close();
    run = await open(vault);
  };
  const timer = setInterval(() => {
    if (answering || !existsSync(wishFile(folder)) || [runFile(folder), failureFile(folder)].some(existsSync)) return;
    answering = answer()
      .catch((error: unknown) => replaceFile(failureFile(folder), scrub((error as Error).message)))
      .finally(() => (answering = undefined));
  }, POLL_MS);
  return async () => {
    clearInterval(timer);
    try {
      await answering;
      await run?.close();
    } finally {
      vault.remove();
    }
  };
}

/** The run, or why it could not be opened. */
export async function askForRun(vault: string): Promise<RunContext | { failure: string }> {
  // Its owner may have been killed while this worker was starting.
  for (let hasAsked = false; isOwned(vault); await pause(POLL_MS)) {
    if (existsSync(runFile(vault))) return readRun(vault);
    if (existsSync(failureFile(vault))) return { failure: readFileSync(failureFile(vault), 'utf8') };
    if (!hasAsked) replaceFile(wishFile(vault), '');
    hasAsked = true;
  }
  return { failure: 'The run has ended.' };
}

/** Playwright's UI mode runs tests again under one global setup. They must then look again, and not read the first recordings. */
export function forgetRun(vault: string): void {
  for (const fileIn of [wishFile, runFile, failureFile]) rmSync(fileIn(vault), { force: true });
}

/** The checks that will be judged, by id or as `unit/check/title`. Playwright's filters do not reach the reference's projects. */
export const noteWanted = (vault: string, checks: string[] | null): void =>
  replaceFile(checksFile(vault), JSON.stringify(checks));

/** Undefined for all of them. */
export function readWanted(vault: string | undefined): Set<string> | undefined {
  const file = vault && checksFile(vault);
  const checks = file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as string[] | null) : null;
  return checks ? new Set(checks) : undefined;
}
