import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { ifKilled } from '../base/processes';
import { awaitBoth, forBoth } from '../base/sides';
import { Switchboard } from '../browser/access/switchboard';
import { launchBrowser } from '../browser/launch';
import { Sessions } from '../browser/sessions';
import { mainLogin, NOBODY } from '../config/logins';
import { takeSnapshot, type Snapshot } from '../results/versions';
import type { ParityConfig } from '../schema/config';
import type { Both } from '../schema/finding';
import { startServers } from './servers';

/** What every process of one run shares. */
export interface RunContext {
  id: string;
  snapshot: Snapshot;
  bound: Both<boolean>;
  /** The folder with its sessions. Absent when each worker has to log in for itself. */
  vault?: string;
}

export interface OpenRun extends RunContext {
  sessions: Sessions;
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
    // Sessions and raw logs hold credentials, so they stay out of the output folder, which CI uploads.
    const vault = mkdtempSync(path.join(tmpdir(), 'parity-'));
    const forget = (): void => rmSync(vault, { recursive: true, force: true });
    process.once('exit', forget);
    undo.push(
      forget,
      ifKilled('rm', '-rf', vault),
      () => process.off('exit', forget),
      () => delete process.env.PARITY_RUN,
    );
    const browser = await launchBrowser(config.browser.executablePath);
    undo.push(() => browser.close());
    const servers = await startServers(config, vault, say);
    undo.push(servers.stop);
    const sessions = new Sessions(config, async () => browser, vault);
    if (mainLogin(config) !== NOBODY) say(`Logging in as ${mainLogin(config)}`);
    await awaitBoth((side) => sessions.app(side));
    await new Switchboard(config, sessions).recover(say);

    const bound = forBoth((side) => servers.started[side] && config[side].source !== undefined);
    const context = { id: newRunId(), snapshot, vault, bound };
    process.env.PARITY_RUN = path.join(vault, 'run.json');
    writeFileSync(process.env.PARITY_RUN, JSON.stringify(context));
    return { ...context, sessions, browser, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export const currentVault = (): string | undefined => process.env.PARITY_RUN && path.dirname(process.env.PARITY_RUN);

/** The run that this process is part of. Without our global setup, the servers are someone else's and so unbound. */
export function currentRun(config: ParityConfig): RunContext {
  const file = process.env.PARITY_RUN;
  if (file !== undefined) return JSON.parse(readFileSync(file, 'utf8')) as RunContext;
  return { id: process.env.PARITY_RUN_ID ?? newRunId(), snapshot: takeSnapshot(config), bound: forBoth(() => false) };
}
