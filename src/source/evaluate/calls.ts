import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { GateHelper } from '../../model/source-options';
import { atomsOf, isGrant } from '../gates/formula';
import { gateOf, helperNamed, grantsNamed } from '../gates/vocabulary';
import { isReadOrCall } from '../languages/estree';
import { isValidatorName } from '../validation/hand-written';
import { localOwner, bindArguments } from './bindings';
import { builtIn, patternTest, textMethod } from './built-ins';
import { instantiate } from './classes';
import { noteStoredGate, sessionRead, truthOf, isSession } from './conditions';
import { listMethod, searchHeld, visitList } from './lists';
import type { Machine } from './machine';
import { indexed, member } from './members';
import { keyName, placeOf, spreadItems } from './operands';
import { runBlock, type Frame } from './statements';
import {
  ANY,
  ANY_ARGS,
  chainOf,
  choice,
  constant,
  entriesOf,
  field,
  freshKey,
  isCallable,
  isNothing,
  NOTHING,
  optionsOf,
  stringOf,
  truthValue,
  unknown,
  unwrap,
  type Closure,
  type Scope,
  type Site,
  type Unknown,
  type Value,
  mapOptions,
  CALLED,
} from './values';

const DEEPEST_CALL = 24;
const TRANSLATORS = /^(\$?tc?|translate|transloco|instant|formatMessage|__|_|gettext|i18n)$/;

function runClosure(machine: Machine, closure: Closure, args: Value[], receiver?: Value): Value {
  const { node } = closure;
  // Recursion is followed while it descends into literal data, such as a tree of menu items.
  const turns = args.some((arg) => arg.kind === 'list' || (arg.kind === 'struct' && arg.place)) ? 3 : 1;
  if (machine.stack.length > DEEPEST_CALL || machine.stack.filter((entry) => entry === node).length >= turns)
    return unknown(closure.name);
  const scope = machine.scope(closure.scope);
  if (node.type !== 'ArrowFunctionExpression') scope.self = closure.self ?? receiver;
  bindArguments(machine, node.params, args, scope);
  const validates = Number(isValidatorName(closure.name));
  machine.stack.push(node);
  machine.validators += validates;
  try {
    if (node.body.type !== 'BlockStatement') return machine.evaluate(node.body, scope);
    const frame: Frame = { depth: machine.path.length, returns: [] };
    const fallsOff = runBlock(machine, node.body.body, scope, frame);
    return choice([...frame.returns, { when: fallsOff, value: NOTHING }]);
  } finally {
    machine.stack.pop();
    machine.validators -= validates;
  }
}

/** Runs the functions in a value that was handed to a library, for the requests that they make. */
export function runCallbacks(machine: Machine, value: Value, depth = 0): void {
  if (value.kind === 'closure') machine.maybe(() => runClosure(machine, value, ANY_ARGS));
  else if (value.kind === 'class' && value.node.decorators.length > 0 && depth === 0) machine.opened.push(value);
  else if (value.kind === 'choice') for (const option of value.options) runCallbacks(machine, option.value, depth);
  else if (value.kind === 'struct' && value.place && depth < 1) {
    for (const read of value.props.values()) runCallbacks(machine, read(), depth + 1);
  }
}

/** The functions and components that a library call was given: `debounce(save)`, `connect(state)(Page)`. */
export function wrappedBy(value: Unknown): Value[] {
  const given = (value.args ?? []).flatMap((arg) => (arg.kind === 'unknown' ? wrappedBy(arg) : [arg]));
  return given.filter(
    (arg) => isCallable(arg) || arg.kind === 'class' || (arg.kind === 'struct' && arg.componentFile !== undefined),
  );
}

function callUnknown(machine: Machine, callee: Unknown, args: Value[], site: Site): Value {
  const modelled = callee.library === 'global' ? builtIn(machine, callee, args, site) : undefined;
  if (modelled) return modelled;
  for (const dialect of machine.dialects) {
    const result = dialect.library?.(machine, callee, args, site);
    if (result) return result;
  }
  if (callee.name === 'inArray' && args[1]?.kind === 'list') return listMethod(machine, args[1], 'indexOf', args);
  if (chainOf(callee)[0]?.name === 'styled') return { ...callee, parent: callee, args };
  const start = callee.initial && unwrap(callee.initial());
  const wrapped = start && isCallable(start) ? start : wrappedBy(callee).find(isCallable);
  if (wrapped && !args.some((arg) => isCallable(arg) && /^\p{Lu}/u.test(arg.kind === 'closure' ? arg.name : ''))) {
    return invoke(machine, wrapped, args, site);
  }
  // What a module's top level handed to a library runs once the library's result is used.
  for (const link of site.scope.parent ? chainOf(callee) : []) {
    if (!link.deferred || machine.recall(link.args)) continue;
    machine.keep(link.args, link);
    for (const arg of link.args ?? []) runCallbacks(machine, arg);
  }
  const handled = machine.watchers.map((watcher) => watcher(callee, args, site)).includes(true);
  // A module's top level only wraps functions, and a component is drawn, not called.
  if (!handled && site.scope.parent) {
    for (const arg of args) if (arg.kind !== 'closure' || !/^\p{Lu}/u.test(arg.name)) runCallbacks(machine, arg);
  }
  const deferred = !site.scope.parent && /auth|api|client|query/i.test(callee.name);
  const key = args.length === 0 ? `${callee.key}()` : freshKey();
  return { kind: 'unknown', name: callee.name, key, parent: callee, args, library: callee.library, place: site.place, deferred };
}

