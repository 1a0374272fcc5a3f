import path from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { scrub } from '../src/base/secrets';
import { count } from '../src/base/words';
import { loadConfig } from '../src/config/load';
import { RESULT, VERDICT } from '../src/fixtures/announce';
import { noteWanted } from '../src/fixtures/worker';
import { readPlan } from '../src/plan/plan-files';
import { composeReport } from '../src/results/compose';
import { importResults } from '../src/results/import';
import { currentVault } from '../src/run/context';
import { renewRun } from '../src/run/on-demand';
import type { ParityConfig } from '../src/schema/config';
import { laneOf } from '../src/specs/projects';
import { Progress } from './progress';
import { painterFor, plain } from './terminal';

export interface ReporterOptions {
  /** For `playwright merge-reports`: the parity config. Defaults to the nearest one. */
  config?: string;
  /** The command line composes the report itself. */
  progressOnly?: boolean;
}

const unitOf = (test: TestCase): string => path.basename(test.location.file, '.spec.ts');

/** Prints each unit as it ends, then composes the domain report from the store. Under `merge-reports`, it first fills the store. */
export class ParityReporter implements Reporter {
  private config: ParityConfig | undefined;
  private startedAt = '';
  private readonly progress: Progress;
  private readonly ran = new Set<string>();
  /** The attachments of tests that ran on other machines. */
  private readonly merged = { results: [] as string[], files: [] as string[] };
  private isMerging = false;

  constructor(private readonly options: ReporterOptions = {}) {
    this.progress = new Progress(process.stdout, options.progressOnly === true);
  }

  printsToStdio(): boolean {
    // Playwright lists the tests only when no other reporter claims the terminal.
    return !process.argv.includes('--list');
  }

  onBegin(_config: FullConfig, suite: Suite): void {
    this.startedAt = new Date().toISOString();
    const judged: string[] = [];
    for (const test of suite.allTests()) {
      const project = test.parent.project();
      const lane = laneOf(project);
      // A blob report keeps a project's name and not its options.
      this.isMerging ||= !lane && process.argv.includes('merge-reports') && project?.name.startsWith('unit:') === true;
      if (!lane) continue;
      this.config = lane.config;
      this.progress.expect(lane.side, unitOf(test));
      if (lane.side === 'candidate') judged.push(`${unitOf(test)}/${test.parent.title}/${test.title}`);
    }
    const vault = currentVault();
    if (vault === undefined || this.options.progressOnly) return;
    renewRun(vault);
    noteWanted(vault, judged.length > 0 ? judged : null);
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const side = laneOf(test.parent.project())?.side;
    const verdict = result.annotations.find(({ type }) => type === VERDICT)?.description;
    if (this.isMerging && test.parent.project()?.name.startsWith('unit:'))
      for (const { name, path: file } of result.attachments)
        if (file) this.merged[name === RESULT ? 'results' : 'files'].push(file);
    if (!side) return;
    // A failure that is no check's verdict would otherwise go unseen where this is the only reporter.
    if (verdict === undefined && result.error) {
      const title = plain(test.titlePath().filter(Boolean).join(' › '));
      this.progress.say(`${painterFor(process.stdout)('red', '✗')} ${title}\n  ${scrub(result.error.message ?? '')}`);
    }
    if (verdict !== undefined) this.ran.add(unitOf(test));
    this.progress.ended(side, unitOf(test), verdict);
  }

  onError(error: TestError): void {
    process.stderr.write(scrub(`${error.message ?? error.value}\n`));
  }

  async onEnd(): Promise<{ status: FullResult['status'] } | undefined> {
    const config = this.isMerging ? await loadConfig(this.options.config) : this.config;
    if (!config || this.options.progressOnly || (this.ran.size === 0 && !this.isMerging)) return undefined;
    if (this.isMerging)
      this.progress.say(
        `Took ${count(importResults(config.outDir, this.merged.results, this.merged.files), 'result')} from the blob reports.`,
      );
    const plan = readPlan(config);
    // Test workers load this module with the package, and never draw a report.
    const { publish } = await import('./publish.js');
    const scope = plan.units.filter(({ id }) => this.isMerging || this.ran.has(id));
    const { report } = await publish(await composeReport(config, plan, { scope }), config, process.stdout);
    // A pass whose evidence went, or whose source changed, while the run was going on is no pass.
    const ours = report.units.flatMap(({ checks }) => checks).filter(({ at }) => at !== undefined && at >= this.startedAt);
    return ours.some(({ verdict, stale, acceptedBy }) => stale || (verdict !== 'pass' && acceptedBy === undefined))
      ? { status: 'failed' }
      : undefined;
  }
}

export default ParityReporter;
