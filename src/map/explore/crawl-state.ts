import { quote } from '../../text/words';
import type { EventLog, MapEvent } from '../events';
import type { Frontier } from './frontier';
import { routeOf, type Shape } from './routes';
import type { Steering } from './steering';

export interface MemoryState {
  facts: string[];
  shapes: Record<string, Shape>;
  /** For each section, how many pages in a row were like ones already seen. */
  dry: Record<string, number>;
}

/** What the tasks of one exploration share. */
export class CrawlState {
  readonly shapes: MemoryState['shapes'];
  readonly dry: MemoryState['dry'];
  private readonly facts: Set<string>;

  constructor(
    readonly frontier: Frontier,
    readonly steering: Steering,
    private readonly log: EventLog,
    { facts, shapes, dry }: MemoryState = { facts: [], shapes: {}, dry: {} },
  ) {
    [this.facts, this.shapes, this.dry] = [new Set(facts), shapes, dry];
  }

  get memory(): MemoryState {
    return { facts: [...this.facts], shapes: this.shapes, dry: this.dry };
  }

  knows(...fact: string[]): boolean {
    return this.facts.has(JSON.stringify(fact));
  }

  /** True if it is news. */
  learn(...fact: string[]): boolean {
    return !this.knows(...fact) && Boolean(this.facts.add(JSON.stringify(fact)));
  }

  routeOf(path: string): string {
    return routeOf(path, (start) => this.knows('record', start));
  }

  tell(event: MapEvent): void {
    this.log.add(event);
  }

  /** Whether a control is to be left, which is then told. */
  skips(label: string): boolean {
    const topic = this.steering.skips(label);
    if (topic !== undefined) this.gap(`${quote(topic)} was skipped: the control ${quote(label)}.`);
    return topic !== undefined;
  }

  gap(text: string): void {
    if (this.learn('gap', text)) this.tell({ type: 'gap', text });
  }
}
