import type { ParityConfig } from '../model/config';
import { SHELL } from '../model/ids';
import type { Report } from '../model/report';
import { matchesPattern } from '../model/route-patterns';
import type { Plan } from '../plan/assemble';
import { domainOf, surveyedDomains } from '../plan/tree';
import { unique } from '../text/collections';
import type { Overview } from './overview';

/** Which of the app's domains a report speaks of. */
export function scopeOf(plan: Plan, config: ParityConfig, { standings, source }: Overview): Report['scope'] {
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
