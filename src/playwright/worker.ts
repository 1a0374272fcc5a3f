import type { Browser } from '@playwright/test';
import { launchBrowser } from '../driver/tab/launch';
import { noteServing } from '../driver/tab/outage';
import { Sessions } from '../environment/logins/sessions';
import type { Plan } from '../plan/assemble';
import { checksOf, listingOf, type PlannedCheck } from '../plan/check-lists';
import { readPlan } from '../plan/plan-files';
import { readDecisions } from '../store/decisions-file';
import { Ledger } from '../store/ledger';
import { readSource } from '../store/source-cache';
import { sourceShares, type SourceShare } from '../store/source-checks';
import { currentVault, newRunId, unboundRun, type RunContext } from '../runner/run';
import { askForRun, readWanted } from '../runner/on-demand';
import { Recordings } from '../runner/recordings';
import { UnitRunner } from '../runner/unit-runner';
import type { ParityConfig } from '../model/config';
import { SIDES, type Side } from '../model/finding';
import type { Unit } from '../model/plan';

/** What the projects of `parityProjects` tell their tests. */
export interface Lane {
  side: Side;
  config: ParityConfig;
  /** The command line reads the verdicts from the store. No test fails, since Playwright starts a new worker after each that does. */
  quiet?: boolean;
}

export interface UnitWork {
  unit: Unit;
  runner: UnitRunner;
  listing: string;
  checks: Map<string, PlannedCheck>;
  wanted?: Set<string>;
}

/** What the tests of one worker share. */
export class Worker {
  readonly ledger: Ledger;
  /** The evidence files that earlier tests have attached. */
  readonly attached = new Set<string>();
  private readonly recordings: Recordings;
  private readonly asked: Set<string> | undefined;
  /** A worker that only judges stored page loads needs no browser. */
  private browser: Promise<Browser> | undefined;
  private work: UnitWork | undefined;
  /** What earlier units still have under way. */
  private stopping: Promise<unknown> | undefined;
  private shares: Map<string, SourceShare> | undefined;

  private constructor(
    private readonly config: ParityConfig,
    private readonly plan: Plan,
    readonly run: RunContext,
  ) {
    const launch = (): Promise<Browser> => (this.browser ??= launchBrowser(config.browser.executablePath));
    this.recordings = new Recordings(config, run, new Sessions(config, launch, run.vault));
    if (run.vault !== undefined) for (const side of SIDES) noteServing(config[side].url);
    this.ledger = new Ledger(readDecisions(config));
    this.asked = readWanted(run.vault);
  }

  static async start(config: ParityConfig): Promise<Worker | { failure: string }> {
    const vault = currentVault();
    const opened = vault === undefined ? undefined : await askForRun(vault);
    if (opened && 'failure' in opened) return opened;
    try {
      const plan = readPlan(config);
      const id = process.env.PARITY_RUN_ID ?? newRunId();
      return new Worker(config, plan, opened ?? unboundRun(config, (await readSource(config, plan.units)).snapshot, id));
    } catch (error) {
      return { failure: (error as Error).message };
    }
  }

  workOn(id: string): UnitWork | undefined {
    if (this.work?.unit.id === id) return this.work;
    const { plan, config, run, recordings, asked } = this;
    const unit = plan.units.find((each) => each.id === id);
    if (!unit) return undefined;
    const checks = checksOf(unit);
    const isAsked = (each: PlannedCheck): boolean =>
      [each.id, ...[each.title, `${each.title} [${each.subject}]`].map((title) => `${id}/${each.check}/${title}`)].some((name) =>
        asked?.has(name),
      );
    const wanted = asked && new Set(checks.filter(isAsked).map((check) => check.id));
    this.stopping = Promise.all([this.stopping, this.work?.runner.stop()]);
    const runner = new UnitRunner(unit, plan, config, run, recordings, wanted);
    return (this.work = {
      unit,
      runner,
      wanted,
      listing: listingOf(unit),
      checks: new Map(checks.map((check) => [check.id, check])),
    });
  }

  async shareOf(id: string): Promise<SourceShare> {
    this.shares ??= sourceShares((await readSource(this.config, this.plan.units)).source, this.plan, this.config);
    return this.shares.get(id) ?? { findings: [], gaps: [] };
  }

  async stop(): Promise<void> {
    await Promise.all([this.stopping, this.work?.runner.stop()]);
    await this.recordings.drain();
    await this.browser?.then(
      (launched) => launched.close(),
      () => undefined,
    );
  }
}
