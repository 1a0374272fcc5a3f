import pLimit from 'p-limit';
import type { ParityConfig } from '../model/config';
import type { Unit } from '../model/plan';
import type { Result } from '../model/result';
import type { SourceFinding } from '../model/source-report';
import { checksOf } from '../plan/check-lists';
import type { Run } from './run';
import { UnitRunner } from './unit-runner';

/** Enough for the writes and the changes of rights of later units to go on beside the reads of the first. */
const UNITS_AT_ONCE = 8;

export interface UnitWork {
  unit: Unit;
  /** The ids of the checks to run. */
  checks: readonly string[];
  /** The findings in source whose rights are to be tried in the browser. */
  findings?: SourceFinding[];
}

/** Runs units side by side, each as soon as it is given. The earlier ones go first, and each is told of as it ends. */
export class UnitQueue {
  private readonly inTurn = pLimit(UNITS_AT_ONCE);
  private given = 0;

  constructor(
    private readonly config: ParityConfig,
    private readonly run: Run,
    private readonly onEnd: (unit: Unit, results: Result[]) => void,
  ) {}

  /** `units` are all those of the plan. */
  add({ unit, checks, findings = [] }: UnitWork, units: readonly Unit[], rank = this.given++): Promise<void> {
    return this.inTurn(async () => {
      const runner = new UnitRunner(unit, units, this.config, this.run, rank);
      const wanted = new Set(checks);
      const checking = checksOf(unit).flatMap((planned) => (wanted.has(planned.id) ? runner.check(planned) : []));
      const [results] = await Promise.all([Promise.all(checking), ...findings.map((finding) => runner.tryWitness(finding))]);
      this.onEnd(unit, results);
    });
  }
}
