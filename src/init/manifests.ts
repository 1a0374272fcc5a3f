// The files in which a project describes itself. One that is damaged says nothing.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { readSpare } from '../system/files';

const texts = z.record(z.string(), z.string()).catch({});
const packageSchema = z.object({
  packageManager: z.string().catch(''),
  scripts: texts,
  dependencies: texts,
  devDependencies: texts,
});

interface Manifest {
  packageManager: string;
  scripts: Record<string, string>;
  /** Both kinds, with their version ranges. */
  dependencies: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  const { devDependencies, ...read } = readSpare(packageSchema, path.join(folder, 'package.json')) ?? packageSchema.parse({});
  return { ...read, dependencies: { ...devDependencies, ...read.dependencies } };
}

export const holds = (folder: string, ...names: string[]): boolean => names.some((name) => existsSync(path.join(folder, name)));

/** A folder and those above it, up to the top of its repository. */
export function upFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return holds(folder, '.git') || parent === folder ? [folder] : [folder, ...upFrom(parent)];
}

const PASSED_OVER =
  '**/{node_modules,bower_components,vendor,dist,build,out,target,examples,fixtures,__fixtures__,test,tests}/**';

/** The files that fit a pattern, in a folder and up to `depth` folders below it. */
export const filesBelow = (folder: string, pattern: string, depth = 3): string[] =>
  globSync(`**/${pattern}`, { cwd: folder, deep: depth, ignore: [PASSED_OVER], followSymbolicLinks: false })
    .sort()
    .map((name) => path.join(folder, name));
