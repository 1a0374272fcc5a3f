import type { Subject } from '../model/observation';
import type { ActFailure } from '../model/trial';
import { listOf } from '../text/words';
import { matchSubjects, type Match } from './controls';
import type { Renames } from './match-evidence';
import { titleOf } from './subjects';

/** One open menu shows a row's action once, away from its row. */
export const asIfInMenu = (subject: Subject): Subject =>
  subject.label === '' ? { ...subject } : { ...subject, repeated: false };

/** Matches two moments of a trial. A control may be in a row in one app, and in that row's open menu in the other. */
export function matchInAction(
  references: readonly Subject[],
  candidates: readonly Subject[],
  renames: Renames,
): Map<string, Match> {
  const { matches } = matchSubjects(references, candidates, renames);
  const byKey = new Map([...matches].map(([{ key }, match]) => [key, match]));
  const taken = [...matches.values()].flatMap((match) => (match.outcome === 'matched' ? [match.counterpart] : []));
  const lost = references.filter(({ key }) => byKey.get(key)?.outcome !== 'matched');
  const spare = candidates.filter((subject) => !taken.includes(subject));
  for (const [{ key }, match] of matchSubjects(lost.map(asIfInMenu), spare.map(asIfInMenu), renames).matches) {
    const counterpart = match.outcome === 'matched' && spare.find((subject) => subject.key === match.counterpart.key);
    if (counterpart) byKey.set(key, { ...match, counterpart });
  }
  return byKey;
}

export function counterpartOr(match: Match | undefined, on: string | undefined): Subject | ActFailure {
  if (match?.outcome === 'matched') return match.counterpart;
  if (match?.outcome !== 'ambiguous') return { kind: 'missing', on, reason: 'it has no such control' };
  return { kind: 'ambiguous', on, reason: `it has ${listOf(match.candidates.map(titleOf))}` };
}
