import { pool } from '../system/pool';

/** A trial waits for its page about half of the time. */
const READS_AT_ONCE = 3;

export interface Errand {
  /** Errands of one name make the same recording. */
  name: string;
  /** Writes go one at a time, so they have a queue of their own, beside the reads. */
  writes: boolean;
  run(): Promise<void>;
}

/** Makes the recordings of a unit's coming checks beside that of the present one, so that the cores stay busy. */
export class LookAhead {
  private readonly started = new Map<string, Promise<void>>();
  private readonly reading = pool(READS_AT_ONCE);
  private readonly writing = pool(1);
  private isStopped = false;

  /** An errand that fails is left for its check to repeat and report. */
  lineUp(errands: Iterable<Errand>): void {
    for (const { name, writes, run } of errands) {
      if (this.started.has(name)) continue;
      const inTurn = writes ? this.writing : this.reading;
      this.started.set(
        name,
        inTurn(async () => (this.isStopped ? undefined : run())).catch(() => undefined),
      );
    }
  }

  /** Drops the errands that were only lined up, and waits for those under way. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.started.values());
  }
}
