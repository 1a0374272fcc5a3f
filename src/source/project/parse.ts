import path from 'node:path';
import { parseJava } from '../languages/java';
import { parsePython } from '../languages/python';
import { parseRuby } from '../languages/ruby';
import { parseSvelteFile } from '../svelte/single-file';
import { parseComponentFile } from '../vue/single-file';
import { problemOf, type Problem, type Syntax } from './file-syntax';
import { SCRIPT } from './files';
import { scan, type Mark } from './marks';
import { parseScript } from './syntax';

export interface Parsed extends Syntax {
  imports: string[];
  marks: Mark[];
}

type Parsers = Partial<Record<string, (text: string) => Syntax>>;
const SERVER_LANGUAGES: Parsers = { py: parsePython, rb: parseRuby, java: parseJava };
const COMPONENT_FILES: Parsers = { vue: parseComponentFile, svelte: parseSvelteFile };

export function parseFile(file: string, text: string): Parsed {
  try {
    const extension = path.extname(file).slice(1);
    if (extension === 'json') return { ...emptyFile([]), data: JSON.parse(text) };
    const restated = SERVER_LANGUAGES[extension]?.(text);
    if (restated) return { ...restated, imports: [], marks: [] };
    // A template is parsed by the reader that knows its language.
    if (!SCRIPT.test(file)) return emptyFile([]);
    const syntax = COMPONENT_FILES[extension]?.(text) ?? { ...parseScript(text, extension), problems: [] };
    const { imports, marks } = scan([...syntax.body, ...(syntax.setup ?? [])]);
    return { ...syntax, marks, imports: syntax.scriptSource ? [...imports, syntax.scriptSource] : imports };
  } catch (error) {
    return emptyFile([problemOf(error)]);
  }
}

export const emptyFile = (problems: Problem[]): Parsed => ({ body: [], comments: [], imports: [], marks: [], problems });
