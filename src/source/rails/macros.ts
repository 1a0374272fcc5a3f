import { extrasOf, lineageOf } from '../evaluate/classes';
import type { Machine } from '../evaluate/machine';
import { placeOf } from '../evaluate/operands';
import { field, type Value } from '../evaluate/values';
import type { Place } from '../../model/inventory';
import { namesOf } from '../project/syntax';

/** The calls in the body of a class and of all that it inherits from, in the order in which they run. */
export function macrosOf(
  machine: Machine,
  owner: Value,
  pattern: RegExp,
  self: Value,
): { name: string; args: Value[]; place: Place }[] {
  return lineageOf(machine, owner)
    .toReversed()
    .flatMap((each) => {
      if (each.kind !== 'class') return [];
      const scope = machine.scope(each.scope);
      scope.self = self;
      scope.implicit = (name, line) => field(self, name) ?? each.scope.implied(name, line);
      return (extrasOf(each).macros ?? []).flatMap((call) => {
        const name = namesOf(call.callee).at(-1) ?? '';
        return pattern.test(name)
          ? { name, args: call.arguments.map((arg) => machine.evaluate(arg, scope)), place: placeOf(call, scope) }
          : [];
      });
    });
}
