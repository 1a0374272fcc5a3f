// The report's page uses this too, so it imports nothing but types.
import type { Report, ReportFinding } from './report';

/**
 * The open errors that keep a domain from shipping, wherever they are filed. The one that stops the most of its checks is first.
 * In a project, an error of the shell blocks every domain, and comes after the domain's own.
 */
export function errorsBlocking({ units, findings, mode }: Report, domain: string): ReportFinding[] {
  const stopped = new Map<string, number>();
  const own = new Set<string>();
  for (const unit of units.filter((each) => each.domain === domain || (mode === 'run' && each.id === 'shell'))) {
    own.add(unit.id);
    for (const id of unit.checks.flatMap((check) => check.findings))
      stopped.set(id, (stopped.get(id) ?? 0) + Number(unit.domain === domain));
  }
  return findings
    .filter(({ id, unit, severity, accepted }) => severity === 'error' && !accepted && (stopped.has(id) || own.has(unit)))
    .sort((a, b) => (stopped.get(b.id) ?? 0) - (stopped.get(a.id) ?? 0));
}
