import { firstLine } from '../base/errors';
import { awaitBoth, forBoth } from '../base/sides';
import { confirmed, hasError, needsRerun } from '../checks/confirm';
import { CHECKS, judge } from '../checks/judge';
import { unobserved, type Outcome } from '../checks/outcome';
import { Scene, type Pairs } from '../checks/scene';
import type { Plan, PlannedCheck } from '../plan/plan-files';
import { EvidenceReader } from '../results/evidence';
import { writeResult } from '../results/store';
import { fingerprintOf } from '../results/versions';
import type { ParityConfig } from '../schema/config';
import type { Both, Side } from '../schema/finding';
import type { Observation, ViewportName } from '../schema/observation';
import type { Unit } from '../schema/plan';
import type { Result } from '../schema/result';
import type { RunContext } from './context';
import { findingOf, type FilesAt } from './findings';
import type { Recordings, StoredRecording } from './recordings';

type Loads = Partial<Record<ViewportName, Both<StoredRecording>>>;
type Reading = 'first' | 'repeated' | 'closer' | 'closer again';

/** Runs the checks of one unit: probe, judge, rerun what failed, store. */
export class UnitRunner {
  /** Matching a screen's controls is the costly part of judging, and every check of the unit needs the same matches. */
  private readonly scenes = new Map<string, Scene>();

  constructor(
    readonly unit: Unit,
    private readonly plan: Plan,
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    private readonly recordings: Recordings,
  ) {}

  /** Never throws: one failed test of the reference project would keep all of the unit's checks from running. */
  async recordReference({ check }: PlannedCheck): Promise<void> {
    if (this.unit.reference.path === undefined) return;
    await Promise.allSettled((CHECKS[check]?.viewports ?? []).map((viewport) => this.load('reference', viewport, 0)));
  }

  async check(planned: PlannedCheck): Promise<Result> {
    const { outcome, loads } = await this.decide(planned).catch((error: unknown) => ({
      outcome: unobserved(`The check could not be carried out: ${firstLine(error)}`),
      loads: {} as Loads,
    }));
    const filesAt: FilesAt = (side, viewport) => loads[viewport]?.[side].files ?? [];
    const evidence = forBoth((side) => Object.values(loads).flatMap((pair) => pair[side].files));
    const reader = new EvidenceReader(this.config.outDir);
    const flaw =
      outcome.verdict !== 'pass'
        ? undefined
        : Object.values(loads)
            .map((pair) => reader.flawIn(forBoth((side) => pair[side].files)))
            .find(Boolean);
    const { id: run, snapshot, bound } = this.run;
    const result: Result = {
      schemaVersion: 1,
      id: planned.id,
      verdict: flaw === undefined ? outcome.verdict : 'unobserved',
      reason: flaw ?? ('reason' in outcome ? outcome.reason : undefined),
      findings: outcome.differences.map((difference) => findingOf(difference, this.unit, planned, filesAt)),
      evidence,
      stamp: {
        run,
        at: new Date().toISOString(),
        versions: forBoth((side) => ({ ...snapshot.versions[side], bound: bound[side] })),
        fingerprint: fingerprintOf(snapshot, this.unit),
      },
    };
    writeResult(this.config.outDir, result);
    return result;
  }

  private async decide({ check, subject }: PlannedCheck): Promise<{ outcome: Outcome; loads: Loads }> {
    const { reference, candidate, gap } = this.unit;
    if (reference.path === undefined || candidate.path === undefined)
      return { outcome: unobserved(gap ?? 'The plan has no path for this unit.'), loads: {} };
    const viewports = CHECKS[check]?.viewports ?? [];
    const loads = await this.loadBoth(viewports, 0);
    const first = judge(check, subject, this.scene('first', loads));
    if (!needsRerun(first)) return { outcome: first, loads };

    const again = await this.loadBoth(viewports, 1);
    const repeated = judge(check, subject, this.scene('repeated', again));
    const closer = judge(check, subject, this.scene('closer', again, loads.desktop?.reference.observation));
    if (hasError(first)) return { outcome: confirmed(first, repeated, closer), loads: again };
    if (!hasError(closer)) return { outcome: closer, loads: again };

    // Only the open menus showed this failure, so it has been seen just once.
    const last = await this.loadBoth(viewports, 2);
    const closerAgain = judge(check, subject, this.scene('closer again', last, loads.desktop?.reference.observation));
    return { outcome: confirmed(closer, closerAgain, closerAgain), loads: last };
  }

  private async loadBoth(viewports: ViewportName[], rerun: number): Promise<Loads> {
    const loads: Loads = {};
    for (const viewport of viewports) loads[viewport] = await awaitBoth((side) => this.load(side, viewport, rerun));
    return loads;
  }

  private load(side: Side, viewport: ViewportName, rerun: number): Promise<StoredRecording> {
    return this.recordings.get({ unit: this.unit.id, side, path: this.unit[side].path ?? '', viewport, rerun });
  }

  private scene(reading: Reading, loads: Loads, earlier?: Observation): Scene {
    const key = [reading, ...Object.keys(loads)].join();
    const shown = ({ observation }: StoredRecording): Observation =>
      reading.startsWith('closer') ? observation : { ...observation, revealed: [] };
    const pairs: Pairs = Object.fromEntries(
      Object.entries(loads).map(([viewport, pair]) => [viewport, forBoth((side) => shown(pair[side]))]),
    );
    const scene = this.scenes.get(key) ?? new Scene(this.unit, this.plan.units, this.config, pairs, earlier);
    this.scenes.set(key, scene);
    return scene;
  }
}
