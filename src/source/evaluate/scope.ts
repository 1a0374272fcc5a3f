import type { Lazy, Value } from './values';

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
