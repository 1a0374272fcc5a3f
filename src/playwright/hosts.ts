// The two places where a run of `playwright test` can live: the global setup, and without one, each worker.
import type { Browser } from '@playwright/test';
import { gapLines } from '../config/logins';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { backEndOf } from '../environment/reset/back-end';
import type { Vault } from '../environment/vault';
import type { ParityConfig } from '../model/config';
import { readPlan } from '../plan/plan-files';
import { writeTimesOf } from '../runner/frozen-source';
import { Recordings } from '../runner/recordings';
import { openRun, type OpenRun } from '../runner/run';
import { newRunId, unboundRun } from '../runner/run-stamp';
import { scrub } from '../secrets/known';
import { prune } from '../store/prune';
import { readSource } from '../store/source-cache';
import { noteFiles } from '../store/staleness';
import { comingTests, type Ask, type Question, type Reply } from './channel';
import { Host } from './host';
import { refuseOutdatedSpecs } from './spec-files';

const say = (line: string): void => void process.stderr.write(`${scrub(line)}\n`);

/** UI mode runs tests many times under one global setup. Each round is a new run, on the same servers while their source stands. */
export class RoundsHost {
  private opened: OpenRun | undefined;
  private latest: { round: number; host: Promise<Host> } | undefined;

  constructor(
    private readonly config: ParityConfig,
    private readonly vault: Vault,
    private readonly traceFolder: string,
  ) {}

  async answer(question: Question): Promise<Reply> {
    const { round, wanted } = comingTests;
    if (this.latest?.round !== round) this.latest = { round, host: this.endRound().then(() => this.open(wanted)) };
    return (await this.latest.host).answer(question);
  }

  async close(): Promise<void> {
    await this.endRound();
    if (!this.opened) return;
    await this.opened.close();
    prune(this.config, new Set(readPlan(this.config).units.map(({ id }) => id)));
  }

  private async endRound(): Promise<void> {
    const host = await this.latest?.host.catch(() => undefined);
    await host?.stop();
  }

  private async open(wanted: Set<string> | undefined): Promise<Host> {
    const { config, vault, traceFolder, opened } = this;
    const plan = readPlan(config);
    refuseOutdatedSpecs(config, plan.units);
    const { snapshot } = await readSource(config, plan.units);
    if (
      opened &&
      JSON.stringify([snapshot, writeTimesOf(config, snapshot)]) === JSON.stringify([opened.snapshot, opened.writeTimes])
    ) {
      const stamp = { ...opened, id: newRunId() };
      await backEndOf(config, opened.sessions)?.start(say);
      noteFiles(config.outDir, stamp.id, snapshot);
      const run = {
        ...stamp,
        recordings: new Recordings(config, stamp, opened.sessions, { traceFolder, workers: opened.workers }),
      };
      return new Host(config, { run, plan, wanted, traceFolder });
    }
    this.opened = undefined;
    await opened?.close();
    gapLines(config).forEach(say);
    this.opened = await openRun(config, snapshot, say, { vault, traceFolder });
    return new Host(config, { run: this.opened, plan, wanted, traceFolder });
  }
}

/** A run of one worker's own, on servers that are up already. It needs no browser to judge stored recordings. */
export async function hostInWorker(config: ParityConfig, traceFolder: string): Promise<{ ask: Ask; close(): Promise<void> }> {
  let browser: Promise<Browser> | undefined;
  const sessions = new Sessions(config, () => (browser ??= launchBrowser(config.browser.executablePath)));
  const plan = readPlan(config);
  const stamp = unboundRun(config, (await readSource(config, plan.units)).snapshot, process.env.PARITY_RUN_ID ?? newRunId());
  const run = { ...stamp, sessions, recordings: new Recordings(config, stamp, sessions, { traceFolder }) };
  const host = new Host(config, { run, plan, traceFolder });
  return {
    ask: (question) => host.answer(question),
    async close() {
      await host.stop();
      await (await browser?.catch(() => undefined))?.close();
    },
  };
}
