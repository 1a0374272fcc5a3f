import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { ownFile } from '../system/own-files';

let script: string | undefined;
let inWorker: string | undefined;

/** Puts the code of `in-page/` into every document, before the app's own. */
export async function instrument(context: BrowserContext, then = ''): Promise<void> {
  script ??= readFileSync(ownFile('dist/in-page.js'), 'utf8');
  await context.addInitScript({ content: `${script}\n${then}` });
}

/** The part of that code which workers need. */
export const workerScript = (): string => (inWorker ??= readFileSync(ownFile('dist/in-worker.js'), 'utf8'));
