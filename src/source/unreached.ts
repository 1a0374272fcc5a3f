import path from 'node:path';
import { sha256 } from '../model/ids';
import type { Inventory } from '../model/inventory';
import type { Facts } from './facts';
import { SCRIPT, COMPONENT_FILE } from './project/files';
import type { Project } from './project/project';

/** A script with none of these draws nothing, and need not be parsed. */
const MAY_DRAW = ['</', '/>', 'Component', 'createElement', 'template', 'render'];
const WORKBENCH_PLACE = /^(src\/)?(tests?|testing|stories|mocks?)\/|(^|\/)__\w+__\/|\.(story|mock|fixture|bench)\.\w+$/;
const WORKBENCH_LIBRARY =
  /^(@(testing-library|storybook|playwright|jest|ladle)\/|(vitest|cypress|enzyme|storybook|@vue\/test-utils)(\/|$))|\/testing$/;

/** The files that can draw something, and that no route was seen to draw. Nothing in them is in the inventory. */
export function unreachedViews(project: Project, facts: Facts, templates: string[]): Inventory['unreached'] {
  const isTemplate = new Set(templates);
  const seen = new Set([...facts.views, ...facts.routeFiles]);
  const imported = new Set(project.reached.keys());
  return [...new Set([...project.files, ...imported])].sort().flatMap((file) => {
    if (seen.has(file) || !(SCRIPT.test(file) || isTemplate.has(file)) || (!imported.has(file) && WORKBENCH_PLACE.test(file)))
      return [];
    const { text, hash } = project.content(file);
    if (COMPONENT_FILE.test(file) || isTemplate.has(file)) return [{ file, hash }];
    if (!MAY_DRAW.some((word) => text.includes(word))) return [];
    const { marks, imports, problems } = project.summaryOf(file);
    const draws = marks.some(([kind]) => kind === 'view') || (problems.length > 0 && !imported.has(file) && file.endsWith('x'));
    if (!draws || imports.some((name) => !name.startsWith('.') && WORKBENCH_LIBRARY.test(name))) return [];
    const templates = marks.flatMap(([kind, name]) => (kind === 'companion' && name.endsWith('.html') ? name : []));
    const hashes = templates.map((name) => project.content(path.posix.join(path.posix.dirname(file), name)).hash);
    return [{ file, hash: hashes.length > 0 ? sha256([hash, ...hashes].join()).slice(0, 16) : hash }];
  });
}
