import { field, stringOf, type Value } from '../evaluate/values';
import type { ViewNode } from './expand';

export function descendants(node: ViewNode, into: ViewNode[] = []): ViewNode[] {
  for (const child of node.children) {
    into.push(child);
    descendants(child, into);
  }
  return into;
}

/** Nearest first. */
export function ancestors(node: ViewNode): ViewNode[] {
  const found: ViewNode[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) found.push(outer);
  return found;
}

/** The first of these props that has a value. */
export function prop(node: ViewNode | undefined, ...names: string[]): Value | undefined {
  for (const name of names) {
    const value = field(node?.element, name);
    if (value) return value;
  }
  return undefined;
}

export const textProp = (node: ViewNode | undefined, ...names: string[]): string | undefined =>
  names.map((name) => fixedText(prop(node, name))).find(Boolean);

export const hasProp = (node: ViewNode, ...names: string[]): boolean => prop(node, ...names) !== undefined;

/** Unlike `stringOf`, this does not take what state starts as for what it is. */
export const fixedText = (value: Value | undefined): string | undefined =>
  value?.kind === 'unknown' ? undefined : stringOf(value);
