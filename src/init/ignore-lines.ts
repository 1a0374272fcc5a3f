import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../system/files';

/** What runs write. Unignored in an app's folder, it would count as that app's source. */
const OUTPUT = ['.parity', 'test-results', 'playwright-report', 'blob-report'];

/** Appends the lines that the folder's .gitignore lacks, and returns them. */
export function addIgnoreLines(root: string): string[] {
  const file = path.join(root, '.gitignore');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const present = text.split('\n').map((line) => line.trim().replace(/^(\*\*)?\/|\/\**$/g, ''));
  const missing = OUTPUT.filter((name) => !present.includes(name)).map((name) => `${name}/`);
  const gap = text === '' ? [] : text.endsWith('\n') ? [''] : ['', ''];
  if (missing.length > 0)
    replaceFile(file, text + [...gap, '# playwright-parity', ...missing, ''].join(text.includes('\r\n') ? '\r\n' : '\n'));
  return missing;
}
