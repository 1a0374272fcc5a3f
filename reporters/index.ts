import path from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import type { ParityConfig } from '../src/model/config';
import { RECORDING, RESULT, VERDICT } from '../src/playwright/announce';
import { comingTests } from '../src/playwright/channel';
import { laneOf } from '../src/playwright/projects';
import { newRunId } from '../src/runner/run-stamp';
import { scrub } from '../src/secrets/known';
import type { Carried } from '../src/store/import';
import { drawsProgress, printsDocument } from './neighbours';
import { Progress } from './progress';
import { painterFor, plain } from './terminal';

export interface ReporterOptions {
  /** For `playwright merge-reports`: the parity config. Defaults to the nearest one. */
  config?: string;
  /** The project has tests of its own, so the terminal is left to Playwright's reporters. */
  besideOwnTests?: boolean;
  /** The command line composes the report itself. */
  progressOnly?: boolean;
}

const unitOf = (test: TestCase): string => path.basename(test.location.file, '.spec.ts');
/** A blob report keeps a project's name and not its options. */
const isJudging = (test: TestCase): boolean => test.parent.project()?.name.startsWith('unit:') === true;

/** Prints each unit as it ends, then composes the domain report from the store. Under `merge-reports`, it first fills the store. */
export class ParityReporter implements Reporter {
  private config: ParityConfig | undefined;
  private startedAt = '';
  private stream: NodeJS.WriteStream = process.stdout;
  /** No other reporter shows tests and errors. */
  private isAlone: boolean;
  private progress: Progress | undefined;
  private readonly ran = new Set<string>();
  /** Set under `merge-reports`. */
  private carried: Carried | undefined;

  constructor(private readonly options: ReporterOptions = {}) {
    this.isAlone = this.printsToStdio();
  }

  printsToStdio(): boolean {
    // Playwright adds a reporter of its own, and lists the tests, only when no other claims the terminal.
    return !this.options.besideOwnTests && !process.argv.includes('--list');
  }

  onBegin({ reporter }: FullConfig, suite: Suite): void {
    this.startedAt = new Date().toISOString();
    if (reporter.some(printsDocument)) this.stream = process.stderr;
    const tests = suite.allTests();
    if (process.argv.includes('merge-reports')) {
      // Asked for by name, it also speaks when every shard with our tests is missing.
      if (!this.options.besideOwnTests || tests.some(isJudging)) this.carried = { results: [], manifests: [], files: [] };
      this.isAlone = true;
      // The config does not tell which reporters a merge has, and one may print a document.
      this.stream = process.stderr;
      return;
    }
    this.isAlone &&= !reporter.some(drawsProgress);
    this.progress = new Progress(this.stream, this.isAlone);
    const judged: string[] = [];
    for (const test of tests) {
      const lane = laneOf(test.parent.project());
      if (!lane) continue;
      this.config = lane.config;
      this.progress.expect(lane.side, unitOf(test));
      if (lane.side === 'candidate') judged.push(`${unitOf(test)}/${test.parent.title}/${test.title}`);
    }
    // UI mode runs tests many times from one config.
    if (this.config) process.env.PARITY_RUN_ID = newRunId();
    if (this.config)
      Object.assign(comingTests, { round: comingTests.round + 1, wanted: judged.length > 0 ? new Set(judged) : undefined });
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    for (const { name, path: file } of this.carried && isJudging(test) ? result.attachments : [])
      if (file) this.carried?.[name === RESULT ? 'results' : name === RECORDING ? 'manifests' : 'files'].push(file);
    const verdict = result.annotations.find(({ type }) => type === VERDICT)?.description;
    // A failure that is no check's verdict would otherwise go unseen.
    if (this.isAlone && verdict === undefined && result.error) {
      const title = plain(test.titlePath().filter(Boolean).join(' › '));
      this.progress?.say(`${painterFor(this.stream)('red', '✗')} ${title}\n  ${scrub(result.error.message ?? '')}`);
    }
    const side = laneOf(test.parent.project())?.side;
    if (!side) return;
    if (verdict !== undefined) this.ran.add(unitOf(test));
    this.progress?.ended(side, unitOf(test), verdict, result.retry > 0);
  }

  onError(error: TestError): void {
    if (this.isAlone) process.stderr.write(scrub(`${error.message ?? error.value}\n`));
  }

  async onEnd(): Promise<{ status: FullResult['status'] } | undefined> {
    const { carried, config, options, ran, startedAt, stream } = this;
    // Test workers load this module with the package, and never draw a report.
    if (carried) await (await import('./conclude.js')).concludeMerge(options.config, carried, stream);
    if (!config || options.progressOnly || ran.size === 0) return undefined;
    return (await (await import('./conclude.js')).concludeRun(config, ran, startedAt, stream)) ? undefined : { status: 'failed' };
  }
}

/** @alias */
export default ParityReporter;
