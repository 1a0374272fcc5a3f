import type { SourceControl } from '../../model/inventory';
import type { CheckedRule, Machine } from '../evaluate/machine';
import { entriesOf, field } from '../evaluate/values';
import type { ViewNode } from '../view/expand';
import { isFieldWrapper } from '../view/kinds';
import { ancestors, prop, textProp } from '../view/tree';
import { rulesOfFunction } from './hand-written';
import { noteRules, ruleNamed, rulesOfValue, ruleWith } from './rules';

const LIMITS = /^(required|minlength|maxlength|min|max|pattern)$/i;

function attributeRules(node: ViewNode): CheckedRule[] {
  const nested = prop(node, 'inputProps');
  const props = [...(node.element?.props ?? []), ...(nested?.kind === 'struct' ? nested.props : [])];
  const rules = props.flatMap(([key, read]) => {
    const rule = LIMITS.test(key) ? ruleNamed(key) : undefined;
    return rule ? ruleWith(rule, read(), true) : [];
  });
  const type = node.tag.endsWith('number') ? 'number' : textProp(node, 'type');
  return type === 'email' || type === 'url' || type === 'number' ? [...rules, { rule: type }] : rules;
}

/** The rules on a field, on the form item around it, and in its form's table of rules. */
export function noteFieldRules(machine: Machine, node: ViewNode, usage: ViewNode | undefined, control: SourceControl): void {
  const name = control.field ?? control.label;
  if (!name) return;
  const outer = ancestors(node);
  const wrapper = outer.slice(0, 10).find(isFieldWrapper);
  const key = textProp(wrapper, 'prop', 'name');
  const form = outer.find((candidate) => /form(-model)?$/.test(candidate.tag) && prop(candidate, 'rules'));
  noteRules(machine, name, [node, ...(usage ? [usage] : [])].flatMap(attributeRules), control);
  if (wrapper && prop(wrapper, 'required')) noteRules(machine, name, ruleWith('required', prop(wrapper, 'required')), control);
  const given = [node, usage, wrapper].map((holder) => prop(holder, 'rules', 'validate', 'v-validate'));
  for (const rules of [...given, key ? field(prop(form, 'rules'), key) : undefined]) {
    const entries = rules ? entriesOf(rules) : [];
    const [first] = entries;
    noteRules(
      machine,
      name,
      entries.flatMap(({ value }) => rulesOfFunction(machine, value)),
      control,
    );
    if (rules) noteRules(machine, name, rulesOfValue(rules), (first?.value.kind === 'struct' && first.value.place) || control);
  }
  // No rule binds a field that cannot be edited, and an unticked box is a value that a library's `required` accepts.
  const fixed = [prop(node, 'readonly', 'readOnly'), prop(node, 'disabled')].some(
    (flag) => flag?.kind === 'constant' && flag.value !== false,
  );
  if (fixed) machine.unconstrained.set(name, 'all');
  else if (
    (textProp(node, 'type') === 'checkbox' && !prop(node, 'required') && prop(node, 'formControlName')) ||
    node.tag.endsWith('switch')
  )
    machine.unconstrained.set(name, 'required');
}
