// Where the focus is, and whether it shows.
import { openedDialog } from './dialogs';
import { inputOf } from './fields';
import { listensToMouseAlone, shadowRootOf } from './hooks';
import { elementAt, numberOf } from './element-numbers';
import { encloses, lineage, parentOf, textOf, walk } from './tree';
import { nodeHoldersOf } from './widgets';

/** A place that the focus came to. */
export interface Stop {
  element: number;
  /** The enumerated control that it is, or is part of. */
  control?: number;
  /** It looks otherwise than it did at rest. Where it does not, only pixels can tell. */
  restyled: boolean;
  /** A dialog is open, and this is something of the page behind it. */
  behindDialog?: string;
}

export interface Build {
  /** The browser itself turns keys into its use. */
  native: boolean;
  focusable: boolean;
  /** Equal for the members of a widget that has one tab stop, and arrow keys for the rest. */
  group?: string;
  make: string;
}

const NATIVE = 'button, a[href], area[href], input, select, textarea, summary, [contenteditable=""], [contenteditable=true]';
const TAKES_CARET =
  'textarea, input:not([type]), [type=text], [type=search], [type=email], [type=password], [type=url], [type=tel], [type=number], [contenteditable]';
const GROUP = ['tablist', 'radiogroup', 'toolbar', 'menubar', 'menu', 'grid', 'treegrid', 'tree', 'listbox', 'group']
  .map((role) => `[role=${role}]`)
  .join();
const PAINT = [
  'box-shadow',
  'background-color',
  'background-image',
  'color',
  'border',
  'text-decoration-line',
  'opacity',
  'filter',
];

const faces = new Set<Element>();
const atRest = new WeakMap<Element, string>();

/** What an element is made as: the same for every use of one component. */
export const makeOf = (element: Element): string => [element.localName, ...[...element.classList].slice(0, 2)].join('.');

const dialogOnShow = (): Element | undefined =>
  openedDialog(walk(document.documentElement).filter((node) => node instanceof Element));

export const dialogMake = (): string | undefined => [dialogOnShow() ?? []].flat().map(makeOf)[0];

function lookOf(face: Element): string {
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const paintOf = (element: Element, pseudo?: string): string => {
    const style = getComputedStyle(element, pseudo);
    const hasOutline =
      style.outlineStyle !== 'none' && style.outlineWidth !== '0px' && !/^rgba\(.*, 0\)$/.test(style.outlineColor);
    return [hasOutline && style.outline, ...PAINT.map((name) => style.getPropertyValue(name))].join();
  };
  return [paintOf(face), paintOf(face, '::before'), paintOf(face, '::after'), paintOf(parentOf(face) ?? face)].join();
}

/** Notes the controls that stops are to be told by. Those of `sampled` also get their look at rest noted. */
export function watchFocus(controls: number[], sampled: number[]): Build[] {
  for (const number of controls) for (const face of [elementAt(number) ?? []].flat()) faces.add(face);
  return sampled.map((number) => {
    const face = elementAt(number) ?? document.documentElement;
    const input = inputOf(face);
    atRest.set(face, lookOf(face));
    // In a tree, the node or the tree itself takes the focus for a control.
    const holders = nodeHoldersOf(face);
    const holder =
      holders.at(-1) ??
      lineage(face)
        .slice(1)
        .find((element) => element.matches(GROUP));
    const radios = input instanceof HTMLInputElement && input.type === 'radio' ? `radio ${input.name}` : undefined;
    const native = input.matches(NATIVE) || parentOf(face)?.matches(NATIVE) === true;
    return {
      native: native && !(input.matches('button') && listensToMouseAlone(input)),
      focusable: native || [input, ...holders].some((each) => each.hasAttribute('tabindex')),
      group: radios ?? (holder && String(numberOf(holder))),
      make: makeOf(face),
    };
  });
}

function focused(): Element | undefined {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowRootOf(inner)?.activeElement ?? null) element = inner;
  if (!element || element.matches('body, html, iframe') || !document.hasFocus()) return undefined;
  return document.getElementById(element.getAttribute('aria-activedescendant') ?? '') ?? element;
}

export function focusStop(inDialog: boolean): Stop | undefined {
  const element = focused();
  if (!element) return undefined;
  const labels = element instanceof HTMLInputElement ? [...(element.labels ?? [])] : [];
  // A link around a button, or a menu item around a link, stands for the one control in it.
  const inner = [...faces].filter((face) => encloses(element, face));
  const wrapped = inner.length === 1 && element.matches(`${NATIVE}, [role^=menuitem], [role=tab], [role=gridcell]`) ? inner : [];
  const node = element.closest('[role=treeitem]') ?? element.querySelector('[role=treeitem]');
  const inNode = inner.filter((each) => nodeHoldersOf(each)[0] === node);
  const face = [element, ...labels, ...wrapped, ...inNode.reverse(), ...lineage(element)].find((each) => faces.has(each));
  const dialog = inDialog ? dialogOnShow() : undefined;
  // A trap keeps an element without size on either side of its dialog, to send the focus back from.
  const isBehind =
    dialog && !encloses(dialog, element) && !encloses(element, dialog) && element.getBoundingClientRect().height > 1;
  const rest = face && atRest.get(face);
  return {
    element: numberOf(element),
    control: face && numberOf(face),
    restyled: element.matches(TAKES_CARET) || (face !== undefined && rest !== undefined && rest !== lookOf(face)),
    behindDialog: isBehind && !face ? textOf(element).slice(0, 60) || `<${element.localName}>` : undefined,
  };
}

/** Gives a control the focus, as Tab would. False when it does not take it. */
export function focusOn(number: number): boolean {
  const face = elementAt(number);
  if (!face) return false;
  const holder = parentOf(face);
  for (const element of [...nodeHoldersOf(face), inputOf(face), face, ...(holder?.matches(NATIVE) ? [holder] : [])]) {
    if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
    if (element.matches(':focus')) return true;
  }
  return false;
}
