import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import { and, not, or, type Formula, type Grant } from '../gates/formula';
import { KEYWORDS } from '../languages/estree';

export type Lazy = () => Value;
export type Primitive = string | number | boolean | null | undefined;
export type FunctionNode = TSESTree.FunctionDeclaration | TSESTree.FunctionExpression | TSESTree.ArrowFunctionExpression;
export type ClassNode = TSESTree.ClassDeclaration | TSESTree.ClassExpression;

/** A value that is there only when a condition holds. */
export interface Guarded {
  when: Formula;
  value: Value;
}

export interface Constant {
  kind: 'constant';
  value: Primitive;
}
export interface Text {
  kind: 'text';
  parts: (string | Value)[];
}
export interface Pattern {
  kind: 'pattern';
  source: string;
  flags: string;
}
export interface Truth {
  kind: 'truth';
  formula: Formula;
}
export interface Choice {
  kind: 'choice';
  options: Guarded[];
}
/** `repeated` marks one item that stands for every row of run-time data. */
export interface List {
  kind: 'list';
  items: Guarded[];
  repeated?: boolean;
}
/** A Vue ref or an Angular signal: read through `.value` or by calling it. */
export interface Cell {
  kind: 'cell';
  read: Lazy;
}
export interface Closure {
  kind: 'closure';
  node: FunctionNode;
  scope: Scope;
  name: string;
  self?: Value;
}
export interface Native {
  kind: 'native';
  call: (args: Value[], site: Site) => Value;
}
export interface Class {
  kind: 'class';
  node: ClassNode;
  scope: Scope;
}

export interface Struct {
  kind: 'struct';
  props: Map<string, Lazy>;
  place?: Place;
  /** Answers for keys that `props` lacks. Without it they are undefined. */
  rest?: (key: string) => Value | undefined;
  /** The single-file component whose default export this is. */
  componentFile?: string;
}

/** Known only at run time. It remembers how it was reached, which is how libraries and user state are recognised. */
export interface Unknown {
  kind: 'unknown';
  name: string;
  /** Equal for two reads of the same thing. */
  key: string;
  parent?: Unknown;
  /** Present when this is the result of calling `parent`. */
  args?: Value[];
  library?: string;
  /** The file that declares it. */
  origin?: string;
  /** What mutable state starts as. */
  initial?: Lazy;
  /** The callbacks among `args` have not been run. */
  deferred?: boolean;
  /** For a member that a library's base class supplies: the class or instance that it was read from. */
  of?: Class | Struct;
  /** A row of run-time data. */
  row?: boolean;
  /** One of the user's own permissions, roles or modules. */
  held?: Grant;
  /** For the result of `indexOf`: when the search succeeds. */
  found?: Formula;
  place?: Place;
}

export interface Element {
  kind: 'element';
  tag: string;
  /** What the tag refers to. Absent for an HTML tag. */
  component?: Lazy;
  /** Events are `onClick`, directives `v-name`, slots `#name`; other names are in camel case. */
  props: Map<string, Lazy>;
  /** Some props are spread from run-time data. */
  open?: boolean;
  /** The key that a two-way binding writes. */
  model?: string;
  handler?: string;
  place: Place;
}

export type Value =
  Constant | Text | Pattern | Truth | Choice | List | Cell | Closure | Native | Class | Struct | Unknown | Element;

/** Where a call is made, and the name that its result is given. */
export interface Site {
  place: Place;
  scope: Scope;
  name?: string;
  node?: TSESTree.CallExpression | TSESTree.NewExpression;
}

/** The key under which an object says what it draws. */
export const DRAWN = 'drawn as';
/** The key under which an object says what a loop over it visits. */
export const ITEMS = 'its items';
/** The key of the function that a call of an object runs. */
export const CALLED = 'when called';
/** The key under which an instance of a server's language holds its class. */
export const MADE_BY = 'made by';
/** An object with this key takes what is assigned to it as its state, as a controller does. */
export const KEEPS_STATE = 'keeps state';

export const constant = (value: Primitive): Constant => ({ kind: 'constant', value });
export const NOTHING = constant(undefined);
export const truthValue = (formula: Formula): Value =>
  typeof formula === 'boolean' ? constant(formula) : { kind: 'truth', formula };