export function invoke(machine: Machine, callee: Value, args: Value[], site?: Site, receiver?: Value): Value {
  const at = (): Site => site ?? machine.siteAt({ file: '', line: 1 });
  switch (callee.kind) {
    case 'closure':
      return runClosure(machine, callee, args, receiver);
    case 'native':
      return callee.call(args, at());
    case 'class':
      return instantiate(machine, callee, args);
    case 'unknown':
      return callUnknown(machine, callee, args, at());
    case 'cell': {
      const held = unwrap(callee);
      return isCallable(held) ? invoke(machine, held, args, site) : held;
    }
    case 'choice':
      return choice(
        callee.options.map(({ when, value }) => ({
          when,
          value: machine.under(when, () => invoke(machine, value, args, site, receiver)),
        })),
      );
    default:
      if (callee.kind === 'struct' && callee.props.has(CALLED))
        return invoke(machine, field(callee, CALLED) ?? NOTHING, args, site);
      return callee.kind === 'constant' || args.length > 0 ? unknown(site?.name ?? 'result') : callee;
  }
}

/** A promise or a stream stands for the value that it delivers. */
function callOnDelivery(machine: Machine, owner: Value, method: string, args: Value[]): Value | undefined {
  const delivered = (value: Value): Value =>
    value.kind === 'unknown' && (value.args !== undefined || !isSession(value)) ? ANY : value;
  if (method === 'then' || method === 'subscribe') {
    for (const arg of args.slice(1)) runCallbacks(machine, arg);
    const next = args[0] && (field(args[0], 'next') ?? args[0]);
    return next ? invoke(machine, next, [delivered(owner)]) : owner;
  }
  if (method === 'pipe') {
    return args.reduce((value, operator) => {
      const project =
        operator.kind === 'unknown' &&
        /^(map|switchMap|mergeMap|concatMap|exhaustMap)$/.test(operator.name) &&
        operator.args?.[0];
      return project
        ? invoke(machine, project, [optionsOf(value).some((option) => delivered(option.value) === ANY) ? ANY : value])
        : value;
    }, owner);
  }
  if (!/^(catch|finally|asReadonly|asObservable|toPromise|unwrap)$/.test(method)) return undefined;
  for (const arg of args) runCallbacks(machine, arg);
  return owner;
}

function callMethod(machine: Machine, receiver: Value, method: string, args: Value[], site: Site, holder?: Scope): Value {
  const owner = unwrap(receiver);
  if (owner.kind === 'struct' && owner.props.has(method))
    return invoke(machine, member(machine, owner, method), args, site, owner);
  const isSchema = owner.kind === 'unknown' && /^(zod|valibot)/.test(owner.library ?? '');
  const delivered = isSchema ? undefined : callOnDelivery(machine, method.startsWith('as') ? receiver : owner, method, args);
  if (delivered) return delivered;
  switch (owner.kind) {
    case 'choice':
      return choice(
        owner.options.map(({ when, value }) => ({
          when,
          value: machine.under(when, () => callMethod(machine, value, method, args, site, holder)),
        })),
      );
    case 'list':
      return listMethod(machine, owner, method, args, holder && machine.since(holder.depth));
    case 'constant':
    case 'text':
      return isNothing(owner) || (owner.kind === 'constant' && owner.value === false)
        ? NOTHING
        : textMethod(owner, method, args.map(unwrap));
    case 'pattern':
      return patternTest(machine, owner, args[0]);
    case 'closure':
      if (method === 'bind') return { ...owner, self: args[0] };
      return method === 'call' || method === 'apply'
        ? runClosure(machine, owner, method === 'call' ? args.slice(1) : ANY_ARGS, args[0])
        : unknown(method);
    case 'unknown': {
      const visited =
        args[0]?.kind === 'closure' || args[0]?.kind === 'native' ? visitList(machine, owner, method, args) : undefined;
      if (visited) return visited;
      if (method === 'set' && args.length === 1) noteStoredGate(machine, owner, args[0] ?? NOTHING);
      if (method === 'match' && args[0]?.kind === 'pattern') return patternTest(machine, args[0], owner);
      return searchHeld(owner, method, args) ?? invoke(machine, member(machine, owner, method), args, site);
    }
    default:
      return invoke(machine, member(machine, owner, method), args, site, owner);
  }
}

