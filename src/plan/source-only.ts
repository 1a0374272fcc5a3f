import { slug } from '../base/identity';
import { routeShape } from '../base/route-patterns';
import { byText, quote } from '../base/words';
import type { Surveyed } from '../checks/check';
import { subjectOf } from '../checks/network/endpoints';
import { isTried } from '../checks/validation';
import type { Inventory } from '../schema/inventory';
import type { Checks, DeclaredControl } from '../schema/survey';
import { gateSubject, gateTitle } from './access/denials';
import { endpointsFitting } from './declared-endpoints';

type Subjects = [subject: string, title: string][];

/** Whether a unit answers for something that these routes reach. */
export type Owns = (item: { routes: string[] }) => boolean;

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
    .filter((endpoint) => endpoint.called && owns(endpoint))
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
