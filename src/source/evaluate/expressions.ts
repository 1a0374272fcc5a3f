import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { and, not, or } from '../gates/formula';
import { assign } from './bindings';
import { evaluateCall, invoke } from './calls';
import { equals, ordered, truthOf } from './conditions';
import { evaluateJsx } from './jsx';
import type { Machine } from './machine';
import { indexed, member } from './members';
import { importModule } from './modules';
import { keyName, lookUp, placeOf, spreadInto, spreadItems } from './operands';
import {
  choice,
  concatenate,
  constant,
  either,
  isNothing,
  mapOptions,
  NOTHING,
  optionsOf,
  stringOf,
  truthValue,
  unknown,
  unwrap,
  type Scope,
  type Struct,
  type Value,
} from './values';

function evaluateObject(machine: Machine, node: TSESTree.ObjectExpression, scope: Scope): Value {
  const struct: Struct = { kind: 'struct', props: new Map(), place: placeOf(node, scope) };
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') {
      const source = unwrap(evaluate(machine, property.argument, scope));
      if (!spreadInto(machine, struct.props, source)) struct.rest = (key) => member(machine, source, key);
      continue;
    }
    const key = keyName(machine, property.key, property.computed, scope);
    if (key === undefined) struct.rest = (name) => unknown(name);
    else if (property.kind === 'init')
      struct.props.set(
        key,
        machine.lazy(() => evaluate(machine, property.value, scope, key), key),
      );
    else if (property.kind === 'get')
      struct.props.set(
        key,
        machine.lazy(() => readGetter(machine, property.value, scope, struct), key),
      );
  }
  return struct;
}

function readGetter(machine: Machine, node: TSESTree.Node, scope: Scope, self: Value): Value {
  const getter = evaluate(machine, node, scope);
  return getter.kind === 'closure' ? invoke(machine, { ...getter, self }, []) : getter;
}

function evaluateLogical(machine: Machine, node: TSESTree.LogicalExpression, scope: Scope, name?: string): Value {
  const left = unwrap(evaluate(machine, node.left, scope, name));
  const right = (): Value => evaluate(machine, node.right, scope, name);
  if (node.operator === '??') {
    return mapOptions(left, (option) => {
      if (isNothing(option)) return right();
      return option.kind === 'unknown' ? withFallback(option, machine.maybe(right)) : option;
    });
  }
  const truth = truthOf(machine, left);
  const goesOn = node.operator === '&&' ? truth : not(truth);
  if (goesOn === false) return left;
  const second = machine.under(goesOn, right);
  if (second.kind === 'truth') return truthValue(node.operator === '&&' ? and(truth, second.formula) : or(truth, second.formula));
  if (node.operator === '&&') return either(truth, second, constant(false));
  const isDefault = second.kind === 'list' || second.kind === 'struct' || stringOf(second) !== undefined;
  if (left.kind === 'unknown' && isDefault) return withFallback(left, second);
  const kept = optionsOf(left).map(({ when, value }) => ({ when: and(when, truthOf(machine, value)), value }));
  return choice([...kept, { when: goesOn, value: second }]);
}

const withFallback = (value: Value & { kind: 'unknown' }, fallback: Value): Value =>
  value.initial ? value : { ...value, initial: () => fallback };

/** What is spliced into a text is there at run time, even where source shows nothing that sets it. */
const present = (value: Value): Value => (isNothing(value) ? unknown('value') : value);

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
};

function combine(machine: Machine, operator: string, left: Value, right: Value): Value {
  if (/^[=!]==?$/.test(operator)) {
    const same = equals(machine, left, right, operator.length === 2);
    return truthValue(operator.startsWith('!') ? not(same) : same);
  }
  if (/^[<>]=?$/.test(operator)) return truthValue(ordered(machine, operator, left, right));
  if (
    left.kind === 'constant' &&
    right.kind === 'constant' &&
    typeof left.value === 'number' &&
    typeof right.value === 'number'
  ) {
    return ARITHMETIC[operator] ? constant(ARITHMETIC[operator](left.value, right.value)) : unknown('number');
  }
  return operator === '+' ? concatenate([left, right].map(present)) : unknown('value');
}

function evaluateBinary(machine: Machine, node: TSESTree.BinaryExpression, scope: Scope): Value {
  const left = unwrap(evaluate(machine, node.left, scope));
  if (
    node.operator === 'instanceof' &&
    node.right.type === 'Identifier' &&
    node.right.name === 'Array' &&
    left.kind !== 'unknown'
  ) {
    return mapOptions(left, (option) => constant(option.kind === 'list'));
  }
  // In a Vue 2 template `a | b` is a filter, which leaves the gist of `a`.
  if (node.operator === '|') return left;
  return combine(machine, node.operator, left, unwrap(evaluate(machine, node.right, scope)));
}

const TYPE_NAMES: Partial<Record<Value['kind'], string>> = {
  text: 'string',
  truth: 'boolean',
  closure: 'function',
  native: 'function',
  class: 'function',
};

