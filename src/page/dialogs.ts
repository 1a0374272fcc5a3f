import { isInView } from './clipping';
import { isTransparent } from './ink';
import { fireTimers, nativeSetTimeout } from './timers';
import { isLaidOut, lineage, textOf, walk } from './tree';

const DECLARED = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
const COVERS = 0.9;
const DRAWING_MS = 50;

let openAtFirst = new WeakSet<Element>();

/** A cookie banner, or a shell that fills the window, is part of the screen and not something that an action opened. */
export function noteOpenDialogs(): void {
  openAtFirst = new WeakSet(dialogsAmong(walk(document.documentElement).filter((node) => node instanceof Element)));
}

/** The topmost dialog that has opened since then. */
export const openedDialog = (elements: Element[]): Element | undefined =>
  dialogsAmong(elements).findLast((dialog) => !openAtFirst.has(dialog));

/** The text of the dialog that is open, or that opens once the timers of up to this length have been fired. */
export async function awaitedDialog(longest: number): Promise<string | undefined> {
  if (fireTimers(longest)) await new Promise((resolve) => nativeSetTimeout(resolve, DRAWING_MS));
  const elements = walk(document.documentElement).filter((node) => node instanceof Element);
  // One that has only begun to fade in counts.
  const dialog =
    elements.findLast(
      (element) => element.matches(DECLARED) && isLaidOut(element) && isInView(element) && textOf(element) !== '',
    ) ?? undeclared()[0];
  return dialog && textOf(dialog).slice(0, 120);
}

function dialogsAmong(elements: Element[]): Element[] {
  const isShown = (element: Element): boolean => isLaidOut(element) && !isTransparent(element) && isInView(element);
  const declared = elements.filter((element) => element.matches(DECLARED) && isShown(element) && textOf(element) !== '');
  return [...undeclared(), ...declared];
}

/** A dialog without a role is something fixed that covers the window, or lies on something that does. */
function undeclared(): Element[] {
  const isFixed = (element: Element): boolean => getComputedStyle(element).position === 'fixed';
  const covers = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    return width >= innerWidth * COVERS && height >= innerHeight * COVERS;
  };
  const [top, ...below] = document.elementsFromPoint(innerWidth / 2, innerHeight / 2);
  const holder = top && lineage(top).findLast(isFixed);
  if (!holder || textOf(holder) === '' || holder.querySelector('main, [role=main], [role=menu], [role=listbox]')) return [];
  return covers(holder) || below.some((element) => isFixed(element) && covers(element)) ? [holder] : [];
}
