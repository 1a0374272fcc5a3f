// Each server-rendered page draws the app's frame for itself. What most of the pages have in common is the shell.
import type { Formula } from '../../model/gate';
import { groupBy } from '../../text/collections';
import type { Facts } from '../facts';
import { accessOf, axioms, satisfiable } from '../gates/access';
import { or, atomsOf, substitute, SIGNED_IN, and, not } from '../gates/formula';

/** "Signed in, or an administrator" is "signed in". */
function withoutImpliedGrants(gate: Formula): Formula {
  const given = axioms(atomsOf(gate));
  const shortest = atomsOf(gate).reduce((kept, atom) => {
    const without = substitute(kept, (each) => (each === atom && atom !== SIGNED_IN ? false : each));
    return satisfiable(and(or(and(kept, not(without)), and(without, not(kept))), given)) ? kept : without;
  }, gate);
  return accessOf(shortest).gate;
}

export function withFrameInShell(found: Facts): Facts {
  // What a page found is kept in the cache as it is.
  const copies = <T>(items: T[]): T[] => items.map((item) => ({ ...item }));
  const facts = {
    ...found,
    controls: copies(found.controls),
    endpoints: copies(found.endpoints),
    validations: copies(found.validations),
  };
  const most = Math.max(3, 0.6 * facts.routes.filter(({ kind }) => kind === 'page').length);
  const inFrame = <T extends { routes: string[] }>(items: T[], keyOf: (item: T) => unknown[]): T[][] =>
    [...groupBy(items, (item) => keyOf(item).join()).values()].filter(
      (alike) => new Set(alike.flatMap(({ routes }) => routes)).size >= most,
    );

  const controls = inFrame(facts.controls, ({ file, line, kind, label, field, to }) => [file, line, kind, label, field, to]);
  for (const alike of controls) {
    // Whoever gets it on any page gets it.
    const gates = new Map(alike.map(({ gate = true }) => [JSON.stringify(gate), gate]));
    const gate = withoutImpliedGrants(accessOf(or(...gates.values())).gate);
    const conditional = alike.every((control) => control.conditional) || undefined;
    for (const control of alike) Object.assign(control, { gate: gate === true ? undefined : gate, conditional });
  }
  const others = [
    ...inFrame(facts.endpoints, ({ file, line, method, path }) => [file, line, method, path]),
    ...inFrame(facts.validations, ({ file, line, field, rule }) => [file, line, field, rule]),
  ];
  for (const item of [...controls, ...others].flat()) item.routes = [];
  return facts;
}