export const listOf = (values: Value[]): List => ({ kind: 'list', items: values.map((value) => ({ when: true, value })) });
export const native = (call: Native['call']): Native => ({ kind: 'native', call });
export const structOf = (entries: Record<string, Value>): Struct => ({
  kind: 'struct',
  props: new Map(Object.entries(entries).map(([key, value]) => [key, () => value])),
});

let serial = 0;
export const freshKey = (): string => String(++serial);
export const unknown = (name: string, more?: Partial<Unknown>): Unknown => ({ kind: 'unknown', name, key: freshKey(), ...more });

/** Stands for an argument that a library supplies: the parameter becomes an unknown of its own name. */
export const ANY = unknown('');
export const ANY_ARGS: Value[] = [ANY, ANY, ANY, ANY];

export const isNothing = (value: Value): boolean =>
  value.kind === 'constant' && (value.value === undefined || value.value === null);
export const isCallable = (value: Value): value is Closure | Native => value.kind === 'closure' || value.kind === 'native';

export function unwrap(value: Value): Value {
  let current = value;
  for (let depth = 0; current.kind === 'cell'; depth++) current = depth < 10 ? current.read() : unknown('value');
  return current;
}

/** The value, or what it starts as when it is mutable state. */
export function settled(value: Value): Value {
  let current = unwrap(value);
  for (let depth = 0; current.kind === 'unknown' && current.initial && depth < 10; depth++) current = unwrap(current.initial());
  return current;
}

const MOST_OPTIONS = 40;

export function choice(options: Guarded[]): Value {
  const merged: Guarded[] = [];
  const add = (when: Formula, value: Value): void => {
    if (when === false) return;
    const twin = merged.find(
      (other) =>
        other.value === value ||
        (other.value.kind === 'constant' && value.kind === 'constant' && other.value.value === value.value),
    );
    if (twin) twin.when = or(twin.when, when);
    else merged.push({ when, value });
  };
  for (const { when, value } of options) {
    if (value.kind === 'choice') for (const inner of value.options) add(and(when, inner.when), inner.value);
    else add(when, value);
  }
  if (merged.length > MOST_OPTIONS && !merged.some(({ value }) => value.kind === 'element')) return unknown('value');
  return merged.length > 1 ? { kind: 'choice', options: merged } : (merged[0]?.value ?? NOTHING);
}

export const either = (when: Formula, yes: Value, no: Value): Value =>
  choice([
    { when, value: yes },
    { when: not(when), value: no },
  ]);
export const optionsOf = (value: Value): Guarded[] => (value.kind === 'choice' ? value.options : [{ when: true, value }]);
export const mapOptions = (value: Value, change: (option: Value) => Value): Value =>
  value.kind === 'choice' ? choice(value.options.map(({ when, value }) => ({ when, value: change(value) }))) : change(value);

/** From the root to the value itself. */
export function chainOf(value: Unknown): Unknown[] {
  const chain: Unknown[] = [];
  for (let link: Unknown | undefined = value; link; link = link.parent) chain.push(link);
  return chain.reverse();
}

export const pathOf = (value: Unknown): string[] =>
  chainOf(value)
    .filter((link) => !link.args)
    .map((link) => link.name);

export function stringOf(value: Value | undefined): string | undefined {
  const known = value && settled(value);
  return known?.kind === 'constant' && typeof known.value === 'string' ? known.value : undefined;
}

/** The entries of a list, through choices and nested lists. A lone value is a list of one. */
export function entriesOf(value: Value, when: Formula = true, depth = 0): Guarded[] {
  const known = settled(value);
  if (known.kind !== 'list' && known.kind !== 'choice') return isNothing(known) ? [] : [{ when, value: known }];
  if (depth > 8) return [];
  return (known.kind === 'list' ? known.items : known.options).flatMap((item) =>
    entriesOf(item.value, and(when, item.when), depth + 1),
  );
}

export const stringsOf = (value: Value): string[] => entriesOf(value).flatMap((entry) => stringOf(entry.value) || []);

/** A key of an object literal, without the guesses that reading a member makes. */
export function field(value: Value | undefined, key: string): Value | undefined {
  const known = value && settled(value);
  const own = (holder: Value): Value =>
    ((holder.kind === 'struct' || holder.kind === 'element') && holder.props.get(key)?.()) || NOTHING;
  const found = known && mapOptions(known, own);
  return found && !isNothing(found) ? found : undefined;
}

