import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { awaitBoth, forBoth } from '../base/sides';
import { launchBrowser } from '../browser/launch';
import { logIn } from '../browser/login';
import type { Session } from '../browser/session';
import { takeSnapshot, type Snapshot } from '../results/versions';
import type { ParityConfig } from '../schema/config';
import type { Both } from '../schema/finding';
import { startServers } from './servers';

/** What every process of one run shares. */
export interface RunContext {
  id: string;
  snapshot: Snapshot;
  bound: Both<boolean>;
  /** Absent when each worker has to log in for itself. */
  sessions?: Both<Session>;
}

export interface OpenRun extends RunContext {
  sessions: Both<Session>;
  browser: Browser;
  close(): Promise<void>;
}

export const newRunId = (): string => `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${randomBytes(3).toString('hex')}`;

/** Starts the servers and logs in to both apps. Processes started before `close` find the run through the environment. */
export async function openRun(config: ParityConfig, say: (line: string) => void): Promise<OpenRun> {
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const snapshot = takeSnapshot(config);
    const browser = await launchBrowser(config.browser.executablePath);
    undo.push(() => browser.close());
    const servers = await startServers(config, say);
    undo.push(servers.stop);
    if (config.login?.username !== undefined) say(`Logging in as ${config.login.username}`);
    const sessions = await awaitBoth((side) => logIn(browser, config, side));
    const context = {
      id: newRunId(),
      snapshot,
      sessions,
      bound: forBoth((side) => servers.started[side] && config[side].source !== undefined),
    };

    // Sessions are credentials, so they stay out of the output folder, which CI uploads.
    const folder = mkdtempSync(path.join(tmpdir(), 'parity-'));
    const forget = (): void => rmSync(folder, { recursive: true, force: true });
    process.once('exit', forget);
    undo.push(
      forget,
      () => process.off('exit', forget),
      () => delete process.env.PARITY_RUN,
    );
    process.env.PARITY_RUN = path.join(folder, 'run.json');
    writeFileSync(process.env.PARITY_RUN, JSON.stringify(context), { mode: 0o600 });
    return { ...context, browser, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The run that this process is part of. Without our global setup, the servers are someone else's and so unbound. */
export function currentRun(config: ParityConfig): RunContext {
  const file = process.env.PARITY_RUN;
  if (file !== undefined) return JSON.parse(readFileSync(file, 'utf8')) as RunContext;
  return { id: process.env.PARITY_RUN_ID ?? newRunId(), snapshot: takeSnapshot(config), bound: forBoth(() => false) };
}
