import { helperGate, invoke, wrappedBy } from '../evaluate/calls';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { admissionOf } from '../evaluate/refusals';
import {
  ANY_ARGS,
  chainOf,
  constant,
  type Element,
  entriesOf,
  field,
  fieldsOf,
  isCallable,
  isNothing,
  optionsOf,
  settled,
  stringOf,
  stringsOf,
  unwrap,
  type Value,
  NOTHING,
  DRAWN,
} from '../evaluate/values';
import { and, atomsOf, type Formula, isGrant, not } from '../gates/formula';
import { gateOf, grantsNamed, helperNamed, wordsOf } from '../gates/vocabulary';
import { ROUTE_TABLE } from '../react/library';
import { propsOf } from './create-element';
import { SCHEMA_PROP, schemaFields } from './schema-fields';

/** What a page can draw in any state. `#choice` holds alternatives, each an `#option`. */
export interface ViewNode {
  /** In lower case with hyphens, whatever the source's spelling. */
  tag: string;
  element?: Element;
  text?: Value;
  children: ViewNode[];
  parent?: ViewNode;
  /** When it is drawn, counted from the top of the page. */
  gate: Formula;
  /** It is one of the app's own components, and `children` is what that draws. */
  own?: boolean;
  componentFile?: string;
  library?: string;
  repeated: boolean;
}

/** `only` limits the work to the components on the way to an outlet. */
interface Context {
  gate: Formula;
  repeated: boolean;
  parent?: ViewNode;
  drawing: unknown[];
  only?: Set<string>;
}

export const placeKey = ({ place, tag }: Element): string => `${place.file}:${place.line} ${tag}`;
export const isRouting = (node: ViewNode): boolean =>
  node.tag === ROUTE_TABLE ||
  (!node.own && (node.tag === 'route' || (node.tag === 'redirect' && node.element?.props.has('from') === true)));

const TABLES: Record<string, string> = {
  columns: 'column',
  headers: 'column',
  fields: 'column',
  columnDefs: 'column',
  options: 'option',
  items: 'menu-item',
  tabs: 'tab',
  model: 'menu-item',
};

function attach(context: Context, tag: string, more?: Partial<ViewNode>): ViewNode {
  return { tag, children: [], parent: context.parent, gate: context.gate, repeated: context.repeated, ...more };
}

/** Follows a lazy import or a library's wrapper to the component behind it. */
export function resolveComponent(machine: Machine, value: Value, depth = 0): Value {
  const known = unwrap(value);
  if (depth > 6) return known;
  if (known.kind === 'struct' && !known.componentFile && (known.props.has('module file') || known.props.has('default'))) {
    return resolveComponent(machine, member(machine, known, 'default'), depth + 1);
  }
  if (known.kind === 'closure' && isLoader(known.node.body))
    return resolveComponent(machine, invoke(machine, known, ANY_ARGS), depth + 1);
  const [root, styledAs] = known.kind === 'unknown' ? chainOf(known) : [];
  // `styled.button`, `styled('button')` and `styled(Button)` are what they style, whatever functions follow.
  if (root?.name === 'styled' && styledAs)
    return resolveComponent(machine, styledAs.args?.[0] ?? constant(styledAs.name), depth + 1);
  const wrapped = known.kind === 'unknown' ? (wrappedBy(known).at(-1) ?? (known.initial && settled(known))) : undefined;
  return wrapped && wrapped.kind !== 'constant' ? resolveComponent(machine, wrapped, depth + 1) : known;
}

function isLoader(node: (Value & { kind: 'closure' })['node']['body'] | null | undefined): boolean {
  switch (node?.type) {
    case 'ImportExpression':
      return true;
    case 'AwaitExpression':
      return isLoader(node.argument);
    case 'MemberExpression':
      return isLoader(node.object);
    case 'BlockStatement':
      return node.body.length === 1 && node.body[0]?.type === 'ReturnStatement' && isLoader(node.body[0].argument);
    case 'CallExpression':
      return node.callee.type === 'Identifier' ? node.callee.name === 'require' : isLoader(node.callee);
    default:
      return false;
  }
}

