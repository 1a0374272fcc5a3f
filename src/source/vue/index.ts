import type { Place } from '../../model/inventory';
import type { MenuRow } from '../backend/menus';
import type { Machine } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import { admissionOf } from '../evaluate/refusals';
import { constant, entriesOf, field, listOf, NOTHING, stringOf, stringsOf, type Value } from '../evaluate/values';
import { and } from '../gates/formula';
import { atomFor } from '../gates/vocabulary';
import type { Project } from '../project/project';
import type { Framework } from '../reader';
import { pathOfFile, routeFiles } from '../routes/file-routes';
import { pageRecord, globbedRecords } from '../routes/globbed';
import { NAMED } from '../routes/paths';
import type { RouteRecord } from '../routes/records';
import { rootsOf, topmostTables } from '../routes/roots';
import { TOP, visitRoute } from '../routes/walk';
import { elementFor } from '../view/create-element';
import { guardGate, runMiddleware } from './guards';
import { vueDialect } from './library';

function recordsOf(machine: Machine, table: Value, fallback: Place): RouteRecord[] {
  return entriesOf(table).flatMap(({ when, value: source }): RouteRecord[] => {
    const path = stringOf(field(source, 'path'));
    if (source.kind !== 'struct' || path === undefined) {
      if (source.kind !== 'constant')
        machine.hole(
          (source.kind === 'struct' && source.place) || fallback,
          'Some of these routes are only known at run time.',
          true,
        );
      return [];
    }
    if (/^https?:/.test(path)) return [];
    const place = source.place ?? fallback;
    const component = (): Value => field(source, 'component') ?? field(field(source, 'components'), 'default') ?? NOTHING;
    const target = field(source, 'redirect');
    const guards = entriesOf(field(source, 'beforeEnter') ?? NOTHING);
    const record: RouteRecord = {
      path,
      place,
      when,
      source,
      name: stringOf(field(source, 'name')),
      view: source.props.has('component') || source.props.has('components') ? () => elementFor(component, place) : undefined,
      redirect:
        target &&
        (stringOf(field(target, 'name'))
          ? NAMED + stringOf(field(target, 'name'))
          : (stringOf(field(target, 'path') ?? target) ?? '')),
      children: () => recordsOf(machine, field(source, 'children') ?? NOTHING, place),
      guard: guards.length > 0 ? (route) => and(...guards.map(({ value }) => guardGate(machine, value, route))) : undefined,
    };
    const aliases = stringsOf(field(source, 'alias') ?? NOTHING);
    return [record, ...aliases.map((alias): RouteRecord => ({ path: alias, place, when, redirect: path, children: () => [] }))];
  });
}

function menuFile(project: Project, row: MenuRow): string | undefined {
  const stem = row.component.replace(/^[@/.]+|\.vue$/g, '');
  const endings = ['views/', 'pages/', ''].flatMap((folder) => [`/${folder}${stem}.vue`, `/${folder}${stem}/index.vue`]);
  return endings.map((ending) => project.files.find((file) => `/${file}`.endsWith(ending))).find(Boolean);
}

const nuxtPages = (project: Project): { file: string; below: string }[] =>
  project.dependencies.some((name) => /^(nuxt|unplugin-vue-router|vite-plugin-pages)$/.test(name))
    ? routeFiles(project, 'pages', /\.vue$/)
    : [];

function allRecords(machine: Machine, menus: MenuRow[]): RouteRecord[] {
  const { project } = machine;
  const routers = marked(machine, 'router');
  const declared = (routers.length > 0 ? routers : topmostTables(machine)).flatMap(({ value, place }) =>
    recordsOf(machine, value, place),
  );
  const places = new Set<string>();
  const note = (record: RouteRecord, depth = 0): void => {
    places.add(`${record.place.file}:${record.place.line}`);
    if (depth < 12) for (const child of record.children()) note(child, depth + 1);
  };
  for (const record of declared) note(record);
  // Routes that are added after login never reach the router's constructor. One that no code mentions is dead.
  const loose = marked(machine, 'loose-route').filter(({ place }) => !places.has(`${place.file}:${place.line}`));
  const everywhere = project.files.flatMap((file) => /(?:^|\/)middleware\/([^/]+\.global)\.[jt]s$/.exec(file)?.[1] ?? []);
  const served = menus.some((row) => menuFile(project, row)) ? menus : [];
  return [
    ...declared,
    ...(project.filesMarked('adds-routes').length > 0
      ? loose.flatMap(({ value, place }) => recordsOf(machine, listOf([value]), place))
      : []),
    ...served.map((row) =>
      pageRecord(machine, menuFile(project, row), {
        path: row.path,
        place: row.place,
        seeded: true,
        when: row.permission ? atomFor('permission', row.permission) : true,
      }),
    ),
    ...nuxtPages(project).map(({ file, below }) =>
      pageRecord(machine, file, {
        // Nuxt 2 spells a parameter `_id`.
        path: pathOfFile(below.replace(/(^|\/)_(\w+)/g, '$1[$2]')),
        place: { file, line: 1 },
        when: true,
        guard: () => admissionOf(machine, () => runMiddleware(machine, listOf(everywhere.map(constant)), { file, line: 1 })).gate,
      }),
    ),
    ...globbedRecords(machine),
  ];
}

export const vue: Framework = {
  name: 'vue',
  dialect: () => vueDialect,
  entries: (project, menus) => [
    ...menus.flatMap((row) => menuFile(project, row) ?? []),
    ...nuxtPages(project).map(({ file }) => file),
  ],
  uses: (project) =>
    project.filesMarked('vue-root').length > 0 || [...project.reached.keys()].some((file) => file.endsWith('.vue')),
  read(machine, menus) {
    const roots = rootsOf(machine, 'vue-root', /(^|\/)app\.vue$/i);
    // `new Vue()` with nothing to draw is an event bus, and a second app is a toast or a dialog.
    const drawn = roots.filter(
      ({ value }) =>
        value().kind !== 'struct' ||
        ['render', 'template', 'setup'].some((key) => field(value(), key)) ||
        'componentFile' in value(),
    );
    const root = drawn.find(({ place }) => /(^|\/)(main|index|app)\.\w+$/.test(place.file)) ?? drawn[0];
    const guards = marked(machine, 'guard');
    const guard =
      guards.length > 0 ? (route: Value) => and(...guards.map(({ value }) => guardGate(machine, value, route))) : undefined;
    const place = root?.place ?? { file: machine.project.filesMarked('router')[0] ?? '.', line: 1 };
    const view = root && ((): Value => elementFor(root.value, place));
    return [
      visitRoute(machine, { path: '/', place, when: true, view, children: () => allRecords(machine, menus) }, { ...TOP, guard }),
    ];
  },
};
