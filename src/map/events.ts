// What the explorer tells. It reports facts, and its consumers decide what they mean.
import type { Expectation, MappedPage, Step, Target } from '../model/map';

export interface Written {
  request: string;
  /** The names of the parameters that the app did not just hand back. */
  parameters: string[];
}

export interface FormFacts {
  /** Each field's `name`, else its label. */
  fields: string[];
  /** Its text fields held a record's values. */
  isPrefilled: boolean;
  /** The keys of the fields that could bear a mark. */
  bearers: { text?: string; emails: string[] };
}

/** Steps that had an effect beyond showing or going somewhere. */
export interface Operation {
  login: string;
  page: string;
  /** The id of the page's action that starts it. */
  action: string;
  arrange: Step[];
  act: Step[];
  observed: Expectation[];
  /** What the page calls the records at hand, and the words around the control. */
  noun: string;
  words: string;
  /** The control that names the operation: the last one that is not a menu or a confirmation. */
  control: { label: string; field: string; testId: string; repeated: boolean; isToggle: boolean; isField: boolean };
  /** The label of the button that sent its form. */
  submit?: string;
  form?: FormFacts;
  effect:
    | ({ is: 'write' } & Written)
    | { is: 'refusal'; request: string; field: string; label: string; fault: 'missing' | 'invalid' }
    | { is: 'search' | 'filter' | 'sort' | 'page'; query: string[] }
    | { is: 'download'; type: string }
    | { is: 'local'; key: string; rows?: 'added' | 'removed' };
}

export type MapEvent =
  | ({ type: 'page'; login: string } & Pick<MappedPage, 'route' | 'path' | 'title' | 'kind' | 'objects'>)
  | { type: 'link'; from: string; to: string; label: string; step?: Step }
  | { type: 'actions'; login: string; page: string; actions: { id: string; title: string }[] }
  | { type: 'operated'; page: string; action: string; target: Target }
  | { type: 'operation'; operation: Operation }
  | { type: 'gap'; text: string };

/** Each consumer reads at its own pace, from the first event on. Adding one never waits. */
export class EventLog {
  private isClosed = false;
  private readonly waiting: (() => void)[] = [];

  constructor(readonly events: MapEvent[] = []) {}

  add(event: MapEvent): void {
    this.events.push(event);
    this.wake();
  }

  close(): void {
    this.isClosed = true;
    this.wake();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<MapEvent> {
    for (let at = 0; at < this.events.length || !this.isClosed;) {
      const event = this.events[at];
      if (event) yield (at++, event);
      else await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
