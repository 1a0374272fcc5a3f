// The files that an app is made from, with their hashes. Builds and runs share this, so that they agree.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { isInside, relativePosix } from './files';
import { sha256 } from '../model/ids';
import { byText } from '../text/words';

/** By path from some folder, with forward slashes. */
export type FileHashes = Record<string, string>;

export const STAMP_FILE = 'parity-stamp.json';

const BUILT = [
  'node_modules',
  'dist',
  'build',
  'out',
  'target',
  'coverage',
  'test-results',
  'playwright-report',
  'blob-report',
  '.*',
];
const NOT_SHIPPED = [
  /(^|\/)(README|CHANGELOG|CONTRIBUTING|LICEN[CS]E)(\.(md|txt))?$/,
  /\.(test|spec|stories|cy)\.[cm]?[jt]sx?$|(^|\/)(__tests__|__snapshots__|node_modules|\.parity|\.github|\.vscode|\.idea)\//,
  /^(parity\/(plan\/|schemas\/|survey\.json|profile\.yaml|decisions\.yaml)|(parity|playwright)\.config\.)/,
  /(^|\/)(parity-stamp\.json|\.gitignore|\.DS_Store)$/,
];
const LOCK_FILE = /^(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;
const BUILD_FILE =
  /^(package\.json|angular\.json|index\.html|[tj]sconfig.*\.json|\.env.*|\.(babel|browserslist|postcss)rc.*|(vite|vue|webpack|next|nuxt|craco|babel|postcss|tailwind|rsbuild|rspack|svelte)\.config\..+)$/;

export const isShipped = (name: string): boolean => !NOT_SHIPPED.some((pattern) => pattern.test(name));

export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  return status === 0 ? stdout : undefined;
}

/** The same on every system, though git may check a text out with other line ends. */
export function hashText(content: Buffer | string): string {
  const bytes = Buffer.from(content);
  const hasOtherEnds = bytes.includes('\r\n') && !bytes.includes(0);
  return sha256(hasOtherEnds ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes).slice(0, 16);
}

const known = new Map<string, { state: string; hash: string }>();

function hashFile(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const state = [stats.size, stats.mtimeMs, stats.ctimeMs].join();
  if (known.get(file)?.state !== state) known.set(file, { state, hash: hashText(readFileSync(file)) });
  return known.get(file)?.hash;
}

/** What git tracks or would track in a folder; outside git, all but the usual build folders. */
function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [folder];
  const tracked = git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules');
  const names = tracked
    ? tracked.split('\0').filter(Boolean)
    : globSync('**', {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: BUILT.flatMap((name) => [`**/${name}/*/**`, `**/${name}/*`]),
      });
  const files = names.filter(isShipped).map((name) => path.join(folder, name));
  // Git lists a submodule, or a repository inside this one, as one entry.
  return files.flatMap((file) => (tracked && existsSync(path.join(file, '.git')) ? filesIn(file) : file));
}

/** Hashes the files at and below these paths, named from `base`, leaving out the folders in `except`. */
export function hashFiles(base: string, paths: readonly string[], except: readonly string[] = []): FileHashes {
  const files = paths.flatMap((start) =>
    filesIn(start).filter((file) => !except.some((folder) => isInside(folder, file) && !isInside(folder, start))),
  );
  const hashes = files.flatMap((file): [string, string][] => {
    const hash = hashFile(file);
    return hash === undefined ? [] : [[relativePosix(base, file), hash]];
  });
  return Object.fromEntries(hashes.sort(([a], [b]) => byText(a, b)));
}

export const hashOfAll = (hashes: FileHashes): string => sha256(JSON.stringify(hashes)).slice(0, 16);

/** The build's settings, from a source folder up to its package, and the nearest lock file. */
export function buildFilesOf(source: string): string[] {
  const found: string[] = [];
  let isInPackage = true;
  for (let folder = source; ; folder = path.dirname(folder)) {
    const names = readdirSync(folder);
    const locks = names.filter((name) => LOCK_FILE.test(name));
    found.push(
      ...[...locks, ...(isInPackage ? names.filter((name) => BUILD_FILE.test(name)) : [])].map((name) => path.join(folder, name)),
    );
    isInPackage &&= !names.includes('package.json');
    if (locks.length > 0 || names.includes('.git') || folder === path.dirname(folder)) return found;
  }
}

/** The names whose hashes differ, or that only one side has. */
export const changedBetween = (before: FileHashes, after: FileHashes): string[] =>
  Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