/** The gate that a helper of this kind makes of these arguments, when they are all known. */
export function helperGate(helper: GateHelper, args: Value[]): Value | undefined {
  const names = args
    .flatMap((arg) => entriesOf(arg))
    .flatMap(({ value }) => {
      // A constant whose value is out of sight, as `Permission.WRITE` is in a template, is known by its name.
      if (value.kind === 'unknown')
        return /^[A-Z_]{3,}$/.test(value.name) && grantsNamed(value.parent?.name ?? '') ? [value.name] : [];
      return [stringOf(value)];
    });
  if (names.length === 0 || !names.every((name) => name !== undefined)) return undefined;
  // `can('edit', 'Post')` names one permission, not two.
  const isPair =
    /^can$/i.test(helper.name) && args.length === 2 && names.length === 2 && !names.some((name) => /[:.]/.test(name));
  return truthValue(gateOf(helper, isPair ? [`${names[1]}:${names[0]}`] : names));
}

function translated(machine: Machine, name: string, [first, second]: Value[]): Value | undefined {
  if (!first || !TRANSLATORS.test(name)) return undefined;
  const options = optionsOf(unwrap(field(first, 'id') ?? first));
  const texts = options.map(({ when, value }) => {
    const key = value.kind === 'constant' ? stringOf(value) : undefined;
    const fallback = stringOf(field(first, 'defaultMessage') ?? field(second, 'defaultValue') ?? second);
    return {
      when,
      value: key === undefined ? undefined : (machine.translations?.text(key) ?? (fallback ? constant(fallback) : undefined)),
    };
  });
  return texts.every((text) => text.value)
    ? choice(texts.map(({ when, value }) => ({ when, value: value ?? NOTHING })))
    : undefined;
}

function calleeName(node: TSESTree.Node): string {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'MemberExpression' && node.property.type === 'Identifier' ? node.property.name : '';
}

function callMember(machine: Machine, callee: TSESTree.MemberExpression, owner: Value, args: Value[], site: Site): Value {
  const method = keyName(machine, callee.property, callee.computed, site.scope);
  if (method === undefined) return invoke(machine, indexed(machine, owner, unknown('key')), args, site, owner);
  return callMethod(machine, owner, method, args, site, localOwner(callee.object, site.scope));
}

export function evaluateCall(
  machine: Machine,
  node: TSESTree.CallExpression | TSESTree.NewExpression,
  scope: Scope,
  name?: string,
): Value {
  const site: Site = { place: placeOf(node, scope), scope, name, node };
  const { callee } = node;
  if (callee.type === 'Super') return NOTHING;
  const target = machine.evaluate(callee.type === 'MemberExpression' ? callee.object : callee, scope, name);
  if (isReadOrCall(node) && callee.type === 'MemberExpression') {
    return mapOptions(member(machine, target, calleeName(callee)), (read) =>
      isCallable(read) ? invoke(machine, read, [], site, target) : read,
    );
  }
  const args = node.arguments.flatMap((arg) =>
    arg.type === 'SpreadElement'
      ? spreadItems(machine.evaluate(arg.argument, scope)).map((item) => item.value)
      : [machine.evaluate(arg, scope)],
  );
  const called = calleeName(callee);
  const configured = machine.helpers.find((helper) => helper.name === called);
  const known = (configured && helperGate(configured, args)) ?? translated(machine, called, args);
  if (known) return known;

  let result: Value;
  machine.calls.push({ place: site.place, args });
  try {
    result =
      callee.type === 'MemberExpression' ? callMember(machine, callee, target, args, site) : invoke(machine, target, args, site);
  } finally {
    machine.calls.pop();
  }
  if (result.kind === 'unknown' && TRANSLATORS.test(called) && stringOf(args[0])?.includes(' ')) return args[0] ?? result;
  const session = result.kind === 'unknown' ? sessionRead(called, args) : undefined;
  if (session) return session;
  // A helper whose definition gives nothing away is taken at its name.
  const guessed = result.kind === 'constant' || args.length === 0 ? undefined : helperNamed(called);
  return (guessed && !atomsOf(truthOf(machine, result)).some(isGrant) && helperGate(guessed, args)) || result;
}
