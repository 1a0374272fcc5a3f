// Decides what runs when, for every command: it keeps the pages busy, and keeps apart the jobs that would disturb each other.
import { availableParallelism } from 'node:os';

/** What a job does to something that the apps share: it `changes` it, or needs it to stay `still`. Plain reads claim nothing, unless writes go through beside them. */
export type Claims = Partial<Record<'data' | 'rights', 'changes' | 'still'>>;

export interface Job {
  /** Lower goes first. */
  rank: number;
  claims?: Claims;
  /** False for a job that only holds its claims for the jobs that it starts. */
  drivesPage?: boolean;
  /** It shuts out every other job, so it waits until they have all been done. */
  isExclusive?: boolean;
  /** Its page is known to be large. */
  isLarge?: boolean;
}

interface Waiting extends Job {
  start(): void;
  reject(reason: unknown): void;
}

/** A page waits for its server and its frames about half of the time. Beyond eight, this one process is what they wait for. */
const defaultPages = (): number => Math.min(8, 2 * availableParallelism());

/** Memory, not time, is what large pages run out of. */
const MOST_LARGE = 2;

const collide = ({ claims: one = {} }: Job, { claims: other = {} }: Job): boolean =>
  (['data', 'rights'] as const).some((name) => one[name] && other[name] && [one[name], other[name]].includes('changes'));

/** Changes can only follow one another, so they go before the reads, which can fill any gap beside them. */
function urgencyOf({ rank, claims = {}, isExclusive }: Job): number {
  if (rank < 0) return 0;
  if (isExclusive) return 3;
  return claims.rights || claims.data === 'changes' ? 1 : 2;
}

export class Scheduler {
  /** In the order in which they are to start. */
  private waiting: Waiting[] = [];
  private readonly running = new Map<Job, Promise<unknown>>();
  private stopped: { reason: unknown } | undefined;

  constructor(private readonly pages = defaultPages()) {}

  run<T>(job: Job, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(this.stopped.reason);
      const entry: Waiting = {
        ...job,
        reject,
        start: () => {
          const ended = (): void => {
            this.running.delete(entry);
            this.dispatch();
          };
          this.running.set(entry, Promise.resolve().then(work).then(resolve, reject).finally(ended));
        },
      };
      const isBefore = (other: Job): boolean => (urgencyOf(other) - urgencyOf(job) || other.rank - job.rank) <= 0;
      this.waiting.splice(this.waiting.findLastIndex(isBefore) + 1, 0, entry);
      this.dispatch();
    });
  }

  /** Fails the jobs that have not started, and all later ones, with the first reason given. Resolves once the others have ended. */
  async stop(reason: unknown): Promise<void> {
    this.stopped ??= { reason };
    for (const { reject } of this.waiting.splice(0)) reject(this.stopped.reason);
    await Promise.all(this.running.values());
  }

  private dispatch(): void {
    const running = [...this.running.keys()];
    let free = this.pages - running.filter(({ drivesPage = true }) => drivesPage).length;
    let roomForLarge = MOST_LARGE - running.filter(({ isLarge }) => isLarge).length;
    // A job that has to wait keeps its turn, or a stream of later ones could hold it off for ever.
    const ahead = running.filter(({ claims }) => claims);
    this.waiting = this.waiting.filter((job) => {
      const { drivesPage = true, isLarge = false } = job;
      const mayStart = (free > 0 || !drivesPage) && (roomForLarge > 0 || !isLarge) && !ahead.some((other) => collide(job, other));
      if (job.claims) ahead.push(job);
      if (!mayStart) return true;
      free -= Number(drivesPage);
      roomForLarge -= Number(isLarge);
      job.start();
      return false;
    });
  }
}
