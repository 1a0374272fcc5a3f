import path from 'node:path';
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { firstLine } from '../../model/errors';
import type { TemplateNode } from '../evaluate/template';
import { parseComponentFile } from '../vue/single-file';
import { type Mark, scan } from './marks';
import { parseScript, type Script } from './syntax';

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

export interface Parsed extends Syntax {
  imports: string[];
  marks: Mark[];
}

export function problemOf(error: unknown): Problem {
  const line = error instanceof Error && 'lineNumber' in error && typeof error.lineNumber === 'number' ? error.lineNumber : 1;
  return { line, reason: `It cannot be parsed: ${firstLine(error)}` };
}

export function parseFile(file: string, text: string): Parsed {
  try {
    const extension = path.extname(file).slice(1);
    if (extension === 'json') return { ...emptyFile([]), data: JSON.parse(text) };
    const syntax: Syntax = extension === 'vue' ? parseComponentFile(text) : { ...parseScript(text, extension), problems: [] };
    const { imports, marks } = scan([...syntax.body, ...(syntax.setup ?? [])]);
    return { ...syntax, marks, imports: syntax.scriptSource ? [...imports, syntax.scriptSource] : imports };
  } catch (error) {
    return emptyFile([problemOf(error)]);
  }
}

export const emptyFile = (problems: Problem[]): Parsed => ({ body: [], comments: [], imports: [], marks: [], problems });
