import { shadowRootOf } from './hooks';
import { isIconName } from './widgets/icon';

// An app may replace it, as Zone.js does.
const afterScript = queueMicrotask.bind(window);
const NOT_RENDERED = new Set(['script', 'style', 'template', 'noscript', 'head']);

/** The children as they are rendered: through shadow roots and slots. */
export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes({ flatten: true }) : [];
  if (assigned.length > 0) return assigned;
  // Several times as fast as spreading `childNodes`.
  const children: Node[] = [];
  for (let child = (shadowRootOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function parentOf(node: Element | Text): Element | null {
  const parent = node.assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** The element, then each element around it. */
export function lineage(element: Element): Element[] {
  const chain: Element[] = [];
  for (let current: Element | null = element; current; current = parentOf(current)) chain.push(current);
  return chain;
}

export function closest(element: Element, selector: string): Element | undefined {
  for (let current: Element | null = element; current; current = parentOf(current)) if (current.matches(selector)) return current;
  return undefined;
}

export const encloses = (outer: Element, inner: Element): boolean => outer.contains(inner) || lineage(inner).includes(outer);

/** Every element and every text that a user can read under a root, in reading order, without the subtrees that `skip` names. */
export function walk(root: Element, skip: (element: Element) => boolean = () => false): (Element | Text)[] {
  const found: (Element | Text)[] = [];
  const visit = (node: Node): void => {
    if (node instanceof Text && node.data.trim() && !isIconName(node)) found.push(node);
    if (!(node instanceof Element) || NOT_RENDERED.has(node.localName) || skip(node)) return;
    found.push(node);
    if (node.localName !== 'select' && node.localName !== 'textarea') childrenOf(node).forEach(visit);
  };
  visit(root);
  return found;
}

/** The marks that steer text between left and right are not seen, and some libraries put them into dates. */
export const withoutDirectionMarks = (text: string): string => text.replace(/\p{Bidi_Control}/gu, '');

export const tidy = (text: string | null | undefined): string =>
  withoutDirectionMarks(text ?? '')
    .replace(/[\s\u200b]+/g, ' ')
    .trim();

export function isLaidOut(node: Element | Text): boolean {
  const element = node instanceof Text ? parentOf(node) : node;
  if (!element || (node instanceof Text && element.matches('details:not([open])'))) return false;
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const parent = parentOf(element);
  return parent !== null && getComputedStyle(element).display === 'contents' && isLaidOut(parent);
}

export function textsOf(root: Element, skip?: (element: Element) => boolean): string[] {
  return walk(root, skip).flatMap((node) => (node instanceof Text && isLaidOut(node) ? [tidy(node.data)] : []));
}

export const textOf = (root: Element): string => textsOf(root).join(' ');

/** Remembers each answer until the running script ends, since only then can the page change. */
export function whileStill<T, Asked extends Node = Element>(ask: (element: Asked) => T): (element: Asked) => T {
  const answers = new Map<Asked, T>();
  return (element) => {
    if (answers.size === 0) afterScript(() => answers.clear());
    if (!answers.has(element)) answers.set(element, ask(element));
    return answers.get(element) as T;
  };
}
