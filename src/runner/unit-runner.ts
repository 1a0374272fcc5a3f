import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { firstLine, haltIn } from '../model/errors';
import { writeAtomic } from '../system/files';
import { JOURNEY } from '../checks/behaviour/journey';
import { awaitBoth, forBoth } from '../model/sides';
import { demandServers } from '../driver/tab/outage';
import type { Exercise } from '../checks/check';
import { witnessExercises } from '../checks/gates/witness';
import { unobserved, type Outcome } from '../checks/outcome';
import { renamesOf } from '../checks/scene';
import type { Plan } from '../plan/assemble';
import { checksOf, type PlannedCheck } from '../plan/check-lists';
import { EvidenceReader } from '../store/evidence';
import { Fingerprints } from '../store/fingerprint';
import { writeResult } from '../store/results';
import { pathsSeenIn } from '../store/visits';
import type { ParityConfig } from '../model/config';
import type { Both, Side } from '../model/finding';
import { observationSchema } from '../model/observation';
import type { Unit } from '../model/plan';
import { WHOLE_SCREEN, type Result } from '../model/result';
import type { SourceFinding } from '../model/source-report';
import { Attempts, type Attempt } from './attempts';
import { isOver, type RunContext } from './run';
import { decide } from './decide';
import { findingOf, type FilesAt } from './findings';
import { FrozenSource } from './frozen-source';
import { noteHalt } from './halt-note';
import { LookAhead, type Errand } from './look-ahead';
import { OwnWrites } from './own-writes';
import { placeControls } from './placed-controls';
import { Interrupted, type Recordings, type Stored } from './recordings';

interface Decided extends Pick<Result, 'nature'> {
  outcome: Outcome;
  shown?: Attempt;
  /** The recordings of all its attempts. */
  used?: Stored<unknown>[];
}

/** A full disk or a server that is down, like a run that is ending, says nothing of the apps' code. */
function notCarriedOut(error: unknown): Decided {
  if (error instanceof Interrupted || haltIn(error)) throw error;
  return { outcome: unobserved(`The check could not be carried out: ${firstLine(error)}`), nature: 'void' };
}

/** Runs the checks of one unit: probe, judge, rerun what failed, store. */
export class UnitRunner {
  private readonly attempts: Attempts;
  private readonly fingerprints: Fingerprints;
  private readonly frozen: FrozenSource;
  private readonly checks: PlannedCheck[];
  private readonly ahead = new LookAhead();
  private isLookingAhead = false;

  constructor(
    readonly unit: Unit,
    plan: Plan,
    private readonly config: ParityConfig,
    private readonly run: RunContext,
    recordings: Recordings,
    /** The ids of the checks that will be asked for, when not all. */
    only?: ReadonlySet<string>,
  ) {
    this.attempts = new Attempts({ unit, units: plan.units, config }, run.id, recordings, new OwnWrites(config, run.id));
    this.fingerprints = new Fingerprints(run.snapshot, plan.units);
    this.frozen = new FrozenSource(config, this.fingerprints, run.writeTimes);
    this.checks = checksOf(unit).filter(({ id }) => only?.has(id) ?? true);
  }

  /** Never throws: one failed test of the reference project would keep all of the unit's checks from running. */
  async recordReference(planned: PlannedCheck): Promise<void> {
    try {
      if (this.unit.reference.path === undefined || this.isOutOfTime(planned, 'reference')) return;
      this.lookAhead(planned, 'reference');
      await this.attempts.prepare(planned, 'reference');
    } catch (error) {
      const halt = haltIn(error);
      if (halt) noteHalt(this.run, halt);
    }
  }

  async check(planned: PlannedCheck): Promise<Result> {
    return this.store(planned, await this.onLiveServers(this.carryOut(planned)));
  }

  /** Drops the recordings that were only lined up, and waits for those under way. */
  stop(): Promise<void> {
    return this.ahead.stop();
  }

  /** Runs the rights for which a source finding says that the apps differ, and stores what each showed beside that finding. */
  async tryWitness(finding: SourceFinding): Promise<Result | undefined> {
    if (!finding.witnesses || this.unit.gap !== undefined) return undefined;
    const planned = {
      id: finding.id,
      check: finding.check,
      subject: finding.id.split('/').slice(2).join('/'),
      title: finding.kind,
    };
    const carryOut = async (exercise: Exercise | Outcome): Promise<Decided> => {
      if ('verdict' in exercise) return { outcome: exercise };
      const shown = await this.attempts.make(planned, 0, exercise);
      const outcome = shown.judge();
      // A screen that is gone is another check's finding.
      return outcome.verdict === 'blocked' ? { outcome: unobserved(outcome.reason) } : { outcome, shown, used: shown.used };
    };
    let result: Result | undefined;
    for (const exercise of witnessExercises(finding, { ...this.attempts.setting, isRerun: false }))
      if (result?.verdict !== 'fail') result = this.store(planned, await this.onLiveServers(carryOut(exercise)));
    return result;
  }

  /** What a check could not see because a server is down is no result, and does not replace the stored one. */
  private async onLiveServers(deciding: Promise<Decided>): Promise<Decided> {
    const decided = await deciding.catch(notCarriedOut);
    const sawNothing = ['blocked', 'unobserved'].includes(decided.outcome.verdict) && decided.nature !== 'standing';
    if (sawNothing && !isOver(this.run)) await awaitBoth((side) => demandServers({ config: this.config, side }));
    return decided;
  }

