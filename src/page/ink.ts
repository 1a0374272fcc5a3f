// Whether what is laid out leaves a mark on the screen.
import { isLaidOut, lineage, parentOf, walk } from './tree';

const GRAPHIC = 'img, svg, canvas, video, picture, iframe, input, select, textarea';
const WHITE = 'rgb(255, 255, 255)';

export const isClear = (colour: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);

export const isTransparent = (element: Element): boolean =>
  lineage(element).reduce((opacity, ancestor) => opacity * Number(getComputedStyle(ancestor).opacity), 1) < 0.05;

export function isScreenReaderOnly(element: Element): boolean {
  return lineage(element).some((ancestor) => {
    const { clip, clipPath, position } = getComputedStyle(ancestor);
    return /^inset\((50|100)%\)$/.test(clipPath) || (position !== 'static' && /^rect\(([01]px,? ?){4}\)$/.test(clip));
  });
}

/** A control of words alone, all of them clear or in the very colour that is behind them. */
export function hasNoInk(face: Element): boolean {
  const nodes = walk(face).filter(isLaidOut);
  const holders = nodes.flatMap((node) => (node instanceof Text ? (parentOf(node) ?? []) : []));
  if (holders.length === 0 || !holders.every(blendsIn)) return false;
  if (nodes.some((node) => node instanceof Element && (node.matches(GRAPHIC) || isDecorated(node)))) return false;
  return !liesOnSomething(face);
}

function blendsIn(holder: Element): boolean {
  const { webkitTextFillColor: colour, textShadow, webkitTextStrokeWidth, colorScheme } = getComputedStyle(holder);
  const chain = lineage(holder);
  const backdropAt = chain.findIndex((element) => !isClear(getComputedStyle(element).backgroundColor));
  const backdrop = chain[backdropAt];
  const canvas = colorScheme.includes('dark') || window !== window.top ? undefined : WHITE;
  const behind = backdrop ? getComputedStyle(backdrop).backgroundColor : canvas;
  if ((colour !== behind && !isClear(colour)) || textShadow !== 'none' || webkitTextStrokeWidth !== '0px') return false;
  return !chain.slice(0, backdropAt + 1 || undefined).some(isDecorated);
}

function isDecorated(element: Element): boolean {
  const { backgroundImage, backdropFilter, boxShadow, mixBlendMode, filter } = getComputedStyle(element);
  const hasPseudo = ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');
  const hasEffect = [backgroundImage, backdropFilter, filter].some((effect) => effect !== 'none');
  return hasPseudo || hasEffect || boxShadow.includes('inset') || mixBlendMode !== 'normal';
}

// White words may lie on a picture or a panel that is not one of their ancestors.
function liesOnSomething(face: Element): boolean {
  const { x, y, width, height } = face.getBoundingClientRect();
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const chain = new Set(lineage(face));
  return walk(document.body, (element) => element === face).some((node) => {
    if (node instanceof Text || chain.has(node)) return false;
    const { left, right, top, bottom } = node.getBoundingClientRect();
    if (middleX < left || middleX > right || middleY < top || middleY > bottom) return false;
    return node.matches(GRAPHIC) || isDecorated(node) || !isClear(getComputedStyle(node).backgroundColor);
  });
}