function gateOfDirectives(machine: Machine, element: Element): Formula {
  return and(
    ...[...element.props]
      .map(([key, read]): Formula => {
        if (key === 'v-show') return truthOf(machine, read());
        if (key === 'hidden' && stringOf(read()) === undefined) return not(truthOf(machine, read()));
        const name = /^(?:v-|\*)(.+)/.exec(key)?.[1];
        const configured = machine.helpers.find((helper) => wordsOf(helper.name).join() === wordsOf(name ?? key).join());
        const own = configured
          ? undefined
          : machine.dialects
              .map((dialect) => dialect.directive?.(machine, key, read(), element))
              .find((gate) => gate !== undefined);
        if (own !== undefined && (!name || atomsOf(own).some(isGrant))) return own;
        const excluded = name?.endsWith('Except') ? grantsNamed(name.slice(0, -'Except'.length)) : undefined;
        if (excluded) return not(gateOf({ of: excluded, mode: 'any' }, stringsOf(read())));
        const kind = name && grantsNamed(name);
        const helper =
          configured ??
          (name ? helperNamed(name) : undefined) ??
          (kind && own === undefined ? { name, of: kind, mode: 'any' as const } : undefined);
        const gate = helper && helperGate(helper, [read()]);
        return gate ? truthOf(machine, gate) : (own ?? true);
      })
      .filter((gate) => gate !== true),
  );
}