  private async carryOut(planned: PlannedCheck): Promise<Decided> {
    const { reference, candidate, gap } = this.unit;
    if (reference.path === undefined || candidate.path === undefined)
      return { outcome: unobserved(gap ?? 'The plan has no path for this unit.'), nature: 'standing' };
    if (this.isOutOfTime(planned, 'candidate'))
      return { outcome: unobserved('The unit ran out of time. Raise "ceiling.time" in the config.'), nature: 'void' };
    this.lookAhead(planned, 'candidate');

    const made: Attempt[] = [];
    const { shown, outcome } = await decide(async () => {
      const attempt = await this.attempts.make(planned, made.length);
      made.push(attempt);
      return attempt;
    });
    const isStanding = Object.keys(shown.recordings).length === 0;
    return { outcome, shown, used: made.flatMap(({ used }) => used), nature: isStanding ? 'standing' : undefined };
  }

  private store(planned: PlannedCheck, decided: Decided): Result {
    const visited = this.visitedBy(planned, decided.shown);
    const written = decided.used && this.frozen.writtenFor(this.unit, Math.max(...decided.used.map(({ to }) => to)), visited);
    const {
      outcome,
      shown,
      used = [],
      nature,
    }: Decided = written
      ? { outcome: unobserved(`${written} was written during the run, so what was seen is void. Run it again.`), nature: 'void' }
      : decided;
    const recordings = shown?.recordings ?? {};
    const pairs = Object.values(recordings);
    const filesAt: FilesAt = (side, viewport) => recordings[viewport]?.[side].files ?? [];
    const evidence = forBoth((side) => pairs.flatMap((pair) => pair[side].files));
    const reader = new EvidenceReader(this.config.outDir);
    const flaws = outcome.verdict === 'pass' ? [evidence, ...pairs.map((pair) => forBoth((side) => pair[side].files))] : [];
    const flaw = flaws.map((files) => reader.flawIn(files)).find(Boolean);
    const { id: run, snapshot, bindings } = this.run;
    const result: Result = {
      schemaVersion: 1,
      id: planned.id,
      verdict: flaw === undefined ? outcome.verdict : 'unobserved',
      reason: flaw ?? ('reason' in outcome ? outcome.reason : undefined),
      nature: flaw === undefined ? nature : 'void',
      findings: outcome.differences.map((difference) => findingOf(difference, this.unit, planned, filesAt)),
      evidence,
      controls: this.controlsIn(planned, recordings.desktop),
      recordings: Object.fromEntries(used.map((each) => [each.folder, each.run === run ? each.to - each.from : 0])),
      stamp: {
        run,
        at: new Date().toISOString(),
        versions: forBoth((side) => ({ ...snapshot.versions[side], ...bindings[side] })),
        ...this.fingerprints.of(this.unit),
      },
      visited,
    };
    if (isOver(this.run)) throw new Interrupted('The run has ended.');
    writeResult(this.config.outDir, result);
    return result;
  }

  private visitedBy(planned: PlannedCheck, shown: Attempt | undefined): Result['visited'] {
    const pair = shown?.recordings.desktop;
    if (!pair) return undefined;
    const judgesAll = planned.subject.startsWith(JOURNEY) || this.probeOf(planned)?.writes === true;
    return this.fingerprints.visited(
      this.unit,
      forBoth((side) => pathsSeenIn(pair[side].seen)),
      judgesAll,
    );
  }

  private controlsIn({ check, subject }: PlannedCheck, loads: Both<Stored<unknown>> | undefined): Result['controls'] {
    if (`${check}/${subject}` !== WHOLE_SCREEN || !loads) return undefined;
    const { units, config } = this.attempts.setting;
    return placeControls(
      forBoth((side) => observationSchema.parse(loads[side].seen)),
      renamesOf(units, config),
    );
  }

  private probeOf(planned: PlannedCheck): Exercise['probe'] | undefined {
    const exercise = this.attempts.exerciseOf(planned);
    return exercise && 'probe' in exercise ? exercise.probe : undefined;
  }

  private lookAhead(planned: PlannedCheck, lane: Side): void {
    if (this.isLookingAhead || !this.probeOf(planned)) return;
    this.isLookingAhead = true;
    this.ahead.lineUp(this.errandsFrom(planned, lane));
  }

  private *errandsFrom(planned: PlannedCheck, lane: Side): Generator<Errand> {
    for (const later of this.checks.slice(this.checks.findIndex(({ id }) => id === planned.id))) {
      const probe = this.probeOf(later);
      // A write with fewer rights would stop the reads beside it, so it waits for its check.
      if (!probe || (probe.writes && probe.switches)) continue;
      const run = async (): Promise<void> => (this.isOutOfTime(later, lane) ? undefined : this.attempts.prepare(later, lane));
      yield { name: `${lane} ${probe.name}`, writes: probe.writes ?? false, run };
    }
  }

  /** The clock is a file, since a worker does not outlive a failure. */
  private isOutOfTime(planned: PlannedCheck, lane: Side): boolean {
    if (!this.probeOf(planned)) return false;
    const clock = path.join(this.config.outDir, 'evidence', this.run.id, this.unit.id, lane, 'started');
    if (existsSync(clock)) return Date.now() - statSync(clock).mtimeMs > this.config.ceiling.time;
    writeAtomic(clock, '');
    return false;
  }
}
