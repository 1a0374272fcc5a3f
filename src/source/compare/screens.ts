import type { SourceControl, SourceRoute } from '../../model/inventory';
import { and, SIGNED_IN } from '../gates/formula';
import { shapeOf } from '../routes/paths';
import type { Screen } from './app-index';
import type { Comparison, ScreenPair } from './comparison';
import { evidenceFor, isNamed, pairByPlace, pairControls } from './control-pairs';
import { at, describeControl, type Draft, side, subjectOf, originOf } from './findings';
import { compareGates } from './gates';
import { plainText } from './likeness';
import { missingControls } from './missing-controls';
import { gateDrafts, newSurfaces, routeGateDrafts } from './screen-gates';
import { compareRules } from './validations';

/** Where else a control may have gone: into the shell, onto a new page, or, from the shell, onto every page. */
function refuges({ candidate, added }: Comparison, pair: ScreenPair): { screen: Screen; control: SourceControl }[] {
  const below = (route: SourceRoute): boolean => shapeOf(route.path).startsWith(shapeOf(pair.candidate?.path ?? ''));
  const routes = pair.candidate
    ? ['', ...added.filter(below).map(({ path }) => path)]
    : [...new Set([...added, ...candidate.pages])].map(({ path }) => path);
  return routes.flatMap((route) =>
    candidate.screen(route).controls.map((control) => ({ screen: candidate.screen(route), control })),
  );
}

function changeDrafts(route: string | undefined, reference: SourceControl, candidate: SourceControl): Draft[] {
  const common = {
    route,
    check: 'completeness',
    origin: originOf(reference),
    reference: side(reference, reference.label),
    candidate: side(candidate, candidate.label),
  } as const;
  const drafts: Draft[] = [];
  const [was, is] = [reference, candidate].map(({ label, aliases = [] }) => [label ?? '', ...aliases].map(plainText));
  if (
    reference.label &&
    candidate.label &&
    !was?.includes(plainText(candidate.label)) &&
    !is?.includes(plainText(reference.label))
  ) {
    const message = `The ${describeControl(reference)} now reads "${candidate.label}" (${at(candidate)}).`;
    drafts.push({ ...common, kind: 'control-renamed', severity: 'info', subject: `${subjectOf(reference)}:label`, message });
  }
  if (reference.sortable && !candidate.sortable) {
    const message =
      `The ${describeControl(reference)} sorts in the old app (${at(reference)}); ` + `no handler sorts it at ${at(candidate)}.`;
    drafts.push({ ...common, kind: 'control-missing', severity: 'warning', subject: `${subjectOf(reference)}:sort`, message });
  }
  return drafts;
}

/** Everything that differs between a screen and its counterpart. Links to dropped routes are reported with those. */
export function compareScreens(comparison: Comparison, pair: ScreenPair): Draft[] {
  const route = pair.reference?.path;
  const [old, rewritten] = [comparison.reference.screen(route ?? ''), comparison.candidate.screen(pair.candidate?.path ?? '')];
  const wanted = old.controls.filter((control) => !(control.to && comparison.dropped.has(shapeOf(control.to))));
  const pairs = pairControls(wanted, rewritten.controls, comparison.targets);
  const unmatched = wanted.filter((control) => !pairs.has(control) && isNamed(control) && !control.auxiliary);
  const elsewhere = unmatched.length > 0 ? refuges(comparison, pair) : [];
  const moved = new Map(
    unmatched.flatMap((control) => {
      const sightings = elsewhere.filter((other) => evidenceFor(control, other.control, comparison.targets) >= 5);
      // A link on one page does not replace a link in the menu.
      const everywhere =
        pair.reference ??
        (control.kind !== 'link' ||
          sightings.length * 2 >= comparison.candidate.pages.length ||
          sightings.some(
            (other) =>
              other.control.routes.length > 3 || comparison.added.some(({ path }) => other.control.routes.includes(path)),
          ));
      const found = everywhere ? sightings[0] : undefined;
      return found ? [[control, found] as const] : [];
    }),
  );
  // A control that reads as one of the old app's does is that one in another state, not a rewording of some third.
  const oldTexts = new Set(old.controls.flatMap(({ label, aliases = [] }) => [label ?? [], aliases].flat().map(plainText)));
  const paired = new Set(pairs.values());
  const open = rewritten.controls.filter(
    (control) => paired.has(control) || !control.label || !oldTexts.has(plainText(control.label)),
  );
  const guessed = pairByPlace(
    wanted.filter((control) => !moved.has(control)),
    open,
    pairs,
  );
  const taken = new Set(pairs.values());
  const spare = open.filter((control) => !taken.has(control));

  const drafts = [
    ...routeGateDrafts(pair, old, rewritten, comparison.gatePairs),
    ...gateDrafts(pair, old, rewritten, pairs, guessed, comparison.gatePairs),
  ];
  for (const [reference, candidate] of pairs) {
    drafts.push(...changeDrafts(route, reference, candidate));
    if (!guessed.has(reference)) comparison.controlPairs.push([reference, candidate]);
    if (reference.kind === 'field')
      drafts.push(...compareRules({ route, reference, candidate, certain: !guessed.has(reference) }, old, rewritten));
  }
  for (const [reference, { control, screen }] of moved) {
    const question = {
      what: describeControl(control),
      subject: subjectOf(reference),
      route,
      reference,
      candidate: control,
      certain: false,
    };
    const assumed = and(pair.reference?.gate ?? true, SIGNED_IN);
    drafts.push(
      ...compareGates({ ...question, assumed }, []).filter(
        (draft) => draft.kind === 'gate-dropped' || draft.kind === 'gate-broader',
      ),
    );
    if (reference.kind === 'field')
      drafts.push(...compareRules({ route, reference, candidate: control, certain: false }, old, screen));
  }
  const gone = unmatched.filter((control) => !pairs.has(control) && !moved.has(control));
  return [...drafts, ...missingControls(comparison, pair, gone, rewritten, spare), ...newSurfaces(pair, old, spare)];
}
