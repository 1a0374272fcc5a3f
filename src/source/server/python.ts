// What Django's and Flask's readers share of Python.
import { lineageOf } from '../evaluate/classes';
import type { Machine } from '../evaluate/machine';
import { field, MADE_BY, native, NOTHING, settled, type Unknown, type Value } from '../evaluate/values';
import type { Formula } from '../gates/formula';
import { not } from '../gates/formula';
import { firstArgument } from './jinja';

/** The classes of libraries that an instance's class inherits from. A call of such a class counts as its instance. */
export function libraryBasesOf(machine: Machine, instance: Value): Unknown[] {
  const known = settled(instance);
  return lineageOf(machine, known.kind === 'unknown' ? known : field(known, MADE_BY)).filter(
    (base): base is Unknown => base.kind === 'unknown',
  );
}

/** A decorator that lets a view be called only by those whom `gate` admits. */
export const guarding = (machine: Machine, gate: () => Formula): Value =>
  native(([view = NOTHING]) => native((args, site) => (machine.refuse(not(gate())), machine.invoke(view, args, site))));

/** Models of the standard library and of translations. */
export function pythonLibrary(callee: Unknown, [first]: Value[]): Value | undefined {
  if (callee.args) return undefined;
  if (callee.name === 'wraps' && callee.library === 'functools') return firstArgument;
  return /^(_|_l|(lazy_)?u?gettext(_lazy)?|mark_safe|list|tuple)$/.test(callee.name) && callee.library ? first : undefined;
}
