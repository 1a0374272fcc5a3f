import type { Syntax } from '../project/file-syntax';
import { type Node, Nodes } from './estree';
import { childrenOf, faultIn, lineOf, type SyntaxNode, withTree } from './parsers';

const textOf = (node: SyntaxNode, name: string): string => node.childForFieldName(name)?.text ?? '';
/** `Owner` of `com.shop.Owner` and of `Owner<T>`. */
const simpleName = (type: string): string => type.replace(/<[^]*/, '').split('.').at(-1) ?? '';

function expressionOf(node: SyntaxNode | null | undefined): Node {
  const make = new Nodes(node ? lineOf(node) : 1);
  if (!node) return make.unknown();
  const part = (name: string): Node => expressionOf(node.childForFieldName(name));
  const args = (): Node[] => childrenOf(node.childForFieldName('arguments')).map(expressionOf);
  switch (node.type) {
    case 'identifier':
      return make.name(node.text);
    case 'this':
      return make.self();
    case 'string_literal':
      return make.literal(node.text.slice(1, -1).replace(/\\(["\\])/g, '$1'));
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return make.literal(parseFloat(node.text.replaceAll('_', '')));
    case 'true':
    case 'false':
    case 'null_literal':
      return make.literal(node.type === 'null_literal' ? null : node.type === 'true');
    case 'field_access':
      return make.member(part('object'), textOf(node, 'field'));
    case 'method_invocation': {
      const [name, given] = [textOf(node, 'name'), args()];
      const owner = node.childForFieldName('object') ? part('object') : make.self();
      if (name === 'equals' && given[0]) return make.operation(given[1] ?? owner, '==', given[0]);
      const property = given.length === 0 && owner.type !== 'ThisExpression' ? /^get([A-Z])(\w*)$/.exec(name) : null;
      return property
        ? make.member(owner, `${property[1]?.toLowerCase()}${property[2]}`)
        : make.call(make.member(owner, name), given);
    }
    case 'object_creation_expression':
      return make.call(simpleName(textOf(node, 'type')), args());
    case 'array_creation_expression':
    case 'cast_expression':
      return part('value');
    case 'array_initializer':
    case 'element_value_array_initializer':
      return make.list(childrenOf(node).map(expressionOf));
    case 'assignment_expression':
    case 'binary_expression':
      return make.operation(part('left'), textOf(node, 'operator'), part('right'));
    case 'unary_expression':
      return make.make('UnaryExpression', { operator: textOf(node, 'operator'), argument: part('operand') });
    case 'ternary_expression':
      return make.either(part('condition'), part('consequence'), part('alternative'));
    case 'parenthesized_expression':
      return expressionOf(childrenOf(node)[0]);
    case 'lambda_expression': {
      const body = node.childForFieldName('body');
      const parameters = (textOf(node, 'parameters').match(/\w+(?=\s*([,)]|$))/g) ?? []).map((name) => make.name(name));
      return make.lambda(parameters, body?.type === 'block' ? make.block(statementsOf(body)) : expressionOf(body));
    }
    default:
      return make.unknown();
  }
}

function statementsOf(node: SyntaxNode | null | undefined): Node[] {
  if (!node) return [];
  const make = new Nodes(lineOf(node));
  const part = (name: string): Node[] => statementsOf(node.childForFieldName(name));
  switch (node.type) {
    case 'block':
      return childrenOf(node).flatMap(statementsOf);
    case 'local_variable_declaration':
      return node
        .childrenForFieldName('declarator')
        .map((each) => make.declare('let', textOf(each, 'name'), expressionOf(each.childForFieldName('value'))));
    case 'if_statement':
      return [make.branch(expressionOf(node.childForFieldName('condition')), part('consequence'), part('alternative'))];
    case 'return_statement':
    case 'throw_statement':
      return [
        make.make(node.type === 'throw_statement' ? 'ThrowStatement' : 'ReturnStatement', {
          argument: expressionOf(childrenOf(node)[0]),
        }),
      ];
    case 'try_statement':
    case 'try_with_resources_statement':
      return part('body');
    case 'expression_statement':
      return [make.statement(expressionOf(childrenOf(node)[0]))];
    case 'switch_expression':
      return node.descendantsOfType('return_statement').map((each) => make.branch(make.unknown(), statementsOf(each)));
    default:
      return node.childForFieldName('body') ? [make.branch(make.unknown(), part('body'))] : [];
  }
}

/** Each annotation becomes a call with one object, in which a value that has no name is `value`. */
function annotationsOf(node: SyntaxNode): Node[] {
  const modifiers = childrenOf(childrenOf(node).find(({ type }) => type === 'modifiers'));
  return modifiers.map((annotation) => {
    const make = new Nodes(lineOf(annotation));
    const values = childrenOf(annotation.childForFieldName('arguments')).map((each) =>
      each.type === 'element_value_pair'
        ? make.property(textOf(each, 'key'), expressionOf(each.childForFieldName('value')))
        : make.property('value', expressionOf(each)),
    );
    return make.decorator(make.call(simpleName(textOf(annotation, 'name')), [make.object(values)]));
  });
}

function parameterOf(node: SyntaxNode): Node {
  const make = new Nodes(lineOf(node));
  const type = make.make('TSTypeReference', { typeName: make.name(simpleName(textOf(node, 'type'))) });
  const typeAnnotation = make.make('TSTypeAnnotation', { typeAnnotation: type });
  return Object.assign(make.name(textOf(node, 'name')), { typeAnnotation, decorators: annotationsOf(node) });
}

function classOf(node: SyntaxNode): Node {
  // The components of a record are its fields.
  const members = [...childrenOf(node.childForFieldName('parameters')), ...childrenOf(node.childForFieldName('body'))].flatMap(
    (member) => {
      const [make, name] = [new Nodes(lineOf(member)), textOf(member, 'name')];
      if (member.type === 'method_declaration')
        return make.method(
          name,
          childrenOf(member.childForFieldName('parameters')).map(parameterOf),
          statementsOf(member.childForFieldName('body')),
          annotationsOf(member),
        );
      if (member.type === 'class_declaration') return make.field(name, classOf(member));
      if (member.type === 'formal_parameter') return make.field(name, null, annotationsOf(member));
      return member.childrenForFieldName('declarator').map((each) => {
        const value = each.childForFieldName('value');
        return make.field(textOf(each, 'name'), value && expressionOf(value), annotationsOf(member));
      });
    },
  );
  const make = new Nodes(lineOf(node));
  const bases = childrenOf(node.childForFieldName('superclass')).map(({ text }) => make.name(simpleName(text)));
  return make.class(textOf(node, 'name'), members, { bases }, annotationsOf(node));
}

export function parseJava(text: string): Syntax {
  return withTree('java', text, (root) => {
    const [defined, line] = [
      childrenOf(root).find(({ type }) => /^(class|record|interface)_declaration$/.test(type)),
      faultIn(root),
    ];
    return {
      body: defined ? [new Nodes(1).make('ExportDefaultDeclaration', { declaration: classOf(defined) })] : [],
      comments: [],
      problems: line ? [{ line, reason: 'It cannot be parsed as Java.' }] : [],
    };
  });
}
