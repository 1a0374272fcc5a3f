// TanStack Router's routes, each a call: by the id of its file, or with a function that gives its parent.
import type { Machine } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import { field, NOTHING, stringOf, type Value } from '../evaluate/values';
import type { Project } from '../project/project';
import type { RouteRecord } from '../routes/records';
import { elementFor } from '../view/create-element';
import { loaderGate } from './routes';

export const tanstackFiles = (project: Project): string[] =>
  project.dependencies.some((name) => /^@tanstack\/react-(router|start)$/.test(name))
    ? project.filesSaying(/\.[jt]sx?$/, 'FileRoute(', 'createRootRoute')
    : [];

/** A layout's segment starts with `_`, a group's stands in brackets, and a parameter's starts with `$`. */
const pathOf = (id: string): string =>
  id
    .split('/')
    .filter((segment) => !/^(_|\(.*\)$)/.test(segment))
    .map((segment) =>
      segment
        .replace(/_$/, '')
        .replace(/^\$$/, '*')
        .replace(/^\{-\$(\w+)\}$/, ':$1?')
        .replace(/^\$/, ':'),
    )
    .join('/');

export function tanstackRecords(machine: Machine): RouteRecord[] {
  const routes = marked(machine, 'route-call').flatMap(({ value, place }) =>
    value.kind === 'unknown' && value.library?.startsWith('@tanstack')
      ? {
          place,
          key: JSON.stringify(value.place),
          options: value.args?.[0] ?? NOTHING,
          isRoot: value.name.includes('Root'),
          id: stringOf(value.parent?.args?.[0]),
        }
      : [],
  );
  type Route = (typeof routes)[number];
  // A lazy file holds the view of the route with its id.
  const distinct = routes.filter((route) => route.id === undefined || routes.find(({ id }) => id === route.id) === route);
  const parentOf = (route: Route): Route | undefined => {
    const given = machine.invoke(field(route.options, 'getParentRoute') ?? NOTHING, []);
    const above = distinct.filter((other) =>
      given.kind === 'unknown'
        ? other.key === JSON.stringify(given.place)
        : other.id !== undefined && route.id?.startsWith(`${other.id}/`),
    );
    return route.isRoot
      ? undefined
      : (above.sort((a, b) => (b.id?.length ?? 0) - (a.id?.length ?? 0))[0] ?? distinct.find(({ isRoot }) => isRoot));
  };
  const recordOf = (route: Route): RouteRecord => {
    const { place, options, id } = route;
    const component = routes
      .map((other) => (other === route || (id && other.id === id) ? field(other.options, 'component') : undefined))
      .find(Boolean);
    return {
      path: id === undefined ? pathOf(stringOf(field(options, 'path')) ?? '').replace(/^\//, '') : pathOf(id) || '/',
      place,
      when: true,
      source: options,
      view: component && ((): Value => elementFor(() => component, place)),
      guard: () => loaderGate(machine, options),
      children: () => distinct.filter((other) => parentOf(other) === route).map(recordOf),
    };
  };
  return distinct.filter((route) => !parentOf(route)).map(recordOf);
}
