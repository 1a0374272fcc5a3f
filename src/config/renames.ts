import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ParityConfig } from '../model/config';
import { renamesSchema, type Rename } from '../model/decisions';
import { relativePosix } from '../system/files';
import { parseYaml, readTyped, type YamlFile } from '../system/yaml';

type Places = Pick<ParityConfig, 'planDir' | 'root'>;
type Renamed = Pick<ParityConfig, 'renamedControls' | 'renamedRoutes' | 'renamedEndpoints'>;

const EMPTY = `# What the rewrite calls by another name, as recorded by \`parity decide\`. It adds to the renames in the config.

schemaVersion: 1
renames: []
`;

export const renamesFile = ({ planDir }: Places): string => path.join(planDir, 'renames.yaml');

export function openRenames(config: Places): YamlFile<{ renames: Rename[] }> {
  const file = renamesFile(config);
  const name = relativePosix(config.root, file);
  const text = existsSync(file) ? readTyped(file, name) : '';
  return parseYaml(renamesSchema, text.trim() === '' ? EMPTY : text, {
    name,
    nextStep: 'Correct it. docs/decisions.md has its format.',
    asText: true,
  });
}

export const readRenames = (config: Places): Rename[] =>
  existsSync(renamesFile(config)) ? openRenames(config).value.renames : [];

/** Where the config and the file name the same thing, the file has the later word. */
export function withRenames<T extends Places & Renamed>(config: T): T {
  const renames = readRenames(config);
  const pairsOf = (kind: Rename['of']): Record<string, string> =>
    Object.fromEntries(renames.filter(({ of }) => of === kind).map(({ from, to }) => [from, to]));
  return {
    ...config,
    renamedControls: { ...config.renamedControls, ...pairsOf('control') },
    renamedRoutes: { ...config.renamedRoutes, ...pairsOf('route') },
    renamedEndpoints: { ...config.renamedEndpoints, ...pairsOf('endpoint') },
  };
}
