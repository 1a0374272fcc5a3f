import type { Unresolved } from '../model/inventory';
import type { Facts } from './facts';
import type { Project } from './project/project';

/** Where a framework finds code that it runs before any page. */
const MIDDLEWARE: Record<string, RegExp> = {
  next: /^(src\/)?(middleware|proxy)\.[jt]s$/,
  nuxt: /^(src\/|app\/)?middleware\/.+\.[jt]s$/,
};

/** Code that may gate a page and is not followed. Without a gap, a gate could go from it unnoticed. */
export function unreadGuards(project: Project, { drawn }: Facts): Unresolved[] {
  const reasonFor = (what: string): string => `${what} is not read, so a gate in it is not compared.`;
  const places = project.dependencies.flatMap((name) => (Object.hasOwn(MIDDLEWARE, name) && MIDDLEWARE[name]) || []);
  const middleware = project.files
    .filter((file) => places.some((place) => place.test(file)))
    .map((file) => ({ file, line: 1, routes: [], reason: reasonFor('Middleware'), hash: project.content(file).hash }));
  const inComponents = project.filesMarked('unread').flatMap((file) => {
    const routes = drawn.flatMap((each) => (each.file === file ? each.routes : []));
    return project
      .parse(file)
      .marks.filter(({ kind }) => kind === 'unread')
      .map(({ name, node }) => ({ file, line: node.loc.start.line, routes, reason: reasonFor(name) }));
  });
  return [...middleware, ...inComponents].map((hole) => ({ ...hole, onlyGates: true }));
}
