import path from 'node:path';
import type { SourceRoute, Trace } from '../model/inventory';
import type { Facts } from './facts';
import { packageRootOf } from './project/files';
import type { Project } from './project/project';
import { relativePosix } from '../system/files';

const SCOPED_STYLES = /^\..*\.module\.\w+$/;

/**
 * Tells which files only some pages depend on. An import from a route table to a page's component is the one kind
 * that does not make its target everyone's. Whatever is not shown to be some pages' own is shared by all.
 */
export function traceOf(project: Project, entries: string[], facts: Facts, routes: SourceRoute[]): Trace {
  const pages = new Set(routes.filter(({ kind }) => kind === 'page').map((route) => route.path));
  const isOfPages = (item: { routes: string[] }): boolean =>
    item.routes.length > 0 && item.routes.every((route) => pages.has(route));
  const ofFrame = new Set(facts.drawn.filter((item) => !isOfPages(item)).map(({ file }) => file));
  const drawn = facts.drawn.filter(({ file }) => !ofFrame.has(file));
  const ofPages = new Set(drawn.map(({ file }) => file));
  const tables = new Set(
    facts.routeFiles.filter((file) => !entries.includes(file) || routes.some((route) => route.file === file)),
  );

  const known = new Map<string, string[]>();
  const importsOf = (file: string): string[] => {
    const { imports = [], marks = [] } = project.reached.get(file) ?? {};
    const beside = [
      ...imports.filter((name) => SCOPED_STYLES.test(name)),
      ...marks.flatMap(([kind, name]) => (kind === 'companion' ? name : [])),
    ];
    const files = known.get(file) ?? [
      ...imports
        .map((specifier) => project.resolve(specifier, file))
        .flatMap((target) => (target.kind === 'file' ? target.file : [])),
      ...beside.map((name) => path.posix.join(path.posix.dirname(file), name)),
    ];
    known.set(file, files);
    return files;
  };
  const roleOf = (file: string): string | undefined => project.reached.get(file)?.role;

  const shared = new Set<string>();
  const share = (starts: Iterable<string>): void => {
    const seen = new Set<string>();
    const queue = [...starts].map((file) => ({ file, viaTable: false }));
    for (const { file, viaTable } of queue) {
      if (seen.has(`${viaTable} ${file}`)) continue;
      seen.add(`${viaTable} ${file}`);
      shared.add(file);
      const isTable = tables.has(file) || roleOf(file) === 'module' || (viaTable && roleOf(file) === 'barrel');
      for (const next of importsOf(file)) if (!isTable || !ofPages.has(next)) queue.push({ file: next, viaTable: isTable });
    }
  };
  const closureOf = (roots: string[]): Set<string> => {
    const closure = new Set(roots);
    for (const file of closure)
      if (!shared.has(file) || roleOf(file) === 'barrel') for (const next of importsOf(file)) closure.add(next);
    return closure;
  };

  share([...entries.filter((file) => !ofPages.has(file)), ...ofFrame]);
  const traced = closureOf([...ofPages]);
  share([...project.reached.keys()].filter((file) => !shared.has(file) && (!traced.has(file) || roleOf(file) === 'styles-all')));

  const roots = new Map<string, string[]>([...pages].map((route) => [route, []]));
  for (const { file, routes: reaching } of drawn) for (const route of reaching) roots.get(route)?.push(file);
  const outside = [...project.reached.keys()].filter((file) => file.startsWith('../'));
  const folders = outside.map((file) => packageRootOf(path.dirname(path.join(project.root, file))));
  return {
    pages: Object.fromEntries(
      [...roots].map(([route, files]) => [route, [...closureOf(files)].filter((file) => !shared.has(file)).sort()]),
    ),
    globalStyles: Object.fromEntries(
      [...project.reached].flatMap(([file, { globalStyles }]) => (globalStyles ? [[file, globalStyles]] : [])),
    ),
    outside: [
      ...outside,
      ...new Set(
        folders.filter((folder) => !project.root.startsWith(folder)).map((folder) => relativePosix(project.root, folder)),
      ),
    ].sort(),
  };
}
