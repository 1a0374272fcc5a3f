import path from 'node:path';
import { parseComponentFile } from '../vue/single-file';
import { problemOf, type Problem, type Syntax } from './file-syntax';
import { scan, type Mark } from './marks';
import { parseScript } from './syntax';

export interface Parsed extends Syntax {
  imports: string[];
  marks: Mark[];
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
