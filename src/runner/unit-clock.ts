/** The unit has used up `ceiling.time`. */
export class OutOfTime extends Error {}

/** How long one app has been driven for one unit. Time in the queue, behind other units, does not count. */
export class UnitClock {
  private spent = 0;
  private underWay = 0;
  private since = 0;

  constructor(private readonly limit: number) {}

  /** Throws `OutOfTime` in place of starting the work, when the limit has been reached. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.tick();
    if (this.spent > this.limit) throw new OutOfTime();
    this.underWay++;
    try {
      return await work();
    } finally {
      this.tick();
      this.underWay--;
    }
  }

  private tick(): void {
    if (this.underWay > 0) this.spent += Date.now() - this.since;
    this.since = Date.now();
  }
}
