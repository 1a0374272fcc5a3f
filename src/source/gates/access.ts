import { Diagram, TooComplex } from './diagram';
import {
  and,
  atomsOf,
  concernsAccess,
  isCondition,
  isGrant,
  isUnreadGate,
  not,
  or,
  OWN_RECORD,
  SIGNED_IN,
  substitute,
  type Formula,
} from './formula';

interface Access {
  gate: Formula;
  conditional: boolean;
}

export const isWildcard = (atom: string): boolean => /^permission:[*:./]*\*$/.test(atom);

/** Whoever holds a permission or a role, or owns a record, is signed in. */
export function axioms(atoms: string[]): Formula {
  const personal = atoms.filter((atom) => atom === OWN_RECORD || (isGrant(atom) && !atom.startsWith('module:')));
  return or(SIGNED_IN, not(or(...personal)));
}

/** Who can get through in some state of the page: loading flags, row data and other conditions are quantified away. */
export function accessOf(formula: Formula): Access {
  if (!concernsAccess(formula)) return { gate: formula !== false, conditional: false };
  const plain = substitute(formula, (atom) => (isWildcard(atom) ? false : atom));
  const named = atomsOf(plain).filter((atom) => !isCondition(atom));
  try {
    const diagram = new Diagram();
    const exact = diagram.of(plain);
    const possible = diagram.forget(exact, isCondition);
    const loose = diagram.toFormula(possible);
    const kept = atomsOf(loose);
    const lost = named.filter((atom) => atom !== SIGNED_IN && !kept.includes(atom));
    const doubtful = (atom: string): boolean => lost.includes(atom) || isUnreadGate(atom);
    return { gate: withoutImpliedLogin(loose), conditional: diagram.forget(exact, doubtful) !== exact };
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return { gate: plain, conditional: atomsOf(plain).some(isCondition) };
  }
}

function withoutImpliedLogin(gate: Formula): Formula {
  const atoms = atomsOf(gate);
  if (atoms.length < 2 || !atoms.includes(SIGNED_IN)) return gate;
  const shorter = substitute(gate, (atom) => (atom === SIGNED_IN ? true : atom));
  return satisfiable(and(or(and(shorter, not(gate)), and(gate, not(shorter))), axioms(atoms))) ? gate : shorter;
}

/** A formula too large to decide counts as satisfiable. */
export function satisfiable(formula: Formula): boolean {
  try {
    return new Diagram().of(formula) !== 0;
  } catch (error) {
    if (error instanceof TooComplex) return true;
    throw error;
  }
}
