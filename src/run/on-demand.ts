// Playwright's global setup cannot tell whether any of our tests is to run. So it only waits, and the first of them asks for the run.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { replaceFile } from '../base/files';
import { scrub } from '../base/secrets';
import { makeVault, newRunId, readRun, runFile, type OpenRun, type RunContext, type Vault } from './context';

const POLL_MS = 50;
const wishFile = (vault: string): string => path.join(vault, 'wanted');
const failureFile = (vault: string): string => path.join(vault, 'failure');

/** Opens the run when a worker asks for it. Returns what ends it. */
export function offerRun(open: (vault: Vault) => Promise<OpenRun>): () => Promise<void> {
  const vault = makeVault();
  let opening: Promise<OpenRun | undefined> | undefined;
  const timer = setInterval(() => {
    if (!existsSync(wishFile(vault.folder))) return;
    clearInterval(timer);
    opening = open(vault).catch((error: unknown) => void replaceFile(failureFile(vault.folder), scrub((error as Error).message)));
  }, POLL_MS);
  return async () => {
    clearInterval(timer);
    try {
      await (await opening)?.close();
    } finally {
      vault.remove();
    }
  };
}

/** The run, or why it could not be opened. */
export async function askForRun(vault: string): Promise<RunContext | { failure: string }> {
  if (!existsSync(runFile(vault))) replaceFile(wishFile(vault), '');
  for (; existsSync(vault); await pause(POLL_MS)) {
    if (existsSync(runFile(vault))) return readRun(vault);
    if (existsSync(failureFile(vault))) return { failure: readFileSync(failureFile(vault), 'utf8') };
  }
  return { failure: 'The run has ended.' };
}

/** Playwright's UI mode runs tests again under one global setup. They must then look again, and not read the first recordings. */
export function renewRun(vault: string): void {
  if (existsSync(runFile(vault))) replaceFile(runFile(vault), JSON.stringify({ ...readRun(vault), id: newRunId() }));
}
