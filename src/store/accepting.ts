import type { ParityConfig } from '../model/config';
import type { Decision } from '../model/decisions';
import { ParityError } from '../model/errors';
import { matchesPattern } from '../model/route-patterns';
import { git } from '../system/source-files';
import { groupBy, unique } from '../text/collections';
import { didYouMean } from '../text/nearest';
import { byText } from '../text/words';
import { saidBy, type Exception } from './exceptions';
import type { Overview } from './overview';
import { byRootCause } from './root-causes';

/** An error with all that it caused, or one gap. */
interface Acceptable {
  id: string;
  kind: 'finding' | 'gap';
  says: string;
  /** What `says` only counts, as in "and 6 more". */
  besides?: string[];
  /** The ids that it goes by: its own, and those of the checks that it stops. */
  names: string[];
  exceptions: Exception[];
}

function acceptablesOf({ standings, exceptions }: Overview): Acceptable[] {
  const errors = byRootCause(standings.flatMap(({ sightings }) => sightings)).causes.filter(
    ({ finding }) => finding.severity === 'error',
  );
  const findings = errors.map(({ finding, sightings }): Acceptable => ({
    id: finding.id,
    kind: 'finding',
    says: finding.message,
    besides: finding.details?.filter((detail) => !finding.message.includes(detail)),
    names: sightings.flatMap(({ exception, check }) => [exception.id, check]),
    exceptions: sightings.map(({ exception }) => exception),
  }));
  const explained = new Set(errors.flatMap(({ sightings }) => sightings.map(({ check }) => check)));
  const gaps = standings
    .flatMap(({ statuses }) => statuses)
    .flatMap(({ check: { id, reason = '' } }): Acceptable[] =>
      exceptions.has(id) && !explained.has(id)
        ? [{ id, kind: 'gap', says: reason, names: [id], exceptions: exceptions.get(id) ?? [] }]
        : [],
    );
  return [...findings, ...gaps];
}

/** What an id or a pattern stands for today. What comes to fit a pattern later is not covered. */
export function toAccept(overview: Overview, pattern: string): Acceptable[] {
  const all = acceptablesOf(overview);
  const exact = all.filter(({ id }) => id === pattern);
  // A pattern goes by a finding's own id, so that `*/layout/*` does not take in a lost screen that stops a layout check.
  const found =
    exact.length > 0 ? exact : all.filter(({ id, names }) => names.includes(pattern) || matchesPattern([pattern], id));
  if (found.length > 0) return found;

  const check = overview.standings.flatMap(({ statuses }) => statuses).find((status) => status.check.id === pattern)?.check;
  if (check?.stale) throw new ParityError(`The result of ${pattern} is stale: ${check.staleBecause}.`, 'Run it, then decide.');
  if (check?.verdict === 'pass')
    throw new ParityError(`${pattern} passes.`, 'Warnings and notes block nothing, and need no decision.');
  if (check) throw new ParityError(`${pattern} has no result to accept. ${check.reason}`, 'Run it, then decide.');
  const ids = all.map(({ id }) => id);
  throw new ParityError(
    `No error or gap of the present results fits "${pattern}".${didYouMean(pattern, ids)}`,
    '"parity report" lists them. Quote a pattern, so that the shell leaves its * alone.',
  );
}

const byId = (accepted: Acceptable[]): [string, Exception[]][] =>
  [
    ...groupBy(
      accepted.flatMap(({ exceptions }) => exceptions),
      ({ id }) => id,
    ),
  ].sort(([a], [b]) => byText(a, b));

function coversOf(accepted: Acceptable[]): Decision['covers'] {
  const digestsIn = (alike: Exception[]): string[] => unique(alike.map(({ digest }) => digest)).sort();
  return Object.fromEntries(byId(accepted).map(([id, alike]) => [id, digestsIn(alike).join(' ')]));
}

const saidOf = (accepted: Acceptable[]): Decision['said'] =>
  Object.fromEntries(byId(accepted).map(([id, alike]) => [id, saidBy(alike)]));

/** Who decides, as git knows them, and on which day. */
export const signatureOf = ({ root }: ParityConfig): Pick<Decision, 'by' | 'at'> => ({
  by: git(root, 'config', 'user.name')?.trim() || undefined,
  at: new Date().toISOString().slice(0, 10),
});

export const decisionOn = (
  id: string,
  reason: string,
  accepted: Acceptable[],
  signature: Pick<Decision, 'by' | 'at'>,
): Decision => ({ id, reason, ...signature, covers: coversOf(accepted), said: saidOf(accepted) });
