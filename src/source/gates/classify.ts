import type { Witness } from '../../model/gate';
import { axioms } from './access';
import { Diagram, TooComplex } from './diagram';
import { and, atomsOf, not, type Formula } from './formula';

export type Relation = 'broader' | 'narrower' | 'changed' | 'dropped' | 'invented';
type Classification =
  { relation: 'same' } | { relation: 'undecided'; reason: string } | { relation: Relation; witnesses: Witness[] };

/** Compares two gates by implication, among the people for whom `assumed` holds. */
export function classify(reference: Formula, candidate: Formula, assumed: Formula = true): Classification {
  if (JSON.stringify(reference) === JSON.stringify(candidate)) return { relation: 'same' };
  // A diagram's size hangs on the order in which it meets the atoms, so each gate gets a turn at setting that order.
  return (
    decide(reference, candidate, assumed, reference) ??
    decide(reference, candidate, assumed, candidate) ?? {
      relation: 'undecided',
      reason: 'the gates are too intricate to compare',
    }
  );
}

function decide(reference: Formula, candidate: Formula, assumed: Formula, first: Formula): Classification | undefined {
  const world = and(assumed, axioms(atomsOf({ and: [reference, candidate, assumed] })));
  try {
    const diagram = new Diagram();
    diagram.of(first);
    const someone = (...parts: Formula[]): string[] | null => diagram.smallestModel(diagram.of(and(...parts, world)));
    const loses = someone(reference, not(candidate));
    const gains = someone(candidate, not(reference));
    const witnesses: Witness[] = [];
    if (gains) witnesses.push({ holds: gains.toSorted(), admittedBy: 'candidate' });
    if (loses) witnesses.push({ holds: loses.toSorted(), admittedBy: 'reference' });
    if (gains && loses) return { relation: 'changed', witnesses };
    if (gains) return { relation: someone(not(candidate)) ? 'broader' : 'dropped', witnesses };
    if (loses) return { relation: someone(not(reference)) ? 'narrower' : 'invented', witnesses };
    return { relation: 'same' };
  } catch (error) {
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}
