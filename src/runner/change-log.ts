import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ParityConfig } from '../model/config';
import { makeFolder } from '../system/files';
import { SharedLock } from '../system/locks';
import type { Claims } from './scheduler';

export interface Span {
  from: number;
  to: number;
}

/**
 * When the run itself changed data or rights. Reads go on meanwhile, and one that then fails is looked at again while
 * nothing changes. It is a file, so that a stored run is judged again just as it was.
 */
export class ChangeLog {
  private readonly file: string;
  private readonly lock: SharedLock;

  constructor(
    private readonly config: ParityConfig,
    run: string,
  ) {
    this.file = path.join(config.outDir, 'evidence', run, 'own-writes.log');
    this.lock = new SharedLock(path.join(config.outDir, 'evidence', run, 'locks'));
  }

  /** The scheduler keeps the jobs of one process apart. Without the global setup, each of Playwright's workers has its own. */
  holding<T>({ data }: Claims, work: () => Promise<T>): Promise<T> {
    if (!data || Object.keys(this.config.records).length === 0) return work();
    return data === 'changes' ? this.lock.alone(work) : this.lock.shared(work);
  }

  async noting<T>(change: () => Promise<T>): Promise<T> {
    const [from, id] = [Date.now(), randomBytes(3).toString('hex')];
    makeFolder(path.dirname(this.file));
    appendFileSync(this.file, `${from} Infinity ${id}\n`);
    try {
      return await change();
    } finally {
      appendFileSync(this.file, `${from} ${Date.now()} ${id}\n`);
    }
  }

  /** Whether the data may have differed between these recordings, of which each made `own` changes. A record that is left stays in it. */
  disturbed(recordings: readonly Span[], own = 0): boolean {
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').filter(Boolean) : [];
    const changes = new Map(
      lines
        .map((line) => line.split(' '))
        .map(([from, to, id = from]) => [id, { from: Number(from), to: Number(to ?? Infinity) }]),
    );
    const within = ({ from, to }: Span): number =>
      [...changes.values()].filter((each) => each.from < to && each.to > from).length;
    if (Object.values(this.config.records).every(({ remove }) => remove)) return recordings.some((span) => within(span) > own);
    const whole = { from: Math.min(...recordings.map(({ from }) => from)), to: Math.max(...recordings.map(({ to }) => to)) };
    return within(whole) > own * recordings.length;
  }
}
