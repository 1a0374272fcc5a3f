import path from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { groupBy } from '../src/base/collections';
import { scrub } from '../src/base/secrets';
import { count } from '../src/base/words';
import { VERDICT } from '../src/fixtures/announce';
import { readPlan } from '../src/plan/plan-files';
import { composeReport } from '../src/results/compose';
import type { ParityConfig } from '../src/schema/config';
import { laneOf } from '../src/specs/projects';
import { publish } from './publish';
import { painterFor, plain } from './terminal';

interface Progress {
  left: number;
  verdicts: string[];
}

const unitOf = (test: TestCase): string => path.basename(test.location.file, '.spec.ts');

/** Prints each unit as it ends, then composes the domain report from the store. */
export class ParityReporter implements Reporter {
  private config: ParityConfig | undefined;
  private startedAt = '';
  private readonly progress = new Map<string, Progress>();
  private readonly paint = painterFor(process.stdout);

  constructor(private readonly options: { progressOnly?: boolean } = {}) {}

  printsToStdio(): boolean {
    // Playwright lists the tests only when no other reporter claims the terminal.
    return !process.argv.includes('--list');
  }

  onBegin(_config: FullConfig, suite: Suite): void {
    this.startedAt = new Date().toISOString();
    for (const test of suite.allTests()) {
      const lane = laneOf(test.parent.project());
      if (!lane) continue;
      this.config = lane.config;
      const key = `${lane.side} ${unitOf(test)}`;
      this.progress.set(key, { left: (this.progress.get(key)?.left ?? 0) + 1, verdicts: [] });
    }
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const side = laneOf(test.parent.project())?.side;
    const progress = this.progress.get(`${side} ${unitOf(test)}`);
    const verdict = result.annotations.find(({ type }) => type === VERDICT)?.description;
    // A failure that is no check's verdict would otherwise go unseen where this is the only reporter.
    if (verdict === undefined && result.error) {
      process.stdout.write(
        `${this.paint('red', '✗')} ${plain(test.titlePath().filter(Boolean).join(' › '))}\n  ${scrub(result.error.message ?? '')}\n`,
      );
    }
    if (!progress) return;
    if (verdict !== undefined) progress.verdicts.push(verdict);
    if (--progress.left > 0) return;
    const done = [...this.progress.values()].filter(({ left }) => left === 0).length;
    const tally = [...groupBy(progress.verdicts, (each) => each)].map(([each, all]) => `${all.length} ${each}`).join(', ');
    const words = side === 'reference' ? this.paint('dim', 'reference recorded') : tally || count(0, 'check');
    process.stdout.write(`${this.paint('dim', `[${done}/${this.progress.size}]`)} ${unitOf(test)}: ${words}\n`);
  }

  onError(error: TestError): void {
    process.stderr.write(scrub(`${error.message ?? error.value}\n`));
  }

  async onEnd(): Promise<{ status: FullResult['status'] } | undefined> {
    const ran = [...this.progress]
      .filter(([, { verdicts }]) => verdicts.length > 0)
      .map(([key]) => key.replace(/^candidate /, ''));
    if (!this.config || this.options.progressOnly || ran.length === 0) return undefined;
    const plan = readPlan(this.config);
    const report = await composeReport(this.config, plan, { scope: plan.units.filter(({ id }) => ran.includes(id)) });
    await publish(report, this.config.outDir, process.stdout);
    // A pass whose evidence went, or whose source changed, while the run was going on is no pass.
    const ours = report.units.flatMap(({ checks }) => checks).filter(({ at }) => at !== undefined && at >= this.startedAt);
    return ours.some(({ verdict, stale }) => verdict !== 'pass' || stale) ? { status: 'failed' } : undefined;
  }
}

export default ParityReporter;
