import { unobserved, type Outcome } from '../checks/outcome';
import type { Probe } from '../driver/probes/probe';
import type { ParityConfig } from '../model/config';
import { firstLine } from '../model/errors';
import { observationSchema, type Observation, type ViewportName } from '../model/observation';
import type { Unit } from '../model/plan';
import type { Verdict } from '../model/report';
import type { Result } from '../model/result';
import type { Plan } from '../plan/assemble';
import { checksOf, type PlannedCheck } from '../plan/check-lists';
import { EvidenceReader, OBSERVATION } from '../store/evidence';
import { readResult } from '../store/results';
import { groupBy } from '../text/collections';
import { Attempts, type Attempt } from './attempts';
import { ChangeLog } from './change-log';
import { decide } from './decide';
import { findingsOf } from './findings';
import { KeptRecordings } from './kept';
import type { RecordingSource } from './recordings';
import { keyOf, nameOfTrial, readRecording, type Place, type Stored } from './stored';

interface Judgement {
  verdict: Verdict;
  /** The ids of its errors and warnings, each after its kind. */
  findings: string[];
  /** Its reason, or its first finding's message. */
  says?: string;
}

interface Replay {
  judged: number;
  changed: {
    id: string;
    before: Judgement;
    after: Judgement;
    /** No rerun was recorded to confirm it. */ unconfirmed?: boolean;
  }[];
  skipped: { id: string; reason: string }[];
}

class NotRecorded extends Error {}

/** Serves the recordings that a unit's results of one run name, and makes none. */
class StoredRecordings implements RecordingSource {
  private readonly folders: Map<string, string>;
  private readonly evidence: EvidenceReader;
  readonly kept: KeptRecordings;

  constructor(
    private readonly outDir: string,
    results: Result[],
    readonly changes: ChangeLog,
  ) {
    this.kept = new KeptRecordings(outDir, undefined);
    const folders = results.flatMap(({ recordings }) => Object.keys(recordings));
    this.folders = new Map(folders.map((folder) => [folder.split('/').slice(-2).join('/'), folder]));
    this.evidence = new EvidenceReader(outDir);
  }

  async load(place: Place, viewport: ViewportName): Promise<Stored<Observation>> {
    return this.read(keyOf(place, viewport), observationSchema);
  }

  async trial<T>(place: Place, probe: Probe<T>): Promise<Stored<T>> {
    return this.read(keyOf(place, nameOfTrial(probe)), probe.schema);
  }

  undisturbed<T>(_rank: number, _probe: unknown, work: () => Promise<T>): Promise<T> {
    return work();
  }

  private read<T>(key: string, schema: Probe<T>['schema']): Stored<T> {
    const folder = this.folders.get(key);
    if (folder === undefined) throw new NotRecorded('Judging it would now need evidence that its run did not collect.');
    const stored = readRecording(this.outDir, folder, schema);
    const file = stored?.files.find(({ path }) => path.endsWith(OBSERVATION));
    const flaw = file ? this.evidence.flawOf(file) : `Its recording ${folder} is gone or cannot be read.`;
    if (!stored || flaw !== undefined) throw new Error(flaw);
    return stored;
  }
}

function judgementOf({ verdict, reason, findings }: Pick<Result, 'verdict' | 'reason' | 'findings'>): Judgement {
  const telling = findings.filter(({ severity }) => severity !== 'info');
  return {
    verdict,
    findings: telling.map(({ severity, kind, id }) => `${severity} ${kind} ${id}`).sort(),
    says: reason ?? telling[0]?.message,
  };
}

interface Again {
  outcome: Outcome;
  shown?: Attempt;
  unconfirmed?: boolean;
}

async function judgeAgain(attempts: Attempts, planned: PlannedCheck): Promise<Again> {
  const made: Attempt[] = [];
  try {
    return await decide((rerun) => attempts.make(planned, rerun), made);
  } catch (error) {
    if (!(error instanceof NotRecorded) || made.length === 0) throw error;
    return { outcome: made.at(-1)?.judge() ?? unobserved(error.message), unconfirmed: true };
  }
}

/** Each stored result, with what today's judges, plan and config make of its evidence, or with why they cannot judge it. */
export async function* judgeStored(
  config: ParityConfig,
  plan: Plan,
  units: readonly Unit[],
  only?: readonly string[],
  onUnreadable?: (id: string, reason: string) => void,
): AsyncGenerator<{ unit: Unit; planned: PlannedCheck; result: Result; again: Again | string }> {
  const wanted = only && new Set(only);
  for (const unit of units) {
    const found = checksOf(unit).flatMap((planned) => {
      const stored = (wanted?.has(planned.id) ?? true) ? readResult(config.outDir, planned.id) : undefined;
      if (stored?.state === 'unreadable') onUnreadable?.(planned.id, stored.reason);
      return stored?.state === 'found' ? [{ planned, result: stored.result }] : [];
    });
    for (const [run, checks] of groupBy(found, ({ result }) => result.stamp.run)) {
      const recordings = new StoredRecordings(
        config.outDir,
        checks.map(({ result }) => result),
        new ChangeLog(config, run),
      );
      const attempts = new Attempts({ unit, units: plan.units, config }, run, recordings);
      for (const { planned, result } of checks)
        yield { unit, planned, result, again: await judgeAgain(attempts, planned).catch(firstLine) };
    }
  }
}

/** Judges the stored observations again, and says what changes. It starts no browser and stores nothing. */
export async function replay(
  config: ParityConfig,
  plan: Plan,
  units: readonly Unit[],
  only?: readonly string[],
): Promise<Replay> {
  const replayed: Replay = { judged: 0, changed: [], skipped: [] };
  const skip = (id: string, reason: string): void => void replayed.skipped.push({ id, reason });
  for await (const { unit, planned, result, again } of judgeStored(config, plan, units, only, skip)) {
    if (Object.keys(result.recordings).length === 0) continue;
    if (typeof again === 'string') {
      skip(planned.id, again);
      continue;
    }
    const findings = findingsOf(again.outcome, unit, planned, {}, config.outDir);
    const [before, after] = [judgementOf(result), judgementOf({ ...again.outcome, findings })];
    replayed.judged++;
    if (before.verdict !== after.verdict || before.findings.join() !== after.findings.join())
      replayed.changed.push({ id: planned.id, before, after, unconfirmed: again.unconfirmed });
  }
  return replayed;
}
