import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

function packageRoot(folder: string): string {
  return existsSync(path.join(folder, 'package.json')) ? folder : packageRoot(path.dirname(folder));
}

/** A file of this package, whether this code runs from `src/` or from `dist/`. */
export const ownFile = (...parts: string[]): string => path.join(packageRoot(__dirname), ...parts);

const ownJson = <T>(file: string): T => JSON.parse(readFileSync(ownFile(file), 'utf8')) as T;

export const ownVersion = (): string => ownJson<{ version: string }>('package.json').version;

/** Hashes of this package's code, made by its build. Two installs from git may differ under one version number. */
let hashes: { judges: string; whole: string } | undefined;

/** Changes with the probes and judges, and so with what a stored verdict means. */
export const judgesId = (): string => (hashes ??= ownJson<NonNullable<typeof hashes>>('dist/build.json')).judges;

/** Changes with any of the code, and so with what a cache may hold. */
export const buildId = (): string => judgesId() + hashes?.whole;
