import { existsSync } from 'node:fs';
import path from 'node:path';
import { isMap, type Document, type YAMLMap } from 'yaml';
import { openRenames, renamesFile } from '../config/renames';
import { relativePosix, writeAtomic } from '../system/files';
import { locked } from '../system/locks';
import { parseYaml, readTyped, yamlText, type YamlFile } from '../system/yaml';
import { listAt, setKey } from '../plan/yaml-edits';
import type { ParityConfig } from '../model/config';
import { decisionsSchema, type Decision, type ToFix, type Rename } from '../model/decisions';

const EMPTY = `# yaml-language-server: $schema=schemas/decisions.json
# What people have accepted, through \`parity accept\`. Delete an entry to take it back.

schemaVersion: 1
decisions: []
`;

export const decisionsFile = (config: ParityConfig): string => path.join(config.planDir, 'decisions.yaml');

function open(config: ParityConfig): YamlFile<{ decisions: Decision[]; toFix: ToFix[] }> {
  const file = decisionsFile(config);
  const name = relativePosix(config.root, file);
  const text = existsSync(file) ? readTyped(file, name) : '';
  const nextStep = 'Correct it. docs/decisions.md has its format.';
  return parseYaml(decisionsSchema, text.trim() === '' ? EMPTY : text, { name, nextStep, asText: true });
}

export const readDecisions = (config: ParityConfig): Decision[] =>
  existsSync(decisionsFile(config)) ? open(config).value.decisions : [];

export const readToFix = (config: ParityConfig): ToFix[] => (existsSync(decisionsFile(config)) ? open(config).value.toFix : []);

/** Puts each entry in the place of the one that `isSame`, or else at the end. */
function putAll<T>(document: Document, key: string, known: T[], entries: T[], isSame: (a: T, b: T) => boolean): void {
  for (const entry of entries) {
    const list = listAt(document, document.contents as YAMLMap, key);
    const node = list.items[known.findIndex((other) => isSame(other, entry))];
    if (isMap(node)) for (const [name, given] of Object.entries(entry as object)) setKey(document, node, name, given);
    else list.add(document.createNode(entry));
  }
}

export function writeRenames(config: ParityConfig, renames: Rename[]): Promise<void> {
  return locked(path.join(config.outDir, 'decisions'), async () => {
    const { document, value, text } = openRenames(config);
    putAll(document, 'renames', value.renames, renames, (a, b) => a.of === b.of && a.from === b.from);
    writeAtomic(renamesFile(config), yamlText(document, text));
  });
}

/** Adds decisions. One with the id of an earlier one renews it: what that covered besides stays covered. */
export function writeDecisions(config: ParityConfig, made: Decision[], toFix: ToFix[] = []): Promise<void> {
  return locked(path.join(config.outDir, 'decisions'), async () => {
    const { document, value, text } = open(config);
    const list = listAt(document, document.contents as YAMLMap, 'decisions');
    for (const decision of made) {
      const at = value.decisions.findIndex(({ id }) => id === decision.id);
      const node = list.items[at];
      const covers = { ...value.decisions[at]?.covers, ...decision.covers };
      const said = decision.said && { ...value.decisions[at]?.said, ...decision.said };
      if (!isMap(node)) list.add(document.createNode(decision));
      else
        for (const [key, given] of Object.entries({ ...decision, covers, said }))
          setKey(document, node, key, given, key === 'said' ? undefined : 'covers');
    }
    putAll(document, 'toFix', value.toFix, toFix, (a, b) => a.id === b.id);
    writeAtomic(decisionsFile(config), yamlText(document, text));
  });
}
