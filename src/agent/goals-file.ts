import { existsSync } from 'node:fs';
import path from 'node:path';
import { isMap, type YAMLMap } from 'yaml';
import type { ParityConfig } from '../model/config';
import { goalsSchema, type Goal } from '../model/goal';
import { sha256, slug } from '../model/ids';
import { listAt, setKey } from '../plan/yaml-edits';
import { hideUrlCredentials } from '../secrets/url-credentials';
import { relativePosix, writeAtomic } from '../system/files';
import { locked } from '../system/locks';
import { parseYaml, readTyped, yamlText, type YamlFile } from '../system/yaml';

type GoalsFile = YamlFile<{ path: string; goals: Goal[] }>;

const parse = (text: string, name: string): GoalsFile =>
  parseYaml(goalsSchema, text, { name, nextStep: 'Correct it. docs/model.md has its format.', asText: true });

export function readGoals(file: string): GoalsFile {
  const name = relativePosix(process.cwd(), file);
  return parse(readTyped(file, name), name);
}

/** One file for each page, whichever host serves it. */
function goalsFileOf({ planDir }: ParityConfig, given: string): string {
  const page = hideUrlCredentials(given);
  return path.join(planDir, 'goals', `${slug(page) || 'home'}-${sha256(page).slice(0, 4)}.yaml`);
}

export const goalsOn = (config: ParityConfig, page: string): Goal[] =>
  existsSync(goalsFileOf(config, page)) ? readGoals(goalsFileOf(config, page)).value.goals : [];

/** Adds goals, or fills in those that are there under the same title. */
export function keepGoals(config: ParityConfig, page: string, goals: readonly Goal[]): Promise<void> {
  const file = goalsFileOf(config, page);
  const empty = `# Goals that \`parity goal\` replays with no model. Delete one to have it pursued anew.\n\nschemaVersion: 1\npath: ${JSON.stringify(hideUrlCredentials(page))}\n`;
  return locked(path.join(config.outDir, 'goals'), async () => {
    const { document, value, text } = existsSync(file) ? readGoals(file) : parse(empty, file);
    const list = listAt(document, document.contents as YAMLMap, 'goals');
    for (const goal of goals) {
      const node = list.items[value.goals.findIndex(({ title }) => title === goal.title)];
      if (!isMap(node)) list.add(document.createNode(goal));
      else for (const key of ['steps', 'expect'] as const) setKey(document, node, key, goal[key]);
    }
    writeAtomic(file, yamlText(document, text));
  });
}
