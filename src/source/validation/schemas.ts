import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { entriesOf, field, fieldsOf, isCallable, NOTHING, type Site, type Unknown, unwrap, type Value } from '../evaluate/values';
import { invoke } from '../evaluate/calls';
import { noteRules, rulesOfChain, rulesOfValue } from './rules';

/** `new FormControl(start, validators)` or the builder's `[start, validators]`. */
function angularValidators(control: Value): Value {
  const parts =
    control.kind === 'unknown' ? (control.args ?? []) : control.kind === 'list' ? control.items.map((item) => item.value) : [];
  const given = parts[1] ?? NOTHING;
  return given.kind === 'struct' ? (field(given, 'validators') ?? NOTHING) : given;
}

/** Vuelidate's rules, which are nested as the data is. */
export function noteRuleTree(machine: Machine, tree: Value, place: Place, depth = 0): void {
  for (const [name, read] of fieldsOf(isCallable(tree) ? invoke(machine, tree, []) : tree)) {
    const value = unwrap(read());
    if (value.kind !== 'struct') continue;
    const isBranch = fieldsOf(value).every(([, inner]) => unwrap(inner()).kind === 'struct');
    if (!isBranch) noteRules(machine, name, rulesOfValue(value), value.place ?? place);
    else if (depth < 4) noteRuleTree(machine, value, place, depth + 1);
  }
}

/** Notes the rules of a form that is described apart from its fields: Zod, Yup, Vuelidate and Angular's form groups. */
export function watchSchemas(machine: Machine, callee: Unknown, [first]: Value[], site: Site): void {
  if (!first || callee.args) return;
  const library = callee.library ?? '';
  const isSchema = /^(zod|yup)/.test(library) && /^(object|strictObject|shape|extend)$/.test(callee.name);
  const isGroup = library === '@angular/forms' && /^(\w*FormGroup|group)$/.test(callee.name);
  if (callee.name === 'useVuelidate') noteRuleTree(machine, first, site.place);
  if (!isSchema && !isGroup) return;
  for (const [name, read] of fieldsOf(first)) {
    const value = unwrap(read());
    const place = ((value.kind === 'unknown' || value.kind === 'struct') && value.place) || site.place;
    if (!isGroup) noteRules(machine, name, value.kind === 'unknown' ? rulesOfChain(value) : rulesOfValue(value), place);
    else if (value.kind !== 'unknown' || !/group$/i.test(value.name)) {
      noteRules(
        machine,
        name,
        entriesOf(angularValidators(value)).flatMap((entry) => rulesOfValue(entry.value)),
        place,
      );
    }
  }
}
