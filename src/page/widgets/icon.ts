import type { Control } from '../../model/observation';
import { digestOf } from '../digest';

// An icon font draws a word, such as "arrow_drop_down", as one picture. No user reads that word.
export const ICON_FONT = /icon|symbols|awesome/i;
const ICON_NAME = /^\s*[a-z][a-z\d_]+\s*$/;

export function isIconName(text: Text): boolean {
  const holder = text.parentElement;
  if (!holder || !ICON_NAME.test(text.data)) return false;
  return ICON_FONT.test(getComputedStyle(holder).fontFamily.split(',', 1)[0] ?? '');
}

/** An accessible name without the icons' words, unless those are all that it has. */
export function withoutIconNames(name: string, control: Element): string {
  const icons = [...control.querySelectorAll(':not(:has(*))')]
    .slice(0, 20)
    .flatMap(({ firstChild }) => (firstChild instanceof Text && isIconName(firstChild) ? firstChild.data.trim() : []));
  // Other icon fonts draw a character of the private use area.
  const words = icons.reduce((left, icon) => left.replace(icon, ' '), name).replace(/\p{Co}/gu, ' ');
  return words.replace(/\s+/g, ' ').trim() || name;
}

const ICON_PARTS = 8;

/** What an element draws, without its colours, which change under the pointer. */
function drawingOf(part: Element): string {
  if (part instanceof HTMLImageElement) return part.getAttribute('src') ?? '';
  if (part instanceof SVGElement)
    return ['d', 'points', 'href', 'xlink:href'].map((name) => part.getAttribute(name) ?? '').join('');
  const styles = [null, '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo));
  const drawn = styles.flatMap(({ content, backgroundImage, maskImage }) => [content, backgroundImage, maskImage]);
  // The apps' ports may change between runs.
  return drawn
    .filter((each) => /^(url\(|"[^"])/.test(each))
    .join('')
    .replaceAll(location.origin, '');
}

/** The icon of a control without words: what its markup calls it, and a digest of its shape. */
export function iconOf(control: Element): Control['icon'] {
  const parts = [control, ...control.querySelectorAll('*')].slice(0, ICON_PARTS);
  const drawings = parts.map(drawingOf);
  const drawn = parts.find((_, at) => drawings[at] !== '');
  if (!drawn) return undefined;
  const icon = drawn.closest('svg') ?? drawn;
  const file = drawn.matches('img, use') ? /([\w-]+)(\.\w+)?$/.exec(drawingOf(drawn).replace(/^data:.*/s, ''))?.[1] : undefined;
  // Icon sets put their prefix before the icon's name, as in "fa-flag".
  const prefixed = [...icon.classList].findLast((name) => /^[a-z]+(-[a-z]{3,})+$/.test(name));
  return {
    name: file ?? icon.getAttribute('data-testid') ?? (icon === control ? undefined : prefixed) ?? '',
    shape: digestOf(drawings.join('')),
  };
}
