import type { ReportCheck } from '../model/report';

/** How the reasons start for which a model can be asked. */
export const LEFTOVER_REASONS = {
  match: 'Cannot tell what became of',
  form: "No values were found that the reference's form accepts",
};

export function leftoverOf({
  check,
  verdict,
  stale,
  reason = '',
  acceptedBy,
}: ReportCheck): keyof typeof LEFTOVER_REASONS | undefined {
  if (verdict !== 'unobserved' || stale || acceptedBy !== undefined) return undefined;
  if (check === 'inventory' && reason.startsWith(LEFTOVER_REASONS.match)) return 'match';
  return check === 'validation' && reason.startsWith(LEFTOVER_REASONS.form) ? 'form' : undefined;
}
