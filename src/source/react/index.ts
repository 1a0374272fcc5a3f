import type { Value } from '../evaluate/values';
import type { Framework } from '../reader';
import { globbedRecords } from '../routes/globbed';
import { rootsOf, topmostTables } from '../routes/roots';
import { TOP, visitRoute } from '../routes/walk';
import { elementFor } from '../view/create-element';
import { reactDialect, ROUTE_TABLE } from './library';
import { nextFiles, nextRecords } from './next';
import { remixFiles, remixRecords } from './remix';
import { tanstackFiles, tanstackRecords } from './tanstack';

export const react: Framework = {
  name: 'react',
  dialect: () => reactDialect,
  entries: (project) => [...nextFiles(project), ...remixFiles(project), ...tanstackFiles(project)],
  uses: (project) =>
    project.filesMarked('react-root').length > 0 ||
    [...nextFiles(project), ...remixFiles(project), ...tanstackFiles(project)].length > 0 ||
    [...project.reached.values()].some(({ imports }) => imports.some((name) => /^react(-router(-dom)?)?$/.test(name))),
  read(machine) {
    const files = [...nextRecords(machine), ...remixRecords(machine), ...tanstackRecords(machine)];
    if (files.length > 0) return files.map((record) => visitRoute(machine, record, TOP));
    const roots = rootsOf(machine, 'react-root', /(^|\/)app\.[jt]sx?$/i);
    const starts = roots.length > 0 ? roots : topmostTables(machine).map(({ value, place }) => ({ place, value: () => value }));
    const globbed = globbedRecords(machine)
      .filter(({ place }) => !place.file.endsWith('.vue'))
      .map((record) => visitRoute(machine, record, TOP));
    const apps = starts.map(({ value, place }) => {
      const view = (): Value => {
        const start = value();
        if (start.kind === 'list' && roots.length === 0)
          return { kind: 'element', tag: ROUTE_TABLE, props: new Map([['routes', value]]), place };
        return start.kind === 'closure' || start.kind === 'class' ? elementFor(value, place) : start;
      };
      return visitRoute(machine, { path: '/', place, when: true, view, children: () => [] }, TOP);
    });
    return [...apps, ...globbed];
  },
};
