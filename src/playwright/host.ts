// The run behind `playwright test`. It lives in one process, and the tests of all workers ask it for their checks.
import { globSync } from 'tinyglobby';
import type { ParityConfig } from '../model/config';
import { haltIn, type Halt } from '../model/errors';
import type { Side } from '../model/finding';
import type { Result } from '../model/result';
import type { Plan } from '../plan/assemble';
import { checksOf, listingOf, OUTDATED_SPEC, type PlannedCheck } from '../plan/check-lists';
import type { Run } from '../runner/run';
import { UnitRunner } from '../runner/unit-runner';
import { readDecisions } from '../store/decisions-file';
import { findingException, gapException } from '../store/exceptions';
import { Ledger } from '../store/ledger';
import { readSource } from '../store/source-cache';
import { sourceShares, type SourceShare } from '../store/source-checks';
import { getOrMake } from '../text/collections';
import { spellErrors } from './announce';
import type { Question, Reply } from './channel';

interface HostedRun {
  run: Run;
  plan: Plan;
  /** The checks that will be judged, by id or as `unit/check/title`. Undefined for all of them. */
  wanted?: ReadonlySet<string>;
  traceFolder?: string;
}

interface UnitWork {
  runner: UnitRunner;
  listing: string;
  checks: Map<string, PlannedCheck>;
  wanted: Set<PlannedCheck>;
  /** The sides up to which its recordings have been lined up. */
  linedUp: Set<Side>;
}

/** Each holds its unit's page loads. One that is asked for again reads them from the disk. */
const MOST_UNITS = 16;

export class Host {
  private readonly units = new Map<string, UnitWork>();
  private ranks = 0;
  private shares: Promise<Map<string, SourceShare>> | undefined;
  /** The first one is the cause of the others. */
  halt: Halt | undefined;

  constructor(
    private readonly config: ParityConfig,
    private readonly hosted: HostedRun,
  ) {}

  async answer(question: Question): Promise<Reply> {
    const work = this.workOn(question.unit);
    if (!work || work.listing !== (question.listing ?? work.listing))
      return { is: 'refused', why: `The spec of ${question.unit} is out of date with the plan.\n${OUTDATED_SPEC}` };
    try {
      if (this.halt) throw this.halt;
      return await (question.asks === 'check' ? this.check(work, question) : this.source(work));
    } catch (error) {
      const halt = haltIn(error);
      if (!halt) throw error;
      return { is: 'halted', why: (this.halt ??= halt).message };
    }
  }

  /** Drops the recordings that were only lined up, and waits for those under way. */
  stop(): Promise<void> {
    return this.hosted.run.recordings.stop();
  }

  private async check(work: UnitWork, { unit, name, side, onlyIfWanted }: Question & { asks: 'check' }): Promise<Reply> {
    const { runner, checks, wanted, linedUp } = work;
    const planned = checks.get(`${unit}/${name}`);
    if (!planned) return { is: 'refused', why: `The plan has no check ${unit}/${name}.\n${OUTDATED_SPEC}` };
    if (onlyIfWanted && !wanted.has(planned)) return { is: 'unwanted' };
    const asking = side === 'reference' ? runner.prepare(planned, side) : runner.check(planned);
    // The tests come one at a time, so the recordings of those to come are made meanwhile.
    if (!linedUp.has(side)) for (const later of wanted) void runner.prepare(later, side);
    linedUp.add(side);
    const result = await asking;
    return result ? { is: 'judged', result, traces: this.tracesOf(result) } : { is: 'recorded' };
  }

  private async source({ runner }: UnitWork): Promise<Reply> {
    const { config, hosted } = this;
    this.shares ??= readSource(config, hosted.plan.units).then(({ source }) => sourceShares(source, hosted.plan, config));
    const { findings = [], gaps = [] } = (await this.shares).get(runner.unit.id) ?? {};
    const witnesses = await Promise.all(findings.map((finding) => runner.tryWitness(finding)));
    const ledger = new Ledger(readDecisions(config));
    const faults = [
      spellErrors(findings.filter((finding) => !ledger.accepting(findingException(finding)))),
      ...gaps
        .filter(({ check, version }) => !ledger.accepting(gapException(check, version)))
        .map(({ check }) => `unobserved: ${check.reason} (${check.id})`),
    ];
    return { is: 'source', witnesses: witnesses.flatMap((result) => result ?? []), faults: faults.filter(Boolean) };
  }

  private tracesOf({ recordings }: Result): string[] {
    const { traceFolder: cwd } = this.hosted;
    const patterns = Object.keys(recordings).map((folder) => `${folder}/*.zip`);
    return this.config.trace && cwd !== undefined ? globSync(patterns, { cwd, absolute: true }) : [];
  }

  private workOn(id: string): UnitWork | undefined {
    const { run, plan, wanted } = this.hosted;
    const unit = plan.units.find((each) => each.id === id);
    if (!unit) return undefined;
    const isWanted = ({ id: own, check, title, subject }: PlannedCheck): boolean =>
      !wanted || [own, `${id}/${check}/${title}`, `${id}/${check}/${title} [${subject}]`].some((name) => wanted.has(name));
    for (const oldest of [...this.units.keys()].slice(0, -MOST_UNITS)) this.units.delete(oldest);
    return getOrMake(this.units, id, () => {
      const checks = checksOf(unit);
      return {
        runner: new UnitRunner(unit, plan.units, this.config, run, this.ranks++),
        listing: listingOf(unit),
        checks: new Map(checks.map((check) => [check.id, check])),
        wanted: new Set(checks.filter(isWanted)),
        linedUp: new Set(),
      };
    });
  }
}
