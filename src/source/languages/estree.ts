// Python, Ruby, Java and the languages of templates are restated as ESTree, so that one evaluator serves them all.
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { atLine } from '../project/syntax';

export type Node = TSESTree.Node;

/** The key that marks an object as the keyword arguments of a call. */
export const KEYWORDS = 'keyword arguments';
/** What `super` is restated as: the members that a class inherits. */
export const SUPER = '$super';

/** What a restated class has beside ESTree's own. */
export interface ClassExtras {
  /** All that it inherits from or mixes in, the first of which wins. */
  bases?: Node[];
  /** The calls in its body, such as Ruby's `validates`. */
  macros?: TSESTree.CallExpression[];
}

/** In some languages `user.name` calls `name` if that is a method, and else reads it. */
export const isReadOrCall = (node: Node): boolean => 'readsOrCalls' in node;

/** Makes nodes that stand on one line. */
export class Nodes {
  constructor(private readonly line: number) {}

  make<T extends Node = Node>(type: string, fields: object = {}): T {
    return { type, loc: atLine(this.line), ...fields } as T;
  }

  /** Something that is only known at run time. */
  unknown(): Node {
    return this.make('EmptyStatement');
  }

  name(name: string): Node {
    return this.make('Identifier', { name });
  }

  literal(value: string | number | boolean | null): Node {
    return this.make('Literal', { value });
  }

  self(): Node {
    return this.make('ThisExpression');
  }

  member(object: Node, key: string | Node): Node {
    const computed = typeof key !== 'string';
    return this.make('MemberExpression', { object, property: computed ? key : this.name(key), computed });
  }

  call(callee: Node | string, args: Node[] = []): TSESTree.CallExpression {
    return this.make('CallExpression', { callee: typeof callee === 'string' ? this.name(callee) : callee, arguments: args });
  }

  readOrCall(object: Node, key: string): Node {
    return Object.assign(this.call(this.member(object, key)), { readsOrCalls: true });
  }

  list(elements: Node[]): Node {
    return this.make('ArrayExpression', { elements });
  }

  spread(argument: Node): Node {
    return this.make('SpreadElement', { argument });
  }

  property(key: string | Node, value: Node): Node {
    const computed = typeof key !== 'string';
    return this.make('Property', { kind: 'init', key: computed ? key : this.name(key), computed, value });
  }

  object(properties: Node[]): Node {
    return this.make('ObjectExpression', { properties });
  }

  /** The last argument of a call, if it names any. */
  keywords(properties: Node[]): Node[] {
    return properties.length > 0 ? [this.object([...properties, this.property(KEYWORDS, this.literal(true))])] : [];
  }

  text(parts: (string | Node)[]): Node {
    const strings = [''];
    for (const part of parts) strings.push(typeof part === 'string' ? `${strings.pop()}${part}` : '');
    const expressions = parts.filter((part) => typeof part !== 'string');
    if (expressions.length === 0) return this.literal(strings.join(''));
    return this.make('TemplateLiteral', { quasis: strings.map((cooked) => ({ value: { cooked } })), expressions });
  }

  operation(left: Node, operator: string, right: Node): Node {
    const spelled = { and: '&&', or: '||' }[operator] ?? operator;
    const type = /^(&&|\|\|)$/.test(spelled)
      ? 'LogicalExpression'
      : spelled === '='
        ? 'AssignmentExpression'
        : 'BinaryExpression';
    return this.make(type, { operator: spelled, left, right });
  }

  not(argument: Node): Node {
    return this.make('UnaryExpression', { operator: '!', argument });
  }

  either(test: Node, consequent: Node, alternate: Node): Node {
    return this.make('ConditionalExpression', { test, consequent, alternate });
  }

  statement(expression: Node): Node {
    return this.make('ExpressionStatement', { expression });
  }

  block(body: Node[]): Node {
    return this.make('BlockStatement', { body });
  }

  branch(test: Node, yes: Node[], no: Node[] = []): Node {
    return this.make('IfStatement', { test, consequent: this.block(yes), alternate: no.length > 0 ? this.block(no) : null });
  }

  loop(left: Node, right: Node, body: Node[]): Node {
    return this.make('ForOfStatement', { left, right, body: this.block(body) });
  }

  declare(kind: 'const' | 'let', name: string, init: Node | null): Node {
    return this.make('VariableDeclaration', {
      kind,
      declarations: [this.make('VariableDeclarator', { id: this.name(name), init })],
    });
  }

  lambda(params: Node[], body: Node): Node {
    return this.make('ArrowFunctionExpression', { params, body, id: null });
  }

  method(name: string, params: Node[], body: Node[], decorators: Node[] = []): Node {
    const value = this.make('FunctionExpression', { params, body: this.block(body), id: null });
    return this.make('MethodDefinition', { kind: 'method', key: this.name(name), value, decorators });
  }

  field(name: string, value: Node | null, decorators: Node[] = []): Node {
    return this.make('PropertyDefinition', { key: this.name(name), value, readonly: true, decorators });
  }

  decorator(expression: Node): Node {
    return this.make('Decorator', { expression });
  }

  class(name: string, members: Node[], extras: ClassExtras, decorators: Node[] = []): Node {
    const body = this.make('ClassBody', { body: members });
    return this.make('ClassExpression', { id: this.name(name), body, superClass: null, decorators, ...extras });
  }
}
