import { slug } from '../../model/ids';
import type { SourceControl, SourceValidation } from '../../model/inventory';
import type { Screen } from './app-index';
import { at, nameOfControl, side, type Draft } from './findings';

type Rules = Map<SourceValidation['rule'], SourceValidation[]>;

function rulesOf(screen: Screen, control: SourceControl): Rules {
  const rules: Rules = new Map();
  for (const rule of screen.validations) {
    if (rule.field === (control.field ?? control.label)) rules.set(rule.rule, [...(rules.get(rule.rule) ?? []), rule]);
  }
  // A minimum of one character says no more than `required`, and without it nothing at all.
  if (rules.get('minLength')?.every(({ value }) => value === 0 || value === 1)) rules.delete('minLength');
  return rules;
}

/** Spellings that cannot change what a pattern matches. */
const plainPattern = (pattern: string): string =>
  pattern
    .replace(/\\(.)/g, (whole, letter: string) =>
      letter === 'd' ? '[0-9]' : /[/"'@_<>!=:,%#&~` ]/.test(letter) ? letter : whole,
    )
    .replace(/^\^\(\?:(.*)\)\$$/, '^$1$$');

/** The limit in force when a field has several, or all of its patterns. Undefined when one is only known at run time. */
function limitOf(rules: SourceValidation[]): string | undefined {
  const values = rules.map(({ value }) => value);
  const name = rules[0]?.rule ?? '';
  if (values.includes(undefined)) return undefined;
  if (values.every((value) => typeof value === 'number'))
    return String(name.startsWith('min') ? Math.max(...values) : Math.min(...values));
  return [...new Set(values.map((value) => (name === 'pattern' ? plainPattern(String(value)) : String(value))))]
    .sort()
    .join(' and ');
}

const spell = (rules: SourceValidation[]): string => `${rules[0]?.rule} ${limitOf(rules) ?? ''}`.trim();

interface FieldPair {
  route?: string;
  reference: SourceControl;
  candidate: SourceControl;
  certain: boolean;
}

export function compareRules({ route, reference, candidate, certain }: FieldPair, old: Screen, rewritten: Screen): Draft[] {
  const [before, after] = [rulesOf(old, reference), rulesOf(rewritten, candidate)];
  const name = nameOfControl(reference);
  const drafts: Draft[] = [];
  for (const rule of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(rule), after.get(rule)];
    const [from, to] = [was?.[0] ?? reference, is?.[0] ?? candidate];
    const report = (kind: string, severity: Draft['severity'], message: string): number =>
      drafts.push({
        route,
        kind,
        severity,
        check: 'validation',
        subject: `field:${slug(reference.field ?? name)}:${slug(rule)}`,
        origin: `${at(from)} ${at(to)}`,
        reference: side(from, was && spell(was)),
        candidate: side(to, is && spell(is)),
        message: `${at(to)} "${name}" ${message}`,
      });
    if (was && is) {
      const [a, b] = [limitOf(was), limitOf(is)];
      if (a === undefined || b === undefined || a === b) continue;
      // Two patterns can be spelled differently and still accept the same input.
      report(
        'validation-changed',
        certain && rule !== 'pattern' ? 'error' : 'warning',
        `has the rule ${spell(is)}; the old app (${at(from)}) has ${spell(was)}.`,
      );
    } else if (was) {
      const isFormat = /^(email|url|number|integer|custom)$/.test(rule);
      const replaced = isFormat && (after.has('custom') || after.has('pattern') || (rule === 'number' && after.has('integer')));
      if (replaced || (rule === 'custom' && [...after.keys()].some((other) => !before.has(other)))) continue;
      // A form with no readable rule at all is likelier to be checked in a way that is not understood.
      const doubtful =
        !certain ||
        rule === 'custom' ||
        rule === 'number' ||
        (rule === 'required' && candidate.preselected) ||
        (after.has('custom') && !before.has('custom')) ||
        rewritten.unresolved.length > 0 ||
        (rewritten.validations.length === 0 && old.validations.length > 2);
      report(
        'validation-missing',
        doubtful ? 'warning' : 'error',
        `has lost the rule ${spell(was)} of the old app (${at(from)}).`,
      );
    } else if (
      is &&
      rule !== 'custom' &&
      !(before.has('custom') && !after.has('custom')) &&
      !(rule === 'number' && before.has('integer'))
    ) {
      report(
        'validation-changed',
        'warning',
        `has the new rule ${spell(is)}, so it may refuse what the old app (${at(from)}) accepted.`,
      );
    }
  }
  return drafts;
}
