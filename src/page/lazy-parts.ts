// Parts of a page that load only once they are scrolled to.
import { nextFrame } from './activity';
import { listensToScroll } from './hooks';
import { isLaidOut } from './tree';

const MOST_STOPS = 12;

const awaited = new Set<Element>();

export function watchLazyParts(): void {
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (this: IntersectionObserver, target: Element): void {
    // Routers watch every link, to fetch its screen early.
    if (target.localName !== 'a') awaited.add(target);
    observe.call(this, target);
  };
}

const isBelow = (element: Element): boolean => isLaidOut(element) && element.getBoundingClientRect().top > innerHeight;

/** Brings each such part into view, and scrolls back. True when there was any. What that loads is not scrolled through in turn. */
export async function scrollToLazyParts(): Promise<boolean> {
  const root = document.scrollingElement ?? document.documentElement;
  // An image that has its size already counts before it has loaded.
  const unsized = [...document.images].filter((image) => image.loading === 'lazy' && !image.complete && image.height === 0);
  const parts = [...awaited, ...unsized, ...document.querySelectorAll('iframe[loading=lazy]')].filter(isBelow);
  const bottom = listensToScroll() && root.scrollHeight > innerHeight ? root.scrollHeight : 0;
  if (parts.length === 0 && bottom === 0) return false;

  const starts = new Map<Element, number>([[root, root.scrollTop]]);
  for (const part of parts)
    for (let holder = part.parentElement; holder; holder = holder.parentElement) starts.set(holder, holder.scrollTop);
  // An observer is told after the frame that follows the scroll.
  const showFrame = (): Promise<unknown> => nextFrame().then(nextFrame);
  let stops = 0;
  for (const part of parts) {
    if (!isBelow(part) || stops++ >= MOST_STOPS) continue;
    part.scrollIntoView({ block: 'center', behavior: 'instant' });
    await showFrame();
  }
  if (bottom > 0) {
    root.scrollTo({ top: bottom, behavior: 'instant' });
    await showFrame();
  }
  for (const [holder, top] of starts) if (holder.scrollTop !== top) holder.scrollTo({ top, behavior: 'instant' });
  return true;
}
