import { fitsPattern, ofLength, type Rules } from '../../driver/steps/values';
import { takesText } from '../../match/forms';
import { familyOf } from '../../match/labels';
import type { Subject } from '../../model/observation';
import type { Trial } from '../../model/trial';

/** What is tried for one field. Each is one check. */
export const RULE_TITLES = {
  empty: 'emptied',
  untouched: 'never touched',
  spaces: 'only spaces, and padded with them',
  format: 'in another format',
  'min-length': 'around its least length',
  'max-length': 'around its greatest length',
  min: 'around its least value',
  max: 'around its greatest value',
  fraction: 'with a fraction',
  recovery: 'refused, then put right',
} as const;
export type RuleName = keyof typeof RULE_TITLES;
export type Cases = Partial<Record<RuleName, string[]>>;

type Filled = Pick<Trial, 'start' | 'moves'>;

export const isRuleName = (name: string): name is RuleName => Object.hasOwn(RULE_TITLES, name);

/** With no limit declared, these find one that only the candidate has. */
const UNDECLARED = { length: 256, amount: 1_000_000 };

/**
 * The values to submit for each rule, in order. `valid` is the value that the rest of the form is tried with, and `filled`
 * the moves up to and with its filling.
 */
export function casesOf(field: Subject, rules: Rules, valid: string, filled: Filled): Cases {
  // An app may send nothing for a field that was never touched, and "" for one that was emptied.
  const isEmpty = !valueAtFirst(field, filled);
  const cases = valuesFor(field, rules, valid);
  // A file cannot be taken out again, nor a choice that has no empty option. Only passing them by leaves them empty.
  const isSkipped =
    takesText(field) && field.type !== 'file' ? !rules.required : rules.required && !cases.empty && familyOf(field) !== 'toggle';
  return { ...cases, ...(isEmpty && isSkipped && { untouched: [''] }) };
}

export const valueAtFirst = (field: Subject, { start, moves }: Filled): string | undefined =>
  (moves.at(-2)?.view ?? start).subjects.find(({ key }) => key === field.key)?.state.value;

/** What can differ when a form that has been tried comes up again with other values: what is sent for an optional field. */
export function casesAgain(field: Subject, rules: Rules, valid: string, filled: Filled): Cases {
  const { empty, untouched } = casesOf(field, rules, valid, filled);
  return untouched ? { untouched } : empty && takesText(field) && !rules.required ? { empty } : {};
}

function valuesFor(field: Subject, rules: Rules, valid: string): Cases {
  if (field.type === 'file') return {};
  if (familyOf(field) === 'toggle') return field.state.required && field.role === 'checkbox' ? { empty: ['off'] } : {};
  if (!takesText(field)) return field.options?.some(({ value }) => /^(|null|\d+: null)$/.test(value)) ? { empty: [''] } : {};
  const { kind, minLength, maxLength, min, max, step, pattern } = rules;
  const always = { empty: [''], recovery: ['', valid] };
  if (kind === 'number') {
    const around = (limit: number, past: number): string[] =>
      [limit, limit + past].map((value) => String(Number(value.toFixed(6))));
    return {
      ...always,
      min: around(min ?? 0, -step),
      max: max === undefined ? [String(UNDECLARED.amount)] : around(max, step),
      fraction: [String(Math.floor(Math.max(min ?? 1, 1)) + 0.5)],
    };
  }
  if (/date|time|other/.test(kind) || /^\d{4}-\d\d-\d\d/.test(valid)) return always;
  const isFree = kind === 'text' && pattern === undefined && !/\d/.test(valid);
  const misfit = ['abc', '123', '!'].find((value) => !fitsPattern(value, rules)) ?? 'abc';
  const long = maxLength === undefined ? (isFree ? [UNDECLARED.length] : []) : [maxLength, maxLength + 1];
  const short = minLength === undefined ? (isFree ? [1] : []) : [minLength, minLength - 1].filter((length) => length > 0);
  const padded = (length: number | undefined): string[] =>
    length && pattern === undefined ? [`${ofLength(valid, length)} `] : [];
  return {
    ...always,
    ...(kind !== 'password' && { spaces: ['    ', ` ${valid} `] }),
    ...(!isFree && kind !== 'password' && { format: [misfit] }),
    ...(short.length > 0 && {
      'min-length': [...short.map((length) => ofLength(valid, length)), ...padded(minLength && minLength - 1)],
    }),
    ...(long.length > 0 && { 'max-length': [...long.map((length) => ofLength(valid, length)), ...padded(maxLength)] }),
  };
}
