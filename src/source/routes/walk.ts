import type { SourceRoute } from '../../model/inventory';
import { CURRENT_ROUTE, type Machine } from '../evaluate/machine';
import {
  constant,
  field,
  fieldsOf,
  listOf,
  NOTHING,
  structOf,
  unknown,
  type Lazy,
  type Struct,
  type Value,
  concatenate,
} from '../evaluate/values';
import { emptyFacts, reachedItems, type Facts } from '../facts';
import { and, atomsOf, isGrant, or, type Formula } from '../gates/formula';
import { recordsInView } from '../react/routes';
import { addressesOf } from '../requests';
import { runTask } from '../tasks';
import { collectControls, gated } from '../view/controls';
import { elementFor } from '../view/create-element';
import { expand, isRouting, placeKey, type ViewNode } from '../view/expand';
import { isWidget, isLibraryDialog } from '../view/kinds';
import { ancestors, descendants, prop } from '../view/tree';
import { contentGate, isOutlet, isRedirect, weightOf, isSubstantial } from './page-gate';
import { joinPaths, normalisePath, NAMED } from './paths';
import { declaredGate, type RouteRecord } from './records';

/** A layout above the current route, with the components that lead to its outlet. */
interface Layout {
  view: Lazy;
  trail: Set<string>;
  gate: Formula;
}

interface Position {
  base: string;
  gate: Formula;
  layouts: Layout[];
  matched: RouteRecord[];
  /** Who the router's global guards let in. Undefined when there are none. */
  guard?: (route: Value) => Formula;
}

export const TOP: Position = { base: '', gate: true, layouts: [], matched: [] };

/** What guards and `useRoute()` see while this page is open. */
function routeValue(path: string, matched: RouteRecord[]): Struct {
  const merged = (key: string, records: RouteRecord[]): Struct => ({
    kind: 'struct',
    props: new Map(records.flatMap((record) => fieldsOf(field(record.source, key)))),
  });
  const describe = (records: RouteRecord[]): Record<string, Value> => ({
    meta: merged('meta', records),
    data: merged('data', records),
    handle: merged('handle', records),
    name: constant(records.at(-1)?.name),
  });
  const records = matched.map((record) => structOf({ ...describe([record]), path: constant(record.path) }));
  const address = path.includes(':')
    ? ({ kind: 'text', parts: [path.slice(0, path.indexOf(':')), unknown('id')] } satisfies Value)
    : constant(path);
  const whole = concatenate(path.split(/:\w+/).flatMap((piece, index) => (index > 0 ? [unknown('id'), piece] : piece)));
  return {
    ...structOf({ ...describe(matched), address: whole, path: address, fullPath: address, matched: listOf(records) }),
    rest: (key) => unknown(key),
  };
}

/** A layout may decide from the open route whether to draw it, so it is drawn again for each page. */
function outletGate(machine: Machine, layout: Layout): Formula {
  if (layout.gate === true) return true;
  const { facts } = machine.task;
  machine.task.facts = emptyFacts();
  try {
    const outlets = descendants(expand(machine, layout.view(), layout.trail)).filter(isOutlet);
    return outlets.length > 0 ? or(...outlets.map((outlet) => outlet.gate)) : layout.gate;
  } finally {
    machine.task.facts = facts;
  }
}

function guardsGate(machine: Machine, position: Position, route: Value, drawn: Formula): Formula {
  const { matched, guard } = position;
  const guarded = and(guard?.(route) ?? true, ...matched.map((record) => record.guard?.(route) ?? true));
  if (!guard && !matched.some((record) => record.guard)) return guarded;
  // A guard that cannot be followed, or a filter over the route table, is taken to apply what the route declares.
  const seen = atomsOf(and(guarded, drawn));
  const declared = matched.map((record) => declaredGate(machine, record.source));
  const unread = declared.filter((gate) =>
    atomsOf(gate).every((atom) => !seen.includes(atom) && (isGrant(atom) || !seen.some(isGrant))),
  );
  return and(guarded, ...(declared.some((gate) => !unread.includes(gate) && atomsOf(gate).some(isGrant)) ? [] : unread));
}

