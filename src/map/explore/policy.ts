// Has the crawler work through the map's queue, until it is empty or there is a reason to stop.
import { Crawler } from '../../explore/crawler';
import { firstLine, ParityError } from '../../model/errors';
import type { MapReport } from '../../model/map';
import type { Player } from '../play/player';
import { withPlayer, type MappedApp } from '../play/replay';
import type { CrawlState } from './crawl-state';
import { StepRecorder } from './step-recorder';
import { aboutOf, type Task } from './tasks';
import { tryControls } from './try-controls';
import { tryForm } from './try-form';
import { visit } from './visit';

/** So many tasks in a row on which the app did not answer are a stall. */
const MOST_SILENCES = 6;
const MOST_TRIES = 2;

export class MapPolicy {
  private ending: MapReport['ended'] | undefined;
  private failure: Error | undefined;
  private silences = 0;
  private readonly tries = new Map<Task, number>();
  private crawler: Crawler<Task, boolean> | undefined;

  constructor(
    private readonly mapped: MappedApp,
    private readonly crawl: CrawlState,
    private readonly afterTask: () => void,
  ) {}

  /** The tasks under way are finished first. */
  stop(why: MapReport['ended']): void {
    this.ending ??= why;
    this.wake();
  }

  /** For when the queue has been steered. */
  wake(): void {
    this.crawler?.wake();
  }

  async run(workers: number): Promise<MapReport['ended']> {
    const { frontier } = this.crawl;
    this.crawler = new Crawler<Task, boolean>({
      atOnce: workers,
      learnsOutOfOrder: true,
      next: () => (this.ending === undefined ? frontier.take() : undefined),
      visit: (task) => this.attempt(task),
      learn: (task, isDone) => {
        frontier.release(task, isDone);
        // What a server showed as it went down is not worth resuming from.
        if (!this.failure) this.afterTask();
      },
    });
    await this.crawler.run();
    if (this.failure) throw this.failure;
    return frontier.open.length === 0 ? 'complete' : (this.ending ?? 'complete');
  }

  /** Returns whether the task is done with. */
  private async attempt(task: Task): Promise<boolean> {
    const { login, path } = aboutOf(task);
    try {
      const result = await withPlayer(this.mapped, login, (player) => this.perform(player, task));
      this.silences = result.verdict === 'unobserved' && !result.isWall ? this.silences + 1 : 0;
      if (this.silences >= MOST_SILENCES) this.stop('stalled');
      if (result.verdict === 'pass') return true;
      this.tries.set(task, (this.tries.get(task) ?? 0) + 1);
      // A stall leaves its tasks for the run that resumes.
      if (this.ending === 'stalled' || (!result.isWall && (this.tries.get(task) ?? 0) < MOST_TRIES)) return false;
      this.crawl.gap(`${task.do === 'visit' ? '' : 'A part of '}${path} was left${login && ` as ${login}`}: ${result.reason}.`);
      return true;
    } catch (error) {
      this.failure ??= error instanceof ParityError ? error : new Error(firstLine(error), { cause: error });
      this.stop('stopped');
      return false;
    }
  }

  private async perform(player: Player, task: Task): Promise<void> {
    if (task.do === 'visit') return visit(player, this.crawl, task);
    const recorder = new StepRecorder(player, this.crawl, task.place);
    await (task.do === 'try' ? tryControls(recorder, task.keys) : tryForm(recorder, task));
  }
}
