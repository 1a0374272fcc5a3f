// What keeps someone out of a page of Vue: the router's guards, and Nuxt's middleware.
import type { Place } from '../../model/inventory';
import { invoke } from '../evaluate/calls';
import { truthOf } from '../evaluate/conditions';
import { CURRENT_ROUTE, type Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { admissionOf } from '../evaluate/refusals';
import {
  ANY,
  constant,
  entriesOf,
  field,
  isCallable,
  isNothing,
  native,
  NOTHING,
  optionsOf,
  stringOf,
  structOf,
  unknown,
  unwrap,
  type Value,
} from '../evaluate/values';
import { and, concernsAccess, type Formula, not, or } from '../gates/formula';
import { noteUnreadGuard } from '../routes/unread-guard';

/** When a guard's answer lets the navigation through: anything but `false` or another place to go. */
function passes(machine: Machine, answer: Value): Formula {
  return or(
    ...optionsOf(unwrap(answer)).map(({ when, value }) => {
      if (isNothing(value) || isCallable(value) || (field(value, 'replace') && field(value, 'matched'))) return when;
      return and(
        when,
        (value.kind === 'truth' || value.kind === 'unknown' || (value.kind === 'constant' && value.value === true)) &&
          truthOf(machine, value),
      );
    }),
  );
}

export function guardGate(machine: Machine, guard: Value, route: Value): Formula {
  const depth = machine.path.length;
  const allowed: Formula[] = [];
  const next = native(([answer = NOTHING]) => {
    allowed.push(and(machine.since(depth), passes(machine, answer)));
    return NOTHING;
  });
  const from = {
    ...structOf({ path: constant('/elsewhere'), name: constant('elsewhere') }),
    rest: (key: string) => unknown(key),
  };
  const { facts } = machine;
  const before = facts.endpoints.length;
  const answer = invoke(machine, guard, [route, from, next]);
  // What a guard fetches is the whole app's, not this page's.
  facts.shellEndpoints.push(...facts.endpoints.splice(before));
  const gate = allowed.length > 0 ? or(...allowed) : passes(machine, answer);
  return concernsAccess(gate) ? gate : true;
}

/** Runs the middleware that a page names, or gives as functions. Nuxt 2 hands it a context, and Nuxt 3 the route. */
export function runMiddleware(machine: Machine, given: Value, place: Place): void {
  const route = machine.recall(CURRENT_ROUTE) ?? ANY;
  const context = {
    ...structOf({ route }),
    rest: (key: string) => (key === 'redirect' || key === 'store' ? unknown(key) : machine.member(route, key)),
  };
  for (const { value } of entriesOf(given)) {
    const [file] = ['ts', 'js'].flatMap((extension) => machine.project.endingIn(`middleware/${stringOf(value)}.${extension}`));
    const middleware = file ? exported(machine, file, 'default') : value;
    const admission = admissionOf(machine, () => machine.invoke(middleware ?? NOTHING, [context, ANY]));
    machine.refuse(not(admission.gate));
    noteUnreadGuard(machine, admission, middleware, file ? { file, line: 1 } : place);
  }
}
