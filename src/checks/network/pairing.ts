import { areRead, accountFor } from '../content/account';
import { FRAME } from '../content/parts';
import { ROWS } from '../content/records';
import type { Scene } from '../scene';
import { asksTheSame } from './differences';
import { byEndpoint, type Calls } from './endpoints';
import { movesProvenBy } from './prefix';

export interface Endpoints {
  old: Map<string, Calls>;
  rewritten: Map<string, Calls>;
  earlier: Map<string, Calls>;
  /** Whether the screens that these calls led to list the same records, in the same order where that was asked for. */
  showSameRows(): boolean;
}

/** Both apps' calls under the reference's names for their endpoints. */
export function endpointsOf(scene: Scene): Endpoints {
  const { reference, candidate } = scene.pair();
  const old = byEndpoint(reference, scene.unit.reference.route);
  const rewritten = byEndpoint(candidate, scene.unit.candidate.route, scene.config.renamedEndpoints);
  const renamed = new Set<string>();
  const isMoved = movesProvenBy([scene, scene.loaded].flatMap((each) => each?.pair() ?? []));
  for (const [endpoint, [call]] of old) {
    const alike = [...rewritten].filter(
      ([other, calls]) => !old.has(other) && (asksTheSame(call, calls[0]) || isMoved(endpoint, other)),
    );
    const [first, ...rest] = alike.flatMap(([, calls]) => calls);
    if (rewritten.has(endpoint) || !first) continue;
    rewritten.set(endpoint, [first, ...rest]);
    for (const [other] of alike) renamed.add(other);
  }
  for (const other of renamed) rewritten.delete(other);
  const showSameRows = (): boolean => {
    const views = { reference, candidate };
    if (!areRead(views)) return false;
    const isSorted = (calls: Calls): boolean => calls.some(({ params }) => /sort|order/i.test(Object.keys(params).join()));
    const counts = (kind: string): boolean => kind !== 'order-changed' || [...old.values()].some(isSorted);
    return !accountFor(views, scene.config.renamedControls).discrepancies.some(
      ({ place, part, kind }) => place === ROWS && part.key !== FRAME && counts(kind),
    );
  };
  return {
    old,
    rewritten,
    showSameRows,
    earlier: scene.earlier ? byEndpoint(scene.earlier, scene.unit.reference.route) : new Map(),
  };
}
