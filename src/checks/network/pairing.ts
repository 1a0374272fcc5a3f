import type { Scene } from '../scene';
import { asksTheSame } from './differences';
import { byEndpoint, type Calls } from './endpoints';
import { movesProvenBy } from './prefix';

export interface Endpoints {
  old: Map<string, Calls>;
  rewritten: Map<string, Calls>;
  earlier: Map<string, Calls>;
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
  return { old, rewritten, earlier: scene.earlier ? byEndpoint(scene.earlier, scene.unit.reference.route) : new Map() };
}
