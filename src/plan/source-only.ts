import { slug } from '../base/identity';
import { routeShape } from '../base/route-patterns';
import { byText, quote } from '../base/words';
import type { Surveyed } from '../checks/check';
import { subjectOf } from '../checks/network/endpoints';
import { isTried } from '../checks/validation';
import type { Inventory } from '../schema/inventory';
import type { DeclaredControl, PlannedUnit } from '../schema/plan';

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
): PlannedUnit['sourceOnly'] {
  const controls: Subjects = declared
    .filter(({ subject }) => subject === undefined)
    .map(({ kind, label }) => [`${kind}:${slug(label) || 'unnamed'}`, `${kind} ${quote(label)}`]);
  const requests: Subjects = inventory.endpoints
    .filter((endpoint) => endpoint.called && owns(endpoint))
    .map(({ method, path }) => `${method} ${routeShape(path)}`)
    // Source may spell a path without the base that the client adds.
    .filter((endpoint) => !requestsSeen.some((seen) => isSameEndpoint(seen, endpoint)))
    .map((endpoint) => [subjectOf(endpoint), endpoint]);
  const rules: Subjects = inventory.validations
    .filter((rule) => owns(rule) && !isTried(rule, surveyed))
    .map(({ field, rule, value }) => [`${slug(field)}:${slug(rule)}`, `${field}: ${rule} ${value ?? ''}`.trim()]);
  const gates: Subjects = inventory.gates.filter(owns).map(({ subject, permissions }) => {
    const asksFor = permissions.length > 0 ? permissions.join(', ') : 'being signed in';
    return [slug(subject.replace(/\/:\w+/g, '/id')), `${subject} (${asksFor})`];
  });
  return Object.fromEntries(
    Object.entries({ gates, behaviour: [...controls, ...requests], validation: rules })
      .filter(([, subjects]) => subjects.length > 0)
      .map(([check, subjects]) => [check, Object.fromEntries(subjects.sort(([a], [b]) => byText(a, b)))]),
  );
}

function isSameEndpoint(seen: string, declared: string): boolean {
  const [[seenMethod, seenPath = ''], [method, path = '']] = [seen.split(' '), declared.split(' ')];
  return seenMethod === method && seenPath.endsWith(path);
}
