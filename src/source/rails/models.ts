// The rules of a form are those that its model validates.
import type { CheckedRule, Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { field, fieldsOf, namedIn, NOTHING, orderedIn, stringsOf, type Value } from '../evaluate/values';
import { KEYWORDS } from '../languages/estree';
import { noteRules, ruleWith } from '../validation/rules';
import { macrosOf } from './macros';

const NOT_RULES = new RegExp(`^(if|unless|on|message|allow_(nil|blank)|${KEYWORDS})$`);

function rulesOf(kind: string, options: Value): CheckedRule[] {
  const given = (rule: CheckedRule['rule'], ...keys: string[]): CheckedRule[] => {
    const value = keys.flatMap((key) =>
      [options, field(options, 'in'), field(options, 'within')].flatMap((holder) => field(holder, key) ?? []),
    )[0];
    return value ? ruleWith(rule, value) : [];
  };
  if (options.kind === 'constant' && options.value === false) return [];
  switch (kind) {
    case 'presence':
    case 'acceptance':
      return [{ rule: 'required' }];
    case 'length':
      return [...given('minLength', 'minimum', 'is'), ...given('maxLength', 'maximum', 'is')];
    case 'format': {
      const pattern = field(options, 'with') ?? options;
      return pattern.kind === 'unknown' && /email/i.test(pattern.name) ? [{ rule: 'email' }] : ruleWith('pattern', pattern);
    }
    case 'numericality':
      return [
        { rule: field(options, 'only_integer') ? 'integer' : 'number' },
        ...given('min', 'greater_than_or_equal_to', 'minimum'),
        ...given('max', 'less_than_or_equal_to', 'maximum'),
      ];
    default:
      return [{ rule: 'custom' }];
  }
}

/** `name` is the model's as a form has it, such as `line_item`. */
export function noteModelRules(machine: Machine, name: string): void {
  const [file] = machine.project.endingIn(`app/models/${name}.rb`);
  const model = file ? exported(machine, file, 'default') : undefined;
  if (model?.kind !== 'class') return;
  for (const { name: macro, args, place } of macrosOf(machine, model, /^validates(_\w+_of)?$/, machine.invoke(model, []))) {
    const options = namedIn(args) ?? NOTHING;
    const kinds =
      macro === 'validates'
        ? fieldsOf(options).filter(([key]) => !NOT_RULES.test(key))
        : [[macro.split('_')[1] ?? '', () => options] as const];
    const rules = kinds.flatMap(([kind, read]) => rulesOf(kind, read()));
    for (const attribute of orderedIn(args).flatMap(stringsOf)) noteRules(machine, attribute, rules, place);
  }
}
