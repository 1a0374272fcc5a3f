// The explorer's work, as plain data, so that it can be stored and resumed.
import type { Step } from '../../model/map';
import type { Operation } from '../events';

/** A state of a page, and how to get there. */
export interface Place {
  login: string;
  page: string;
  path: string;
  /** What people call the page, for steering. */
  words: string;
  arrange: Step[];
  act: Step[];
  /** The key of the control that opened the dialog on show. A control is tried once in each. */
  dialog: string;
  /** The control that opened that dialog, or that was pressed last. */
  opener?: { action: string; control: Operation['control']; noun: string; row: string[] };
}

export interface Visit {
  do: 'visit';
  login: string;
  path: string;
  words: string;
  from?: { page: string; key: string; label: string };
}

export interface Fill {
  do: 'fill';
  place: Place;
  submit: string;
  /** It only comes back for these fields' rules, if no better form has had them by then. */
  rules?: string[][];
  /** It waits until no task of an earlier round is left. Most tasks are of round 0. */
  round?: number;
}

export type Task = { id: number; isBreadth: boolean } & (Visit | { do: 'try'; place: Place; keys: string[] } | Fill);

export type NewTask = Task extends infer Each ? (Each extends Task ? Omit<Each, 'id'> : never) : never;

export const aboutOf = (task: Task): Pick<Place, 'login' | 'path' | 'words'> => (task.do === 'visit' ? task : task.place);
