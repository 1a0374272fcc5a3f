// The fields and rules of Django's forms, and of the models that they are made from.
import type { Place } from '../../model/inventory';
import type { CheckedRule, Machine } from '../evaluate/machine';
import {
  argumentOf,
  constant,
  entriesOf,
  field,
  fieldsOf,
  NOTHING,
  settled,
  stringOf,
  stringsOf,
  type Unknown,
  type Value,
  MADE_BY,
} from '../evaluate/values';
import { walk, namesOf } from '../project/syntax';
import { type FormField, formValue, humanise } from '../server/forms';
import { libraryBasesOf } from '../server/python';
import { ruleWith } from '../validation/rules';

const REQUIRED: CheckedRule = { rule: 'required' };
const USERNAME: CheckedRule[] = [REQUIRED, { rule: 'maxLength', value: 150 }];
type Known = [name: string, label: string, rules: CheckedRule[]];
const NEW_PASSWORDS: Known[] = [
  ['new_password1', 'New password', [REQUIRED]],
  ['new_password2', 'New password confirmation', [REQUIRED]],
];

/** The forms of `django.contrib.auth`. */
const AUTH_FORMS: Partial<Record<string, Known[]>> = {
  AuthenticationForm: [
    ['username', 'Username', USERNAME],
    ['password', 'Password', [REQUIRED]],
  ],
  UserCreationForm: [
    ['password1', 'Password', [REQUIRED]],
    ['password2', 'Password confirmation', [REQUIRED]],
  ],
  PasswordChangeForm: [['old_password', 'Old password', [REQUIRED]], ...NEW_PASSWORDS],
  SetPasswordForm: NEW_PASSWORDS,
  PasswordResetForm: [['email', 'Email', [REQUIRED, { rule: 'email' }, { rule: 'maxLength', value: 254 }]]],
};
const USER_FIELDS: Known[] = [
  ['username', 'Username', USERNAME],
  ['first_name', 'First name', USERNAME.slice(1)],
  ['last_name', 'Last name', USERNAME.slice(1)],
  ['email', 'Email address', [{ rule: 'email' }, { rule: 'maxLength', value: 254 }]],
];

const BY_KIND: [RegExp, CheckedRule][] = [
  [/^Email/, { rule: 'email' }],
  [/^URL/, { rule: 'url' }],
  [/Integer/, { rule: 'integer' }],
  [/^Positive/, { rule: 'min', value: 0 }],
  [/^(Decimal|Float)/, { rule: 'number' }],
];
const OPTIONS = {
  max_length: 'maxLength',
  min_length: 'minLength',
  max_value: 'max',
  min_value: 'min',
  regex: 'pattern',
} as const;
const VALIDATORS: Partial<Record<string, CheckedRule['rule']>> = {
  MinValueValidator: 'min',
  MaxValueValidator: 'max',
  MinLengthValidator: 'minLength',
  MaxLengthValidator: 'maxLength',
  RegexValidator: 'pattern',
  EmailValidator: 'email',
  URLValidator: 'url',
};
const RELATION = /^(ForeignKey|ManyToManyField|OneToOneField)$/;

const isOn = (value: Value | undefined): boolean => value?.kind === 'constant' && value.value === true;
const isOff = (value: Value | undefined): boolean => value?.kind === 'constant' && value.value === false;
const known = ([name, label, rules]: Known, place: Place): FormField => ({
  name,
  label: constant(label),
  rules,
  type: 'text',
  place,
});

const declaredIn = (owner: Value | undefined): [string, Unknown][] =>
  fieldsOf(owner).flatMap(([name, read]): [string, Unknown][] => {
    const value = read();
    return value.kind === 'unknown' && value.args && value.place && /Field$|^ForeignKey$/.test(value.name) ? [[name, value]] : [];
  });

function fieldOf(name: string, { name: kind, args, place }: Unknown, isModel: boolean, given?: Value): FormField {
  const option = (key: string, position?: number): Value | undefined => argumentOf(args, key, position);
  const widget = given ?? option('widget');
  const drawnAs = `${widget?.kind === 'unknown' ? widget.name : ''} ${kind}`;
  const isRequired = isModel ? !isOn(option('blank')) && !kind.includes('Boolean') : !isOff(option('required'));
  const validators = entriesOf(option('validators') ?? NOTHING).flatMap(({ value }) =>
    value.kind === 'unknown'
      ? ruleWith(VALIDATORS[value.name] ?? 'custom', argumentOf(value.args, 'regex', 0) ?? argumentOf(value.args, 'limit_value'))
      : [{ rule: 'custom' as const }],
  );
  const rules = [
    ...(isRequired ? [REQUIRED] : []),
    ...BY_KIND.flatMap(([pattern, rule]) =>
      pattern.test(kind) || (widget?.kind === 'unknown' && pattern.test(widget.name)) ? rule : [],
    ),
    ...Object.entries(OPTIONS).flatMap(([key, rule]) => (option(key) && !option('choices') ? ruleWith(rule, option(key)) : [])),
    ...(kind === 'RegexField' && !option('regex') ? ruleWith('pattern', option('', 0)) : []),
    ...validators,
  ];
  const verbose = isModel ? stringOf(option('verbose_name', RELATION.test(kind) ? -1 : 0)) : undefined;
  const choices = option('choices') && settled(option('choices') ?? NOTHING);
  const type = /Hidden/.test(drawnAs)
    ? 'hidden'
    : choices || RELATION.test(kind) || /Choice/.test(kind)
      ? 'select'
      : /Boolean/.test(kind)
        ? 'checkbox'
        : 'text';
  const placeholder = widget?.kind === 'unknown' ? field(argumentOf(widget.args, 'attrs', 0), 'placeholder') : undefined;
  return {
    name,
    type,
    rules,
    choices,
    placeholder,
    label: verbose ? constant(humanise(verbose)) : option('label'),
    place: place as Place,
  };
}

