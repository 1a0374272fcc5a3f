// Code keeps someone out of a page by sending them elsewhere, and on a server also by throwing.
import { accessOf } from '../gates/access';
import { and, concernsAccess, type Formula, not } from '../gates/formula';
import type { Machine } from './machine';
import { pathOf, type Unknown, type Value } from './values';

export interface Admission {
  /** Who is never sent away. */
  gate: Formula;
  /** Someone is sent away under a condition that says nothing known about who they are. */
  isUnread: boolean;
  /** Everyone is. */
  refusesAll: boolean;
}

/** A refusal that needs some state of the page as well, such as a record that is not found, gates nobody. */
export function admissionOf(machine: Machine, work: () => unknown, byThrowing = true): Admission {
  const outer = machine.refusals;
  const own = { depth: machine.path.length, when: [] as Formula[], byThrowing };
  machine.refusals = own;
  try {
    work();
  } finally {
    machine.refusals = outer;
  }
  const refusesAll = own.when.includes(true);
  const gates = own.when.filter(concernsAccess).map(not);
  if (gates.length === 0) return { gate: true, isUnread: own.when.length > 0 && !refusesAll, refusesAll };
  const whole = and(...gates);
  // Refusals that leave nobody are the several ways on from one page, as after a login.
  if (accessOf(whole).gate === false) return { gate: true, isUnread: false, refusesAll: true };
  const plain = and(...gates.filter((each) => accessOf(each).gate !== true));
  // Several conditional refusals may together leave no way in, as when each state of a login is sent to its own page.
  const gate = plain === true ? accessOf(whole).gate : plain;
  return { gate, isUnread: gate === true, refusesAll };
}

const LEAVES = /^(redirect|permanentRedirect|notFound|forbidden|unauthorized|navigateTo|abortNavigation|useNavigate|goto)$/;
const ROUTER = /^(\$?router|(use)?(Router|History)|history|location|\$state)$/i;

/** Notes a call that takes the user to another page. */
export function watchNavigation(machine: Machine, callee: Unknown, args: Value[]): void {
  if (!machine.refusals || (callee.name === 'useNavigate' && !callee.args)) return;
  const isRouted = /^(push|replace|assign|navigate|navigateByUrl|go|transitionTo)$/.test(callee.name) && args.length > 0;
  const isError = callee.name === 'error' && callee.library === '@sveltejs/kit';
  if (LEAVES.test(callee.name) || isError || (isRouted && ROUTER.test(pathOf(callee).at(-2) ?? ''))) machine.refuse();
}
