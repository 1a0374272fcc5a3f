// Libraries that draw a form from a description of its fields.
import type { Place } from '../../model/inventory';
import {
  constant,
  type Element,
  entriesOf,
  field,
  fieldsOf,
  type Lazy,
  NOTHING,
  stringsOf,
  type Value,
  settled,
} from '../evaluate/values';

export const SCHEMA_PROP = /^(schemas?|fields|rule|formItems|columns)$/;
const NAMES = ['fieldName', 'field', 'name', 'key', 'prop', 'model', 'dataIndex'];
/** Where a description keeps the props of its field. */
const GROUPS = ['componentProps', 'props', 'templateOptions', 'fieldProps', 'formItemProps'];
const JSON_SCHEMA = { minimum: 'min', maximum: 'max', format: 'type', title: 'label' };

export const schemaIn = (options: Value | undefined): Value | undefined =>
  fieldsOf(options).flatMap(([key, read]) => (SCHEMA_PROP.test(key) && settled(read()).kind === 'list' ? read() : []))[0];

function fieldElement(spec: Value, name: Value, place: Place, more: [string, Lazy][] = []): Element {
  const props = new Map([
    ...GROUPS.flatMap((key) => fieldsOf(field(spec, key))),
    ...fieldsOf(spec).filter(([key]) => !/^(children|component|render|type)$/.test(key)),
  ]);
  for (const [from, to] of Object.entries(JSON_SCHEMA))
    if (!props.has(to) && props.has(from)) props.set(to, () => field(spec, from) ?? NOTHING);
  return {
    kind: 'element',
    tag: 'input',
    props: new Map([...props, ['name', () => name], ...more]),
    place: (spec.kind === 'struct' && spec.place) || place,
  };
}

/** A list of descriptions, or a JSON Schema. */
export function schemaFields(schema: Value, place: Place): Value {
  const required = stringsOf(field(schema, 'required') ?? NOTHING);
  const described = fieldsOf(field(schema, 'properties')).map(([name, read]) => ({
    when: true,
    value: fieldElement(read(), constant(name), place, [['required', () => constant(required.includes(name))]]),
  }));
  const listed = entriesOf(described.length > 0 ? NOTHING : (field(schema, 'fields') ?? schema)).flatMap(
    ({ when, value: spec }) => {
      const [name, group] = [
        NAMES.map((key) => field(spec, key)).find(Boolean),
        field(spec, 'fieldGroup') ?? field(spec, 'children'),
      ];
      if (group?.kind === 'list') return { when, value: schemaFields(group, place) };
      return name ? { when, value: fieldElement(spec, name, place) } : [];
    },
  );
  return { kind: 'list', items: [...described, ...listed] };
}
