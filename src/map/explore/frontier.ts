import { segmentsOf } from '../../model/route-patterns';
import type { Steering } from './steering';
import { aboutOf, type NewTask, type Task } from './tasks';

export interface FrontierState {
  /** Also the tasks under way, so that an interruption loses none. */
  tasks: Task[];
  lastId: number;
  /** How many tasks each section has had. */
  spent: Record<string, number>;
}

export const sectionOf = (path: string): string => `/${segmentsOf(path)[0] ?? ''}`;

const roundOf = (task: Task): number => (task.do === 'fill' ? (task.round ?? 0) : 0);

const textOf = (task: Task): string => `${aboutOf(task).path.replace(/\?.*/, '')} ${aboutOf(task).words}`;

/** The queue. Breadth comes first, then what is in focus, then the section that has had the least. */
export class Frontier {
  private readonly underWay = new Set<Task>();

  constructor(
    private readonly logins: readonly string[],
    private readonly steering: Steering,
    readonly state: FrontierState = { tasks: [], lastId: 0, spent: {} },
  ) {}

  add(task: NewTask): void {
    this.state.tasks.push({ ...task, id: ++this.state.lastId });
  }

  /** What is left to do, without what is skipped. */
  get open(): Task[] {
    return this.state.tasks.filter((task) => this.underWay.has(task) || this.steering.skips(textOf(task)) === undefined);
  }

  get skipped(): { topic: string; path: string }[] {
    return this.state.tasks.flatMap((task) => {
      const topic = this.steering.skips(textOf(task));
      return topic === undefined ? [] : [{ topic, path: aboutOf(task).path }];
    });
  }

  take(): Task | undefined {
    const { open } = this;
    // One login after another, so that a later one only tries what is new.
    const login = this.logins.find((name) => open.some((task) => aboutOf(task).login === name));
    const own = open.filter((task) => aboutOf(task).login === login);
    const round = Math.min(...own.map(roundOf));
    const ranked = own
      .filter((task) => roundOf(task) === round && !this.underWay.has(task))
      .map((task) => ({ task, urgency: this.steering.urgency(textOf(task)), spent: this.spentOn(task) }));
    const [first] = ranked.sort(
      (a, b) =>
        Number(b.task.isBreadth) - Number(a.task.isBreadth) ||
        b.urgency - a.urgency ||
        a.spent - b.spent ||
        a.task.id - b.task.id,
    );
    if (!first) return undefined;
    this.underWay.add(first.task);
    this.state.spent[sectionOf(aboutOf(first.task).path)] = first.spent + 1;
    return first.task;
  }

  /** A task that was not done stays in the queue. */
  release(task: Task, isDone: boolean): void {
    this.underWay.delete(task);
    if (isDone) this.state.tasks = this.state.tasks.filter((each) => each !== task);
  }

  private spentOn(task: Task): number {
    return this.state.spent[sectionOf(aboutOf(task).path)] ?? 0;
  }
}