function noteViews(machine: Machine, root: ViewNode): void {
  const files = descendants(root).flatMap(({ componentFile, element }) =>
    [componentFile ?? [], element?.place.file ?? []].flat(),
  );
  machine.facts.views.push(...new Set(files));
}

function collectView(machine: Machine, root: ViewNode, gate: Formula): void {
  noteViews(machine, root);
  collectControls(machine, root, gate);
  for (const file of new Set(descendants(root).flatMap((node) => node.componentFile ?? [])))
    machine.facts.drawn.push({ file, routes: [] });
}

function collect(machine: Machine, root: ViewNode, gate: Formula): void {
  machine.unconstrained.clear();
  collectView(machine, root, gate);
  const drawn = new Set<unknown>();
  for (const value of machine.opened) {
    const identity = value.kind === 'class' ? value.node : value;
    if (drawn.has(identity) || drawn.size > 50) continue;
    drawn.add(identity);
    const place = { file: value.kind === 'class' ? value.scope.file : '', line: 1 };
    collectView(machine, expand(machine, value.kind === 'class' ? elementFor(() => value, place) : value), gate);
  }
  machine.opened.length = 0;
  const { facts } = machine;
  const fields = new Set(facts.controls.flatMap((control) => (control.kind === 'field' ? [control.field ?? control.label] : [])));
  // A schema also describes data that no field holds.
  facts.validations = facts.validations.filter(
    ({ field: name, rule }) => fields.has(name) && !['all', rule].includes(machine.unconstrained.get(name) ?? ''),
  );
}

const componentOf = (root: ViewNode): string | undefined => {
  const owned = descendants(root).filter((node) => node.own && node.componentFile && !node.element?.props.has('children'));
  return owned.sort((a, b) => weightOf(b) - weightOf(a))[0]?.componentFile;
};

function addRoute(machine: Machine, record: RouteRecord, rawPath: string, more: Partial<SourceRoute>): string {
  const { path, optional, catchAll } = normalisePath(rawPath);
  machine.facts.routes.push({
    path,
    ...record.place,
    name: record.name,
    seeded: record.seeded,
    unaddressed: record.unaddressed,
    fallsThrough: record.fallsThrough,
    optional: optional.length > 0 ? optional : undefined,
    ...more,
    kind: catchAll ? 'catch-all' : (more.kind ?? 'page'),
  });
  return path;
}

function attribute(facts: Facts, routes: string[]): void {
  for (const item of reachedItems(facts)) item.routes = routes;
}

function visitPage(machine: Machine, record: RouteRecord, path: string, position: Position, root: ViewNode, route: Value): void {
  const nodes = descendants(root);
  const exit = weightOf(root) === 0 ? nodes.find(isRedirect) : undefined;
  const redirect = record.redirect ?? (exit && (addressesOf(prop(exit, 'to') ?? NOTHING, false)[0] ?? ''));
  if (redirect !== undefined) {
    noteViews(machine, root);
    addRoute(machine, record, path, {
      kind: 'redirect',
      redirectTo: redirect.startsWith(NAMED) ? redirect : normalisePath(joinPaths(position.base, redirect)).path,
    });
    return;
  }
  if (!record.view || record.isPage?.() === false) {
    const { facts } = machine;
    facts.validations.length = facts.endpoints.length = facts.blindRequests.length = 0;
    return;
  }
  const component = componentOf(root);
  const first = root.children[0];
  if (!component && first?.element?.tag === 'Component' && !first.library)
    machine.hole(record.place, `The component of ${path} cannot be found.`);
  const outer = and(position.gate, ...position.layouts.map((layout) => outletGate(machine, layout)));
  const content = contentGate(root);
  const gate = and(outer, guardsGate(machine, position, route, and(outer, content)));
  collect(machine, root, gate);
  const widgets = [...new Set(nodes.filter(isWidget).map((node) => node.tag))];
  const hasDialog = nodes.some(isLibraryDialog) || undefined;
  const more = { component, hasDialog, widgets: widgets.length > 0 ? widgets : undefined, ...gated(machine, and(gate, content)) };
  // A page that only says "not found" fetches nothing and offers a way back at most.
  const { path: plain, catchAll } = normalisePath(path);
  const isReal = catchAll && (machine.facts.endpoints.length > 0 || (plain !== '/*' && isSubstantial(root)));
  attribute(machine.facts, [addRoute(machine, record, isReal ? plain.replace('*', ':rest?') : path, more)]);
}

