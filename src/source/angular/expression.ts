import type * as Compiler from '@angular/compiler' with { 'resolution-mode': 'import' };
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { atLine } from '../project/syntax';

export type AngularCompiler = typeof Compiler;

/** A pipe becomes a call of `$pipe.name`. */
export const PIPES = '$pipe';

/** Restates a template expression as ESTree, so that one evaluator serves every framework. */
export function toEstree(ng: AngularCompiler, root: Compiler.AST, line: number): TSESTree.Node {
  const make = (type: string, fields: object): TSESTree.Node => ({ type, loc: atLine(line), ...fields }) as TSESTree.Node;
  const name = (text: string): TSESTree.Node => make('Identifier', { name: text });
  const read = (object: TSESTree.Node, key: string): TSESTree.Node =>
    make('MemberExpression', { object, property: name(key), computed: false });
  const text = (strings: string[], expressions: Compiler.AST[]): TSESTree.Node =>
    make('TemplateLiteral', { quasis: strings.map((cooked) => ({ value: { cooked } })), expressions: expressions.map(convert) });

  function convert(node: Compiler.AST): TSESTree.Node {
    if (node instanceof ng.ASTWithSource) return convert(node.ast);
    if (node instanceof ng.ThisReceiver) return make('ThisExpression', {});
    if (node instanceof ng.PropertyRead || node instanceof ng.SafePropertyRead) {
      const implicit = node.receiver instanceof ng.ImplicitReceiver && !(node.receiver instanceof ng.ThisReceiver);
      return implicit ? name(node.name) : read(convert(node.receiver), node.name);
    }
    if (node instanceof ng.KeyedRead || node instanceof ng.SafeKeyedRead) {
      return make('MemberExpression', { object: convert(node.receiver), property: convert(node.key), computed: true });
    }
    if (node instanceof ng.Call || node instanceof ng.SafeCall)
      return make('CallExpression', { callee: convert(node.receiver), arguments: node.args.map(convert) });
    if (node instanceof ng.BindingPipe)
      return make('CallExpression', { callee: read(name(PIPES), node.name), arguments: [node.exp, ...node.args].map(convert) });
    if (node instanceof ng.LiteralPrimitive) return make('Literal', { value: node.value });
    if (node instanceof ng.LiteralArray) return make('ArrayExpression', { elements: node.expressions.map(convert) });
    if (node instanceof ng.LiteralMap) {
      return make('ObjectExpression', {
        properties: node.keys.flatMap((key, index) =>
          'key' in key
            ? [
                make('Property', {
                  kind: 'init',
                  key: name(key.key),
                  computed: false,
                  value: convert(node.values[index] as Compiler.AST),
                }),
              ]
            : [],
        ),
      });
    }
    if (node instanceof ng.Interpolation) return text(node.strings, node.expressions);
    if (node instanceof ng.TemplateLiteral)
      return text(
        node.elements.map((element) => element.text),
        node.expressions,
      );
    if (node instanceof ng.Conditional) {
      return make('ConditionalExpression', {
        test: convert(node.condition),
        consequent: convert(node.trueExp),
        alternate: convert(node.falseExp),
      });
    }
    if (node instanceof ng.PrefixNot) return make('UnaryExpression', { operator: '!', argument: convert(node.expression) });
    if (node instanceof ng.Unary) return make('UnaryExpression', { operator: node.operator, argument: convert(node.expr) });
    if (node instanceof ng.Binary) {
      const type = /^(&&|\|\||\?\?)$/.test(node.operation)
        ? 'LogicalExpression'
        : node.operation === '='
          ? 'AssignmentExpression'
          : 'BinaryExpression';
      return make(type, { operator: node.operation, left: convert(node.left), right: convert(node.right) });
    }
    if (node instanceof ng.Chain) return make('SequenceExpression', { expressions: node.expressions.map(convert) });
    if (node instanceof ng.NonNullAssert || node instanceof ng.ParenthesizedExpression) return convert(node.expression);
    return node instanceof ng.EmptyExpr ? make('Literal', { value: '' }) : make('EmptyStatement', {});
  }
  return convert(root);
}
