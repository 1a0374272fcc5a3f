import type { Doubt, ReportCheck } from '../model/report';

/** What a model can be asked about this check, if anything. */
export function leftoverOf({ check, verdict, stale, doubt, acceptedBy }: ReportCheck): Doubt | undefined {
  if (verdict !== 'unobserved' || stale || acceptedBy !== undefined) return undefined;
  return (check === 'inventory' && doubt === 'match') || doubt === 'form' ? doubt : undefined;
}
