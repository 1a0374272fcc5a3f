import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import type { Admission } from '../evaluate/refusals';
import { isCallable, type Value } from '../evaluate/values';

/** Middleware that is a library's, or that sends people away for a reason that could not be followed, may hide a gate. */
export function noteUnreadGuard(machine: Machine, { isUnread }: Admission, guard: Value | undefined, place: Place): void {
  if (!isUnread && guard && isCallable(guard)) return;
  const reason = 'Who this middleware lets through cannot be told, so a gate in it is not compared.';
  machine.facts.unresolved.push({
    ...place,
    reason,
    routes: [],
    onlyGates: true,
    hash: machine.project.content(place.file).hash,
  });
}
