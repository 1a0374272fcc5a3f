import type { Formula } from '../../model/gate';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { fieldsOf, NOTHING, type Value, entriesOf, field, ANY_ARGS } from '../evaluate/values';
import { emptyFacts } from '../facts';
import { and } from '../gates/formula';
import type { Framework } from '../reader';
import type { RouteRecord } from '../routes/records';
import { rootsOf } from '../routes/roots';
import { TOP, visitRoute } from '../routes/walk';
import { elementFor } from '../view/create-element';
import { expand } from '../view/expand';
import { descendants, prop } from '../view/tree';
import { svelteDialect } from './component';
import { kitFiles, kitRecords } from './kit';

/** svelte-spa-router takes a table from paths to components. Routers with `<Route>` elements are read as React's are. */
function tableRecords(machine: Machine, app: Value, place: RouteRecord['place']): RouteRecord[] {
  const { facts } = machine.task;
  machine.task.facts = emptyFacts();
  const table = descendants(expand(machine, app)).find(({ library }) => library === 'svelte-spa-router');
  machine.task.facts = facts;
  return fieldsOf(prop(table, 'routes')).map(([path, read]): RouteRecord => {
    const options = (): Value | undefined => {
      const given = read();
      return given.kind === 'unknown' ? given.args?.[0] : undefined;
    };
    const conditions = (): Formula =>
      and(
        ...entriesOf(field(options(), 'conditions') ?? NOTHING).map(({ value }) =>
          truthOf(machine, machine.invoke(value, ANY_ARGS)),
        ),
      );
    const view = (): Value =>
      elementFor(() => field(options(), 'component') ?? field(options(), 'asyncComponent') ?? read(), place);
    return { path, place, when: true, view, guard: conditions, children: () => [] };
  });
}

export const svelte: Framework = {
  name: 'svelte',
  dialect: () => svelteDialect,
  entries: (project) => kitFiles(project).map(({ file }) => file),
  uses: (project) => [...project.reached.keys()].some((file) => file.endsWith('.svelte')),
  read(machine) {
    const records = kitRecords(machine);
    if (records.length > 0) return records.map((record) => visitRoute(machine, record, TOP));
    return rootsOf(machine, 'svelte-root', /(^|\/)app\.svelte$/i).map(({ value, place }) => {
      const view = (): Value => elementFor(value, place);
      return visitRoute(
        machine,
        { path: '/', place, when: true, view, children: () => tableRecords(machine, view(), place) },
        TOP,
      );
    });
  },
};
