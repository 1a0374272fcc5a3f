import type { SourceControl, SourceRoute } from '../../model/inventory';
import type { GatePair } from '../../model/source-report';
import { satisfiable } from '../gates/access';
import { classify } from '../gates/classify';
import { and, atomsOf, describe, type Formula, isGrant, or, SIGNED_IN } from '../gates/formula';
import type { Screen } from './app-index';
import type { ScreenPair } from './comparison';
import { isNamed, twinKey } from './control-pairs';
import { at, describeControl, type Draft, side, subjectOf } from './findings';
import { compareGates } from './gates';
import { groupBy } from '../../text/collections';

const anyOf = (controls: SourceControl[]): Formula => or(...controls.map((control) => control.gate ?? true));

export function gateDrafts(
  pair: ScreenPair,
  old: Screen,
  rewritten: Screen,
  pairs: Map<SourceControl, SourceControl>,
  guessed: Set<SourceControl>,
  table: GatePair[],
): Draft[] {
  const onPage = and(pair.reference?.gate ?? true, pair.candidate?.gate ?? true);
  const [left, right] = [groupBy(old.controls, twinKey), groupBy(rewritten.controls, twinKey)];
  return [...pairs].flatMap(([reference, candidate]) => {
    if (reference.auxiliary ?? candidate.auxiliary) return [];
    // Where one app draws a control twice and the other once, what counts is who gets any of them.
    const [mine = [], theirs = []] = [left.get(twinKey(reference)), right.get(twinKey(candidate))];
    const uneven = mine.length !== theirs.length;
    const alike = (list: SourceControl[], one: SourceControl): Formula =>
      anyOf(list.filter((other) => other.repeated === one.repeated));
    const [before, after] = uneven
      ? [alike(mine, reference), alike(theirs, candidate)]
      : [reference.gate ?? true, candidate.gate ?? true];
    const signedIn = !pair.reference && satisfiable(and(before, SIGNED_IN)) && satisfiable(and(after, SIGNED_IN));
    return compareGates(
      {
        what: describeControl(candidate),
        subject: subjectOf(reference),
        route: pair.reference?.path,
        certain: !guessed.has(reference),
        reference: { ...reference, gate: before },
        candidate: { ...candidate, gate: after },
        assumed: and(onPage, !signedIn || SIGNED_IN),
      },
      table,
    );
  });
}

export function routeGateDrafts(
  { reference, candidate }: ScreenPair,
  old: Screen,
  rewritten: Screen,
  table: GatePair[],
): Draft[] {
  if (!reference || !candidate) return [];
  // One app may guard the route and the other everything on it.
  const inEffect = (route: SourceRoute, screen: Screen): Formula => {
    const own = screen.controls.filter((control) => control.routes.length === 1 && control.kind !== 'link');
    return and(route.gate ?? true, own.length < 3 || anyOf(own));
  };
  const gates = { reference: inEffect(reference, old), candidate: inEffect(candidate, rewritten) };
  const isSame =
    classify(reference.gate ?? true, candidate.gate ?? true).relation !== 'same' &&
    classify(gates.reference, gates.candidate).relation === 'same';
  return compareGates(
    {
      what: `the page ${candidate.path}`,
      subject: 'route',
      route: reference.path,
      reference: isSame ? { ...reference, gate: gates.reference } : reference,
      candidate: isSame ? { ...candidate, gate: gates.candidate } : candidate,
      assumed: true,
      certain: true,
    },
    table,
  );
}

/** Gated controls that the old app did not have, and whose gates therefore have nothing to be compared with. */
export function newSurfaces(pair: ScreenPair, old: Screen, spare: SourceControl[]): Draft[] {
  const route = pair.reference?.path;
  const drafts: Draft[] = [];
  const known = new Set(old.controls.map(twinKey));
  const pageAtoms = atomsOf(pair.candidate?.gate ?? true);
  for (const control of spare.filter((entry) => !entry.auxiliary && isNamed(entry) && !known.has(twinKey(entry)))) {
    if (!atomsOf(control.gate ?? true).some((atom) => isGrant(atom) && !pageAtoms.includes(atom))) continue;
    const needs = describe(control.gate ?? true);
    drafts.push({
      route,
      check: 'gates',
      kind: 'gate-new-surface',
      severity: 'info',
      subject: `${subjectOf(control)}:new`,
      origin: at(control),
      candidate: side(control, needs),
      message:
        `${at(control)} The ${describeControl(control)} is new, and needs ${needs}. ` +
        `The old app has nothing to compare it with.`,
    });
  }
  return drafts;
}
