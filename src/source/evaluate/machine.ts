import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import type { GateHelper } from '../../model/source-options';
import { emptyFacts, type Facts } from '../facts';
import { and, condition, type Formula } from '../gates/formula';
import type { Project } from '../project/project';
import { freshKey, Scope, unknown, type Element, type Lazy, type Site, type Unknown, type Value } from './values';

class OutOfFuel extends Error {}

/** The key under which the route being read is kept, for guards and layouts to see. */
export const CURRENT_ROUTE = 'current route';

const FUEL = 3_000_000;

/** One page, or one other piece of work whose facts can be cached with the files that it read. */
export interface Task {
  name: string;
  open: boolean;
  fuel: number;
  files: Set<string>;
  facts: Facts;
  /** How often each name was given to a task inside this one. */
  started: Map<string, number>;
  kept: Map<unknown, Value>;
  parent?: Task;
}

const newTask = (name: string, parent?: Task): Task => ({
  name,
  open: true,
  fuel: FUEL,
  files: new Set(),
  facts: emptyFacts(),
  started: new Map(),
  kept: new Map(),
  parent,
});

/** Sees each call of something unknown. Returning true keeps its callbacks from being run. */
type CallWatcher = (callee: Unknown, args: Value[], site: Site) => unknown;

/** What a framework adds to the evaluator. */
export interface Dialect {
  /** A model of a library function. */
  library?: (machine: Machine, callee: Unknown, args: Value[], site: Site) => Value | undefined;
  /** What a component draws, when it is one of this framework's. */
  draw?: (machine: Machine, component: Value, element: Element) => Value | undefined;
  /** When a directive lets its element be used, if it is one of the project's own. */
  directive?: (machine: Machine, name: string, value: Value, element: Element) => Formula | undefined;
}

/** The three operations through which every part of the evaluator recurses into the others. */
interface Interpreter {
  evaluate(machine: Machine, node: TSESTree.Node, scope: Scope, name?: string): Value;
  invoke(machine: Machine, callee: Value, args: Value[], site?: Site, receiver?: Value): Value;
  member(machine: Machine, owner: Value, key: string): Value;
}

/** The state of one symbolic run over an app. It reads syntax trees and never runs the app's code. */
export class Machine {
  task = newTask('');
  /** A digest of all that results depend on, beside the files that they read. */
  setting = '';
  /** The conditions under which the current statement runs. */
  readonly path: Formula[] = [];
  readonly stack: object[] = [];
  /** The calls in progress, outermost first. */
  readonly calls: { place: Place; args: Value[] }[] = [];
  readonly modules = new Map<string, Scope>();
  readonly watchers: CallWatcher[] = [];
  /** Components that code opens as dialogs. */
  readonly opened: Value[] = [];
  /** The rules that input checks stand for, by their condition. */
  readonly checks = new Map<string, InputCheck>();
  /** Fields of the current page on which some rules mean nothing. */
  readonly unconstrained = new Map<string, 'all' | 'required'>();
  /** How many functions in progress are named as validators. */
  validators = 0;
  /** Set while code runs that can keep someone out of a page. It gathers the conditions under which that happens. */
  refusals?: { depth: number; when: Formula[]; byThrowing: boolean };
  translations?: { text(key: string): Value | undefined };

  constructor(
    readonly project: Project,
    readonly dialects: Dialect[],
    readonly helpers: GateHelper[],
    private readonly interpreter: Interpreter,
  ) {
    project.onRead = (file) => this.task.files.add(file);
  }

  get facts(): Facts {
    return this.task.facts;
  }

  evaluate(node: TSESTree.Node, scope: Scope, name?: string): Value {
    return this.interpreter.evaluate(this, node, scope, name);
  }

  invoke(callee: Value, args: Value[], site?: Site, receiver?: Value): Value {
    return this.interpreter.invoke(this, callee, args, site, receiver);
  }

  member(owner: Value, key: string): Value {
    return this.interpreter.member(this, owner, key);
  }

  step(): void {
    if (this.task.fuel-- < 0) throw new OutOfFuel('it is too intricate to follow');
  }

  /** A result is kept only while its task lasts, so each task reads for itself every file that it depends on. */
  lazy(compute: Lazy, name = 'value'): Lazy {
    let value: Value | undefined;
    let owner: Task | undefined;
    let running = false;
    return () => {
      if (value && owner?.open) return value;
      if (running) return unknown(name);
      running = true;
      try {
        value = compute();
        owner = this.task;
        return value;
      } finally {
        running = false;
      }
    };
  }

  keep(key: unknown, value: Value): Value {
    this.task.kept.set(key, value);
    return value;
  }

  recall(key: unknown, task = this.task): Value | undefined {
    return task.kept.get(key) ?? (task.parent && this.recall(key, task.parent));
  }

  inTask(work: () => void, name = ''): Task {
    const parent = this.task;
    const task = newTask(name, parent);
    this.task = task;
    try {
      work();
      return task;
    } finally {
      task.open = false;
      task.kept.clear();
      this.opened.length = 0;
      this.task = parent;
    }
  }

  under<T>(when: Formula, work: () => T): T {
    const depth = this.path.length;
    this.path.push(when);
    try {
      return work();
    } finally {
      this.path.length = depth;
    }
  }

  /** For code that may run at some other time, or never. */
  maybe<T>(work: () => T): T {
    const { refusals } = this;
    this.refusals = undefined;
    try {
      return this.under(condition(freshKey()), work);
    } finally {
      this.refusals = refusals;
    }
  }

  /** Whoever gets this far, and meets `when`, is sent away from the page. */
  refuse(when: Formula = true): void {
    this.refusals?.when.push(and(this.since(this.refusals.depth), when));
  }

  watching<T>(watcher: CallWatcher, work: () => T): T {
    this.watchers.push(watcher);
    try {
      return work();
    } finally {
      this.watchers.pop();
    }
  }

  since(depth: number): Formula {
    return and(...this.path.slice(depth));
  }

  scope(parent: Scope, file = parent.file): Scope {
    return new Scope(file, parent, this.path.length);
  }

  siteAt(place: Place): Site {
    return { place, scope: new Scope(place.file, undefined, this.path.length) };
  }

  hole(place: Place, reason: string, hidesRoutes?: true): void {
    this.facts.unresolved.push({ file: place.file, line: place.line, reason, routes: [], hidesRoutes });
  }
}

/** A comparison in hand-written validation. */
interface InputCheck {
  subject: Unknown;
  /** The rule if the comparison's being true is the fault, and the rule if its being false is. */
  whenTrue?: CheckedRule;
  whenFalse?: CheckedRule;
}
export type CheckedRule = Pick<Facts['validations'][number], 'rule' | 'value'>;
