import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { globSync } from 'tinyglobby';
import { ParityError } from '../../model/errors';

const NOT_THE_APP = [
  '**/{node_modules,bower_components,coverage,storybook-static,__tests__,__mocks__,__fixtures__,cypress,e2e}/**',
  '{,*/,*/*/}{dist,target}/**',
  '{build,out,test,tests}/**',
  '**/src/test/**',
  '**/{site-packages,__pycache__}/**',
  '{vendor,tmp}/**',
  '**/*.{test,spec,stories,cy,e2e-spec,d}.*',
];

export const SCRIPT = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;
export const COMPONENT_FILE = /\.(vue|svelte)$/;

export function requireFolder(folder: string, what: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ParityError(`The ${what} folder ${folder} does not exist.`, 'Give the folder that holds its source.');
  }
}

/** Links are not followed, so a loop of them is harmless. A file behind one is still read when something imports it. */
export function listFiles(root: string, extensions: string, ignore: string[] = []): string[] {
  return globSync(`**/*.{${extensions}}`, { cwd: root, ignore: [...NOT_THE_APP, ...ignore], followSymbolicLinks: false }).sort();
}

export const readText = (file: string): string => legacyHookDecode(readFileSync(file)).replaceAll('\r\n', '\n');

/** A copy of a library, as an app without a bundler keeps beside its own scripts. */
export const isLibraryCopy = (file: string, text: string): boolean =>
  file.endsWith('.js') &&
  (/(^|\/)(static|assets|public)\/(.+\/)?(vendors?|libs?|plugins)\//.test(file) ||
    (/^\s*\/\*(!|[\s*]*@license)[^]{0,200}?\bv?\d+\.\d+\.\d/.test(text.slice(0, 400)) && text.length > 20_000));

export function isMinified(file: string, text: string): boolean {
  if (/\.min\.[cm]?js$/.test(file)) return true;
  return text.length > 50_000 && /\.[cm]?js$/.test(file) && text.length / text.split('\n').length > 500;
}

/** The nearest folder with a `package.json`, at or a little above the source folder. */
export function packageRootOf(root: string): string {
  let folder = root;
  for (let steps = 0; steps < 5; steps++, folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, 'package.json'))) return folder;
  }
  return root;
}

export function dependenciesOf(folder: string): string[] {
  try {
    const manifest = JSON.parse(readText(path.join(folder, 'package.json'))) as Record<string, object | undefined>;
    return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  } catch {
    return [];
  }
}
