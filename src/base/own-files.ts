import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

function packageRoot(folder: string): string {
  return existsSync(path.join(folder, 'package.json')) ? folder : packageRoot(path.dirname(folder));
}

/** A file of this package, whether this code runs from `src/` or from `dist/`. */
export const ownFile = (...parts: string[]): string => path.join(packageRoot(__dirname), ...parts);

export const ownVersion = (): string =>
  (JSON.parse(readFileSync(ownFile('package.json'), 'utf8')) as { version: string }).version;
