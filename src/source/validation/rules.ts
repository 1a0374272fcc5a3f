import type { Place, SourceValidation } from '../../model/inventory';
import type { CheckedRule, Machine } from '../evaluate/machine';
import {
  chainOf,
  entriesOf,
  field,
  fieldsOf,
  isCallable,
  patternText,
  settled,
  stringOf,
  unwrap,
  type Unknown,
  type Value,
} from '../evaluate/values';

type Rule = SourceValidation['rule'];

const NAMES: Record<string, Rule> = {
  required: 'required',
  requiredtrue: 'required',
  nonempty: 'required',
  minlength: 'minLength',
  maxlength: 'maxLength',
  min: 'min',
  max: 'max',
  minvalue: 'min',
  maxvalue: 'max',
  gte: 'min',
  lte: 'max',
  pattern: 'pattern',
  regex: 'pattern',
  matches: 'pattern',
  email: 'email',
  url: 'url',
  number: 'number',
  numeric: 'number',
  decimal: 'number',
  int: 'integer',
  integer: 'integer',
  validate: 'custom',
  validator: 'custom',
  asyncvalidator: 'custom',
  refine: 'custom',
  superrefine: 'custom',
  test: 'custom',
  oneof: 'custom',
  sameas: 'custom',
};
export const ruleNamed = (name: string): Rule | undefined => NAMES[name.replaceAll('_', '').toLowerCase()];

const asLength = (rule: Rule): Rule => (rule === 'min' ? 'minLength' : rule === 'max' ? 'maxLength' : rule);

/** A rule with its limit or pattern. `anchored` is for a pattern given as text, which must match the whole input. */
export function ruleWith(rule: Rule, given: Value | undefined, anchored = false): CheckedRule[] {
  const value = given && unwrap(field(given, 'value') ?? given);
  if (value?.kind === 'constant' && (value.value === false || value.value === null || value.value === undefined)) return [];
  if (rule === 'pattern') {
    const text = value?.kind === 'constant' ? stringOf(value) : undefined;
    if (text !== undefined) return [{ rule, value: anchored ? `^${text.replace(/^\^/, '').replace(/\$$/, '')}$` : text }];
    return [{ rule, value: value?.kind === 'pattern' ? patternText(value) : undefined }];
  }
  if (!/^(min|max)/.test(rule)) return [{ rule }];
  const limit = value?.kind === 'constant' && value.value !== '' ? Number(value.value) : NaN;
  return [{ rule, value: Number.isNaN(limit) ? undefined : limit }];
}

/** Zod's and Yup's chains, and calls such as `Validators.minLength(3)`. */
export function rulesOfChain(value: Unknown): CheckedRule[] {
  const chain = chainOf(value);
  const calls = chain.filter((link, index) => link.args ?? index === chain.length - 1);
  const isText = calls.some((link) => link.name === 'string' || link.name === 'array' || link.name === 'email');
  const rules = calls.flatMap((link): CheckedRule[] => {
    if (link.name === 'compose') return (link.args ?? []).flatMap(rulesOfValue);
    if (link.name === 'length') return [...ruleWith('minLength', link.args?.[0]), ...ruleWith('maxLength', link.args?.[0])];
    if (link.name === 'positive' || link.name === 'nonnegative')
      return [{ rule: 'min', value: link.name === 'positive' ? 'above 0' : 0 }];
    const rule = ruleNamed(link.name);
    const limit = link.args?.find((arg) => rule === 'pattern' || stringOf(arg) === undefined);
    return rule ? ruleWith(isText ? asLength(rule) : rule, limit, value.library === '@angular/forms') : [];
  });
  // Zod has no `required`: an empty string fails any positive minimum, and an empty number fails its type.
  const optional = calls.some((link) => /^(optional|nullish|nullable|or|default)$/.test(link.name));
  const refusesEmpty = rules.some(
    ({ rule, value: limit }) => (rule === 'minLength' && limit !== 0) || rule === 'email' || rule === 'url',
  );
  return value.library?.startsWith('zod') && !optional && refusesEmpty ? [{ rule: 'required' }, ...rules] : rules;
}

/** `{ required: true, min: 2 }`, `{ minLength: { value: 3 } }` or `{ minLength: minLength(3) }`. */
function rulesOfObject(object: Value, minIsLength: boolean): CheckedRule[] {
  const type = stringOf(field(object, 'type'));
  const typed = type ? ruleNamed(type) : undefined;
  const lengths = minIsLength && typed !== 'number' && typed !== 'integer';
  return [
    ...(typed ? [{ rule: typed }] : []),
    ...fieldsOf(object).flatMap(([key, read]): CheckedRule[] => {
      const value = unwrap(read());
      const rule = ruleNamed(key);
      const made =
        value.kind === 'unknown' && value.library
          ? [value, ...(value.args ?? [])].flatMap((part) => (part.kind === 'unknown' ? rulesOfChain(part) : []))
          : [];
      if (made.length > 0) return made;
      if (key === 'len') return [...ruleWith('minLength', value), ...ruleWith('maxLength', value)];
      if (!rule)
        return isCallable(value) && key !== 'transform' && key !== 'message' && !/^(on[A-Z]|setValueAs)/.test(key)
          ? [{ rule: 'custom' }]
          : [];
      return ruleWith(lengths ? asLength(rule) : rule, value);
    }),
  ];
}

/** Any of the forms in which a kit takes a field's rules. In a list of rule objects, `min` and `max` are lengths. */
export function rulesOfValue(given: Value): CheckedRule[] {
  const inList = settled(given).kind === 'list';
  return entriesOf(given).flatMap(({ value }): CheckedRule[] => {
    if (value.kind === 'struct') return rulesOfObject(value, inList || field(value, 'trigger') !== undefined);
    if (value.kind === 'unknown')
      return rulesOfChain(value).length > 0 || /^(zod|yup)/.test(value.library ?? '')
        ? rulesOfChain(value)
        : [{ rule: 'custom' }];
    const text = stringOf(value);
    if (text === undefined) return isCallable(value) ? [{ rule: 'custom' }] : [];
    return text
      .split('|')
      .filter(Boolean)
      .flatMap((part) => {
        const [name = '', limit] = part.split(':');
        const rule = ruleNamed(name) ?? 'custom';
        return ruleWith(name.length === 3 ? asLength(rule) : rule, { kind: 'constant', value: limit ?? true });
      });
  });
}

export function noteRules(machine: Machine, name: string, rules: CheckedRule[], { file, line }: Place): void {
  for (const rule of rules) machine.facts.validations.push({ field: name, ...rule, file, line, routes: [] });
}
