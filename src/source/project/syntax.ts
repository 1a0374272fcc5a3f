import { parse, type TSESTree } from '@typescript-eslint/typescript-estree';

export interface Script {
  body: TSESTree.Node[];
  comments: { line: number; text: string }[];
}

export function parseScript(text: string, language: string): Script {
  const options = {
    loc: true,
    range: true,
    comment: true,
    jsDocParsingMode: 'none',
    suppressDeprecatedPropertyWarnings: true,
  } as const;
  const program = parse(text, {
    ...options,
    filePath: /^[cm]?ts$/.test(language) ? 'source.ts' : 'source.tsx',
    jsx: !/^[cm]?ts$/.test(language),
  });
  return {
    body: program.body,
    comments: program.comments.map((comment) => ({ line: comment.loc.end.line, text: comment.value })),
  };
}

const isNode = (value: unknown): value is TSESTree.Node => typeof value === 'object' && value !== null && 'type' in value;

/** Visits a tree depth first. `ancestors` is reused between visits. */
export function walk(
  node: TSESTree.Node,
  visit: (node: TSESTree.Node, ancestors: TSESTree.Node[]) => void,
  ancestors: TSESTree.Node[] = [],
): void {
  visit(node, ancestors);
  ancestors.push(node);
  for (const key in node) {
    const child: unknown = node[key as keyof typeof node];
    if (typeof child !== 'object' || key === 'loc' || key === 'range') continue;
    if (Array.isArray(child)) {
      for (const item of child) if (isNode(item)) walk(item, visit, ancestors);
    } else if (isNode(child)) walk(child, visit, ancestors);
  }
  ancestors.pop();
}

const lines: TSESTree.SourceLocation[] = [];

/** One location for all nodes of a line: columns are never reported, and would take most of the memory. */
export function atLine(line: number): TSESTree.SourceLocation {
  return (lines[line] ??= { start: { line, column: 0 }, end: { line, column: 0 } });
}

export function stringAt(node: TSESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? undefined;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export const keyOf = (node: TSESTree.Node): string | undefined =>
  node.type === 'Property' ? (node.key.type === 'Identifier' && !node.computed ? node.key.name : stringAt(node.key)) : undefined;

export function propertyOf(node: TSESTree.Node | undefined, key: string): TSESTree.Node | undefined {
  const found = node?.type === 'ObjectExpression' ? node.properties.find((property) => keyOf(property) === key) : undefined;
  return found?.type === 'Property' ? found.value : undefined;
}

/** `a.b().c` is `['a', 'b', 'c']`. */
export function namesOf(node: TSESTree.Node): string[] {
  switch (node.type) {
    case 'Identifier':
      return [node.name];
    case 'MemberExpression':
      return [...namesOf(node.object), ...(node.computed ? [] : [node.property.name])];
    case 'CallExpression':
    case 'NewExpression':
      return namesOf(node.callee);
    case 'TSNonNullExpression':
    case 'ChainExpression':
      return namesOf(node.expression);
    default:
      return [];
  }
}

export function lastKey(node: TSESTree.Node | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'ChainExpression' || node?.type === 'TSNonNullExpression') return lastKey(node.expression);
  if (node?.type !== 'MemberExpression') return undefined;
  const key = node.computed
    ? node.property.type === 'Literal'
      ? String(node.property.value)
      : undefined
    : lastKey(node.property);
  return key === 'value' || key?.startsWith('$') ? lastKey(node.object) : key;
}
