import type { Box } from '../model/finding';
import { listensToWheel } from './hooks';
import { Span, type Scroller } from './span';
import { isLaidOut, lineage, walk } from './tree';
import { isCarousel } from './widgets/hiding';

type Axis = 'x' | 'y';

export interface Clipping {
  /** Pixels that no scrolling brings into view. */
  lostX: number;
  lostY: number;
  /** The innermost thing that cuts it. */
  by?: Element | 'viewport';
  /** The cut is marked with an ellipsis, so it is meant. */
  ellipsis: boolean;
}

const TOP_LAYER = ':modal, :popover-open';
const HOLDS_FIXED = ['transform', 'translate', 'scale', 'rotate', 'perspective', 'filter', 'backdrop-filter'];
const NEVER_CLIPS = /^(inline|contents|table-(row|row-group|header-group|footer-group))$/;

export function clippingOf(rect: DOMRect, holder: Element, includeHolder: boolean): Clipping {
  const spans = { x: new Span(rect.left, rect.right), y: new Span(rect.top, rect.bottom) };
  const page = viewportSource();
  let position = includeHolder ? 'static' : getComputedStyle(holder).position;
  let by: Clipping['by'];
  let ellipsis = false;
  for (const ancestor of containersOf(holder).slice(includeHolder ? 0 : 1)) {
    const style = getComputedStyle(ancestor);
    if (!contains(style, position)) continue;
    position = style.position;
    const cuts = ancestor === page || ancestor === document.documentElement ? [] : passThrough(ancestor, style, spans);
    if (cuts.length > 0) {
      by ??= ancestor;
      ellipsis ||= cuts.every((axis) => marksCut(style, axis));
    }
  }
  if (passViewport(position === 'fixed', spans)) by ??= 'viewport';
  return { lostX: spans.x.lost, lostY: spans.y.lost, by, ellipsis };
}

// A dialog or popover is drawn above the page, out of reach of what is around it.
function containersOf(holder: Element): Element[] {
  const chain = lineage(holder);
  return chain.slice(0, chain.findIndex((element) => element.matches(TOP_LAYER)) + 1 || undefined);
}

// A positioned element escapes the overflow of every ancestor that is not its containing block.
function contains(style: CSSStyleDeclaration, position: string): boolean {
  if (style.display === 'contents') return false;
  if (position !== 'absolute' && position !== 'fixed') return true;
  if (position === 'absolute' && style.position !== 'static') return true;
  return (
    HOLDS_FIXED.some((property) => style.getPropertyValue(property) !== 'none') ||
    /paint|layout|strict|content/.test(style.contain) ||
    /transform|filter/.test(style.willChange)
  );
}

// `text-overflow` draws nothing on a flex or grid container, nor below the last line.
function marksCut(style: CSSStyleDeclaration, axis: Axis): boolean {
  return axis === 'y' ? style.webkitLineClamp !== 'none' : style.textOverflow === 'ellipsis' && !/flex|grid/.test(style.display);
}

const overflowOf = (style: CSSStyleDeclaration, axis: Axis): string => (axis === 'x' ? style.overflowX : style.overflowY);

/** Whether a user, and not only a script, can scroll an element. */
export function scrollsByHand(element: Element, axis: Axis): boolean {
  if (element === document.scrollingElement) return !isPageLocked(axis);
  // Script-drawn scrollbars hide the overflow and listen to the wheel.
  return ['auto', 'scroll'].includes(overflowOf(getComputedStyle(element), axis)) || listensToWheel(element);
}

