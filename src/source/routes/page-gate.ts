import { accessOf } from '../gates/access';
import { admits, atomsOf, concernsAccess, type Formula, or } from '../gates/formula';
import { stringOf } from '../evaluate/values';
import type { ViewNode } from '../view/expand';
import { kindOf } from '../view/kinds';
import { descendants } from '../view/tree';

export const isOutlet = (node: ViewNode): boolean =>
  !node.own && (/^(router-view|router-outlet|outlet|nuxt-page)$/.test(node.tag) || node.library === 'svelte-spa-router');
export const isRedirect = (node: ViewNode): boolean => !node.own && (node.tag === 'navigate' || node.tag === 'redirect');

const isContent = (node: ViewNode): boolean =>
  node.text
    ? stringOf(node.text)?.trim() !== ''
    : node.element !== undefined && !node.own && !isRedirect(node) && node.tag !== 'template';

export const weightOf = (node: ViewNode): number => [node, ...descendants(node)].filter(isContent).length;

/** A refusal offers a way back at most. */
export function isSubstantial(node: ViewNode): boolean {
  const kinds = descendants(node).map(kindOf).filter(Boolean);
  return kinds.length > 2 || kinds.some((kind) => kind === 'field' || kind === 'column');
}

function openToTheMighty(gate: Formula): boolean {
  const access = accessOf(gate).gate;
  return admits(access, atomsOf(access));
}

/** Who sees the body of a page, and not a refusal, a redirect or a spinner in its place. */
export function contentGate(node: ViewNode): Formula {
  const shown = node.children.filter((child) => weightOf(child) > 0);
  if (node.tag !== '#choice') {
    const [only] = shown;
    return shown.length === 1 && only && !kindOf(only) ? contentGate(only) : node.gate;
  }
  const [main] = shown.filter((option) => openToTheMighty(option.gate)).sort((a, b) => weightOf(b) - weightOf(a));
  if (!main) return node.gate;
  const rivals = shown.filter((option) => option !== main && concernsAccess(option.gate) && isSubstantial(option));
  return or(contentGate(main), ...rivals.map((option) => option.gate));
}
