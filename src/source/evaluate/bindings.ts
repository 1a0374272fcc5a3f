import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { noteAssignedFault } from '../validation/hand-written';
import { noteStoredGate } from './conditions';
import type { Machine } from './machine';
import { keyName, placeOf } from './operands';
import {
  ANY,
  constant,
  either,
  isBlank,
  mapOptions,
  NOTHING,
  stateOf,
  unknown,
  unwrap,
  type Lazy,
  type Scope,
  type Struct,
  type Value,
  namedIn,
  field,
  orderedIn,
  listOf,
  settled,
  KEEPS_STATE,
} from './values';

export function bindPattern(machine: Machine, pattern: TSESTree.Node, read: Lazy, scope: Scope): void {
  switch (pattern.type) {
    case 'Identifier':
      scope.names.set(
        pattern.name,
        machine.lazy(() => {
          const value = read();
          return value === ANY ? unknown(pattern.name, { origin: scope.file }) : value;
        }, pattern.name),
      );
      return;
    case 'TSParameterProperty':
      return bindPattern(machine, pattern.parameter, read, scope);
    case 'RestElement':
      return bindPattern(machine, pattern.argument, read, scope);
    case 'AssignmentPattern':
      return bindPattern(
        machine,
        pattern.left,
        () =>
          mapOptions(read(), (value) =>
            value.kind === 'constant' && value.value === undefined ? machine.evaluate(pattern.right, scope) : value,
          ),
        scope,
      );
    case 'ArrayPattern':
      pattern.elements.forEach((item, index) => {
        if (item) bindPattern(machine, item, () => part(machine, read(), String(index)), scope);
      });
      return;
    case 'ObjectPattern': {
      const taken: string[] = [];
      for (const property of pattern.properties) {
        if (property.type === 'RestElement') {
          bindPattern(machine, property.argument, () => without(unwrap(read()), taken), scope);
          continue;
        }
        const key = keyName(machine, property.key, property.computed, scope) ?? '';
        taken.push(key);
        bindPattern(machine, property.value, () => renamed(part(machine, read(), key), property.value), scope);
      }
      return;
    }
    default:
  }
}

/** Gives each parameter its argument, by position or by name. Named ones that no parameter takes stay one object. */
export function bindArguments(machine: Machine, parameters: TSESTree.Node[], given: Value[], scope: Scope): void {
  const named = namedIn(given);
  const valueFor = (parameter: TSESTree.Node): Value | undefined =>
    field(named, firstName(parameter.type === 'AssignmentPattern' ? parameter.left : parameter) ?? '');
  const args = named && parameters.some(valueFor) ? orderedIn(given) : given;
  parameters.forEach((parameter, index) => {
    const value =
      parameter.type !== 'RestElement'
        ? (args[index] ?? valueFor(parameter) ?? NOTHING)
        : args[index] === ANY
          ? ANY
          : listOf(args.slice(index));
    bindPattern(machine, parameter, () => value, scope);
  });
}

const part = (machine: Machine, whole: Value, key: string): Value => (whole === ANY ? ANY : machine.member(whole, key));

/** `const { data: user } = useQuery()` says more by its new name. */
function renamed(value: Value, target: TSESTree.Node): Value {
  return value.kind === 'unknown' && value.name === 'data' && target.type === 'Identifier'
    ? { ...value, name: target.name }
    : value;
}

function without(value: Value, keys: string[]): Value {
  return value.kind === 'struct' ? { ...value, props: new Map([...value.props].filter(([key]) => !keys.includes(key))) } : value;
}

function firstName(pattern: TSESTree.Node): string | undefined {
  if (pattern.type === 'ArrayPattern') return pattern.elements[0] ? firstName(pattern.elements[0]) : undefined;
  return pattern.type === 'Identifier' ? pattern.name : undefined;
}

/** A variable or field that starts as a plain value is there to be changed. */
export function asState(name: string, origin: string, value: Value): Value {
  const empty = value.kind === 'constant' || isBlank(value) || (value.kind === 'struct' && value.props.size === 0 && !value.rest);
  return empty ? stateOf(name, origin, () => value) : value;
}

