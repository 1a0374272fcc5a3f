import { unique } from '../base/collections';
import { SHELL } from '../base/identity';
import { matchesPattern } from '../base/route-patterns';
import type { Plan } from '../plan/assemble';
import { domainOf, surveyedDomains } from '../plan/tree';
import type { ParityConfig } from '../schema/config';
import type { Report } from '../schema/report';
import type { Stock } from './stock';

/** Which of the app's domains a report speaks of. */
export function scopeOf(plan: Plan, config: ParityConfig, { standings, source }: Stock): Report['scope'] {
  const reported = new Set(standings.map(({ unit }) => unit.domain));
  const planned = plan.domains.map(({ id }) => id).filter((id) => id !== SHELL);
  const declared = (source?.reference.routes ?? [])
    .filter(
      ({ kind, path }) => kind === 'page' && !matchesPattern(config.ignore.routes, path) && !Object.hasOwn(plan.leftOut, path),
    )
    .map(({ path }) => domainOf(path, config.domains));
  const surveyed = surveyedDomains(plan, config);
  return {
    covered: planned.filter((id) => reported.has(id)),
    leftOut: planned.filter((id) => !reported.has(id)),
    unplanned: unique([...declared, ...(plan.unplanned ?? [])])
      .filter((id) => !surveyed.has(id))
      .sort(),
  };
}
