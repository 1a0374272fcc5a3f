import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { and, not, type Formula } from '../gates/formula';
import type { TemplateElement, TemplateNode } from '../project/template-nodes';
import { bindPattern, bindArguments } from './bindings';
import { invoke } from './calls';
import { truthOf } from './conditions';
import { evaluate } from './expressions';
import { handlerName } from './jsx';
import { itemsOf } from './lists';
import type { Machine } from './machine';
import { spreadInto } from './operands';
import {
  ANY,
  constant,
  fieldsOf,
  listOf,
  native,
  NOTHING,
  unknown,
  unwrap,
  type Element,
  type Guarded,
  type Scope,
  type Value,
  ITEMS,
  stringOf,
} from './values';

/** What a tag refers to, or undefined for HTML and library tags. */
export type TagResolver = (element: Element, scope: Scope) => Value | undefined;

/** The name under which a scope holds the fragments that are being drawn around it. */
const CALLERS = 'called from';

function handlerOf(machine: Machine, statements: TSESTree.Node[], scope: Scope): Value {
  return native((args, site) => {
    const inner = machine.scope(scope);
    inner.set('$event', args[0] && args[0] !== ANY ? args[0] : unknown('event'));
    const results = statements.map((statement) => evaluate(machine, statement, inner));
    const [only] = results;
    return only && results.length === 1 && statements[0]?.type !== 'CallExpression' ? invoke(machine, only, args, site) : NOTHING;
  });
}

function drawElement(machine: Machine, node: TemplateElement, scope: Scope, resolve: TagResolver): Element {
  const element: Element = {
    kind: 'element',
    tag: node.tag,
    props: new Map(),
    model: node.model,
    place: { file: scope.file, line: node.line },
  };
  for (const attribute of node.attributes) {
    const { name } = attribute;
    if ('text' in attribute) element.props.set(name, () => constant(attribute.text));
    else if ('statements' in attribute) {
      element.props.set(name, () => handlerOf(machine, attribute.statements, scope));
      if (name === 'onClick') element.handler = handlerName(attribute.statements[0]);
    } else if (name !== '...')
      element.props.set(
        name,
        machine.lazy(() => unwrap(evaluate(machine, attribute.expression, scope))),
      );
    else if (!spreadInto(machine, element.props, evaluate(machine, attribute.expression, scope))) element.open = true;
  }
  for (const { name, parameters, locals, body } of node.slots) {
    element.props.set(name === 'default' ? 'children' : `#${name}`, () =>
      native(([given = ANY]) => {
        const inner = machine.scope(scope);
        if (parameters[0])
          bindPattern(machine, parameters[0], () => (given === ANY ? unknown('slot', { row: true }) : given), inner);
        for (const local of locals ?? []) inner.set(local, unknown(local, { row: true }));
        return drawTemplate(machine, body, inner, resolve);
      }),
    );
  }
  const component = machine.lazy(() => resolve(element, scope) ?? NOTHING);
  return Object.assign(element, { component });
}

function drawLoop(machine: Machine, node: TemplateNode & { type: 'for' }, scope: Scope, resolve: TagResolver): Value {
  const source = unwrap(evaluate(machine, node.source, scope));
  const entries = source.kind === 'struct' && !source.rest && !source.props.has(ITEMS) ? fieldsOf(source) : undefined;
  const list = entries ? listOf(entries.map(([, read]) => read())) : itemsOf(source);
  return {
    ...list,
    items: list.items.map(({ when, value }, index) => {
      const inner = machine.scope(scope);
      const key = list.repeated ? ANY : constant(entries?.[index]?.[0] ?? index);
      node.parameters.forEach((parameter, position) =>
        bindPattern(machine, parameter, () => [value, key][position] ?? ANY, inner),
      );
      for (const local of node.locals ?? []) inner.set(local, unknown(local));
      return { when, value: drawTemplate(machine, node.body, inner, resolve) };
    }),
  };
}

export function drawTemplate(machine: Machine, nodes: TemplateNode[], scope: Scope, resolve: TagResolver): Value {
  const items: Guarded[] = [];
  const add = (value: Value, when: Formula = true): number => items.push({ when, value });
  for (const node of nodes) {
    if (node.type !== 'fragment') continue;
    const draw = native((args, site) => {
      // A fragment that draws itself is drawn once.
      const callers = stringOf(site.scope.owner(CALLERS)?.names.get(CALLERS)?.()) ?? '';
      const own = `\n${scope.file} ${node.name}\n`;
      if (callers.includes(own)) return NOTHING;
      const inner = machine.scope(scope);
      inner.set(CALLERS, constant(callers + own));
      bindArguments(machine, node.parameters, args, inner);
      return drawTemplate(machine, node.body, inner, resolve);
    });
    scope.set(node.name, draw);
  }
  for (const node of nodes) {
    if (node.type === 'fragment') continue;
    if (node.type === 'text') add(constant(node.text));
    else if (node.type === 'expression') add(evaluate(machine, node.expression, scope));
    else if (node.type === 'element') add(drawElement(machine, node, scope, resolve));
    else if (node.type === 'for') add(drawLoop(machine, node, scope, resolve));
    else if (node.type === 'let')
      scope.set(node.name, node.expression ? evaluate(machine, node.expression, scope) : unknown(node.name));
    else {
      let noneYet: Formula = true;
      const options: Guarded[] = [];
      for (const { test, alias, body } of node.branches) {
        const value = test ? evaluate(machine, test, scope) : constant(true);
        const truth = truthOf(machine, value);
        const when = and(noneYet, truth);
        noneYet = and(noneYet, not(truth));
        const inner = machine.scope(scope);
        if (alias) inner.set(alias, value);
        if (when !== false) options.push({ when, value: drawTemplate(machine, body, inner, resolve) });
      }
      add({ kind: 'choice', options });
    }
  }
  return { kind: 'list', items };
}
