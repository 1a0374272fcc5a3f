import type { Surveyed } from '../checks/check';
import { subjectOf } from '../checks/network/endpoints';
import { isTried } from '../checks/validation';
import { gateSubject, gateTitle } from '../explore/access/denials';
import { spellPlace } from '../explore/declared';
import type { Draft, Owns } from '../explore/drafts';
import { slug } from '../model/ids';
import type { Inventory, SourceEndpoint } from '../model/inventory';
import { routeShape, variantsOf } from '../model/route-patterns';
import type { Checks, CountedScreen, DeclaredControl } from '../model/survey';
import { groupBy } from '../text/collections';
import { byText, quote } from '../text/words';
import { asChecks, listChecks, lists } from './check-lists';
import { endpointsFitting } from './declared-endpoints';

type Subjects = [subject: string, title: string][];

/** The checks that a unit's source calls for and that no action reached. They count, so that no verdict overlooks them. */
export function sourceOnlyChecks(
  inventory: Inventory,
  owns: Owns,
  declared: DeclaredControl[],
  requestsSeen: string[],
  surveyed: Surveyed,
): Checks {
  const controls: Subjects = declared
    .filter(({ subject }) => subject === undefined)
    .map(({ kind, label }) => [`${kind}:${slug(label) || 'unnamed'}`, `${kind} ${quote(label)}`]);
  const reached = new Set(requestsSeen.flatMap((seen) => endpointsFitting(seen, inventory)));
  const requests: Subjects = inventory.endpoints
    .filter((endpoint) => endpoint.called && endpoint.sentBy !== 'server' && owns(endpoint))
    .map(({ method, path }) => `${method} ${routeShape(path)}`)
    .filter((endpoint) => !reached.has(endpoint))
    .map((endpoint) => [subjectOf(endpoint), endpoint]);
  const rules: Subjects = inventory.validations
    .filter((rule) => owns(rule) && !isTried(rule, surveyed))
    .map(({ field, rule, value }) => [`${slug(field)}:${slug(rule)}`, `${field}: ${rule} ${value ?? ''}`.trim()]);
  const gates: Subjects = inventory.gates
    .filter((gate) => owns(gate) && !surveyed.access?.planned.gates[gateSubject(gate)])
    .map((gate) => [gateSubject(gate), gateTitle(gate)]);
  return Object.fromEntries(
    Object.entries({ gates, behaviour: [...controls, ...requests], validation: rules })
      .filter(([, subjects]) => subjects.length > 0)
      .map(([check, subjects]) => [check, Object.fromEntries(subjects.sort(([a], [b]) => byText(a, b)))]),
  );
}

/** One component may serve several routes, as a form does for "new" and "edit". What any of them reaches is no gap in the others. */
export function dropReachedByTwins(screens: CountedScreen[], drafts: Draft[], inventory: Inventory): void {
  const componentOf = ({ screen, surveyed }: Draft): string | undefined =>
    surveyed.isShell
      ? undefined
      : inventory.routes.find((route) => route.kind === 'page' && variantsOf(route).includes(screen.route))?.component;
  const pages = screens.flatMap((screen, at) => {
    const draft = drafts[at];
    const component = draft && componentOf(draft);
    return draft && component !== undefined ? [{ screen, draft, component }] : [];
  });
  for (const twins of groupBy(pages, ({ component }) => component).values()) {
    const reached = twins.flatMap(({ screen: { declared, sourceOnly }, draft: { owns, surveyed } }) => {
      const unseen = declared.map((control) => ({ ...control, subject: undefined }));
      const all = sourceOnlyChecks(inventory, owns.reference, unseen, [], { ...surveyed, actions: [] });
      // Each route has gates of its own.
      return listChecks(all).filter((each) => each.check !== 'gates' && !lists(sourceOnly, each));
    });
    const anywhere = asChecks(reached);
    for (const { screen } of twins)
      screen.sourceOnly = asChecks(listChecks(screen.sourceOnly).filter((each) => !lists(anywhere, each)));
  }
}

/**
 * A form that several screens share may create on one and edit on another. A request that is written in such a component, and
 * not in a module that each screen calls for itself, is reached if any of those screens makes it.
 */
export function dropSharedRequests(
  screens: CountedScreen[],
  drafts: Draft[],
  requestsSeen: string[][],
  inventory: Inventory,
): void {
  const components = new Set(inventory.controls.map(({ file }) => file));
  const made = requestsSeen.map((requests) => requests.flatMap((seen) => endpointsFitting(seen, inventory)));
  const byRequest = groupBy(
    inventory.endpoints.filter(({ called }) => called),
    ({ method, path }) => `${method} ${routeShape(path)}`,
  );
  for (const [request, calls] of byRequest) {
    const isMade = (call: SourceEndpoint): boolean =>
      components.has(call.file) &&
      drafts.some(
        ({ owns }, at) =>
          made[at]?.includes(request) && calls.some((other) => spellPlace(other) === spellPlace(call) && owns.reference(other)),
      );
    for (const [at, screen] of screens.entries())
      if (calls.filter((call) => drafts[at]?.owns.reference(call)).every(isMade))
        screen.sourceOnly = asChecks(
          listChecks(screen.sourceOnly).filter(({ check, subject }) => check !== 'behaviour' || subject !== subjectOf(request)),
        );
  }
}
