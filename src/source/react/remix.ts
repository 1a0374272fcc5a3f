// The route modules of Remix, and of React Router as a framework: listed in `routes.ts`, or named after their paths.
import path from 'node:path';
import type { Formula } from '../../model/gate';
import type { Machine } from '../evaluate/machine';
import { exported, importModule } from '../evaluate/modules';
import { runCallbacks } from '../evaluate/calls';
import { ANY_ARGS, entriesOf, NOTHING, stringOf, unknown, type Value } from '../evaluate/values';
import type { Project } from '../project/project';
import { onServer } from '../requests';
import { routeFiles } from '../routes/file-routes';
import type { RouteRecord } from '../routes/records';
import { elementFor } from '../view/create-element';
import { LOADER_DATA } from './library';
import { loaderGate } from './routes';

const rootOf = (project: Project): string | undefined =>
  project.dependencies.some((name) => /^@(remix-run\/(react|dev)|react-router\/dev)$/.test(name))
    ? project.files.find((file) => /^(app\/)?root\.[jt]sx?$/.test(file))
    : undefined;

/** `users.$id.tsx`, or `route.tsx` in a folder of that name. */
const namedFiles = (project: Project): { file: string; name: string }[] =>
  routeFiles(project, 'routes', /\.[jt]sx$/).flatMap(({ file, below }) =>
    /^[^/]+(\/route)?$/.test(below) ? { file, name: below.replace(/\/route$/, '') } : [],
  );

export function remixFiles(project: Project): string[] {
  const root = rootOf(project);
  const table = root && project.files.find((file) => file.replace(/\.[jt]s$/, '') === root.replace(/root\.\w+$/, 'routes'));
  const listed = table
    ? [...project.content(table).text.matchAll(/['"]([^'"]+\.[jt]sx?)['"]/g)].map(([, name = '']) =>
        path.posix.join(path.posix.dirname(table), name),
      )
    : [];
  return root
    ? [
        root,
        ...(table ? [table] : []),
        ...listed.filter((file) => project.files.includes(file)),
        ...namedFiles(project).map(({ file }) => file),
      ]
    : [];
}

function recordFor(machine: Machine, file: string, route: string, children: RouteRecord[]): RouteRecord {
  const place = { file, line: 1 };
  const view = (): Value => {
    const data = onServer(machine, () => {
      runCallbacks(machine, exported(machine, file, 'action') ?? NOTHING);
      return machine.invoke(exported(machine, file, 'loader') ?? NOTHING, ANY_ARGS);
    });
    // `json(data)` only wraps it.
    const given = data.kind === 'unknown' && /^(json|data)$/.test(data.name) ? data.args?.[0] : data;
    const loaded = machine.keep(LOADER_DATA, given?.kind === 'struct' ? given : unknown('data'));
    const element = elementFor(() => exported(machine, file, 'default') ?? NOTHING, place);
    element.props.set('loaderData', () => loaded);
    return element;
  };
  const guard = (): Formula => {
    const asked = machine.facts.endpoints.length;
    const gate = loaderGate(machine, importModule(machine, `./${path.posix.basename(file)}`, place));
    machine.facts.endpoints.length = asked;
    return gate;
  };
  return {
    path: route,
    place,
    when: true,
    view,
    guard,
    children: () => children,
    isPage: () => exported(machine, file, 'default') !== undefined,
  };
}

function namedRecords(machine: Machine, parent = ''): RouteRecord[] {
  const files = namedFiles(machine.project);
  const parentOf = (name: string): string =>
    files
      .map((other) => other.name)
      .filter((other) => name.startsWith(`${other}.`))
      .sort((a, b) => b.length - a.length)[0] ?? '';
  const pathOf = (name: string): string =>
    name
      .split(/\.(?![^[]*\])/)
      .filter((segment) => !segment.startsWith('_'))
      .map((segment) =>
        segment
          .replace(/_$|[[\]]/g, '')
          .replace(/^\((.*)\)$/, '$1?')
          .replace(/^\$$/, '*')
          .replace(/^\$/, ':'),
      )
      .join('/');
  return files
    .filter(({ name }) => parentOf(name) === parent)
    .map(({ file, name }) => recordFor(machine, file, `/${pathOf(name)}`, namedRecords(machine, name)));
}

/** `route(path, file, children)`, `index(file)`, `layout(file, children)` and `prefix(path, children)`. */
function listedRecords(machine: Machine, table: Value, folder: string): RouteRecord[] {
  return entriesOf(table).flatMap(({ value }): RouteRecord[] => {
    if (value.kind !== 'unknown') return [];
    const texts = (value.args ?? []).flatMap((arg) => stringOf(arg) ?? []);
    const children = listedRecords(machine, value.args?.find(({ kind }) => kind === 'list') ?? NOTHING, folder);
    if (value.name === 'prefix') return children.map((child) => ({ ...child, path: `${texts[0]}/${child.path}` }));
    if (value.name === 'flatRoutes') return namedRecords(machine);
    if (!/^(route|index|layout)$/.test(value.name))
      return (
        machine.hole(value.place ?? { file: folder, line: 1 }, 'Some of these routes are only known at run time.', true),
        []
      );
    return [
      recordFor(
        machine,
        path.posix.join(folder, texts.at(-1) ?? ''),
        value.name === 'route' ? (texts[0] ?? '').replace(/^\//, '') : '',
        children,
      ),
    ];
  });
}

export function remixRecords(machine: Machine): RouteRecord[] {
  const [root, table] = remixFiles(machine.project);
  if (!root) return [];
  const listed = table && /(^|\/)routes\.[jt]s$/.test(table) ? exported(machine, table, 'default') : undefined;
  return [
    recordFor(machine, root, '/', listed ? listedRecords(machine, listed, path.posix.dirname(root)) : namedRecords(machine)),
  ];
}
