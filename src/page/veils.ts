// A cover that takes no pointer events hides a control all the same, and no hit test finds it.
import { isTransparent } from './ink';
import { encloses, isLaidOut } from './tree';

/** One that is hardly larger than a control is part of its drawing, as the slider of a switch is. */
const LEAST_SIZE = 2;

export function isVeil(element: Element): boolean {
  const { pointerEvents, position, backgroundColor, opacity, mixBlendMode } = getComputedStyle(element);
  const isOpaque = backgroundColor.startsWith('rgb(') && opacity === '1' && mixBlendMode === 'normal';
  return pointerEvents === 'none' && position !== 'static' && isOpaque && isLaidOut(element) && !isTransparent(element);
}

/** Looks at a control while the veils that may lie over it take hits. An animation does that without changing the document. */
export function withVeilsSolid<T>(veils: Element[], face: Element, look: () => T): T {
  const own = face.getBoundingClientRect();
  const solid = veils
    .filter((veil) => {
      const { left, right, top, bottom, width, height } = veil.getBoundingClientRect();
      const overlaps = left < own.right && right > own.left && top < own.bottom && bottom > own.top;
      return overlaps && width * height >= LEAST_SIZE * own.width * own.height && !encloses(veil, face);
    })
    .map((veil) => veil.animate({ pointerEvents: ['auto', 'auto'] }, { fill: 'both' }));
  try {
    return look();
  } finally {
    for (const animation of solid) animation.cancel();
  }
}
