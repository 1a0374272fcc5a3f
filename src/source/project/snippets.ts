// Pieces of JavaScript that stand in a template.
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { babelParse } from '@vue/compiler-sfc';
import { type Problem, problemOf } from './file-syntax';
import { atLine } from './syntax';

export function parseSnippet(code: string, line: number): TSESTree.Node[] {
  const options = { startLine: line, allowReturnOutsideFunction: true };
  return babelParse(code, { ...options, plugins: ['estree', 'typescript'] }).program.body as unknown as TSESTree.Node[];
}

export function statementsOf(code: string, line: number, notes: { problems: Problem[] }): TSESTree.Node[] {
  try {
    return parseSnippet(code, line).flatMap((node) => (node.type === 'ExpressionStatement' ? [node.expression] : []));
  } catch (error) {
    notes.problems.push({ line, reason: problemOf(error).reason });
    return [];
  }
}

export function expressionOf(code: string, line: number, notes: { problems: Problem[] }): TSESTree.Node {
  const name = { type: 'Identifier', name: 'undefined', loc: atLine(line) } as TSESTree.Node;
  return (code.trim() && statementsOf(`(${code}\n)`, line, notes)[0]) || name;
}
