import { unique } from '../text/collections';
import { ParityError } from '../model/errors';
import { didYouMean } from '../text/nearest';
import { listOf } from '../text/words';
import type { Unit } from '../model/plan';
import { hostOf, type Plan } from './assemble';
import { checksOf } from './check-lists';

/** The units that the names stand for. A domain's id stands for all its units; no name, for every unit. */
export function selectUnits({ units, domains }: Plan, names: readonly string[]): Unit[] {
  const unitIds = units.map(({ id }) => id);
  const ids = unique([...unitIds, ...domains.map(({ id }) => id)]);
  const wanted = names.map((name) => name.replace(/^unit:/, ''));
  const unknown = wanted.find((name) => !ids.includes(name));
  if (unknown !== undefined)
    throw new ParityError(
      `The plan has no unit "${unknown}".${didYouMean(unknown, ids)}`,
      `Its units are ${listOf(unitIds, 20)}.`,
    );
  const standsFor = (name: string, unit: Unit): boolean =>
    name === unit.id || name === hostOf(unit) || (name === unit.domain && !unitIds.includes(name));
  return units.filter((unit) => wanted.length === 0 || wanted.some((name) => standsFor(name, unit)));
}

/** The ids of the checks that names such as `orders/validation` stand for. Absent when the names are all of whole units. */
export function selectChecks(plan: Plan, names: readonly string[]): string[] | undefined {
  if (!names.some((name) => name.includes('/'))) return undefined;
  return names.flatMap((name) => {
    const [unit = '', ...rest] = name.split('/');
    const ids = selectUnits(plan, [unit])
      .flatMap(checksOf)
      .map(({ id }) => id);
    const starts = (id: string): boolean => `${id.slice(id.indexOf('/') + 1)}/`.startsWith(`${rest.join('/')}/`);
    const named = ids.includes(name) ? [name] : ids.filter((id) => rest.length === 0 || starts(id));
    const items = unique(ids.map((id) => id.split('/', 2).join('/')));
    if (named.length === 0)
      throw new ParityError(
        `The plan has no check "${name}".${didYouMean(name, [...items, ...ids])}`,
        `It has ${listOf(items, 20)}.`,
      );
    return named;
  });
}
