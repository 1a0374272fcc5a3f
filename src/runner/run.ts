import { mainLogin, NOBODY } from '../config/logins';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { backEndOf } from '../environment/reset/back-end';
import { WriteWorkers } from '../environment/reset/write-workers';
import { rightsSwitcherOf } from '../environment/rights/switcher';
import { startServers } from '../environment/servers';
import { makeVault, type Vault } from '../environment/vault';
import type { ParityConfig } from '../model/config';
import { SIDES, type Side } from '../model/finding';
import { awaitBoth } from '../model/sides';
import { claimRun } from '../store/prune';
import { readResultFile, resultFiles, writeResult } from '../store/results';
import type { Snapshot } from '../store/snapshot';
import { noteFiles } from '../store/staleness';
import { beforeInterruption } from '../system/interruption';
import { bindingOf } from './binding';
import type { Binding } from './binding/served';
import { writeTimesOf } from './frozen-source';
import { Recordings, type RecordingOptions } from './recordings';
import { newRunId, type RunStamp } from './run-stamp';

/** What the checks of a run are carried out with. */
export interface Run extends RunStamp {
  sessions: Sessions;
  recordings: Recordings;
}

export interface OpenRun extends Run {
  workers?: WriteWorkers;
  close(): Promise<void>;
}

interface Options extends RecordingOptions {
  /** Made before the run, for processes that have to inherit it. */
  vault?: Vault;
}

/** Starts the servers, logs in to both apps, and finds out which source each one runs. */
export async function openRun(
  config: ParityConfig,
  snapshot: Snapshot,
  say: (line: string) => void,
  options: Options = {},
): Promise<OpenRun> {
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    const failures: unknown[] = [];
    for (const step of undo.splice(0).reverse()) await (async () => step())().catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  };
  try {
    const id = newRunId();
    const { folder: vault, remove } = options.vault ?? makeVault();
    if (!options.vault) undo.push(remove);
    undo.push(claimRun(config.outDir, id));
    noteFiles(config.outDir, id, snapshot);
    const browser = await launchBrowser(config.browser.executablePath);
    undo.push(() => browser.close());
    const servers = await startServers(config, vault, say);
    undo.push(servers.stop);

    const sessions = new Sessions(config, async () => browser, vault);
    await backEndOf(config, sessions)?.start(say);
    const workers = config.writeWorkers > 0 ? new WriteWorkers(config, browser, vault, say) : undefined;
    if (workers) undo.push(() => workers.stop());
    if (mainLogin(config) !== NOBODY) say(`Logging in as ${mainLogin(config)}`);
    const apps = await awaitBoth((side) => sessions.app(side));
    await rightsSwitcherOf(config, sessions).recover(say);
    // A build may write into the source folder, so this comes after the start. What it changed there makes the results stale.
    const writeTimes = writeTimesOf(config, snapshot);
    const bind = (side: Side): Promise<Binding> => bindingOf(config, side, snapshot, servers.started[side], apps[side].session);
    const bindings = await awaitBoth(bind);
    for (const side of SIDES.filter((each) => config[each].source !== undefined && !bindings[each].bound))
      say(`The ${side} is unbound, so this run cannot be ready. ${bindings[side].binding}`);
    // Someone else's server may be given another build while the run goes on.
    for (const side of SIDES.filter((each) => bindings[each].bound && !servers.started[each]))
      undo.push(async () => unbindIf(await bind(side), config.outDir, id, side));

    const stamp = { id, snapshot, bindings, writeTimes };
    const recordings = new Recordings(config, stamp, sessions, { ...options, workers });
    const stop = (): Promise<void> => recordings.stop();
    undo.push(beforeInterruption(stop), stop);
    return { ...stamp, sessions, recordings, workers, close };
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
