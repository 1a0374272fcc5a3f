import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { locked } from '../system/locks';
import type { ParityConfig } from '../model/config';

interface Span {
  from: number;
  to: number;
}

export type WriteGuard = Pick<OwnWrites, 'whileNoneWrites' | 'writing' | 'disturbed'>;

/**
 * Keeps the run's own writes from disturbing a comparison. The workers write one at a time and note when;
 * a failure that was seen meanwhile is looked at again while none of them may write.
 */
export class OwnWrites {
  private readonly log: string;

  constructor(
    private readonly config: ParityConfig,
    run: string,
  ) {
    this.log = path.join(config.outDir, 'evidence', run, 'own-writes.log');
  }

  async whileNoneWrites<T>(work: () => Promise<T>): Promise<T> {
    if (Object.keys(this.config.records).length === 0) return work();
    return locked(this.log, work);
  }

  /** Call it inside `whileNoneWrites`. */
  async writing<T>(work: () => Promise<T>): Promise<T> {
    appendFileSync(this.log, `${Date.now()}`);
    try {
      return await work();
    } finally {
      appendFileSync(this.log, ` ${Date.now()}\n`);
    }
  }

  /** Whether the data may have differed between these recordings. A record that is left stays in it. */
  disturbed(recordings: readonly Span[]): boolean {
    const lines = existsSync(this.log) ? readFileSync(this.log, 'utf8').split('\n').filter(Boolean) : [];
    const writes = lines.map((line) => line.split(' ').map(Number)).map(([from = 0, to = Infinity]) => ({ from, to }));
    const leavesRecords = Object.values(this.config.records).some(({ remove }) => !remove);
    const whole = { from: Math.min(...recordings.map(({ from }) => from)), to: Math.max(...recordings.map(({ to }) => to)) };
    return (leavesRecords ? [whole] : recordings).some(({ from, to }) =>
      writes.some((write) => write.from < to && write.to > from),
    );
  }
}
