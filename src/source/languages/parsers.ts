// The parsers that ship in `dist/parsers`. Each is loaded when a file of its language is first met.
import { createRequire } from 'node:module';
import type * as Sql from '@codemirror/lang-sql';
import type * as Svelte from 'svelte/compiler';
import type { Node, Parser } from 'web-tree-sitter';
import { ownFile } from '../../system/own-files';

type Grammar = 'python' | 'java' | 'kotlin' | 'ruby' | 'erb';
export type SyntaxNode = Node;

const shipped = (name: string): unknown => createRequire(ownFile('package.json'))(ownFile(`dist/parsers/${name}`));
export const svelteCompiler = (): typeof Svelte => shipped('svelte.cjs') as typeof Svelte;
export const sqlDialect = (): typeof Sql.SQLDialect => (shipped('sql.cjs') as typeof Sql).SQLDialect;

const parsers = new Map<Grammar, Parser>();
let runtime: Promise<typeof import('web-tree-sitter')> | undefined;

export async function loadGrammars(...grammars: Grammar[]): Promise<void> {
  runtime ??= import('web-tree-sitter').then((module) => module.Parser.init().then(() => module));
  const { Parser, Language } = await runtime;
  for (const grammar of grammars.filter((each) => !parsers.has(each)))
    parsers.set(grammar, new Parser().setLanguage(await Language.load(ownFile(`dist/parsers/${grammar}.wasm`))));
}

/** The tree lives outside JavaScript's heap, so it lasts only while it is read. */
export function withTree<T>(grammar: Grammar, text: string, read: (root: SyntaxNode) => T): T {
  const tree = parsers.get(grammar)?.parse(text);
  if (!tree) throw new Error(`the grammar of ${grammar} is not loaded`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

export const childrenOf = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
  node?.namedChildren.filter((child) => !child.type.endsWith('comment')) ?? [];

export const lineOf = (node: SyntaxNode): number => node.startPosition.row + 1;

/** The line of the first thing that the grammar could not place. */
export function faultIn(node: SyntaxNode): number | undefined {
  if (!node.hasError) return undefined;
  const inner = node.isError ? undefined : node.children.find((child) => child.hasError);
  return inner ? faultIn(inner) : lineOf(node);
}
