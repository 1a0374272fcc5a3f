// The fields and rules of WTForms.
import type { CheckedRule, Machine } from '../evaluate/machine';
import { argumentOf, entriesOf, field, fieldsOf, NOTHING, settled, type Value } from '../evaluate/values';
import { type FormField, formValue } from '../server/forms';
import { libraryBasesOf } from '../server/python';
import { ruleWith } from '../validation/rules';

const TYPES: [RegExp, string][] = [
  [/^Submit/, 'submit'],
  [/^Hidden/, 'hidden'],
  [/Select|^Radio/, 'select'],
  [/^Boolean/, 'checkbox'],
];

function rulesOf(validator: Value): CheckedRule[] {
  if (validator.kind !== 'unknown') return [{ rule: 'custom' }];
  const limit = (rule: CheckedRule['rule'], key: string, position: number): CheckedRule[] => {
    const value = argumentOf(validator.args, key, position);
    return value ? ruleWith(rule, value).filter((each) => each.value !== -1 && (each.value !== 0 || rule !== 'minLength')) : [];
  };
  const name = validator.name.toLowerCase().replaceAll('_', '');
  if (name.endsWith('required')) return [{ rule: 'required' }];
  if (name === 'length') return [...limit('minLength', 'min', 0), ...limit('maxLength', 'max', 1)];
  if (name === 'numberrange') return [...limit('min', 'min', 0), ...limit('max', 'max', 1)];
  if (name === 'regexp') return limit('pattern', 'regex', 0);
  return name === 'optional' ? [] : [{ rule: name === 'email' || name === 'url' ? name : 'custom' }];
}

/** The form that an instance is, if it is one. */
export function formOf(machine: Machine, instance: Value): Value | undefined {
  if (!libraryBasesOf(machine, instance).some(({ name, library }) => name.endsWith('Form') && /wtf/.test(library ?? '')))
    return undefined;
  const fields = fieldsOf(instance).flatMap(([name, read]): FormField[] => {
    const value = read();
    if (value.kind !== 'unknown' || !value.place || !value.name.endsWith('Field')) return [];
    const { name: kind, args, place } = value;
    const rules = entriesOf(argumentOf(args, 'validators', 1) ?? NOTHING).flatMap((entry) => rulesOf(entry.value));
    if (/^(Integer|Decimal|Float)/.test(kind)) rules.push({ rule: kind.startsWith('Integer') ? 'integer' : 'number' });
    if (field(instance, `validate_${name}`)) rules.push({ rule: 'custom' });
    const [type, choices] = [
      TYPES.find(([pattern]) => pattern.test(kind))?.[1] ?? 'text',
      settled(argumentOf(args, 'choices') ?? NOTHING),
    ];
    return [
      {
        name,
        kind,
        type,
        rules,
        choices,
        place,
        label: argumentOf(args, 'label', 0),
        placeholder: field(argumentOf(args, 'render_kw'), 'placeholder'),
      },
    ];
  });
  return formValue(machine, fields);
}
