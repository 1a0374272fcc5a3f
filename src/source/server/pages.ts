// A route of a server is a page if its view renders a template. Its gate is the condition under which that happens.
import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { admissionOf } from '../evaluate/refusals';
import { constant, type Guarded, native, NOTHING, structOf, type Value } from '../evaluate/values';
import { and, type Formula, or } from '../gates/formula';
import type { RouteRecord } from '../routes/records';
import { findTemplate } from './templates';

const RESPONSE = 'response';
const REFUSAL_PAGE = /(^|\/)(40[134]|forbidden|access[-_]?denied|error)(\.\w+)*$/i;

/** Answers the request that is being read with this page. */
export function respondWith(machine: Machine, page: Value): Value {
  machine.invoke(machine.recall(RESPONSE) ?? NOTHING, [page]);
  return page;
}

/** Answers with the first of these templates that exists. `draw` gives its page. */
export function render(machine: Machine, names: string[], place: Place, draw: (file: string) => Value): Value {
  if (names.some((name) => REFUSAL_PAGE.test(name))) return (machine.refuse(), NOTHING);
  if (names.length > 0 && names.every((name) => /\.(xml|txt|json|js|csv)$/.test(name))) return NOTHING;
  const file = names.map((name) => findTemplate(machine.project, name)).find(Boolean);
  if (file) return respondWith(machine, draw(file));
  machine.hole(
    place,
    names[0] ? `The template ${names[0]} is not in this folder.` : 'The template of this page is only known at run time.',
  );
  return respondWith(machine, constant(''));
}

export function serverRoute(
  machine: Machine,
  route: Pick<RouteRecord, 'path' | 'place' | 'name'>,
  serve: () => unknown,
): RouteRecord {
  const pages: Guarded[] = [];
  let gate: Formula = true;
  const view = (): Value => {
    const depth = machine.path.length;
    machine.keep(
      RESPONSE,
      native(([value = NOTHING]) => (pages.push({ when: machine.since(depth), value }), NOTHING)),
    );
    const admission = admissionOf(machine, serve);
    if (admission.refusesAll) pages.length = 0;
    gate = and(admission.gate, or(...pages.map(({ when }) => when)));
    return { kind: 'list', items: pages };
  };
  return {
    ...route,
    when: true,
    source: structOf({}),
    view,
    guard: () => gate,
    isPage: () => pages.length > 0,
    children: () => [],
  };
}
