import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { z } from 'zod';
import { readSpare, replaceFile } from '../system/files';
import { ifKilled, isAlive } from '../system/processes';
import { awaitBoth, forBoth } from '../model/sides';
import { Switchboard } from '../environment/rights/switcher';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { mainLogin, NOBODY } from '../config/logins';
import { claimRun } from '../store/prune';
import type { Snapshot } from '../store/snapshot';
import { noteFiles } from '../store/staleness';
import { readResultFile, resultFiles, writeResult } from '../store/results';
import type { ParityConfig } from '../model/config';
import { SIDES, type Both, type Side } from '../model/finding';
import { bindingOf, type Binding } from './binding';
import { writeTimesOf, type WriteTimes } from './frozen-source';
import { reserveHaltNote } from './halt-note';
import { startServers } from '../environment/servers';

/** What every process of one run shares. */
export interface RunContext {
  id: string;
  snapshot: Snapshot;
  bindings: Both<Binding>;
  writeTimes: WriteTimes;
  /** The folder with its sessions, and the process that holds its servers. Absent when each worker is on its own. */
  vault?: string;
  owner?: number;
}

export interface OpenRun extends RunContext {
  sessions: Sessions;
  browser: Browser;
  close(): Promise<void>;
}

export interface Vault {
  folder: string;
  remove(): void;
}

export const newRunId = (): string => `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${randomBytes(3).toString('hex')}`;

export const currentVault = (): string | undefined => process.env.PARITY_VAULT;
export const runFile = (vault: string): string => path.join(vault, 'run.json');
export const readRun = (vault: string): RunContext => JSON.parse(readFileSync(runFile(vault), 'utf8')) as RunContext;

const ownerFile = (vault: string): string => path.join(vault, 'owner.json');

/** Whether the process that made a vault is still there, and has not removed it. */
export function isOwned(vault: string): boolean {
  const owner = readSpare(z.number(), ownerFile(vault));
  return owner !== undefined && isAlive(owner);
}

/** Sessions and raw logs hold credentials, so they stay out of the output folder, which CI uploads. Child processes inherit it. */
export function makeVault(): Vault {
  const folder = (process.env.PARITY_VAULT = mkdtempSync(path.join(tmpdir(), 'parity-')));
  replaceFile(ownerFile(folder), String(process.pid));
  reserveHaltNote(folder);
  const callOff = ifKilled('remove', folder);
  const remove = (): void => {
    rmSync(folder, { recursive: true, force: true });
    callOff();
    process.off('exit', remove);
    delete process.env.PARITY_VAULT;
  };
  process.once('exit', remove);
  return { folder, remove };
}

/** Once it is, its servers are going, and what a check sees is no fault of the apps. */
export const isOver = ({ vault, owner }: RunContext): boolean =>
  vault !== undefined && (!existsSync(runFile(vault)) || (owner !== undefined && !isAlive(owner)));

/** Starts the servers, logs in to both apps, and finds out which source each one runs. */
export async function openRun(
  config: ParityConfig,
  snapshot: Snapshot,
  say: (line: string) => void,
  given?: Vault,
): Promise<OpenRun> {
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    const [failed] = await undo.splice(0).reduceRight<Promise<unknown[]>>(async (earlier, step) => {
      const errors = await earlier;
      return (async () => step())().then(
        () => errors,
        (error: unknown) => [...errors, error],
      );
    }, Promise.resolve([]));
    if (failed) throw failed;
  };
  try {
    const id = newRunId();
    const { folder: vault, remove } = given ?? makeVault();
    if (!given) undo.push(remove);
    undo.push(claimRun(config.outDir, id));
    noteFiles(config.outDir, id, snapshot);
    const browser = await launchBrowser(config.browser.executablePath);
    undo.push(() => browser.close());
    const servers = await startServers(config, vault, say);
    undo.push(servers.stop, () => rmSync(runFile(vault), { force: true }));
    const sessions = new Sessions(config, async () => browser, vault);
    if (mainLogin(config) !== NOBODY) say(`Logging in as ${mainLogin(config)}`);
    const apps = await awaitBoth((side) => sessions.app(side));
    await new Switchboard(config, sessions).recover(say);

    // A build may write into the source folder, so this comes after the start. What it changed there makes the results stale.
    const writeTimes = writeTimesOf(config, snapshot);
    const bind = (side: Side): Promise<Binding> => bindingOf(config, side, snapshot, servers.started[side], apps[side].session);
    const bindings = await awaitBoth(bind);
    for (const side of SIDES.filter((each) => config[each].source !== undefined && !bindings[each].bound))
      say(`The ${side} is unbound, so this run cannot be ready. ${bindings[side].binding}`);
    // Someone else's server may be given another build while the run goes on.
    for (const side of SIDES.filter((each) => bindings[each].bound && !servers.started[each]))
      undo.push(async () => unbindIf(await bind(side), config.outDir, id, side));

    const context: RunContext = { id, snapshot, bindings, writeTimes, vault, owner: process.pid };
    replaceFile(runFile(vault), JSON.stringify(context));
    return { ...context, sessions, browser, close };
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
}

function unbindIf({ bound, binding }: Binding, outDir: string, run: string, side: Side): void {
  for (const name of bound ? [] : resultFiles(outDir)) {
    const stored = readResultFile(outDir, name);
    if (stored.state !== 'found' || stored.result.stamp.run !== run) continue;
    Object.assign(stored.result.stamp.versions[side], {
      bound,
      binding: `It was not the same build when the run ended. ${binding}`,
    });
    writeResult(outDir, stored.result);
  }
}

/** A run on someone else's servers, whose builds nobody has looked at. */
export function unboundRun(config: ParityConfig, snapshot: Snapshot, id: string): RunContext {
  const binding = 'The Playwright config lacks the global setup that withParity() adds.';
  return { id, snapshot, bindings: forBoth(() => ({ bound: false, binding })), writeTimes: writeTimesOf(config, snapshot) };
}
