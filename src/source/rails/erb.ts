// An ERB template is parsed as the Ruby program that it stands for, whose statements then become its parts.
import { type Node, Nodes } from '../languages/estree';
import { childrenOf, faultIn, lineOf, withTree } from '../languages/parsers';
import { Ruby } from '../languages/ruby';
import type { Problem } from '../project/file-syntax';
import { namesOf } from '../project/syntax';
import type { TemplateNode } from '../project/template-nodes';
import { lowerParts, type Part } from '../server/markup';

const [TEXT, OUTPUT] = ['__text', '__output'];

function partsOfExpression(expression: Node, isShown: boolean, texts: string[]): Part[] {
  const { line } = expression.loc.start;
  if (expression.type === 'AssignmentExpression' && expression.left.type === 'Identifier') {
    const { left, right } = expression;
    if (left.name === TEXT && right.type === 'Literal') return [{ type: 'text', text: texts[Number(right.value)] ?? '', line }];
    return left.name === OUTPUT
      ? partsOfExpression(right, true, texts)
      : [{ type: 'let', name: left.name, expression: right, line }];
  }
  const block = expression.type === 'CallExpression' ? expression.arguments.at(-1) : undefined;
  if (expression.type !== 'CallExpression' || block?.type !== 'ArrowFunctionExpression')
    return isShown ? [{ type: 'expression', expression, line }] : [];
  const { callee } = expression;
  const body = partsOf([block.body], texts);
  if (callee.type === 'MemberExpression' && /each|^(map|times)$/.test(namesOf(callee).at(-1) ?? ''))
    return [{ type: 'for', source: callee.object, parameters: block.params.slice(0, 1), body, line }];
  const [make, name] = [new Nodes(line), `block ${line}`];
  return [
    { type: 'fragment', name, parameters: block.params, body, line },
    { type: 'expression', expression: make.call(callee, [...expression.arguments.slice(0, -1), make.name(name)]), line },
  ];
}

function partsOf(statements: (Node | null)[], texts: string[]): Part[] {
  return statements.flatMap((node): Part[] => {
    const line = node?.loc.start.line ?? 1;
    switch (node?.type) {
      case 'BlockStatement':
        return partsOf(node.body, texts);
      case 'IfStatement':
        return [
          {
            type: 'if',
            branches: [{ test: node.test, body: partsOf([node.consequent], texts) }, { body: partsOf([node.alternate], texts) }],
            line,
          },
        ];
      case 'ForOfStatement':
        return [{ type: 'for', source: node.right, parameters: [node.left], body: partsOf([node.body], texts), line }];
      case 'ExpressionStatement':
        return partsOfExpression(node.expression, false, texts);
      default:
        return [];
    }
  });
}

export function parseErb(text: string): { nodes: TemplateNode[]; problems: Problem[] } {
  const [texts, code, lines]: [string[], string[], number[]] = [[], [], []];
  withTree('erb', text, (root) => {
    for (const node of root.namedChildren) {
      const inner = childrenOf(node)[0]?.text ?? '';
      // No statement may stand between `case` and its first `when`.
      if (node.type === 'comment_directive' || (node.type === 'content' && /^\s*case\b/.test(code.at(-1) ?? ''))) continue;
      code.push(
        node.type === 'content'
          ? `${TEXT} = ${texts.push(node.text) - 1}`
          : node.type === 'output_directive'
            ? `${OUTPUT} = ${inner}`
            : inner,
      );
      lines.push(...(code.at(-1) ?? '').split('\n').map((_, at) => lineOf(node) + at));
    }
  });
  return withTree('ruby', code.join('\n'), (root) => {
    const fault = faultIn(root);
    return {
      nodes: lowerParts(partsOf(new Ruby(lines).statements(childrenOf(root)), texts)),
      problems: fault ? [{ line: lines[fault - 1] ?? 1, reason: 'It cannot be parsed as ERB.' }] : [],
    };
  });
}
