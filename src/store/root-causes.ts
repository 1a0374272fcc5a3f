import { bySeverity, type Finding } from '../model/finding';
import { routeShape } from '../model/route-patterns';
import { groupBy, unique } from '../text/collections';
import type { Exception } from './exceptions';

/** A finding, as one check met it. */
export interface Sighting {
  finding: Finding;
  check: string;
  exception: Exception;
}

/** The finding that speaks for a root cause, and all that it stands for. */
export interface Cause {
  finding: Finding;
  sightings: Sighting[];
}

const SCREEN_KINDS = ['route-missing', 'screen-broken', 'access-lost'];
const GATE_KINDS = ['broader', 'narrower', 'changed', 'dropped', 'invented'].map((relation) => `gate-${relation}`);
/** The checks whose messages tell how a thing is wrong, and not only that it is gone. */
const SHARED_BY_WORDS: Finding['check'][] = ['layout', 'content', 'inventory'];
const LEADING_KINDS = [...SCREEN_KINDS, ...GATE_KINDS, 'column-missing'];

/** A control is laid out in one way, whichever steps brought it up. */
const placeOnScreen = ({ id, unit, check }: Finding): string =>
  id.slice(check === 'layout' ? Math.max(id.lastIndexOf('+'), `${unit}/layout`.length) + 1 : unit.length);

/** One finding for each root cause, most severe first, and for each finding's id the id that now stands for it. */
export function byRootCause(sightings: Sighting[]): { causes: Cause[]; standsFor: Map<string, string> } {
  const causeOf = ({ cause }: Finding): string | undefined =>
    cause?.startsWith('route:') ? `route:${routeShape(cause.slice('route:'.length))}` : cause;
  const lostScreens = new Set(
    sightings.filter(({ finding }) => SCREEN_KINDS.includes(finding.kind)).map(({ finding }) => causeOf(finding)),
  );
  const keyOf = ({ finding }: Sighting): string => {
    const cause = causeOf(finding);
    // A component that several screens share goes wrong on each of them in the same words.
    if (
      cause === undefined &&
      finding.severity === 'error' &&
      finding.evidence.length > 0 &&
      SHARED_BY_WORDS.includes(finding.check)
    )
      return [placeOnScreen(finding), finding.message].join('\n');
    // Two lost links to one screen have a common cause only if that screen is gone.
    if (cause === undefined || (cause.startsWith('route:') && !lostScreens.has(cause)))
      return finding.kind === 'control-missing' && cause ? finding.id.replace(/~to-.*/, '~') : finding.id;
    // One endpoint can change in one way on one screen, and in another on the next.
    return [
      cause,
      finding.severity,
      cause.startsWith('request:') && !finding.kind.endsWith('-missing') ? finding.message : '',
    ].join('\n');
  };
  const standsFor = new Map<string, string>();
  // Checks that run into one finding word it in their own ways. Its own check speaks for it.
  const isOwn = ({ finding, check }: Sighting): boolean =>
    finding.id.split('/').slice(2).join() === check.split('/').slice(2).join();
  const nameOf = ({ finding }: Sighting): string => `${finding.severity} ${finding.id}`;
  const firsts = new Map([...groupBy(sightings, nameOf)].map(([id, alike]) => [id, alike.find(isOwn) ?? alike[0]]));
  const told = sightings.map((sighting) => ({ ...sighting, finding: (firsts.get(nameOf(sighting)) ?? sighting).finding }));
  const causes = [...groupBy(told, keyOf).values()].map((group) => {
    const withEvidence = group.filter(({ finding }) => finding.evidence.length > 0);
    const { finding } =
      [...withEvidence, ...group].find((each) => LEADING_KINDS.includes(each.finding.kind)) ?? withEvidence[0] ?? group[0];
    for (const each of group) standsFor.set(each.finding.id, finding.id);
    const checks = unique(group.map(({ check }) => check));
    const own =
      checks.find((check) => `${finding.id}/`.startsWith(`${check}/`)) ??
      checks.find((check) => check.startsWith(`${finding.unit}/${finding.check}/`));
    const also = finding.severity === 'error' ? checks.filter((check) => check !== own) : [];
    return { finding: also.length > 0 ? { ...finding, also } : finding, sightings: group };
  });
  return { causes: causes.sort((a, b) => bySeverity(a.finding, b.finding)), standsFor };
}