/** The gate of a wrapper such as `<Can permission="x">` that is configured, or comes from a library. */
function gateOfWrapper(machine: Machine, element: Element, own: boolean): Formula | undefined {
  const helper = machine.helpers.find(({ name }) => name === element.tag) ?? (own ? undefined : helperNamed(element.tag));
  if (!helper) return undefined;
  const given = [...element.props]
    .filter(([key]) => !/^(children|fallback|key|class\w*|#.*)$/.test(key))
    .map(([, read]) => read());
  const gate = helperGate(helper, given);
  return gate && truthOf(machine, gate);
}

/** Library components take columns, options and menu items as data. */
export function tableElements(kind: string, value: Value, place: Element['place']): Value {
  return {
    kind: 'list',
    items: entriesOf(value).flatMap(({ when, value: entry }) => {
      const spec = entry.kind === 'unknown' ? entry.args?.find((arg) => arg.kind === 'struct') : entry;
      if (entry.kind === 'constant' && kind === 'option') {
        return [
          { when, value: { kind: 'element', tag: kind, props: new Map([['label', () => entry]]), place } satisfies Element },
        ];
      }
      if (spec?.kind !== 'struct') return [];
      const props = new Map(fieldsOf(spec).filter(([key]) => key !== 'children'));
      const nested = field(spec, 'children');
      if (nested) props.set('children', () => (nested.kind === 'list' ? tableElements(kind, nested, place) : nested));
      return [{ when, value: { kind: 'element', tag: kind, props, place: spec.place ?? place } satisfies Element }];
    }),
  };
}

const drawsSomething = (value: Value): boolean =>
  entriesOf(value).some(
    (entry) => entry.value.kind === 'element' || (entry.value.kind === 'struct' && entry.value.props.has(DRAWN)),
  );

function expandProps(machine: Machine, element: Element, node: ViewNode, context: Context): void {
  for (const [key, read] of element.props) {
    if (/^(on[A-Z]|definition of |ref$)/.test(key)) continue;
    const value = read();
    if (key === 'children' || key.startsWith('#')) {
      const slot = key === 'children' ? node : attach(context, key);
      if (slot !== node) node.children.push(slot);
      slot.children.push(...expandValue(machine, value, { ...context, parent: slot }));
      continue;
    }
    const table = element.tag.includes('-') || /^\p{Lu}/u.test(element.tag) ? TABLES[key] : undefined;
    const data =
      table && (key !== 'model' || node.tag.includes('menu')) ? value : key === 'menu' ? field(value, 'items') : undefined;
    const kind = /select|radio|autocomplete|combobox/.test(node.tag)
      ? 'option'
      : /table|grid/.test(node.tag) && key === 'items'
        ? undefined
        : (table ?? 'menu-item');
    const isSchema =
      SCHEMA_PROP.test(key) && /-form\b|^form-|schema/.test(`${node.tag} ${key}`) && !/table|grid|item$/.test(node.tag);
    let content = isSchema ? schemaFields(value, element.place) : data && kind ? tableElements(kind, data, element.place) : value;
    if (content.kind === 'closure' && !/^(as|component|is|tag|icon)$/.test(key))
      content = machine.maybe(() => invoke(machine, value, ANY_ARGS));
    if (!drawsSomething(content)) continue;
    const slot = attach(context, `#${key}`);
    slot.children = expandValue(machine, content, {
      ...context,
      parent: slot,
      repeated: context.repeated || (/^(render|cell|renderCell)$/.test(key) && node.tag === 'column'),
    });
    node.children.push(slot);
  }
}

function fileOf(component: Value): string | undefined {
  if (component.kind === 'struct') return component.componentFile ?? component.place?.file;
  return component.kind === 'closure' || component.kind === 'class' ? component.scope.file : undefined;
}

function expandComponent(machine: Machine, element: Element, component: Value, outer: Context): ViewNode[] {
  const named =
    component.kind === 'unknown' && component.library && (element.tag === 'Component' || element.tag.startsWith('Styled'))
      ? component.name
      : (stringOf(component) ?? element.tag);
  const isOwn = !isNothing(component) && component.kind !== 'unknown' && component.kind !== 'constant';
  const wrapper = gateOfWrapper(machine, element, isOwn);
  const node = attach(
    { ...outer, gate: and(outer.gate, gateOfDirectives(machine, element), wrapper ?? true) },
    wordsOf(named).join('-'),
    { element },
  );
  if (node.gate === false) return [];
  const context = { ...outer, gate: node.gate, parent: node };
  if (component.kind === 'unknown') node.library = component.library;
  if (!isOwn || wrapper !== undefined) {
    if (!isRouting(node)) expandProps(machine, element, node, context);
    return [node];
  }
  node.own = true;
  node.componentFile = fileOf(component);
  const identity =
    component.kind === 'closure' || component.kind === 'class'
      ? component.node
      : component.kind === 'struct' && component.props.has(DRAWN) && component.place
        ? placeKey({ ...element, place: component.place })
        : component.kind === 'struct' && component.componentFile
          ? machine.project.parse(component.componentFile)
          : component;
  const turns = outer.drawing.filter((entry) => entry === identity).length;
  const carriesContent =
    element.props.has('children') || [...element.props.values()].some((read) => turns > 0 && unwrap(read()).kind === 'struct');
  if (turns > (carriesContent ? 4 : 0) || outer.drawing.length > 80) return [node];
  if (outer.only && node.componentFile && !outer.only.has(placeKey(element))) return [node];
  for (const [key, read] of element.props) if (key !== 'children') read();
  for (const dialect of machine.dialects) {
    let drawn: Value | undefined;
    const draw = (): unknown =>
      (drawn =
        component.kind === 'native'
          ? component.call([propsOf(element)], machine.siteAt(element.place))
          : dialect.draw?.(machine, component, element));
    // A component may send the user away as it is mounted.
    const { gate } = admissionOf(machine, draw, false);
    if (!drawn) continue;
    node.gate = and(node.gate, gate);
    node.children = expandValue(machine, drawn, { ...context, gate: node.gate, drawing: [...outer.drawing, identity] });
    return [node];
  }
  node.own = false;
  expandProps(machine, element, node, context);
  return [node];
}

function expandValue(machine: Machine, input: Value, context: Context): ViewNode[] {
  machine.step();
  const value = unwrap(input);
  switch (value.kind) {
    case 'list':
      return value.items.flatMap((item) =>
        expandValue(machine, item.value, {
          ...context,
          gate: and(context.gate, item.when),
          repeated: context.repeated || value.repeated === true,
        }),
      );
    case 'choice': {
      const node = attach(context, '#choice');
      node.children = value.options.flatMap(({ when, value: option }) => {
        const branch = attach({ ...context, gate: and(context.gate, when), parent: node }, '#option');
        if (branch.gate === false) return [];
        branch.children = expandValue(machine, option, { ...context, gate: branch.gate, parent: branch });
        return [branch];
      });
      return [node];
    }
    case 'element':
      // A list that was added to after it became an element's content can hold that element.
      for (let outer = context.parent; outer; outer = outer.parent) if (outer.element === value) return [];
      return optionsOf(
        value.component ? resolveComponent(machine, value.component()) : { kind: 'constant', value: undefined },
      ).flatMap((option) =>
        expandComponent(machine, value, resolveComponent(machine, option.value), {
          ...context,
          gate: and(context.gate, option.when),
        }),
      );
    case 'constant':
      return typeof value.value === 'string' || typeof value.value === 'number'
        ? [attach(context, '#text', { text: value })]
        : [];
    case 'unknown': {
      const passed = (value.args ?? []).filter(drawsSomething);
      return passed.length > 0
        ? passed.flatMap((arg) => expandValue(machine, arg, context))
        : [attach(context, '#text', { text: value })];
    }
    case 'text':
      return [attach(context, '#text', { text: value })];
    default:
      if (value.kind === 'struct') return expandValue(machine, field(value, DRAWN) ?? NOTHING, context);
      return isCallable(value) && context.drawing.length <= 80
        ? expandValue(machine, invoke(machine, value, ANY_ARGS), { ...context, drawing: [...context.drawing, value] })
        : [];
  }
}

/** Draws a value down to HTML and library tags, taking every branch. */
export function expand(machine: Machine, value: Value, only?: Set<string>): ViewNode {
  const root: ViewNode = { tag: '#root', children: [], gate: true, repeated: false };
  root.children = expandValue(machine, value, { gate: true, repeated: false, parent: root, drawing: [], only });
  return root;
}
