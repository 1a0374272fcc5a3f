import type { Machine } from '../evaluate/machine';
import { spreadInto } from '../evaluate/operands';
import {
  field,
  fieldsOf,
  listOf,
  NOTHING,
  stringOf,
  unknown,
  type Element,
  type Site,
  type Struct,
  type Value,
} from '../evaluate/values';

/** `h(type, props, children)` and `createElement(type, props, ...children)`. */
export function createElement(machine: Machine, [type = NOTHING, ...rest]: Value[], site: Site): Element {
  const tag = stringOf(type);
  const element: Element = {
    kind: 'element',
    tag: tag ?? (type.kind === 'unknown' ? type.name : 'Component'),
    props: new Map(),
    place: site.place,
  };
  if (tag === undefined) element.component = () => type;
  const [props] = rest;
  const children = props?.kind === 'struct' ? rest.slice(1) : rest;
  if (props?.kind === 'struct') {
    for (const group of [props, field(props, 'attrs'), field(props, 'props')])
      if (group) spreadInto(machine, element.props, group);
  }
  const slots = fieldsOf(children[0]);
  for (const [name, read] of slots) element.props.set(name === 'default' ? 'children' : `#${name}`, read);
  if (children.length > 0 && slots.length === 0) element.props.set('children', () => listOf(children));
  return element;
}

/** A component drawn by a router or a dialog service, which supplies props of its own. */
export const elementFor = (component: () => Value, place: Element['place'], open = true): Element => ({
  kind: 'element',
  tag: 'Component',
  component,
  props: new Map(),
  open,
  place,
});

export const propsOf = ({ props, open }: Element): Struct => ({
  kind: 'struct',
  props,
  rest: open ? (key) => (key === 'children' ? NOTHING : unknown(key)) : undefined,
});