/** The axes on which the container cuts something off. */
function passThrough(container: Element, style: CSSStyleDeclaration, spans: Record<Axis, Span>): Axis[] {
  const clips = (axis: Axis): boolean => overflowOf(style, axis) !== 'visible' || /paint|strict|content/.test(style.contain);
  const axes = NEVER_CLIPS.test(style.display) ? [] : (['x', 'y'] as const).filter(clips);
  return axes.filter((axis) => {
    const scroller = scrollerOf(container, style, axis);
    const [from, to] = [scroller.start, scroller.start + scroller.size];
    if (scroller.size > 0 && scrollsByHand(container, axis)) return spans[axis].scroll(scroller);
    const slides = axis === 'x' && scroller.size > 0 && !spans.x.isWithin(from, to) && isCarousel(container);
    if (!slides) return spans[axis].cut(from, to);
    spans.x.bringInto(from, to);
    return false;
  });
}

function scrollerOf(container: Element, style: CSSStyleDeclaration, axis: Axis): Scroller {
  const rect = container.getBoundingClientRect();
  const scale = container instanceof HTMLElement && container.offsetWidth > 0 ? rect.width / container.offsetWidth : 1;
  const reversed = style.display.includes('flex') && style.flexDirection === (axis === 'x' ? 'row-reverse' : 'column-reverse');
  const [edge, border, size, scrolled, scrollSize] =
    axis === 'x'
      ? [rect.left, container.clientLeft, container.clientWidth, container.scrollLeft, container.scrollWidth]
      : [
          rect.top,
          container.clientTop,
          container.clientHeight,
          container.scrollTop,
          container.scrollHeight + legendHeightOf(container),
        ];
  return {
    start: edge + border * scale,
    size: size * scale,
    scrolled: scrolled * scale,
    scrollSize: scrollSize * scale,
    backward: reversed !== (axis === 'x' && style.direction === 'rtl'),
  };
}

/** A fieldset scrolls below its legend, and leaves that out of its scroll height. */
const legendHeightOf = (container: Element): number =>
  (container instanceof HTMLFieldSetElement && container.querySelector<HTMLElement>(':scope > legend')?.offsetHeight) || 0;

/** The element whose `overflow` the viewport takes. */
function viewportSource(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === 'visible' && document.body ? document.body : root;
}

function isPageLocked(axis: Axis): boolean {
  if (window.frameElement?.getAttribute('scrolling') === 'no') return true;
  if (!['hidden', 'clip'].includes(overflowOf(getComputedStyle(viewportSource()), axis))) return false;
  // A dialog locks the page only for as long as it is open.
  return ![...document.querySelectorAll('dialog:modal, [aria-modal=true]')].some(
    (dialog) => isLaidOut(dialog) && isInView(dialog),
  );
}

function passViewport(fixed: boolean, { x, y }: Record<Axis, Span>): boolean {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const backward = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const pass = (span: Span, axis: Axis, scroller: Scroller): boolean =>
    !span.isWithin(0, scroller.size) && (fixed || isPageLocked(axis) ? span.cut(0, scroller.size) : span.scroll(scroller));
  const cutX = pass(x, 'x', { start: 0, size: innerWidth, scrolled: scrollX, scrollSize: scrollWidth, backward });
  const cutY = pass(y, 'y', { start: 0, size: innerHeight, scrolled: scrollY, scrollSize: scrollHeight, backward: false });
  return cutX || cutY;
}

export function isInView(element: Element): boolean {
  const { right, bottom, left, top } = element.getBoundingClientRect();
  return right > 1 && bottom > 1 && left < innerWidth - 1 && top < innerHeight - 1;
}

/** An element with no box of its own is as large as what it holds. */
export function rectOf(node: Element | Text): DOMRect {
  if (node instanceof Text) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }
  const own = node.getBoundingClientRect();
  if ((own.width > 0 && own.height > 0) || getComputedStyle(node).overflow !== 'visible') return own;
  const inner = walk(node)
    .slice(1)
    .map(rectOf)
    .find((rect) => rect.width > 0 && rect.height > 0);
  return inner ?? own;
}

export function boxOf(rect: DOMRect): Box {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return { x: round(rect.x + scrollX), y: round(rect.y + scrollY), width: round(rect.width), height: round(rect.height) };
}