/** The arguments that a call gave by name, and those that it gave in order. */
export const namedIn = (args: Value[] = []): Value | undefined =>
  args.find((arg) => arg.kind === 'struct' && arg.props.has(KEYWORDS));
export const orderedIn = (args: Value[] = []): Value[] => args.filter((arg) => arg !== namedIn(args));

/** An argument that may be given by its name or by its position. */
export const argumentOf = (args: Value[] | undefined, name: string, position = -1): Value | undefined =>
  field(namedIn(args), name) ?? orderedIn(args)[position];

/** An object of which only these keys are known. */
export const withRest = (entries: Record<string, Value>): Struct => ({ ...structOf(entries), rest: (key) => unknown(key) });

export function fieldsOf(value: Value | undefined): [string, Lazy][] {
  const known = value && settled(value);
  return known?.kind === 'struct' ? [...known.props] : [];
}

export function concatenate(pieces: (string | Value)[]): Value {
  const parts: (string | Value)[] = [];
  for (const piece of pieces) {
    const value = typeof piece === 'string' ? piece : unwrap(piece);
    for (const inner of typeof value !== 'string' && value.kind === 'text' ? value.parts : [value]) {
      const part = typeof inner !== 'string' && inner.kind === 'constant' ? String(inner.value ?? '') : inner;
      const last = parts.at(-1);
      if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
      else if (part !== '') parts.push(part);
    }
  }
  if (parts.length > 60) return unknown('text');
  return parts.every((part) => typeof part === 'string') ? constant(parts.join('')) : { kind: 'text', parts };
}

const MOST_SPELLINGS = 12;

/** Each way a text can read, with the holes that only run time fills. `skipAbsent` leaves out the ways in which a part is missing. */
export function spellingsOf(value: Value, skipAbsent = false, depth = 0): (string | Value)[][] {
  const known = unwrap(value);
  if (known.kind === 'constant') return [[typeof known.value === 'boolean' ? '' : String(known.value ?? '')]];
  if (depth > 6) return [[known]];
  if (known.kind === 'choice') {
    const present = known.options.filter(
      ({ value: option }) => !isNothing(option) && !(option.kind === 'constant' && option.value === false),
    );
    const options = skipAbsent && present.length > 0 ? present : known.options;
    return options.flatMap((option) => spellingsOf(option.value, skipAbsent, depth + 1)).slice(0, MOST_SPELLINGS);
  }
  if (known.kind !== 'text') return [[known]];
  return known.parts.reduce<(string | Value)[][]>(
    (heads, part) => {
      const tails = typeof part === 'string' ? [[part]] : spellingsOf(part, skipAbsent, depth + 1);
      return heads.flatMap((head) => tails.map((tail) => [...head, ...tail])).slice(0, MOST_SPELLINGS);
    },
    [[]],
  );
}

export const isBlank = (value: Value): boolean => isNothing(value) || (value.kind === 'list' && value.items.length === 0);

/** Mutable state: unknown, but for the value that it starts with. */
export const stateOf = (name: string, origin: string, initial: () => Value): Unknown => unknown(name, { origin, initial });

export const patternText = ({ source, flags }: Pattern): string => (flags.includes('i') ? `(?i)${source}` : source);

export class Scope {
  readonly names = new Map<string, Lazy>();
  /** What `this` is. */
  self: Value | undefined;
  /** Resolves names that no declaration does, as a template does against its component. */
  implicit?: (name: string, line: number) => Value | undefined;
  /** Its variables outlive any one call, so an assignment says nothing about what a later read finds. */
  lasting = false;

  constructor(
    readonly file: string,
    readonly parent?: Scope,
    /** How many conditions were in force when it began. */
    readonly depth = 0,
  ) {
    this.self = parent?.self;
  }

  set(name: string, value: Value): void {
    this.names.set(name, () => value);
  }

  owner(name: string): Scope | undefined {
    return this.names.has(name) ? this : this.parent?.owner(name);
  }

  implied(name: string, line: number): Value | undefined {
    return this.implicit ? this.implicit(name, line) : this.parent?.implied(name, line);
  }
}
