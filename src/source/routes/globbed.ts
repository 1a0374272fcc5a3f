// An app whose menus come from a server loads their views through a glob. Each view that nothing imports is then a screen.
import path from 'node:path';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { structOf, unknown, type Value } from '../evaluate/values';
import { relativePosix } from '../../system/files';
import type { Project } from '../project/project';
import { elementFor } from '../view/create-element';
import type { RouteRecord } from './records';

const SCREEN_FOLDER = /(^|\/)(views?|pages?|screens?|routes|modules)$/;
const PART = /(^|\/)(components?|widgets?|partials?|hooks?|utils?)\//;

function folderOf(project: Project, pattern: string, from: string): string {
  const start = pattern.slice(0, pattern.indexOf('*')).replace(/\/$/, '');
  if (start.startsWith('.')) return path.posix.join(path.posix.dirname(from), start);
  const places = [['', project.packageRoot] as const, ...project.resolver.aliases].flatMap(([prefix, target]) =>
    start.startsWith(`${prefix}/`) ? relativePosix(project.root, path.join(target, start.slice(prefix.length))) : [],
  );
  return places.find((folder) => project.files.some((file) => file.startsWith(`${folder}/`))) ?? '';
}

/** Follows the globs over views that the app's files hold. Returns each screen's file, with a path that is made from its name. */
export function reachGlobbedViews(project: Project): Map<string, string> {
  const patterns = [...project.reached].flatMap(([file, { imports }]) =>
    imports.filter((each) => each.includes('*')).map((each) => folderOf(project, each, file)),
  );
  const folders = patterns.filter((folder) => SCREEN_FOLDER.test(folder));
  const views = project.files.flatMap((file) => {
    const folder = folders.find((each) => file.startsWith(`${each}/`));
    const below = file.slice((folder?.length ?? 0) + 1);
    return folder && /\.(vue|[jt]sx)$/.test(file) && !PART.test(below) && !project.reached.has(file) ? { file, below } : [];
  });
  project.reach(views.map(({ file }) => file));
  const imported = new Set(
    [...project.reached].flatMap(([file, { imports }]) =>
      imports
        .map((each) => project.resolve(each, file))
        .flatMap((target) => (target.kind === 'file' && target.file !== file ? target.file : [])),
    ),
  );
  return new Map(
    views
      .filter(({ file }) => !imported.has(file))
      .map(({ file, below }) => [file, `/${below.replace(/(^|\/)index\.\w+$|\.\w+$/, '')}`]),
  );
}

export function pageRecord(
  machine: Machine,
  file: string | undefined,
  record: Omit<RouteRecord, 'children' | 'view'>,
): RouteRecord {
  const component = (): Value => (file ? exported(machine, file, 'default') : undefined) ?? unknown('component');
  return { source: structOf({}), ...record, children: () => [], view: () => elementFor(component, record.place) };
}

export const globbedRecords = (machine: Machine): RouteRecord[] =>
  [...machine.project.globbed].map(([file, address]) =>
    pageRecord(machine, file, { path: address, place: { file, line: 1 }, when: true, unaddressed: true }),
  );
