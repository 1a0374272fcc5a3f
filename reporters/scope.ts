import { count, listOf } from '../src/text/words';
import type { Report } from '../src/model/report';

const MOST_NAMED = 12;

export const isPartial = ({ scope }: Report): boolean => scope !== undefined && scope.leftOut.length + scope.unplanned.length > 0;

/** For a heading: `Settings only`. Undefined when no domain is known to be left out. */
export function scopeLabel(report: Report): string | undefined {
  if (!report.scope || !isPartial(report)) return undefined;
  const { covered, leftOut, unplanned } = report.scope;
  if (covered.length > 2) return `${covered.length} of ${covered.length + leftOut.length + unplanned.length} domains`;
  return `${listOf(covered) || 'the shell'} only`;
}

/** The domains that the verdict speaks of, and those that it does not. `name` marks up a domain's id. */
export function scopeSentence(report: Report, name = (id: string): string => id): string | undefined {
  if (!report.scope) return undefined;
  const { covered, leftOut, unplanned } = report.scope;
  const named = (ids: string[]): string => listOf(ids.map(name), MOST_NAMED);
  const domains = (ids: string[]): string => `${count(ids.length, 'domain')} (${named(ids)})`;
  return [
    `This covers ${isPartial(report) ? 'only ' : ''}${covered.length > 0 ? domains(covered) : 'the shell'}.`,
    ...(leftOut.length > 0 ? [`It leaves out ${domains(leftOut)} of the plan.`] : []),
    ...(unplanned.length > 0 ? [`It says nothing of ${domains(unplanned)} with no plan.`] : []),
  ].join(' ');
}
