// A form that a class describes, as a template can use it: whole, field by field, or in a loop.
import type { Place } from '../../model/inventory';
import type { CheckedRule, Machine } from '../evaluate/machine';
import {
  CALLED,
  constant,
  DRAWN,
  entriesOf,
  fieldsOf,
  ITEMS,
  type Lazy,
  listOf,
  namedIn,
  native,
  NOTHING,
  type Struct,
  structOf,
  unknown,
  type Value,
} from '../evaluate/values';
import { camelCase } from '../project/template-nodes';
import { noteRules } from '../validation/rules';
import { htmlElement } from './templates';

export interface FormField {
  name: string;
  /** Without one, it is called by its name. */
  label?: Value;
  /** The `type` of its input, or `select` or `textarea`. */
  type: string;
  rules: CheckedRule[];
  /** The class that declares it, by which a template may choose how to draw it. */
  kind?: string;
  /** Pairs of a value and a label, or labels alone. */
  choices?: Value;
  placeholder?: Value;
  place: Place;
}

/** `first_name` as "First name". */
export const humanise = (name: string): string =>
  name
    .replace(/_id$/, '')
    .replaceAll('_', ' ')
    .replace(/^./, (first) => first.toUpperCase());

function optionsOf({ choices, place }: FormField): Value {
  const items = choices?.kind === 'list' ? choices.items : [];
  const labels = items.flatMap(({ value }) => entriesOf(value).at(-1)?.value ?? []);
  return listOf(labels.map((label) => htmlElement('option', { children: label }, place)));
}

function fieldValue(spec: FormField): Struct {
  const { name, type, place, label = constant(humanise(name)) } = spec;
  const input = (args: Value[]): Value => {
    const given = Object.fromEntries(fieldsOf(namedIn(args)).map(([key, read]) => [camelCase(key), read()]));
    if (type === 'submit') return htmlElement('input', { type, value: label, ...given }, place);
    // A label that the template writes for it comes before the one that its class gives.
    const props = { name, id: `id_${name}`, ariaLabel: label, placeholder: spec.placeholder, ...given };
    return /^(select|textarea)$/.test(type)
      ? htmlElement(type, { ...props, children: optionsOf(spec) }, place)
      : htmlElement('input', { ...props, type }, place);
  };
  const tag = htmlElement('label', { for: `id_${name}`, children: label }, place);
  const labelValue = { ...structOf({ [DRAWN]: tag, [CALLED]: native(() => tag), text: label }), rest: unknown };
  const members = {
    [DRAWN]: input([]),
    [CALLED]: native(input),
    label: labelValue,
    label_tag: tag,
    as_field_group: input([]),
    as_widget: native(input),
  };
  const names = {
    ...(spec.kind && { type: constant(spec.kind) }),
    name: constant(name),
    html_name: constant(name),
    id: constant(`id_${name}`),
    id_for_label: constant(`id_${name}`),
  };
  return { ...structOf({ ...members, ...names }), rest: (key) => unknown(key) };
}

/** The rules hold however the template draws the fields, so they are noted for the page at once. */
export function formValue(machine: Machine, specs: FormField[]): Struct {
  for (const { name, rules, place } of specs) noteRules(machine, name, rules, place);
  const fields = new Map(specs.map((spec): [string, Struct] => [spec.name, fieldValue(spec)]));
  const all = listOf([...fields.values()]);
  const props = new Map<string, Lazy>([...fields].map(([name, value]) => [name, () => value]));
  for (const key of [DRAWN, ITEMS, 'as_p', 'as_div', 'as_ul', 'as_table', 'visible_fields']) props.set(key, () => all);
  return { kind: 'struct', props, rest: (key) => (key === 'hidden_fields' ? NOTHING : unknown(key)) };
}
