import { execFile, execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = path.resolve(__dirname, '../..');

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export interface Ran {
  code: number;
  stdout: string;
  stderr: string;
}

/** A user's project with the built package installed. It lies inside the checkout, where the package's dependencies are. */
export function project(files: Record<string, string> = {}, type = 'commonjs') {
  mkdirSync(path.join(ROOT, '.parity'), { recursive: true });
  const folder = mkdtempSync(path.join(ROOT, '.parity/project-'));
  folders.push(folder);
  const at = (name: string) => path.join(folder, name);
  const write = (name: string, text: string) => {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  };
  for (const name of ['dist', 'package.json'])
    cpSync(path.join(ROOT, name), at(`node_modules/playwright-parity/${name}`), { recursive: true });
  for (const [name, text] of Object.entries({ 'package.json': JSON.stringify({ name: 'shop', type }), ...files }))
    write(name, text);

  const node = (args: string[], env: object) =>
    new Promise<Ran>((resolve) => {
      const options = {
        cwd: folder,
        env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
        maxBuffer: 1 << 26,
      };
      execFile(process.execPath, args, options, (error, stdout, stderr) =>
        resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
      );
    });
  const read = (name: string) => readFileSync(at(name), 'utf8');
  const cli = at('node_modules/playwright-parity/dist/src/cli/main.js');
  return {
    at,
    cli,
    write,
    read,
    writeAll: (texts: Record<string, string>) => Object.entries(texts).forEach((file) => write(...file)),
    edit(name: string, old: string | RegExp, text: string) {
      const edited = read(name).replace(old, text);
      if (edited === read(name)) throw new Error(`${name} does not hold ${old}`);
      write(name, edited);
    },
    git: (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: folder }),
    /** Starts Node in a process group of its own. */
    start: (...args: string[]) => spawn(process.execPath, args, { cwd: folder, detached: true }),
    node: (...args: string[]) => node(args, {}),
    parity: (args: string[], env = {}) => node([cli, ...args], env),
    playwright: (args: string[], env = {}) =>
      node([path.join(ROOT, 'node_modules/@playwright/test/cli.js'), 'test', ...args], env),
  };
}

/** The text of every file under a folder, by its path there. */
export function filesUnder(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(files.sort().map((file) => [path.relative(folder, file), readFileSync(file, 'utf8')]));
}

export const configOf = (options: object) =>
  `import { defineParity } from 'playwright-parity';\n\nexport default defineParity(${JSON.stringify(options)});\n`;

export const PLAYWRIGHT_CONFIG = `import { defineConfig } from '@playwright/test';
import { withParity } from 'playwright-parity';
import parity from './parity.config';

export default defineConfig(withParity(parity, { reporter: [['html', { open: 'never' }]] }));
`;
