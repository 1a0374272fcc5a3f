import type { Place } from '../../model/inventory';
import { invoke, runCallbacks } from '../evaluate/calls';
import type { Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { admissionOf } from '../evaluate/refusals';
import {
  ANY_ARGS,
  entriesOf,
  field,
  isCallable,
  listOf,
  NOTHING,
  optionsOf,
  stringOf,
  type Lazy,
  type Value,
} from '../evaluate/values';
import { and, type Formula } from '../gates/formula';
import type { RouteRecord } from '../routes/records';
import { elementFor } from '../view/create-element';
import { expand, isRouting, type ViewNode } from '../view/expand';
import { descendants, prop } from '../view/tree';
import { ROUTE_TABLE } from './library';

/** Middleware and loaders keep people out by a redirect or by throwing. */
export function loaderGate(machine: Machine, module: Value): Formula {
  const steps = ['middleware', 'clientMiddleware', 'unstable_middleware', 'beforeLoad', 'loader', 'clientLoader'].map((name) =>
    module.kind === 'struct' && module.props.has('module file')
      ? member(machine, module, name)
      : (field(module, name) ?? NOTHING),
  );
  return admissionOf(machine, () => {
    for (const { value } of entriesOf(listOf(steps))) if (isCallable(value)) invoke(machine, value, ANY_ARGS);
  }).gate;
}

function viewOf(machine: Machine, source: Value, place: Place): Lazy | undefined {
  const has = (key: string): boolean => (source.kind === 'struct' || source.kind === 'element') && source.props.has(key);
  if (has('element')) return () => field(source, 'element') ?? NOTHING;
  if (has('render')) return () => invoke(machine, field(source, 'render') ?? NOTHING, ANY_ARGS);
  const key = ['Component', 'component'].find(has);
  if (key) return () => elementFor(() => field(source, key) ?? NOTHING, place);
  if (!has('lazy')) return undefined;
  return () => {
    const loaded = invoke(machine, field(source, 'lazy') ?? NOTHING, []);
    runCallbacks(machine, member(machine, loaded, 'action'));
    const named = member(machine, loaded, 'Component');
    return field(loaded, 'element') ?? elementFor(() => (isCallable(named) ? named : member(machine, loaded, 'default')), place);
  };
}

function recordsOf(machine: Machine, source: Value, when: Formula, fallback: Place): RouteRecord[] {
  if (source.kind !== 'struct' && source.kind !== 'element') {
    if (source.kind === 'unknown') machine.hole(fallback, 'Some of these routes are only known at run time.', true);
    return [];
  }
  const place = source.place ?? fallback;
  const from = stringOf(field(source, 'from'));
  if (from) return [{ path: from, place, when, redirect: stringOf(field(source, 'to')) ?? '', children: () => [] }];
  const given = field(source, 'path');
  const paths = given ? entriesOf(given).flatMap(({ value }) => stringOf(value) ?? []) : [''];
  if (paths.length === 0) machine.hole(place, 'The path of this route is only known at run time.', true);
  const content = (): Value => field(source, 'children') ?? NOTHING;
  const nested =
    source.kind === 'struct' ||
    source.props.has('element') ||
    entriesOf(content()).some(({ value }) => value.kind === 'element' && value.tag === 'Route');
  const view = viewOf(machine, source, place) ?? (nested || !source.props.has('children') ? undefined : content);
  const isGuarded = ['loader', 'middleware', 'unstable_middleware', 'lazy'].some((key) => source.props.has(key));
  const loader = isGuarded
    ? () => and(loaderGate(machine, source), loaderGate(machine, invoke(machine, field(source, 'lazy') ?? NOTHING, [])))
    : undefined;
  const children = (): RouteRecord[] => {
    runCallbacks(machine, field(source, 'action') ?? NOTHING);
    return nested ? recordsOfTable(machine, content(), true, place) : [];
  };
  return paths.map((path) => ({ path, place, when, view, children, source, guard: loader, name: stringOf(field(source, 'id')) }));
}

/** Route objects, `<Route>` elements, or components that draw those. */
function recordsOfTable(machine: Machine, table: Value, when: Formula, place: Place): RouteRecord[] {
  return entriesOf(table, when).flatMap((entry) =>
    entry.value.kind === 'element'
      ? recordsInView(machine, expand(machine, listOf([entry.value]))).map((record) => ({
          ...record,
          when: and(entry.when, record.when),
        }))
      : optionsOf(entry.value).flatMap(({ value }) => recordsOf(machine, value, entry.when, place)),
  );
}

/** The routes that a drawn view declares. */
export function recordsInView(machine: Machine, root: ViewNode): RouteRecord[] {
  return descendants(root)
    .filter(isRouting)
    .flatMap((node) => {
      if (!node.element) return [];
      if (node.tag === ROUTE_TABLE)
        return recordsOfTable(machine, prop(node, 'routes') ?? NOTHING, node.gate, node.element.place);
      return recordsOf(machine, node.element, node.gate, node.element.place);
    });
}
