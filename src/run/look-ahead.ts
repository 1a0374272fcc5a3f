import { pool } from '../base/pool';

/** A trial waits for its page about half of the time, and a write or a change of rights runs alone. */
const AT_ONCE = 3;
/** How far the recordings may get ahead of the checks. */
const WINDOW = 8;

export interface Errand {
  /** Errands of one name make the same recording. One without a name makes none. */
  name: string | undefined;
  run(): Promise<void>;
}

/** Makes the recordings of the coming checks beside that of the present one, so that the cores stay busy. */
export class LookAhead {
  private readonly started = new Set<string>();
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly inTurn = pool(AT_ONCE);
  private isStopped = false;

  /** Takes the errands from the present check on. One that fails is left for its check to repeat and report. */
  from(errands: Iterable<Errand>): void {
    const names = new Set<string>();
    for (const errand of errands) {
      if (errand.name === undefined) continue;
      if (names.add(errand.name).size > WINDOW) return;
      if (this.started.has(errand.name)) continue;
      this.started.add(errand.name);
      const running = this.inTurn(async () => (this.isStopped ? undefined : errand.run()))
        .catch(() => undefined)
        .finally(() => this.underWay.delete(running));
      this.underWay.add(running);
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.underWay);
  }
}
