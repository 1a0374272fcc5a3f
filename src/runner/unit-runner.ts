import { JOURNEY } from '../checks/behaviour/journey';
import type { Exercise } from '../checks/check';
import { witnessExercises } from '../checks/gates/witness';
import { unobserved, type Outcome } from '../checks/outcome';
import { renamesOf } from '../checks/scene';
import { demandServers } from '../driver/tab/outage';
import type { ParityConfig } from '../model/config';
import { firstLine, haltIn } from '../model/errors';
import { SIDES, type Both, type Side } from '../model/finding';
import { observationSchema } from '../model/observation';
import type { Unit } from '../model/plan';
import { WHOLE_SCREEN, type Result } from '../model/result';
import { awaitBoth, forBoth } from '../model/sides';
import type { SourceFinding } from '../model/source-report';
import type { PlannedCheck } from '../plan/check-lists';
import { EvidenceReader } from '../store/evidence';
import { Fingerprints } from '../store/fingerprint';
import { writeResult } from '../store/results';
import { pathsSeenIn } from '../store/visits';
import { Attempts, type Attempt } from './attempts';
import { decide } from './decide';
import { findingsOf } from './findings';
import { FrozenSource } from './frozen-source';
import { placeControls } from './placed-controls';
import { Interrupted } from './recordings';
import type { Run } from './run';
import type { Stored } from './stored';
import { OutOfTime } from './unit-clock';

interface Decided extends Pick<Result, 'nature'> {
  outcome: Outcome;
  shown?: Attempt;
  /** The recordings of all its attempts. */
  used?: Stored<unknown>[];
}

/** A full disk or a server that is down, like a run that is ending, says nothing of the apps' code. */
function notCarriedOut(error: unknown): Decided {
  if (error instanceof Interrupted || haltIn(error)) throw error;
  const reason =
    error instanceof OutOfTime
      ? 'The unit ran out of time. Raise "ceiling.time" in the config.'
      : `The check could not be carried out: ${firstLine(error)}`;
  return { outcome: unobserved(reason), nature: 'void' };
}

/** Takes the checks of one unit from the plan to the store. Any number of them may be under way at once. */
export class UnitRunner {
  private readonly attempts: Attempts;
  private readonly fingerprints: Fingerprints;
  private readonly frozen: FrozenSource;

  constructor(
    readonly unit: Unit,
    units: readonly Unit[],
    private readonly config: ParityConfig,
    private readonly run: Run,
    /** Its place in the queue. */
    rank = 0,
  ) {
    this.attempts = new Attempts({ unit, units, config }, run.id, run.recordings, rank);
    this.fingerprints = new Fingerprints(run.snapshot, units);
    this.frozen = new FrozenSource(config, this.fingerprints, run.writeTimes);
  }

  /** Makes the recordings that a check will need first, up to this side. It never throws: the check itself says what failed. */
  async prepare(planned: PlannedCheck, upTo: Side): Promise<void> {
    if (SIDES.some((side) => this.unit[side].path === undefined)) return;
    await (upTo === 'reference' ? this.attempts.recordReference(planned) : this.attempts.make(planned, 0)).catch(() => undefined);
  }

  async check(planned: PlannedCheck): Promise<Result> {
    return this.store(planned, await this.onLiveServers(this.carryOut(planned)));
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
    if (sawNothing) await awaitBoth((side) => demandServers({ config: this.config, side }));
    return decided;
  }

  private async carryOut(planned: PlannedCheck): Promise<Decided> {
    const { reference, candidate, gap } = this.unit;
    if (reference.path === undefined || candidate.path === undefined)
      return { outcome: unobserved(gap ?? 'The plan has no path for this unit.'), nature: 'standing' };

    const { shown, outcome, made } = await decide((rerun) => this.attempts.make(planned, rerun));
    const [first] = made;
    // The next run would otherwise need a rerun again.
    if (first && made.length > 1 && first.judge().verdict !== outcome.verdict)
      for (const { reference: outdated } of Object.values(first.recordings)) this.run.recordings.kept.forget(outdated);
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
      doubt: flaw !== undefined || nature === 'void' ? 'environment' : 'reason' in outcome ? outcome.doubt : undefined,
      nature: flaw === undefined ? nature : 'void',
      findings: findingsOf(outcome, this.unit, planned, recordings, this.config.outDir),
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

    writeResult(this.config.outDir, result);
    return result;
  }

  private visitedBy(planned: PlannedCheck, shown: Attempt | undefined): Result['visited'] {
    const pair = shown?.recordings.desktop;
    if (!pair) return undefined;
    const { writes = false, resets } = this.probeOf(planned) ?? {};
    const judgesAll = planned.subject.startsWith(JOURNEY) || writes || resets !== undefined;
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
      renamesOf(units, config, this.unit),
    );
  }

  private probeOf(planned: PlannedCheck): Exercise['probe'] | undefined {
    const exercise = this.attempts.exerciseOf(planned);
    return exercise && 'probe' in exercise ? exercise.probe : undefined;
  }
}
