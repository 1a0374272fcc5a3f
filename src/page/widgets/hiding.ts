// Widgets that hide something on purpose, and give the user a way to it.
import { listensToPress } from '../hooks';
import { isLaidOut, lineage, textOf } from '../tree';

const CAROUSEL_NAME = /carousel|swiper|slick|splide|glide|embla|flickity|slide(r|show)/i;
const PAGES_ON = /\b(next|prev(ious)?|slide|scroll)\b|^[‹›«»<>←→❮❯◀▶]$/i;
const SHOWS_MORE = /\b(read|show|see|view) (more|all|full)\b|^(more|expand)$/i;

const BUTTON = 'button, a, [role=button], [role=tab]';

const wordsOf = (element: Element): string[] => [
  textOf(element),
  ...['aria-label', 'title', 'class'].map((attribute) => element.getAttribute(attribute) ?? ''),
];

const isButton = (element: Element): boolean => (element.matches(BUTTON) || listensToPress(element)) && isLaidOut(element);

const buttonsIn = (root: Element | undefined): Element[] => [...(root?.querySelectorAll('*') ?? [])].filter(isButton);

/** A track of slides or tabs, with buttons that move it. */
export function isCarousel(container: Element): boolean {
  if (container.querySelector('table')) return false;
  const around = lineage(container)
    .slice(0, 3)
    .filter((element) => !element.matches('html, body'));
  const isNamed = (element: Element): boolean =>
    CAROUSEL_NAME.test(`${element.getAttribute('class')} ${element.getAttribute('aria-roledescription')}`);
  const isTrack = (child: Element): boolean => {
    const { transform, transitionProperty } = getComputedStyle(child);
    return child.childElementCount > 1 && (transform !== 'none' || transitionProperty.includes('transform'));
  };
  if (!around.some(isNamed) && ![...container.children].some(isTrack)) return false;
  return buttonsIn(around.at(-1)).some((button) => wordsOf(button).some((words) => PAGES_ON.test(words)));
}

/** A shortened text with a "Read more" in it or right after it. */
export function hasExpander(container: Element): boolean {
  const next = container.nextElementSibling ?? undefined;
  const buttons = [...buttonsIn(container), ...buttonsIn(next), ...(next && isButton(next) ? [next] : [])];
  return buttons.some((button) => SHOWS_MORE.test(textOf(button)));
}
