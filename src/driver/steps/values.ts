import RandExp from 'randexp';
import type { Subject } from '../../model/observation';
import type { DeclaredRule } from '../../model/survey';
import { plainName } from '../../network/answers/known-data';

/** What a field asks of its value, by its attributes and by the source. */
export interface Rules {
  kind: 'text' | 'email' | 'url' | 'tel' | 'password' | 'number' | 'date' | 'datetime' | 'daterange' | 'time' | 'other';
  required?: boolean;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
  step: number;
  pattern?: string;
}

const KINDS: Record<string, Rules['kind']> = {
  email: 'email',
  url: 'url',
  tel: 'tel',
  password: 'password',
  number: 'number',
  range: 'number',
  date: 'date',
  'datetime-local': 'datetime',
  daterange: 'daterange',
  time: 'time',
  month: 'other',
  week: 'other',
  color: 'other',
};
/** Two of each, so that one differs from what the field holds. */
const FIXED: Partial<Record<Rules['kind'], string[]>> = {
  email: ['sample@example.com', 'other@example.com'],
  url: ['https://example.com/a', 'https://example.com/b'],
  tel: ['5550100123', '5550100124'],
  password: ['Sample-word-7!'],
  date: ['2024-03-15', '2024-03-16'],
  datetime: ['2024-03-15T10:30', '2024-03-16T10:30'],
  daterange: ['2024-03-15 – 2024-03-20', '2024-03-16 – 2024-03-21'],
  time: ['14:30', '15:30'],
};

/** What a field may be called in data and in source. */
export const namesOf = ({ field, label, aliases }: Subject): string[] =>
  [field.split(/[.[\]]/).findLast(Boolean) ?? '', label, ...aliases].filter(Boolean);

export function declaredFor(subject: Subject, declared: readonly DeclaredRule[]): DeclaredRule[] {
  const names = namesOf(subject).map(plainName);
  return declared.filter(({ field }) => names.includes(plainName(field.split('.').at(-1) ?? '')));
}

export function rulesOf(subject: Subject, declared: readonly DeclaredRule[]): Rules {
  const own = declaredFor(subject, declared);
  const spelling = (name: keyof NonNullable<Subject['rules']>): string | undefined =>
    subject.rules?.[name] ?? own.find(({ rule }) => rule === name)?.value?.toString();
  const amount = (name: keyof NonNullable<Subject['rules']>): number | undefined =>
    Number.isFinite(Number(spelling(name))) ? Number(spelling(name)) : undefined;
  const has = (...rules: string[]): boolean => own.some(({ rule }) => rules.includes(rule));
  const words = [subject.label, subject.field].join(' ');
  const guess = has('email') || /^e-?mail\b/i.test(words) ? 'email' : has('url') ? 'url' : 'text';
  const isNumber = subject.role === 'spinbutton' || has('number', 'integer', 'min', 'max');
  return {
    kind: KINDS[subject.type] ?? (isNumber ? 'number' : guess),
    required: subject.state.required || has('required'),
    minLength: amount('minLength'),
    maxLength: amount('maxLength'),
    min: amount('min'),
    max: amount('max'),
    step: amount('step') ?? 1,
    pattern: spelling('pattern'),
  };
}

function expressionOf(pattern: string | undefined): RegExp | undefined {
  try {
    return pattern === undefined ? undefined : new RegExp(`^(?:${pattern})$`, /\\p\{/.test(pattern) ? 'u' : '');
  } catch {
    return undefined;
  }
}

export const fitsPattern = (value: string, { pattern }: Rules): boolean => expressionOf(pattern)?.test(value) ?? true;

function isValid(value: string, rules: Rules): boolean {
  const { kind, minLength = 1, maxLength = Infinity, min = -Infinity, max = Infinity } = rules;
  const inRange = kind !== 'number' || (Number(value) >= min && Number(value) <= max);
  return inRange && value === value.trim() && value.length >= minLength && value.length <= maxLength && fitsPattern(value, rules);
}

/** Another text of the same shape, which most rules that allow the one allow too. */
export function sibling(value: string): string {
  const at = value.includes('@') ? value.search(/[a-z\d]/i) : value.search(/[a-z\d][^a-z\d]*$/i);
  const mark = value[at];
  if (mark === undefined) return value.slice(0, -1) || `${value}a`;
  const other = String.fromCharCode(mark.charCodeAt(0) + ('01aA'.includes(mark) ? 1 : -1));
  return value.slice(0, at) + other + value.slice(at + 1);
}

/** The value, made as long as asked with more of what it starts with. */
export function ofLength(value: string, length: number): string {
  const filler = /[\p{L}\d]/u.exec(value)?.[0] ?? 'a';
  if (value.length <= length) return value.replace(filler, filler.repeat(length - value.length + 1));
  const domain = /@.*/.exec(value)?.[0] ?? '';
  return length > domain.length ? value.slice(0, length - domain.length).replace(/ $/, filler) + domain : filler.repeat(length);
}

function fromPattern(pattern: string | undefined): string[] {
  const expression = expressionOf(pattern);
  // Each choice is made at a fixed share of its range, so that the same pattern always gives the same values.
  return (expression ? [0.5, 0.3, 0.7, 0.9] : []).flatMap((share) => {
    try {
      const generator = Object.assign(new RandExp(expression ?? ''), { max: 10 });
      generator.randInt = (from, to) => from + Math.floor((to - from) * share);
      return [generator.gen()];
    } catch {
      return [];
    }
  });
}

/** A valid value that differs from the present one. `sample` is one that a record has, and `seed` tells the fields of a form apart. */
export function validValue(rules: Rules, present: string, sample: string | undefined, seed: number): string | undefined {
  const { kind, min, max, step, minLength = 0, maxLength = Infinity } = rules;
  const known = present || sample;
  const plain = `Sample${String.fromCharCode(97 + (seed % 26))}`;
  const amounts = [Number(known) + step, Number(known) - step, (min ?? 0) + (seed + 2) * step, max, min];
  const alike =
    known === undefined ? [] : [/^\d{4}-\d\d-\d\d/.test(known) ? known.replace(/^.{10}/, '2024-03-15') : sibling(known)];
  const fixed = FIXED[kind];
  const choices =
    kind === 'number'
      ? amounts.flatMap((amount) => (Number.isFinite(amount) ? [String(Number(amount?.toFixed(6)))] : []))
      : kind === 'other'
        ? []
        : /date|time|password/.test(kind)
          ? (fixed ?? [])
          : [
              ...alike,
              ...(fixed ?? [ofLength(plain, Math.min(maxLength, Math.max(minLength, plain.length)))]),
              ...fromPattern(rules.pattern),
            ];
  const isFree = /date|time/.test(kind);
  return choices.find((value) => value !== present && (isFree || isValid(value, rules)));
}
