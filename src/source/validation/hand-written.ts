import type { Place } from '../../model/inventory';
import type { CheckedRule, Machine } from '../evaluate/machine';
import { ANY, optionsOf, pathOf, stringOf, unknown, type Value } from '../evaluate/values';
import type { Formula } from '../gates/formula';
import { noteRules } from './rules';

const FAULTS = /err(or)?s?$|problems?$|invalid|faults?$|issues$/i;

export const isValidatorName = (name: string): boolean => /^check|validat/i.test(name);

/** The checks that bring a condition about. Of several that must all hold, the earlier ones only lead up to the last. */
function* checksIn(formula: Formula, outcome: boolean, depth = 0): Generator<[string, boolean]> {
  if (typeof formula === 'string') yield [formula, outcome];
  if (typeof formula !== 'object' || depth > 8) return;
  if ('not' in formula) yield* checksIn(formula.not, !outcome, depth + 1);
  else {
    const parts = 'and' in formula ? formula.and : formula.or;
    for (const part of 'and' in formula === outcome ? parts.slice(-1) : parts) yield* checksIn(part, outcome, depth + 1);
  }
}

/** The rules whose breach makes `value` a message, each with the name of what was checked. */
function breaches(machine: Machine, value: Value, context: Formula): { rule: CheckedRule; subject?: string }[] {
  const messages = optionsOf(value).filter(
    ({ value: text }) => text.kind === 'text' || (text.kind === 'constant' && stringOf(text)),
  );
  return messages
    .flatMap(({ when }) => [...checksIn(when === true ? context : when, true)])
    .flatMap(([atom, outcome]) => {
      const check = machine.checks.get(atom);
      const rule = outcome ? check?.whenTrue : check?.whenFalse;
      return check && rule
        ? { rule, subject: pathOf(check.subject).findLast((name) => !/^(trim|value|length)$/.test(name)) }
        : [];
    });
}

/** Reads `if (name.length < 3) errors.name = 'Too short'` as a rule of that field. */
export function noteAssignedFault(machine: Machine, holder: string, key: string | undefined, value: Value, place: Place): void {
  const holdsFaults = FAULTS.test(holder) || (machine.validators > 0 && key !== undefined);
  if (!holdsFaults && !FAULTS.test(key ?? '')) return;
  for (const { rule, subject } of breaches(machine, value, machine.path.at(-1) ?? true)) {
    const name = key && key !== 'value' && holdsFaults && !FAULTS.test(key) ? key : subject;
    if (name) noteRules(machine, name, [rule], place);
  }
}

/** What a rule such as `(text) => text.length < 9 || 'Too long'` asks for, where that can be told. */
export function rulesOfFunction(machine: Machine, rule: Value): CheckedRule[] {
  if (rule.kind !== 'closure' || rule.node.params.length !== 1) return [];
  const answer = machine.maybe(() => machine.invoke(rule, [unknown('input'), ANY]));
  return breaches(machine, answer, true)
    .filter(({ subject }) => subject === 'input')
    .map((breach) => breach.rule);
}
