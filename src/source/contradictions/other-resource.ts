import { slug } from '../../model/ids';
import type { Inventory, SourceGate } from '../../model/inventory';
import { at, type Draft, side } from '../compare/findings';
import { groupBy } from '../../text/collections';
import { stemsOf } from '../compare/likeness';
import type { Evidence } from './evidence';

const resourceOf = (permission: string): string | undefined => /^(.+)[:.][^:.]+$/.exec(permission)?.[1];

/** Permissions on a page that belong to a resource which neither the page, the control nor its requests name. */
function foreignGates(app: Inventory): { route: string; name: string; gate: SourceGate }[] {
  const home = groupBy(
    app.gates.flatMap((gate) => gate.routes.map((route) => ({ route, gate }))),
    ({ route }) => route,
  );
  const controls = groupBy(app.controls, at);
  const owners = new Set(app.routes.flatMap(({ path }) => stemsOf(path)));
  return [...home].flatMap(([route, entries]) =>
    entries.flatMap(({ gate }) => {
      const context = [
        route,
        gate.subject,
        ...(controls.get(at(gate)) ?? []).flatMap((control) => [control.to ?? '', ...(control.calls ?? [])]),
      ].flatMap(stemsOf);
      const belongs = (name: string): boolean => {
        const word = stemsOf(resourceOf(name) ?? '').at(-1);
        return (
          word === undefined ||
          !owners.has(word) ||
          context.some((other) => other.includes(word) || (other.length > 3 && word.includes(other)))
        );
      };
      const pageNames = entries.find((entry) => entry.gate.subject.startsWith('route '))?.gate.permissions ?? [];
      const own = gate.subject.startsWith('route ')
        ? gate.permissions
        : gate.permissions.filter((name) => !pageNames.some((page) => resourceOf(page) === resourceOf(name)));
      const named = own.filter((name) => resourceOf(name));
      return named.some(belongs) ? [] : named.map((name) => ({ route, name, gate }));
    }),
  );
}

export function otherResource({ apps, routeOf }: Evidence): Draft[] {
  const before = new Set(
    apps.reference.gates.flatMap((gate) => gate.permissions.flatMap((name) => gate.routes.map((route) => `${route} ${name}`))),
  );
  const suspect = new Set(foreignGates(apps.reference).map(({ route, name }) => `${route} ${name}`));
  return foreignGates(apps.candidate).flatMap(({ route, name, gate }): Draft[] => {
    const old = routeOf('candidate', [route]);
    const shared = before.has(`${old} ${name}`);
    if (shared && !suspect.has(`${old} ${name}`)) return [];
    return [
      {
        route: old,
        check: 'gates',
        kind: 'permission-other-resource',
        severity: shared ? 'info' : 'warning',
        shared,
        origin: at(gate),
        subject: `other-resource:${slug(`${gate.subject} ${name}`)}`,
        candidate: side(gate, name),
        message: `${at(gate)} The ${gate.subject} on ${route} needs ${name}, which belongs to another resource.`,
      },
    ];
  });
}
