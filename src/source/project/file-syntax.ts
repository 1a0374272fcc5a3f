import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { firstLine } from '../../model/errors';
import type { Script } from './syntax';
import type { TemplateNode } from './template-nodes';

export interface Problem {
  line: number;
  reason: string;
}

export interface Syntax extends Script {
  /** A single-file component's `<script setup>`, template and `<script src>`. */
  setup?: TSESTree.Node[];
  template?: TemplateNode[];
  scriptSource?: string;
  /** The text of its style blocks that reach beyond it. */
  globalStyles?: string;
  /** The content of a JSON file. */
  data?: unknown;
  problems: Problem[];
}

export function problemOf(error: unknown): Problem {
  const line = error instanceof Error && 'lineNumber' in error && typeof error.lineNumber === 'number' ? error.lineNumber : 1;
  return { line, reason: `It cannot be parsed: ${firstLine(error)}` };
}
