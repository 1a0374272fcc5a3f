import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { type ClassExtras, SUPER } from '../languages/estree';
import { asState, bindPattern } from './bindings';
import type { Machine } from './machine';
import { keyName, lookUp } from './operands';
import { runBlock } from './statements';
import {
  ANY,
  native,
  NOTHING,
  stateOf,
  unknown,
  unwrap,
  type Class,
  type Scope,
  type Struct,
  type Value,
  type Unknown,
  settled,
  KEEPS_STATE,
  MADE_BY,
} from './values';

export function staticMember(machine: Machine, owner: Class, key: string): Value {
  for (const entry of owner.node.body.body) {
    if ((entry.type !== 'PropertyDefinition' && entry.type !== 'MethodDefinition') || !entry.static || !entry.value) continue;
    if (keyName(machine, entry.key, entry.computed, owner.scope) === key) return machine.evaluate(entry.value, owner.scope, key);
  }
  if (!extrasOf(owner).bases) return unknown(key);
  // In Python and Java, what a class declares can be read from the class as from an instance.
  return instantiate(machine, owner, []).props.get(key)?.() ?? inherited(key, owner, owner);
}

export const extrasOf = ({ node }: Class): ClassExtras => node as ClassExtras;

const inherited = (key: string, owner: Class, of: Class | Struct): Unknown =>
  unknown(key, {
    origin: owner.scope.file,
    of,
    parent: of === owner ? unknown(owner.node.id?.name ?? '', { origin: owner.scope.file }) : undefined,
  });

/** A class of a server's language and all that it inherits from, nearest first. A library's classes are unknowns. */
export function lineageOf(machine: Machine, value: Value | undefined, depth = 0): (Class | Unknown)[] {
  const known = value && settled(value);
  if (known?.kind === 'unknown') return [known];
  if (known?.kind !== 'class' || depth > 8) return [];
  const bases = (extrasOf(known).bases ?? []).map((base) => machine.evaluate(base, known.scope));
  return [known, ...bases.flatMap((base) => lineageOf(machine, base, depth + 1))];
}

/** The arguments of a decorator such as `@Component`, if it is there. */
export function decoration(machine: Machine, decorators: TSESTree.Decorator[], name: string, scope: Scope): Value[] | undefined {
  for (const { expression } of decorators) {
    const callee = expression.type === 'CallExpression' ? expression.callee : expression;
    if (callee.type !== 'Identifier' || callee.name !== name) continue;
    return expression.type === 'CallExpression' ? expression.arguments.map((arg) => machine.evaluate(arg, scope)) : [];
  }
  return undefined;
}

/** The one instance that dependency injection hands out for a token. */
export function injected(machine: Machine, token: Value): Value {
  if (token.kind !== 'class') return token.kind === 'unknown' ? token : unknown('injected');
  return machine.recall(token.node) ?? instantiate(machine, token, undefined, (instance) => machine.keep(token.node, instance));
}

function injectedByType(machine: Machine, parameter: TSESTree.Parameter, scope: Scope): Value {
  const plain = parameter.type === 'TSParameterProperty' ? parameter.parameter : parameter;
  const type = plain.typeAnnotation?.typeAnnotation;
  if (type?.type !== 'TSTypeReference' || type.typeName.type !== 'Identifier') return ANY;
  return injected(machine, lookUp(scope, type.typeName.name, type.loc.start.line));
}

