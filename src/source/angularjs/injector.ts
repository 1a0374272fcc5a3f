// AngularJS hands each function what its parameters are named after.
import type { Machine } from '../evaluate/machine';
import { CURRENT_ROUTE } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import {
  ANY_ARGS,
  field,
  isNothing,
  KEEPS_STATE,
  native,
  NOTHING,
  stringOf,
  type Struct,
  structOf,
  unknown,
  type Value,
  type Lazy,
  withRest,
} from '../evaluate/values';
import { namesOf, stringAt } from '../project/syntax';
import { resourceFactory } from './resource';

export type Locals = Partial<Record<string, Value>>;

/** An object that takes what code assigns to it, as `$scope` and a controller's `this` do. */
export const holder = (origin: string, entries: Record<string, Value> = {}, parent?: Value): Struct => ({
  ...structOf({ ...entries, [KEEPS_STATE]: NOTHING }),
  rest: (key) =>
    parent?.kind === 'struct'
      ? (parent.props.get(key)?.() ?? parent.rest?.(key))
      : unknown(key, { key: `${origin} ${key}`, origin }),
});

/** The function of `['$scope', function (s) {}]`, and the names of what it takes. */
function annotated(machine: Machine, given: Value): { target: Value; names: string[] } {
  const items = given.kind === 'list' ? given.items.map(({ value }) => value) : [given];
  const target = items.pop() ?? NOTHING;
  if (items.length > 0 || (target.kind !== 'closure' && target.kind !== 'class'))
    return { target, names: items.map((item) => stringOf(item) ?? '') };
  const title = target.node.id?.name ?? (target.kind === 'closure' ? target.name : '');
  const listed = machine.project
    .parse(target.scope.file)
    .marks.find(({ kind, name }) => kind === 'injected' && name === title)?.node;
  if (listed?.type === 'ArrayExpression') return { target, names: listed.elements.map((element) => stringAt(element) ?? '') };
  const build =
    target.kind === 'class'
      ? target.node.body.body.find((entry) => entry.type === 'MethodDefinition' && entry.kind === 'constructor')
      : undefined;
  const parameters =
    target.kind === 'closure' ? target.node.params : build?.type === 'MethodDefinition' ? build.value.params : [];
  return {
    target,
    names: parameters.map((each) => namesOf(each.type === 'TSParameterProperty' ? each.parameter : each)[0] ?? ''),
  };
}

export function invokeInjected(machine: Machine, given: Value, locals: Locals = {}, self?: Value): Value {
  const { target, names } = annotated(machine, given);
  return machine.invoke(
    target,
    names.map((name) => locals[name] ?? inject(machine, name)),
    undefined,
    self,
  );
}

/** As with `new`. `fields` are there before it runs. */
export function construct(machine: Machine, given: Value, locals: Locals = {}, fields: Record<string, Value> = {}): Value {
  const { target } = annotated(machine, given);
  if (target.kind !== 'closure' && target.kind !== 'class') return unknown('instance');
  const self = holder(target.scope.file, fields);
  const made = invokeInjected(machine, given, locals, self);
  if (target.kind === 'closure') return made.kind === 'struct' ? made : self;
  if (made.kind !== 'struct') return made;
  for (const [key, read] of self.props) made.props.set(key, read);
  machine.invoke(field(made, 'constructor') ?? NOTHING, []);
  return made;
}

/** What was registered under this name. The page depends on the file that did so. */
export function registered(machine: Machine, kind: string, name: string): Value | undefined {
  const found = marked(machine, 'injectable', `${kind} ${name}`).at(-1);
  if (found) machine.facts.drawn.push({ file: found.place.file, routes: [] });
  return found?.value;
}

function builtIn(machine: Machine, name: string): Value | undefined {
  const leave = native(() => (machine.refuse(), unknown('left')));
  const address = native((args, site) =>
    args.length > 0 ? leave.call(args, site) : (field(machine.recall(CURRENT_ROUTE), 'path') ?? unknown('pathname')),
  );
  switch (name) {
    case '$http':
      return unknown(name, { library: 'angular' });
    case '$resource':
      return resourceFactory(machine);
    case '$location':
      return withRest({ path: address, url: address });
    case '$state':
      return withRest({ go: leave, transitionTo: leave, target: leave });
    case '$injector':
      return withRest({ get: native(([wanted]) => inject(machine, stringOf(wanted) ?? '')) });
    case '$rootScope':
      return holder('root scope');
    default:
      return undefined;
  }
}

export function inject(machine: Machine, name: string): Value {
  const key = `service ${name}`;
  const [factory, service, provider] = ['factory', 'service', 'provider'].map((kind) => registered(machine, kind, name));
  const known = machine.recall(key);
  if (known) return known;
  // Two services may need each other.
  const standIn = machine.keep(key, unknown(name, { key: name }));
  const value = registered(machine, 'value', name) ?? registered(machine, 'constant', name);
  const made = machine.maybe(() => {
    if (provider) return invokeInjected(machine, field(construct(machine, provider), '$get') ?? NOTHING);
    return factory
      ? invokeInjected(machine, factory)
      : service
        ? construct(machine, service)
        : (value ?? builtIn(machine, name) ?? standIn);
  });
  if (service && made.kind === 'struct')
    for (const [member, read] of made.props)
      if (member !== KEEPS_STATE && isNothing(read())) made.props.set(member, () => filledLater(name, member));
  if (factory && made.kind === 'struct' && !made.rest) return machine.keep(key, asService(name, made));
  return machine.keep(key, isNothing(made) ? standIn : made);
}

/** `User.current` is the current user. */
const filledLater = (service: string, key: string): Value =>
  unknown(key === 'current' ? key + service : key, { key: `${service}.${key}`, origin: `service/${service}` });

/** The data of a service is filled in later, by whoever uses it. */
function asService(name: string, made: Struct): Struct {
  const isFilledLater = (value: Value): boolean =>
    value.kind === 'unknown' ? !value.args && !value.library : value.kind === 'constant' && stringOf(value) === undefined;
  const props = [...made.props].map(([key, read]): [string, Lazy] => [
    key,
    () => (isFilledLater(read()) ? filledLater(name, key) : read()),
  ]);
  return { ...made, props: new Map(props), rest: (key) => filledLater(name, key) };
}

/** A function of a scope that runs at once what it is given to watch. */
export const watcher = (machine: Machine, valueOf: (watched: Value) => Value): Value =>
  native(([watched = NOTHING, listener = NOTHING]) => machine.invoke(listener, [valueOf(watched), ...ANY_ARGS]));
