import { BLANK_PATH } from '../model/blank-page';
import { isLaidOut, lineage, parentOf, tidy, walk } from './tree';

const LOADING_TEXT = /^(loading|fetching|please wait)\b[\w\s]{0,24}(\.\.\.|…)$|^(loading|please wait)$/i;
const BUSY = '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])';
const SPINNER_NAME = /spin|load(er|ing)|skeleton|shimmer|placeholder/i;
const COUNTDOWN_NAME = /toast|snack|notification|timer|countdown/i;
const CONTENT = 'img, svg, canvas, iframe, input, select, textarea, button, video, embed, object';

/** Whether the page shows a spinner or a loading message, or nothing at all. */
export function looksBusy(): boolean {
  if (!document.body || (window === window.top && (location.href === 'about:blank' || location.pathname === BLANK_PATH)))
    return false;
  const nodes = walk(document.body);
  const isSign = (node: Element | Text): boolean =>
    node instanceof Text ? LOADING_TEXT.test(tidy(node.data)) : node.matches(BUSY) && !isCountdown(node);
  if (nodes.some((node) => isSign(node) && isInSight(node)) || document.getAnimations().some(isSpinner)) return true;
  const isContent = (node: Element | Text): boolean => node instanceof Text || node.matches(CONTENT);
  return window === window.top && !nodes.some((node) => isContent(node) && isLaidOut(node));
}

/** The bar that shows how long a toast will stay. */
function isCountdown(element: Element): boolean {
  const words = (each: Element): string => `${each.getAttribute('class')} ${each.getAttribute('aria-label')}`;
  return (
    element.matches('[role=progressbar], progress') &&
    lineage(element)
      .slice(0, 4)
      .some((each) => COUNTDOWN_NAME.test(words(each)))
  );
}

// Many apps keep their spinner in the page and fade it out or fold it away.
function isInSight(node: Element | Text): boolean {
  const element = node instanceof Text ? parentOf(node) : node;
  if (!element?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const isFolded = (each: Element): boolean =>
    each.getBoundingClientRect().height === 0 && getComputedStyle(each).overflowY === 'hidden';
  return !lineage(element).some(isFolded);
}

function isSpinner(animation: Animation): boolean {
  const target = animation.effect instanceof KeyframeEffect ? animation.effect.target : null;
  if (!target || animation.playState !== 'running' || animation.effect?.getComputedTiming().endTime !== Infinity) return false;
  const names = [target.getAttribute('class'), animation instanceof CSSAnimation ? animation.animationName : ''];
  return SPINNER_NAME.test(names.join(' ')) && isInSight(target);
}