function fieldsOfMeta(machine: Machine, meta: Value, place: Place): FormField[] {
  const option = (key: string): Value => field(meta, key) ?? NOTHING;
  const model = settled(option('model'));
  const instance = model.kind === 'class' ? machine.invoke(model, []) : undefined;
  const isUser = !instance || libraryBasesOf(machine, instance).some(({ name }) => name === 'AbstractUser');
  const isEdited = ({ name, args }: Unknown): boolean =>
    !name.includes('Auto') &&
    !isOff(argumentOf(args, 'editable')) &&
    !['auto_now', 'auto_now_add'].some((key) => isOn(argumentOf(args, key)));
  const all = [
    ...(isUser ? USER_FIELDS.map((each) => known(each, place)) : []),
    ...declaredIn(instance).flatMap(([name, value]) =>
      isEdited(value) ? fieldOf(name, value, true, field(option('widgets'), name)) : [],
    ),
  ];
  const [wanted, excluded] = [stringsOf(option('fields')), stringsOf(option('exclude'))];
  const chosen =
    wanted.length > 0 && wanted[0] !== '__all__'
      ? wanted.map((name) => all.findLast((each) => each.name === name) ?? known([name, humanise(name), []], place))
      : all;
  return chosen
    .filter(({ name }) => !excluded.includes(name))
    .map((each) => ({ ...each, label: field(option('labels'), each.name) ?? each.label }));
}

export function modelFormOf(machine: Machine, meta: Value): Value {
  const model = field(meta, 'model');
  const place =
    model?.kind === 'class'
      ? { file: model.scope.file, line: model.node.loc.start.line }
      : { file: machine.facts.routeFiles[0] ?? '.', line: 1 };
  return formValue(machine, fieldsOfMeta(machine, meta, place));
}

/** The form that an instance is, if it is one. */
export function formOf(machine: Machine, instance: Value): Value | undefined {
  const bases = libraryBasesOf(machine, instance).filter(
    ({ name, library }) => name.endsWith('Form') && library?.startsWith('django'),
  );
  if (bases.length === 0) return undefined;
  const owner = field(instance, MADE_BY);
  const made = instance.kind === 'unknown' ? instance.place : undefined;
  const place =
    owner?.kind === 'class' ? { file: owner.scope.file, line: owner.node.loc.start.line } : (made ?? { file: '.', line: 1 });
  const meta = field(instance, 'Meta');
  const fields = [
    ...(meta?.kind === 'class' ? fieldsOfMeta(machine, machine.invoke(meta, []), place) : []),
    ...(!meta && bases.some(({ name }) => name === 'UserCreationForm')
      ? USER_FIELDS.slice(0, 1).map((each) => known(each, place))
      : []),
    ...bases.flatMap(({ name }) => AUTH_FORMS[name] ?? []).map((each) => known(each, place)),
    ...declaredIn(instance).map(([name, value]) => fieldOf(name, value, false)),
  ];
  if (changesItsFields(field(instance, '__init__')))
    machine.hole(place, 'This form changes its fields as it is made, which is not read.');
  const distinct = [...new Map(fields.map((each) => [each.name, each])).values()];
  return formValue(
    machine,
    distinct.map((each) =>
      field(instance, `clean_${each.name}`) ? { ...each, rules: [...each.rules, { rule: 'custom' }] } : each,
    ),
  );
}

function changesItsFields(initialiser: Value | undefined): boolean {
  let changes = false;
  if (initialiser?.kind === 'closure')
    walk(initialiser.node, (node) => {
      const names =
        node.type === 'AssignmentExpression' ? namesOf(node.left) : node.type === 'CallExpression' ? namesOf(node.callee) : [];
      changes ||= /^fields(,(required|pop|label|validators.*))?$/.test(names.join());
    });
  return changes;
}
