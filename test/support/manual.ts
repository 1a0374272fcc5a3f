import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './project';

interface Example {
  /** As `docs/config.md:5`. */
  place: string;
  language: string;
  code: string;
}

interface Page {
  name: string;
  examples: Example[];
  /** The text outside of the examples. */
  prose: string;
}

const FENCE = /^ *```(\w*).*\n([^]*?)^ *```$/gm;

function pageOf(name: string): Page {
  const text = readFileSync(path.join(ROOT, name), 'utf8').replaceAll('\r\n', '\n');
  const examples = [...text.matchAll(FENCE)].map(({ 1: language = '', 2: code = '', index }) => ({
    place: `${name}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  }));
  return { name, examples, prose: text.replace(FENCE, '') };
}

const DOCS = readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', ...DOCS.map((name) => `docs/${name}`)].map(pageOf);

export const examplesIn = (...languages: string[]): Example[] =>
  PAGES.flatMap(({ examples }) => examples).filter(({ language }) => languages.includes(language));

/** As GitHub makes them from the headings. */
export const anchorsOf = ({ prose }: Page): string[] =>
  [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
