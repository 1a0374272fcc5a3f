import type { Place } from '../../model/inventory';
import { invoke, runCallbacks } from '../evaluate/calls';
import { decoration, injected } from '../evaluate/classes';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import {
  ANY,
  entriesOf,
  field,
  fieldsOf,
  listOf,
  NOTHING,
  optionsOf,
  stringOf,
  structOf,
  unknown,
  unwrap,
  type Struct,
  type Value,
} from '../evaluate/values';
import { and, concernsAccess, or, SIGNED_IN, type Formula } from '../gates/formula';
import { wordsOf } from '../gates/vocabulary';
import type { Framework } from '../reader';
import type { RouteRecord } from '../routes/records';
import { rootsOf, topmostTables } from '../routes/roots';
import { TOP, visitRoute } from '../routes/walk';
import { elementFor } from '../view/create-element';
import { resolveComponent } from '../view/expand';
import { angularDialect } from './dialect';

const GUARDS = ['canActivate', 'canActivateChild', 'canMatch', 'canLoad'];

const moduleOptions = (machine: Machine, value: Value): Value | undefined =>
  value.kind === 'class' ? decoration(machine, value.node.decorators, 'NgModule', value.scope)?.[0] : undefined;

/** The tables that a module and the modules it imports give to `RouterModule.forChild`. */
function childTables(machine: Machine, module: Value, seen = new Set<unknown>()): Value[] {
  if (module.kind === 'unknown')
    return module.name === 'forChild' && module.library === '@angular/router' ? (module.args ?? []) : [];
  if (module.kind !== 'class' || seen.has(module.node)) return [];
  seen.add(module.node);
  return entriesOf(field(moduleOptions(machine, module), 'imports') ?? NOTHING).flatMap(({ value }) =>
    childTables(machine, value, seen),
  );
}

function guardGate(machine: Machine, guard: Value, method: string, snapshot: Struct): Formula {
  const check = guard.kind === 'class' ? (field(injected(machine, guard), method) ?? NOTHING) : guard;
  const before = machine.facts.endpoints.length;
  const answer = invoke(machine, check, [snapshot, ANY]);
  machine.facts.shellEndpoints.push(...machine.facts.endpoints.splice(before));
  const leaves = (value: Value): boolean =>
    value.kind === 'unknown' && /^(createUrlTree|parseUrl|navigate\w*|RedirectCommand)$/.test(value.name);
  const gate = or(...optionsOf(unwrap(answer)).map(({ when, value }) => and(when, !leaves(value) && truthOf(machine, value))));
  if (concernsAccess(gate)) return gate;
  const name =
    guard.kind === 'class' ? guard.node.id?.name : guard.kind === 'closure' || guard.kind === 'unknown' ? guard.name : '';
  const words = wordsOf(name ?? '');
  const asksForLogin =
    words.some((word) => /^(auth|authenticated|authentication)$/.test(word)) &&
    !words.some((word) => /^(no|not|non|un|guest)$/.test(word));
  return gate === true || !asksForLogin || SIGNED_IN;
}

function recordsOf(machine: Machine, table: Value, fallback: Place): RouteRecord[] {
  return entriesOf(table).flatMap(({ when, value: source }): RouteRecord[] => {
    const path =
      source.kind === 'struct' && !source.props.has('path') && !source.props.has('matcher')
        ? ''
        : stringOf(field(source, 'path'));
    if (source.kind !== 'struct' || path === undefined) {
      machine.hole(
        (source.kind === 'struct' && source.place) || fallback,
        'Some of these routes are only known at run time.',
        true,
      );
      return [];
    }
    const place = source.place ?? fallback;
    const key = ['component', 'loadComponent'].find((name) => source.props.has(name));
    const snapshot = { ...structOf({ data: field(source, 'data') ?? structOf({}) }), rest: (name: string) => unknown(name) };
    const guarded = GUARDS.filter((name) => source.props.has(name));
    const gateUnder = (name: string, route: Value): Formula => {
      // `canActivateChild` is asked about the child that is opened, and never about its own route.
      const isForChild = name === 'canActivateChild';
      if (isForChild && !source.props.has('children') && !source.props.has('loadChildren')) return true;
      const asked = isForChild ? { ...snapshot, props: new Map([['data', () => field(route, 'data') ?? NOTHING]]) } : snapshot;
      return and(...entriesOf(field(source, name) ?? NOTHING).map(({ value }) => guardGate(machine, value, name, asked)));
    };
    const children = (): RouteRecord[] => {
      for (const [, read] of fieldsOf(field(source, 'resolve'))) {
        const resolver = read();
        runCallbacks(machine, resolver.kind === 'class' ? (field(injected(machine, resolver), 'resolve') ?? NOTHING) : resolver);
      }
      const loader = field(source, 'loadChildren');
      const loaded =
        loader && resolveComponent(machine, loader.kind === 'closure' ? invoke(machine, loader, []) : unknown('routes'));
      const tables = loaded?.kind === 'class' ? listOf(childTables(machine, loaded)) : loaded;
      return recordsOf(machine, tables ?? field(source, 'children') ?? NOTHING, place);
    };
    return [
      {
        path,
        place,
        when,
        source,
        children,
        view: key ? () => elementFor(() => field(source, key) ?? NOTHING, place) : undefined,
        redirect: source.props.has('redirectTo') ? (stringOf(field(source, 'redirectTo')) ?? '') : undefined,
        fallsThrough: source.props.has('canMatch') || undefined,
        guard: guarded.length === 0 ? undefined : (route) => and(...guarded.map((name) => gateUnder(name, route))),
      },
    ];
  });
}

export const angular: Framework = {
  name: 'angular',
  dialect: async () => angularDialect(await import('@angular/compiler')),
  uses: (project) => [...project.reached.values()].some(({ imports }) => imports.includes('@angular/core')),
  read(machine) {
    const [root] = rootsOf(machine, 'angular-root', /(^|\/)app(\.component)?\.ts$/);
    const place = root?.place ?? { file: machine.project.filesMarked('angular-router')[0] ?? '.', line: 1 };
    const started = root?.value() ?? NOTHING;
    const component = entriesOf(field(moduleOptions(machine, started), 'bootstrap') ?? started)[0]?.value ?? NOTHING;
    const tables = [...marked(machine, 'angular-router'), ...childTables(machine, started).map((value) => ({ value, place }))];
    const records = (tables.length > 0 ? tables : topmostTables(machine)).flatMap((table) =>
      recordsOf(machine, table.value, table.place),
    );
    // A named outlet holds part of the frame, not a page.
    const framing = records.filter((record) => field(record.source, 'outlet'));
    const view = (): Value =>
      listOf([elementFor(() => component, place), ...framing.flatMap((record) => (record.path === '' && record.view?.()) || [])]);
    return [
      visitRoute(
        machine,
        { path: '/', place, when: true, view, children: () => records.filter((record) => !framing.includes(record)) },
        TOP,
      ),
    ];
  },
};
