import { count, listOf } from '../text/words';
import type { Unit } from '../model/plan';
import { denominatorOf } from './check-lists';

interface Ids {
  units: string[];
  checks: string[];
}

export interface PlanChanges {
  added: Ids;
  removed: Ids;
}

/** What a new survey added to the denominator, and what went from it. */
export function changesBetween(before: readonly Unit[], after: readonly Unit[]): PlanChanges {
  const onlyIn = (units: readonly Unit[], others: readonly Unit[]): Ids => {
    const known = new Set(others.flatMap((unit) => [unit, ...denominatorOf(unit)]).map(({ id }) => id));
    const unknown = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id).filter((id) => !known.has(id));
    return { units: unknown(units), checks: unknown(units.flatMap(denominatorOf)) };
  };
  return { added: onlyIn(after, before), removed: onlyIn(before, after) };
}

export function spellChanges({ added, removed }: PlanChanges): string[] {
  const linesOf = (mark: string, { units, checks }: Ids): string[] => {
    const within = (unit: string): string[] => checks.filter((id) => id.startsWith(`${unit}/`));
    const loose = checks.filter((id) => !units.includes(id.split('/', 1)[0] ?? ''));
    const more =
      loose.length > 40
        ? [
            `${count(loose.length - 40, 'more check')}, in ${listOf([...new Set(loose.slice(40).map((id) => id.split('/', 1)[0] ?? ''))])}`,
          ]
        : [];
    return [
      ...units.map((unit) => `the unit ${unit}, with ${count(within(unit).length, 'check')}`),
      ...loose.slice(0, 40),
      ...more,
    ].map((line) => `  ${mark} ${line}`);
  };
  const lines = [...linesOf('+', added), ...linesOf('-', removed)];
  return lines.length === 0 ? ['Nothing was added, and nothing went.'] : ['Added (+) and gone (-):', ...lines];
}
