import { type Node, Nodes, SUPER } from './estree';
import { childrenOf, lineOf, type SyntaxNode } from './parsers';

/** In a template, `value|name(argument)` becomes `$filter.name(value, argument)`. */
export const FILTERS = '$filter';

interface Reading {
  /** Set for an expression of a template, with the line on which it stands. */
  template?: { line: number; callsMethods: boolean };
}

const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, none: null };

function pythonArguments(nodes: SyntaxNode[], make: Nodes, reading: Reading): Node[] {
  const lower = (node: SyntaxNode | null | undefined): Node => pythonExpression(node, reading);
  const isNamed = ({ type }: SyntaxNode): boolean => /^(keyword_argument|dictionary_splat)$/.test(type);
  const named = nodes.filter(isNamed).map((node) => {
    const name = node.childForFieldName('name');
    return name ? make.property(name.text, lower(node.childForFieldName('value'))) : lower(node);
  });
  return [...nodes.filter((node) => !isNamed(node)).map(lower), ...make.keywords(named)];
}

function comparison(node: SyntaxNode, make: Nodes, reading: Reading): Node {
  const [left, right] = childrenOf(node);
  const operator = node.childForFieldName('operators')?.type ?? '==';
  const [a, b] = [pythonExpression(left, reading), pythonExpression(right, reading)];
  const negated = (test: Node): Node => (operator.includes('not') ? make.not(test) : test);
  if (operator.endsWith('in')) return negated(make.call(make.member(b, 'includes'), [a]));
  if (!operator.startsWith('is')) return make.operation(a, operator, b);
  return negated(right?.text === 'defined' ? a : make.operation(a, '==', b));
}

export function pythonExpression(node: SyntaxNode | null | undefined, reading: Reading = {}): Node {
  const make = new Nodes(reading.template?.line ?? (node ? lineOf(node) : 1));
  if (!node) return make.unknown();
  const lower = (inner: SyntaxNode | null | undefined): Node => pythonExpression(inner, reading);
  const part = (name: string): Node => lower(node.childForFieldName(name));
  const textOf = (name: string): string => node.childForFieldName(name)?.text ?? '';
  switch (node.type) {
    case 'identifier':
      if (reading.template && Object.hasOwn(CONSTANTS, node.text)) return make.literal(CONSTANTS[node.text] ?? null);
      return node.text === 'self' && !reading.template ? make.self() : make.name(node.text);
    case 'true':
    case 'false':
    case 'none':
      return make.literal(CONSTANTS[node.type] ?? null);
    case 'integer':
    case 'float':
      return make.literal(Number(node.text.replaceAll('_', '')));
    case 'string': {
      const isRaw = /^\w?r/i.test(node.text);
      return make.text(
        childrenOf(node).flatMap((piece): (string | Node)[] => {
          if (piece.type === 'interpolation') return [lower(piece.childForFieldName('expression'))];
          return piece.type === 'string_content' ? [isRaw ? piece.text : piece.text.replace(/\\(['"\\])/g, '$1')] : [];
        }),
      );
    }
    case 'concatenated_string':
      return make.text(childrenOf(node).map(lower));
    case 'attribute':
      return reading.template?.callsMethods
        ? make.readOrCall(part('object'), textOf('attribute'))
        : make.member(part('object'), textOf('attribute'));
    case 'subscript':
      return make.member(part('value'), part('subscript'));
    case 'call': {
      if (textOf('function') === 'super' && !reading.template) return make.name(SUPER);
      return make.call(part('function'), pythonArguments(childrenOf(node.childForFieldName('arguments')), make, reading));
    }
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
      return make.list(childrenOf(node).map(lower));
    case 'pattern_list':
    case 'tuple_pattern':
      return make.make('ArrayPattern', { elements: childrenOf(node).map(lower) });
    case 'list_splat':
    case 'dictionary_splat':
      return make.spread(lower(childrenOf(node)[0]));
    case 'dictionary':
      return make.object(childrenOf(node).map(lower));
    case 'pair':
      return make.property(part('key'), part('value'));
    case 'not_operator':
      return make.not(part('argument'));
    case 'unary_operator':
      return make.make('UnaryExpression', { operator: textOf('operator'), argument: part('argument') });
    case 'comparison_operator':
      return comparison(node, make, reading);
    case 'boolean_operator':
    case 'binary_operator': {
      const [left, right] = [part('left'), part('right')];
      if (textOf('operator') === '%') return left.type === 'Literal' && !reading.template ? make.unknown() : left;
      if (
        textOf('operator') === '+' &&
        ([left, right].some(({ type }) => type === 'ArrayExpression') || /patterns$/.test(textOf('left')))
      )
        return make.list([make.spread(left), make.spread(right)]);
      if (!reading.template || textOf('operator') !== '|') return make.operation(left, textOf('operator'), right);
      const [filter, args] = right.type === 'CallExpression' ? [right.callee, right.arguments] : [right, []];
      return filter.type === 'Identifier' ? make.call(make.member(make.name(FILTERS), filter.name), [left, ...args]) : left;
    }
    case 'conditional_expression': {
      const [yes, test, no] = childrenOf(node);
      return make.either(lower(test), lower(yes), lower(no));
    }
    case 'lambda':
      return make.lambda(childrenOf(node.childForFieldName('parameters')).map(lower), part('body'));
    case 'parenthesized_expression':
    case 'await':
      return lower(childrenOf(node)[0]);
    default:
      return make.unknown();
  }
}
