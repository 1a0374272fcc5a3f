import type { Side } from '../src/model/finding';
import { painterFor, type Paint } from './terminal';
import { tallyOf } from './unit-lines';

/** CI services end a job that has been silent for long. */
export const HEARTBEAT_MS = 60_000;

/** A line for each unit as it ends. In between, a terminal gets a line that is redrawn, and a log one a minute. */
export class Progress {
  private readonly lanes = new Map<string, { left: number; verdicts: string[] }>();
  private readonly paint: Paint;
  private readonly startedAt = Date.now();
  private wroteAt = Date.now();
  private tests = { done: 0, total: 0 };

  constructor(
    private readonly stream: NodeJS.WriteStream,
    /** No other reporter draws on the terminal. */
    private readonly isAlone: boolean,
  ) {
    this.paint = painterFor(stream);
  }

  private get redraws(): boolean {
    return this.isAlone && this.stream.isTTY && !process.env.CI;
  }

  /** Another reporter that redraws a terminal would wipe our lines, or miscount its own. */
  private get speaks(): boolean {
    return this.isAlone || !this.stream.isTTY;
  }

  expect(side: Side, unit: string): void {
    this.lanes.set(`${side} ${unit}`, { left: (this.lanes.get(`${side} ${unit}`)?.left ?? 0) + 1, verdicts: [] });
    this.tests.total++;
  }

  ended(side: Side, unit: string, verdict: string | undefined, isRetry: boolean): void {
    const lane = this.lanes.get(`${side} ${unit}`);
    if (!lane || isRetry) return;
    if (verdict !== undefined) lane.verdicts.push(verdict);
    this.tests.done++;
    if (--lane.left === 0 && this.speaks) {
      const done = [...this.lanes.values()].filter(({ left }) => left === 0).length;
      const words = side === 'reference' ? this.paint('dim', 'reference recorded') : tallyOf(lane.verdicts);
      this.say(`${this.paint('dim', `[${done}/${this.lanes.size}]`)} ${unit}: ${words}`);
    }
    const { done, total } = this.tests;
    const status = `${Math.floor((100 * done) / total)}% after ${Math.round((Date.now() - this.startedAt) / 1000)} s, at ${unit} in the ${side}`;
    if (this.redraws && done < total)
      this.stream.write(`\r\x1b[K${this.paint('dim', status.slice(0, (this.stream.columns || 80) - 1))}`);
    else if (this.speaks && Date.now() - this.wroteAt > HEARTBEAT_MS) this.say(status);
  }

  say(line: string): void {
    this.stream.write(`${this.redraws ? '\r\x1b[K' : ''}${line}\n`);
    this.wroteAt = Date.now();
  }
}
