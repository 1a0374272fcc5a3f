import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { firstLine } from '../base/errors';
import { writeAtomic } from '../base/files';
import { forBoth } from '../base/sides';
import type { Exercise, Setting } from '../checks/check';
import { confirmed, hasError, needsRerun } from '../checks/confirm';
import { witnessExercises } from '../checks/gates/witness';
import { unobserved, type Outcome } from '../checks/outcome';
import { checksOf, type Plan, type PlannedCheck } from '../plan/plan-files';
import { EvidenceReader } from '../results/evidence';
import { writeResult } from '../results/store';
import { fingerprintOf } from '../results/versions';
import type { ParityConfig } from '../schema/config';
import type { Side } from '../schema/finding';
import type { Unit } from '../schema/plan';
import type { Result } from '../schema/result';
import type { SourceFinding } from '../schema/source-report';
import { Attempts, type Attempt } from './attempts';
import type { RunContext } from './context';
import { findingOf, type FilesAt } from './findings';
import { OwnWrites } from './own-writes';
import type { Recordings } from './recordings';

type Decision = { outcome: Outcome } & Pick<Attempt, 'recordings'>;

const notCarriedOut = (error: unknown): Decision => ({
  outcome: unobserved(`The check could not be carried out: ${firstLine(error)}`),
  recordings: {},
});

/** A trial spends about half of its time waiting for the page to settle, so the next one is started beside it. */
const PROBES_AHEAD = 1;

/** Runs the checks of one unit: probe, judge, rerun what failed, store. */
export class UnitRunner {
  private readonly setting: Omit<Setting, 'isRerun'>;
  private readonly attempts: Attempts;
  private readonly checks: PlannedCheck[];
  private readonly prepared = new Set<string>();

  constructor(
    readonly unit: Unit,
    plan: Plan,
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    recordings: Recordings,
    /** The ids of the checks that will be asked for, when not all. */
    only?: string[],
  ) {
    this.setting = { unit, units: plan.units, config };
    this.attempts = new Attempts(this.setting, recordings, new OwnWrites(config, run.id));
    this.checks = checksOf(unit).filter(({ id }) => only?.includes(id) ?? true);
  }

  /** Never throws: one failed test of the reference project would keep all of the unit's checks from running. */
  async recordReference(planned: PlannedCheck): Promise<void> {
    if (this.unit.reference.path === undefined || this.isOutOfTime(planned, 'reference')) return;
    this.lookAhead(planned, 'reference');
    await this.attempts.prepare(planned, 'reference').catch(() => undefined);
  }

  async check(planned: PlannedCheck): Promise<Result> {
    return this.store(planned, await this.decide(planned).catch(notCarriedOut));
  }

  /** Runs the rights for which a source finding says that the apps differ, and stores what each showed beside that finding. */
  async tryWitness(finding: SourceFinding): Promise<void> {
    if (!finding.witnesses || this.unit.gap !== undefined) return;
    const planned = {
      id: finding.id,
      check: finding.check,
      subject: finding.id.split('/').slice(2).join('/'),
      title: finding.kind,
    };
    const decide = async (exercise: Exercise | Outcome): Promise<Decision> => {
      if ('verdict' in exercise) return { outcome: exercise, recordings: {} };
      const { judge, recordings } = await this.attempts.make(planned, 0, exercise);
      const outcome = judge();
      // A screen that is gone is another check's finding.
      return outcome.verdict === 'blocked' ? { outcome: unobserved(outcome.reason), recordings: {} } : { outcome, recordings };
    };
    for (const exercise of witnessExercises(finding, { ...this.setting, isRerun: false }))
      if (this.store(planned, await decide(exercise).catch(notCarriedOut)).verdict === 'fail') return;
  }

  private store(planned: PlannedCheck, { outcome, recordings }: Decision): Result {
    const pairs = Object.values(recordings);
    const filesAt: FilesAt = (side, viewport) => recordings[viewport]?.[side].files ?? [];
    const evidence = forBoth((side) => pairs.flatMap((pair) => pair[side].files));
    const reader = new EvidenceReader(this.config.outDir);
    const flaws = outcome.verdict === 'pass' ? [evidence, ...pairs.map((pair) => forBoth((side) => pair[side].files))] : [];
    const flaw = flaws.map((files) => reader.flawIn(files)).find(Boolean);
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

  private async decide(planned: PlannedCheck): Promise<Decision> {
    const { reference, candidate, gap } = this.unit;
    if (reference.path === undefined || candidate.path === undefined)
      return { outcome: unobserved(gap ?? 'The plan has no path for this unit.'), recordings: {} };
    if (this.isOutOfTime(planned, 'candidate'))
      return { outcome: unobserved('The unit ran out of time. Raise "ceiling.time" in the config.'), recordings: {} };
    this.lookAhead(planned, 'candidate');

    let rerun = 0;
    const attempt = (): Promise<Attempt> => this.attempts.make(planned, rerun++);
    let first = await attempt();
    if (first.disturbed && first.judge().verdict !== 'pass') first = await attempt();
    const outcome = first.judge();
    if (!needsRerun(outcome)) return { ...first, outcome };

    const again = await attempt();
    const closer = again.judge(first);
    if (hasError(outcome)) return { ...again, outcome: confirmed(outcome, again.judge(), closer) };
    if (!hasError(closer)) return { ...again, outcome: closer };

    // Only the open menus showed this failure, so it has been seen just once.
    const last = await attempt();
    const closerAgain = last.judge(first);
    return { ...last, outcome: confirmed(closer, closerAgain, closerAgain) };
  }

  private probeNameOf(planned: PlannedCheck): string | undefined {
    const exercise = this.attempts.exerciseOf(planned);
    return exercise && 'probe' in exercise ? exercise.probe.name : undefined;
  }

  private lookAhead(planned: PlannedCheck, lane: Side): void {
    const own = this.probeNameOf(planned);
    if (own === undefined || this.prepared.has(`${lane} ahead of ${own}`)) return;
    this.prepared.add(`${lane} ${own}`).add(`${lane} ahead of ${own}`);
    let room = PROBES_AHEAD;
    for (const later of this.checks.slice(this.checks.findIndex(({ id }) => id === planned.id))) {
      const name = this.probeNameOf(later);
      if (name === undefined || this.prepared.has(`${lane} ${name}`)) continue;
      this.prepared.add(`${lane} ${name}`);
      this.attempts.prepare(later, lane).catch(() => undefined);
      if (--room === 0) return;
    }
  }

  /** The clock is a file, since a worker does not outlive a failure. */
  private isOutOfTime(planned: PlannedCheck, lane: Side): boolean {
    if (this.probeNameOf(planned) === undefined) return false;
    const clock = path.join(this.config.outDir, 'evidence', this.run.id, this.unit.id, lane, 'started');
    if (existsSync(clock)) return Date.now() - statSync(clock).mtimeMs > this.config.ceiling.time;
    writeAtomic(clock, '');
    return false;
  }
}
