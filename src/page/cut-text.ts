import type { CutText } from '../model/observation';
import { boxOf, clippingOf, rectOf, type Clipping } from './clipping';
import { isScreenReaderOnly, isTransparent } from './ink';
import { closest, isLaidOut, lineage, parentOf, tidy } from './tree';
import { hasExpander } from './widgets/hiding';

const LONGEST_TEXT = 80;
const LEAST_CUT_PX = 3;
/** A smaller container is folded shut, or holds text for screen readers. */
const LEAST_OPEN_PX = 8;
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader]';

/** A line's box is taller than its letters, so this much above or below holds no ink. */
export const leadingOf = (holder: Element): number => parseFloat(getComputedStyle(holder).fontSize) / 2;

/** A text that its container cuts, unless a tooltip or a button gives the whole. */
export function cutOf(node: Text): CutText | undefined {
  const holder = parentOf(node);
  if (!holder || !isLaidOut(node) || holder.matches('details:not([open])')) return undefined;
  const rect = rectOf(node);
  const clipping = clippingOf(rect, holder, true);
  const { lostX, lostY, by, ellipsis } = clipping;
  if (lostX <= LEAST_CUT_PX && lostY <= leadingOf(holder)) return undefined;
  const whollyOut = lostX >= rect.width - 2 || lostY >= rect.height - 2;
  if (whollyOut && !hasSpilled(holder, clipping)) return undefined;
  if (isScreenReaderOnly(holder) || isTransparent(holder) || isMoving(holder)) return undefined;
  if (closest(holder, '[aria-hidden=true]')) return undefined;

  const text = tidy(node.data);
  const tooltip = tidy(closest(holder, '[title]')?.getAttribute('title'));
  if (tooltip.includes(text) || (by instanceof Element && lostX <= LEAST_CUT_PX && hasExpander(by))) return undefined;
  return { text: text.slice(0, LONGEST_TEXT), ellipsis, box: boxOf(rect) };
}

// Text that is wholly out of sight was usually put there. The end of a box that is too small for it was not.
function hasSpilled(holder: Element, { lostX, by }: Clipping): boolean {
  if (lostX > LEAST_CUT_PX && !closest(holder, CELL)) return false;
  if (by instanceof Element && Math.min(by.clientWidth, by.clientHeight) < LEAST_OPEN_PX) return false;
  const chain = lineage(holder);
  return chain.slice(0, by instanceof Element ? chain.indexOf(by) : undefined).every((element) => {
    const { position, transform, translate } = getComputedStyle(element);
    return position !== 'absolute' && position !== 'fixed' && transform === 'none' && translate === 'none';
  });
}

// A ticker shows all of its text in time.
function isMoving(holder: Element): boolean {
  const isEndless = (animation: Animation): boolean => animation.effect?.getComputedTiming().endTime === Infinity;
  return lineage(holder).some((element) => element.localName === 'marquee' || element.getAnimations().some(isEndless));
}