/** Fields that the constructor sets with `this.name = value` are read from there, on demand. */
function defineConstructed(
  machine: Machine,
  instance: Struct,
  node: TSESTree.FunctionExpression,
  outer: Scope,
  args?: Value[],
): void {
  const scope = machine.scope(outer);
  node.params.forEach((parameter, index) => {
    bindPattern(machine, parameter, () => (args ? (args[index] ?? NOTHING) : injectedByType(machine, parameter, outer)), scope);
    if (parameter.type !== 'TSParameterProperty') return;
    const id = parameter.parameter.type === 'AssignmentPattern' ? parameter.parameter.left : parameter.parameter;
    if (id.type === 'Identifier') instance.props.set(id.name, () => lookUp(scope, id.name, 0));
  });
  for (const statement of node.body.body) {
    const step = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (step?.type === 'CallExpression' && step.callee.type === 'Super') {
      instance.props.set('super arguments', () => ({
        kind: 'list',
        items: step.arguments.map((arg) => ({ when: true, value: machine.evaluate(arg, scope) })),
      }));
    }
    if (
      step?.type !== 'AssignmentExpression' ||
      step.left.type !== 'MemberExpression' ||
      step.left.object.type !== 'ThisExpression'
    )
      continue;
    const key = keyName(machine, step.left.property, step.left.computed, scope);
    if (!key || (step.right.type === 'CallExpression' && instance.props.get(key)?.name === 'method')) continue;
    instance.props.set(
      key,
      machine.lazy(() => asState(key, scope.file, machine.evaluate(step.right, scope, key)), key),
    );
  }
  instance.props.set('constructor', () =>
    native(() => {
      runBlock(machine, node.body.body, machine.scope(scope), { depth: machine.path.length, returns: [] });
      return NOTHING;
    }),
  );
}

function defineMembers(machine: Machine, instance: Struct, owner: Class, args: Value[] | undefined, depth: number): void {
  const scope = machine.scope(owner.scope);
  scope.self = instance;
  const own: Struct = { kind: 'struct', props: new Map() };
  for (const entry of owner.node.body.body) {
    if ((entry.type !== 'PropertyDefinition' && entry.type !== 'MethodDefinition') || entry.static) continue;
    const key = keyName(machine, entry.key, entry.computed, scope) ?? '';
    const { value } = entry;
    if (entry.type === 'PropertyDefinition') {
      own.props.set(
        key,
        machine.lazy(() => {
          if (!value) return stateOf(key, scope.file, () => NOTHING);
          const start = machine.evaluate(value, scope, key);
          return entry.readonly && start.kind === 'constant' ? start : asState(key, scope.file, start);
        }, key),
      );
    } else if (value?.type === 'FunctionExpression' && entry.kind !== 'constructor') {
      const closure: Value = { kind: 'closure', node: value, scope, name: key, self: instance };
      const method = (): Value => closure;
      if (entry.kind === 'get')
        own.props.set(
          key,
          machine.lazy(() => machine.invoke(closure, []), key),
        );
      else own.props.set(entry.kind === 'set' ? `set ${key}` : key, method);
    }
  }
  const build = owner.node.body.body.find((entry) => entry.type === 'MethodDefinition' && entry.kind === 'constructor');
  const constructor = build?.type === 'MethodDefinition' && build.value.type === 'FunctionExpression' ? build.value : undefined;
  if (constructor) defineConstructed(machine, own, constructor, scope, args);

  const { bases } = extrasOf(owner);
  if (bases) {
    for (const base of bases.toReversed().map((node) => machine.evaluate(node, owner.scope)))
      if (base.kind === 'class' && depth < 8) defineMembers(machine, instance, base, args, depth + 1);
    scope.set(SUPER, { kind: 'struct', props: new Map(instance.props), rest: (key) => inherited(key, owner, instance) });
    scope.implicit = (name, line) => {
      const member = instance.props.get(name)?.();
      return member && member.kind !== 'closure' ? member : owner.scope.implied(name, line);
    };
  }
  const base = owner.node.superClass && unwrap(machine.evaluate(owner.node.superClass, owner.scope));
  if (base?.kind === 'class' && depth < 8) {
    const passed = own.props.get('super arguments')?.();
    defineMembers(machine, instance, base, passed?.kind === 'list' ? passed.items.map((item) => item.value) : args, depth + 1);
  } else if (base) instance.props.set('unknown base', () => base);
  for (const [key, read] of own.props) instance.props.set(key, read);
}

/** Without `args`, the constructor's parameters are injected by their types. */
export function instantiate(machine: Machine, owner: Class, args?: Value[], register?: (instance: Struct) => void): Struct {
  const instance: Struct = { kind: 'struct', props: new Map(), rest: (key) => unknown(key, { origin: owner.scope.file }) };
  if (extrasOf(owner).bases) {
    instance.rest = (key) => inherited(key, owner, instance);
    instance.props.set(MADE_BY, () => owner).set(KEEPS_STATE, () => NOTHING);
  }
  register?.(instance);
  defineMembers(machine, instance, owner, args, 0);
  return instance;
}
