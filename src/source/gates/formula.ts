import type { Formula } from '../../model/gate';

export type { Formula };
export type Grant = 'permission' | 'role' | 'module';

export const SIGNED_IN = 'signed-in';
export const OWN_RECORD = 'own-record';

export const grant = (kind: Grant, name: string): string => `${kind}:${name}`;
export const condition = (key: string): string => `condition:${key}`;
export const isCondition = (atom: string): boolean => atom.startsWith('condition:');
/** A condition whose name speaks of access, though what it tests could not be followed. */
export const unreadGate = (key: string): string => condition(`?${key}`);
export const isUnreadGate = (atom: string): boolean => atom.startsWith('condition:?');
export const isGrant = (atom: string): boolean => /^(permission|role|module):/.test(atom);
export const nameOf = (atom: string): string => atom.slice(atom.indexOf(':') + 1);

export function not(formula: Formula): Formula {
  if (typeof formula === 'boolean') return !formula;
  return typeof formula === 'object' && 'not' in formula ? formula.not : { not: formula };
}

function join(parts: Formula[], neutral: boolean): Formula {
  const kept: Formula[] = [];
  for (const part of parts) {
    if (part === !neutral) return !neutral;
    if (part !== neutral && !kept.includes(part)) kept.push(part);
  }
  if (kept.length < 2) return kept[0] ?? neutral;
  if (kept.some((part) => typeof part === 'object' && 'not' in part && kept.includes(part.not))) return !neutral;
  return neutral ? { and: kept } : { or: kept };
}

export const and = (...parts: Formula[]): Formula => join(parts, true);
export const or = (...parts: Formula[]): Formula => join(parts, false);

const operands = (formula: Exclude<Formula, boolean | string>): Formula[] =>
  'not' in formula ? [formula.not] : 'and' in formula ? formula.and : formula.or;

/** In order of first appearance. Shared parts are visited once. */
export function atomsOf(formula: Formula): string[] {
  const atoms = new Set<string>();
  const seen = new Set<object>();
  const visit = (part: Formula): void => {
    if (typeof part === 'string') atoms.add(part);
    else if (typeof part === 'object' && !seen.has(part)) {
      seen.add(part);
      operands(part).forEach(visit);
    }
  };
  visit(formula);
  return [...atoms];
}

const accessMemo = new WeakMap<object, boolean>();

/** Whether it says anything about who the user is. */
export function concernsAccess(formula: Formula): boolean {
  if (typeof formula !== 'object') return typeof formula === 'string' && (!isCondition(formula) || isUnreadGate(formula));
  const known = accessMemo.get(formula) ?? operands(formula).some(concernsAccess);
  accessMemo.set(formula, known);
  return known;
}

export function substitute(formula: Formula, replace: (atom: string) => Formula, done = new Map<object, Formula>()): Formula {
  if (typeof formula !== 'object') return typeof formula === 'string' ? replace(formula) : formula;
  const known = done.get(formula);
  if (known !== undefined) return known;
  const parts = operands(formula).map((part) => substitute(part, replace, done));
  const result = 'not' in formula ? not(parts[0] ?? false) : join(parts, 'and' in formula);
  done.set(formula, result);
  return result;
}

export const admits = (formula: Formula, holds: readonly string[]): boolean =>
  substitute(formula, (atom) => holds.includes(atom)) === true;

export function describeAtom(atom: string): string {
  if (atom === SIGNED_IN) return 'a login';
  if (atom === OWN_RECORD) return "one's own record";
  return atom.startsWith('permission:') ? nameOf(atom) : atom.replace(':', ' ');
}

export function describe(formula: Formula, nested = false): string {
  if (typeof formula === 'boolean') return formula ? 'nothing' : 'the impossible';
  if (typeof formula === 'string') return describeAtom(formula);
  if ('not' in formula) return `not ${describe(formula.not, true)}`;
  const text = operands(formula)
    .map((part) => describe(part, true))
    .sort()
    .join('and' in formula ? ' and ' : ' or ');
  return nested ? `(${text})` : text;
}