/** Returns the initialisers, which have not run yet. */
export function declareVariables(machine: Machine, node: TSESTree.VariableDeclaration, scope: Scope): Lazy[] {
  return node.declarations.map(({ id, init }) => {
    const name = firstName(id);
    const read = machine.lazy(() => {
      const value = init ? machine.evaluate(init, scope, name) : NOTHING;
      return scope.lasting && node.kind !== 'const' && name ? asState(name, scope.file, value) : value;
    }, name);
    // `var url = base + url` reads the parameter that it replaces.
    if (node.kind === 'var' && name && !scope.lasting && scope.names.has(name)) read();
    bindPattern(machine, id, read, scope);
    return read;
  });
}

function enumOf(machine: Machine, node: TSESTree.TSEnumDeclaration, scope: Scope): Struct {
  return {
    kind: 'struct',
    props: new Map(
      node.body.members.map(({ id, initializer }, index) => [
        keyName(machine, id, false, scope) ?? '',
        () => (initializer ? machine.evaluate(initializer, scope) : constant(index)),
      ]),
    ),
  };
}

/** Makes every declaration of a block readable, without running any. */
export function hoist(machine: Machine, body: TSESTree.Node[], scope: Scope, variables: boolean): void {
  for (const statement of body) {
    const exported = statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration';
    const node = exported ? statement.declaration : statement;
    if ((node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') && node.id) {
      scope.set(node.id.name, machine.evaluate(node, scope));
    } else if (node?.type === 'TSEnumDeclaration') scope.set(node.id.name, enumOf(machine, node, scope));
    else if (node?.type === 'VariableDeclaration' && variables) declareVariables(machine, node, scope);
  }
}

function rootScope(target: TSESTree.Node, scope: Scope): Scope | undefined {
  if (target.type === 'MemberExpression') return rootScope(target.object, scope);
  return target.type === 'Identifier' ? scope.owner(target.name) : undefined;
}

/** The scope of the local variable behind an expression, if changes to it can be followed. */
export function localOwner(target: TSESTree.Node, scope: Scope): Scope | undefined {
  const owner = rootScope(target, scope);
  return owner && !owner.lasting ? owner : undefined;
}

/** Data may change at any time, so it is only where the state starts. What says more replaces what says less. */
function keepState(holder: Struct, key: string, value: Value, origin: string): void {
  const before = holder.props.get(key)?.();
  if (
    before &&
    (value.kind === 'constant' ||
      before.kind !== 'unknown' ||
      !before.initial ||
      (!isBlank(settled(before)) && settled(before).kind !== 'constant'))
  )
    return;
  const isData = ['constant', 'text', 'list'].includes(value.kind) || (value.kind === 'struct' && !value.rest);
  const kept = isData ? stateOf(key, origin, () => value) : value;
  holder.props.set(key, () => kept);
}

export function assign(machine: Machine, target: TSESTree.Node, value: Value, scope: Scope): void {
  const owner = localOwner(target, scope);
  if (target.type === 'Identifier' || target.type === 'MemberExpression')
    noteStoredGate(machine, machine.evaluate(target, scope), value);
  if (target.type === 'Identifier') {
    noteAssignedFault(machine, target.name, undefined, value, placeOf(target, scope));
    owner?.set(target.name, either(machine.since(owner.depth), value, owner.names.get(target.name)?.() ?? NOTHING));
    return;
  }
  if (target.type !== 'MemberExpression') return;
  const holder = machine.evaluate(target.object, scope);
  const key = keyName(machine, target.property, target.computed, scope);
  if (key === undefined) return;
  const known = unwrap(holder);
  const holderName = target.object.type === 'Identifier' ? target.object.name : known.kind === 'unknown' ? known.name : '';
  noteAssignedFault(machine, holderName, key, value, placeOf(target, scope));
  if (holder.kind !== 'struct') return;
  const setter = holder.props.get(`set ${key}`)?.();
  if (setter?.kind === 'native') setter.call([value], machine.siteAt(placeOf(target, scope)));
  else if (holder.props.has(KEEPS_STATE)) keepState(holder, key, value, scope.file);
  else if (target.object.type === 'ThisExpression' && !holder.props.has(key))
    holder.props.set(
      key,
      machine.lazy(() => stateOf(key, scope.file, () => value)),
    );
  else if (holder.props.has('accepts writes')) {
    const changed = either(machine.since(scope.depth), value, holder.props.get(key)?.() ?? NOTHING);
    holder.props.set(key, () => changed);
  } else if (owner && holder.place?.file === scope.file) {
    const changed = either(machine.since(owner.depth), value, holder.props.get(key)?.() ?? NOTHING);
    holder.props.set(key, () => changed);
  }
}
