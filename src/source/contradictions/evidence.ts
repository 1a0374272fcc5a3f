import type { Both, Side } from '../../model/finding';
import type { Inventory, SourceGate } from '../../model/inventory';
import type { Backend } from '../../model/source-report';
import type { Draft } from '../compare/findings';
import { groupBy } from '../../text/collections';
import { atomsOf, nameOf } from '../gates/formula';

/** `routeOf` gives the reference's route for one of either app's. */
export interface Evidence {
  apps: Both<Inventory>;
  backend: Backend;
  routeOf: (side: Side, routes: string[]) => string | undefined;
}

/** A fault that only the old app has is of no consequence; one that both have is not the migration's. */
export function severityOf(inCandidate: boolean, inReference: boolean, proven: boolean): Pick<Draft, 'severity' | 'shared'> {
  if (!inCandidate) return { severity: 'info', shared: false };
  return { severity: proven && !inReference ? 'error' : 'warning', shared: inReference };
}

export const usesOf = (app: Inventory): Map<string, { atom: string; gate: SourceGate }[]> =>
  groupBy(
    app.gates.flatMap((gate) =>
      atomsOf(gate.formula)
        .filter((atom) => /^(permission|role):/.test(atom))
        .map((atom) => ({ atom, gate })),
    ),
    ({ atom }) => nameOf(atom),
  );
