import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { remembered } from '../remembered';

/** The templates of every framework, lowered to one form. Expressions are ESTree. */
export type TemplateNode =
  | { type: 'text'; text: string }
  | { type: 'expression'; expression: TSESTree.Node }
  | { type: 'if'; branches: { test?: TSESTree.Node; alias?: string; body: TemplateNode[] }[] }
  | { type: 'for'; source: TSESTree.Node; parameters: TSESTree.Node[]; locals?: string[]; body: TemplateNode[] }
  | { type: 'let'; name: string; expression?: TSESTree.Node }
  /** Declares a function that draws its body, as a snippet, a macro or a block does. */
  | { type: 'fragment'; name: string; parameters: TSESTree.Node[]; body: TemplateNode[] }
  | TemplateElement;

export interface TemplateElement {
  type: 'element';
  tag: string;
  line: number;
  attributes: TemplateAttribute[];
  slots: { name: string; parameters: TSESTree.Node[]; locals?: string[]; body: TemplateNode[] }[];
  /** The key that a two-way binding writes. */
  model?: string;
}

/** A name of `...` spreads an object. */
export type TemplateAttribute = { name: string } & (
  { text: string | true } | { expression: TSESTree.Node } | { statements: TSESTree.Node[] }
);

export const camelCase = remembered((name) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()));
