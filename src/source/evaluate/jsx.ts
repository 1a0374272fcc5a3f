import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { camelCase } from '../project/template-nodes';
import type { Machine } from './machine';
import { lookUp, placeOf, spreadInto } from './operands';
import { constant, listOf, NOTHING, type Element, type Scope, type Value } from './values';

function tagPath(name: TSESTree.JSXTagNameExpression): string[] {
  if (name.type === 'JSXMemberExpression') return [...tagPath(name.object), name.property.name];
  return [name.type === 'JSXIdentifier' ? name.name : name.name.name];
}

/** The name of the function that a handler is, or first calls. */
export function handlerName(node: TSESTree.Node | null | undefined): string | undefined {
  switch (node?.type) {
    case 'Identifier':
      return node.name;
    case 'MemberExpression':
      return handlerName(node.property);
    case 'CallExpression':
      return handlerName(node.callee);
    case 'ArrowFunctionExpression':
      return handlerName(node.body);
    case 'BlockStatement':
      return handlerName(node.body[0]);
    case 'ExpressionStatement':
    case 'JSXExpressionContainer':
      return handlerName(node.expression);
    case 'UnaryExpression':
      return handlerName(node.argument);
    default:
      return undefined;
  }
}

/** Names that a browser, a bundler or a framework supplies. */
function isAmbient(name: string): boolean {
  const browser =
    /^(window|document|location|history|navigator|alert|confirm|prompt|open|close|print|event|self|screen|\w+Storage)$/;
  return name in globalThis || browser.test(name) || /^([A-Z_\d]+|[$_].*|require|process|React|arguments|undefined)$/.test(name);
}

export function noteUndefined(machine: Machine, name: string, file: string, line: number): void {
  if (isAmbient(name)) return;
  const { project } = machine;
  const certain = !project.importsAutomatically && project.filesMarked('global-mixin').length === 0;
  machine.facts.undefinedNames.push({ name, certain, file, line, routes: [] });
}

function evaluateContent(machine: Machine, node: TSESTree.Node, scope: Scope): Value {
  if (node.type === 'JSXText') return constant(node.value);
  if (node.type !== 'JSXExpressionContainer') return machine.evaluate(node, scope);
  if (node.expression.type === 'JSXEmptyExpression') return NOTHING;
  const watched = machine.scope(scope);
  watched.implicit = (name, line) => {
    const found = scope.implied(name, line);
    if (!found && !/^[A-Z]/.test(name)) noteUndefined(machine, name, scope.file, line);
    return found;
  };
  return machine.evaluate(node.expression, watched);
}

export function evaluateJsx(machine: Machine, node: TSESTree.JSXElement | TSESTree.JSXFragment, scope: Scope): Value {
  const content = node.children.filter(
    (child) => child.type !== 'JSXText' || child.value.trim() !== '' || !child.value.includes('\n'),
  );
  const children = machine.lazy(() => {
    const values = content.map((child) => evaluateContent(machine, child, scope));
    return values.length === 1 && values[0] ? values[0] : listOf(values);
  });
  if (node.type === 'JSXFragment') return children();
  const path = tagPath(node.openingElement.name);
  const [head = '', ...tail] = path;
  const element: Element = { kind: 'element', tag: path.join('.'), props: new Map(), place: placeOf(node, scope) };
  if (tail.length > 0 || !/^\p{Ll}/u.test(head)) {
    element.component = () => {
      const root = head === 'this' && scope.self ? scope.self : lookUp(scope, head, element.place.line);
      if (root.kind === 'unknown' && root.library === 'global') noteUndefined(machine, head, scope.file, element.place.line);
      return tail.reduce((owner, key) => machine.member(owner, key), root);
    };
  }
  for (const attribute of node.openingElement.attributes) {
    if (attribute.type === 'JSXSpreadAttribute') {
      if (!spreadInto(machine, element.props, machine.evaluate(attribute.argument, scope))) element.open = true;
      continue;
    }
    const name = camelCase(tagPath(attribute.name).join(''));
    const { value } = attribute;
    element.props.set(name, value ? machine.lazy(() => evaluateContent(machine, value, scope)) : () => constant(true));
    if (name === 'onClick') element.handler = handlerName(value);
  }
  if (content.length > 0) element.props.set('children', children);
  return element;
}