function evaluateUnary(machine: Machine, node: TSESTree.UnaryExpression, scope: Scope): Value {
  const value = unwrap(evaluate(machine, node.argument, scope));
  if (node.operator === '!') return truthValue(not(truthOf(machine, value)));
  if (node.operator === 'void') return NOTHING;
  if (node.operator === 'typeof') {
    return mapOptions(value, (option) => {
      if (option.kind === 'unknown') return unknown('type');
      return constant(option.kind === 'constant' ? typeof option.value : (TYPE_NAMES[option.kind] ?? 'object'));
    });
  }
  if (node.operator === '~' && value.kind === 'unknown' && value.found !== undefined) return truthValue(value.found);
  if (node.operator === '-' && value.kind === 'constant') return constant(-Number(value.value));
  return node.operator === '+' ? value : unknown('value');
}

/** `name` is what the result is about to be called; state takes its meaning from it. */
export function evaluate(machine: Machine, node: TSESTree.Node, scope: Scope, name?: string): Value {
  machine.step();
  switch (node.type) {
    case 'Literal':
      if ('regex' in node) return { kind: 'pattern', source: node.regex.pattern, flags: node.regex.flags };
      return constant(typeof node.value === 'bigint' ? Number(node.value) : node.value);
    case 'Identifier':
      return lookUp(scope, node.name, node.loc.start.line);
    case 'ThisExpression':
    case 'Super':
      return scope.self ?? unknown('this');
    case 'TemplateLiteral':
      return concatenate(
        node.quasis.flatMap((quasi, index) => {
          const hole = node.expressions[index];
          return [quasi.value.cooked ?? '', ...(hole ? [present(evaluate(machine, hole, scope))] : [])];
        }),
      );
    case 'TaggedTemplateExpression': {
      const tag = evaluate(machine, node.tag, scope);
      return tag.kind === 'unknown' && /^(t|msg|\$localize|raw|html)$/.test(tag.name)
        ? evaluate(machine, node.quasi, scope)
        : tag;
    }
    case 'ArrayExpression':
      return {
        kind: 'list',
        items: node.elements.flatMap((item) => {
          if (item?.type === 'SpreadElement') return spreadItems(evaluate(machine, item.argument, scope));
          return [{ when: true, value: item ? evaluate(machine, item, scope) : NOTHING }];
        }),
      };
    case 'ObjectExpression':
      return evaluateObject(machine, node, scope);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return { kind: 'closure', node, scope, name: node.id?.name ?? name ?? '' };
    case 'ClassExpression':
    case 'ClassDeclaration':
      return { kind: 'class', node, scope };
    case 'MemberExpression': {
      const owner = evaluate(machine, node.object, scope);
      if (node.computed) return indexed(machine, owner, evaluate(machine, node.property, scope));
      return member(machine, owner, node.property.name);
    }
    case 'CallExpression':
    case 'NewExpression':
      return evaluateCall(machine, node, scope, name);
    case 'ImportExpression':
      return importModule(machine, stringOf(evaluate(machine, node.source, scope)), placeOf(node, scope));
    case 'ConditionalExpression': {
      const test = truthOf(machine, evaluate(machine, node.test, scope));
      if (typeof test === 'boolean') return evaluate(machine, test ? node.consequent : node.alternate, scope, name);
      const yes = machine.under(test, () => evaluate(machine, node.consequent, scope, name));
      return either(
        test,
        yes,
        machine.under(not(test), () => evaluate(machine, node.alternate, scope, name)),
      );
    }
    case 'LogicalExpression':
      return evaluateLogical(machine, node, scope, name);
    case 'BinaryExpression':
      return evaluateBinary(machine, node, scope);
    case 'UnaryExpression':
      return evaluateUnary(machine, node, scope);
    case 'AssignmentExpression': {
      const right = evaluate(machine, node.right, scope);
      const value = node.operator === '+=' ? combine(machine, '+', evaluate(machine, node.left, scope), right) : right;
      assign(machine, node.left, value, scope);
      return value;
    }
    case 'UpdateExpression':
      assign(machine, node.argument, unknown('count'), scope);
      return unknown('count');
    case 'SequenceExpression':
      return node.expressions.map((part) => evaluate(machine, part, scope)).at(-1) ?? NOTHING;
    case 'AwaitExpression':
    case 'YieldExpression':
      return node.argument ? evaluate(machine, node.argument, scope, name) : NOTHING;
    case 'ChainExpression':
    case 'TSAsExpression':
    case 'TSNonNullExpression':
    case 'TSSatisfiesExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return evaluate(machine, node.expression, scope, name);
    case 'JSXElement':
    case 'JSXFragment':
      return evaluateJsx(machine, node, scope);
    case 'MetaProperty':
      return { kind: 'unknown', name: 'meta', key: 'import.meta', library: 'global' };
    default:
      return unknown(name ?? 'value');
  }
}