function visitLayout(
  machine: Machine,
  record: RouteRecord,
  path: string,
  position: Position,
  root: ViewNode,
  children: RouteRecord[],
): Facts[] {
  const nodes = descendants(root);
  const base = path.replace(/\/\*$/, '');
  const outlets = nodes.filter(isOutlet);
  const trail = new Set(outlets.flatMap(ancestors).flatMap((node) => (node.element ? [placeKey(node.element)] : [])));
  const layout =
    record.view && outlets.length > 0 ? [{ view: record.view, trail, gate: or(...outlets.map((outlet) => outlet.gate)) }] : [];
  const inside: Position = { ...position, base, layouts: [...position.layouts, ...layout] };
  collect(machine, root, position.gate);
  const below = [
    ...children.map((child) => visitRoute(machine, child, inside)),
    ...recordsInView(machine, root).map((child) => visitRoute(machine, child, { ...position, base })),
  ];
  const routes = below.flatMap((facts) => facts.routes);
  const own = normalisePath(base).path;
  const pages = routes.filter((route) => route.kind === 'page').map((route) => route.path);
  const component = componentOf(root);
  const isFrame = own === '/' || (/layout|shell|frame/i.test(component ?? '') && position.matched.length <= 2);
  if (!routes.some((route) => route.path === own)) {
    // With no default child, a parent that has content of its own is a page with an empty outlet.
    if (record.redirect)
      addRoute(machine, record, base, {
        kind: 'redirect',
        redirectTo: record.redirect.startsWith(NAMED) ? record.redirect : normalisePath(joinPaths(base, record.redirect)).path,
      });
    else if (!isFrame && !record.onlyLayout && children.length > 0 && machine.facts.controls.length > 0) {
      const gate = and(position.gate, guardsGate(machine, position, routeValue(own, position.matched), true), contentGate(root));
      pages.push(addRoute(machine, record, base, { component, ...gated(machine, gate) }));
    }
  }
  attribute(machine.facts, isFrame ? [] : [...new Set(pages)]);
  return below;
}

/** The facts of a route and of all below it. */
export function visitRoute(machine: Machine, record: RouteRecord, outer: Position): Facts {
  const path = joinPaths(outer.base, record.path);
  const key = `route ${outer.matched.map(({ place }) => place.line).join()} ${path} ${record.place.file}:${record.place.line}`;
  return runTask(
    machine,
    key,
    record.place,
    () => {
      machine.facts.routeFiles.push(record.place.file);
      if (outer.matched.length > 12) throw new Error('its routes nest without end');
      const position = { ...outer, gate: and(outer.gate, record.when), matched: [...outer.matched, record] };
      const children = record.children();
      const route = routeValue(
        normalisePath(path).path,
        position.matched.filter((entry) => entry.source),
      );
      if (children.length === 0 && record.source) machine.keep(CURRENT_ROUTE, route);
      const root = expand(machine, record.view?.() ?? NOTHING);
      const holdsRoutes = descendants(root).some(isRouting);
      if (children.length > 0 || holdsRoutes) return visitLayout(machine, record, path, position, root, children);
      visitPage(machine, record, path, position, root, route);
      return [];
    },
    [normalisePath(path).path],
  );
}
