import { existsSync } from 'node:fs';
import path from 'node:path';
import { createJiti } from 'jiti';
import type { ParityConfig } from '../model/config';
import { firstLine, ParityError } from '../model/errors';
import { ownFile } from '../system/own-files';
import { resolveConfig } from './define';

const NAMES = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `parity.config.${extension}`);

/** The config file in a folder or in the nearest one above it. */
export function findConfig(folder: string = process.cwd()): string | undefined {
  const file = NAMES.map((name) => path.join(folder, name)).find((candidate) => existsSync(candidate));
  const parent = path.dirname(folder);
  return file ?? (parent === folder ? undefined : findConfig(parent));
}

export async function loadConfig(given?: string): Promise<ParityConfig> {
  const file = given === undefined ? findConfig() : path.resolve(given);
  if (file === undefined || !existsSync(file)) {
    throw new ParityError(
      file === undefined
        ? `There is no parity.config.ts in ${process.cwd()} or above it.`
        : `There is no config file at ${file}.`,
      'Write one with "parity init", or start without one: parity compare OLD_URL NEW_URL',
    );
  }
  const name = path.basename(file);
  return { ...resolveConfig(await evaluate(file, name), path.dirname(file), name), file };
}

async function evaluate(file: string, name: string): Promise<unknown> {
  // The alias lets a config import this package in a project that runs the command without installing it.
  const jiti = createJiti(file, { alias: { 'playwright-parity': ownFile('dist/src/config/define.js') } });
  try {
    return await jiti.import(file, { default: true });
  } catch (error) {
    if (error instanceof Error && error.name === 'ParityError') throw error;
    const place = error instanceof Error ? /:(\d+):\d+/.exec(error.stack?.split(file)[1] ?? '')?.[1] : undefined;
    throw new ParityError(
      `${name}${place ? `:${place}` : ''} could not be loaded: ${firstLine(error)}`,
      'Correct it and run again.',
    );
  }
}
