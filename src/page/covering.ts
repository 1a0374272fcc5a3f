import { rectOf, scrollsByHand } from './clipping';
import { DECLARED_CONTROL, FIELD } from './control-markup';
import { shadowRootOf } from './hooks';
import { isTransparent } from './ink';
import { hasLongTimer } from './timers';
import { closest, encloses, lineage } from './tree';

interface Look {
  free: boolean;
  cover?: Element;
}

const GRID = [0.2, 0.5, 0.8];
const MOST_POINTS_COVERED = 3;
const TALLEST_FIELD_WRAPPER = 100;
const STYLED_INPUT = '[type=checkbox], [type=radio], [type=file]';
const NOTICE = '[role=status], [role=alert], [aria-live=polite], [aria-live=assertive], [class*=toast i], [class*=snackbar i]';

/** What lies over a control at every scroll position, if anything does. */
export function coverOf(face: Element): Element | undefined {
  const first = look(face);
  if (first.free) return undefined;
  const scrolls = lineage(face).map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }));
  try {
    // What covers it in the middle of the screen is the cause. At the edges it may be only a bar.
    let cover: Element | undefined;
    for (const position of ['center', 'end', 'start'] as const) {
      face.scrollIntoView({ block: position, inline: position, behavior: 'instant' });
      // That also moves containers that a user cannot scroll.
      for (const { element, left, top } of scrolls) {
        if (element.scrollLeft !== left && !scrollsByHand(element, 'x')) element.scrollTo({ left, behavior: 'instant' });
        if (element.scrollTop !== top && !scrollsByHand(element, 'y')) element.scrollTo({ top, behavior: 'instant' });
      }
      const next = look(face);
      if (next.free) return undefined;
      cover ??= next.cover;
    }
    return cover ?? first.cover;
  } finally {
    for (const { element, left, top } of scrolls) element.scrollTo({ left, top, behavior: 'instant' });
  }
}

function look(face: Element): Look {
  // A link that wraps over two lines does not fill its bounding box.
  const rect = [...face.getClientRects()].find(({ width, height }) => width > 1 && height > 1) ?? rectOf(face);
  const points = GRID.flatMap((across) =>
    GRID.map((down) => lookAt(face, rect.x + rect.width * across, rect.y + rect.height * down)),
  );
  const covered = points.filter(({ cover }) => cover);
  if (covered.length > MOST_POINTS_COVERED) return { free: false, cover: covered[0]?.cover };
  return { free: points.filter(({ free }) => free).length > MOST_POINTS_COVERED };
}

function lookAt(face: Element, x: number, y: number): Look {
  const hit = topmostAt(x, y);
  if (!hit) return { free: false };
  if (belongsTo(face, hit) || isPassingNotice(face, hit)) return { free: true };
  // Where the control is scrolled away or takes no clicks, what is hit lies beside or beneath it.
  const root = face.getRootNode();
  const stack = (root instanceof ShadowRoot ? root : document).elementsFromPoint(x, y);
  return { free: false, cover: stack.some((element) => encloses(face, element)) ? hit : clipperOf(face) };
}

/** The nearest element whose `clip-path` may keep a control from being hit where it stands. */
export const clipperOf = (face: Element): Element | undefined =>
  getComputedStyle(face).pointerEvents === 'none'
    ? undefined
    : lineage(face).find((element) => getComputedStyle(element).clipPath !== 'none');

export function topmostAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit && shadowRootOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit;
    hit = inner;
  }
}

function areaOf(element: Element): number {
  const { width, height } = rectOf(element);
  return width * height;
}

function belongsTo(face: Element, hit: Element): boolean {
  if (encloses(face, hit)) return true;
  // Slotted text is hit as its host, and a control or a tight wrapper around this one does its job.
  if (encloses(hit, face) && (shadowRootOf(hit) || hit.matches(DECLARED_CONTROL) || areaOf(hit) <= 2 * areaOf(face))) return true;
  const label = closest(hit, 'label');
  if (label instanceof HTMLLabelElement && label.control === face) return true;
  if (face instanceof HTMLLabelElement && face.control === hit) return true;
  // The drawn track of a switch lies under the invisible input that takes its clicks.
  if (!face.matches(DECLARED_CONTROL) && hit.matches(STYLED_INPUT) && isTransparent(hit)) return true;
  if (!face.matches(FIELD) || closest(hit, DECLARED_CONTROL)) return false;
  // A placeholder, floating label or tick mark drawn over a field, inside the field's own wrapper.
  const wrapper = lineage(face)
    .slice(1, 4)
    .find((ancestor) => encloses(ancestor, hit));
  if (wrapper?.querySelectorAll(FIELD).length !== 1) return false;
  const [outer, inner] = [wrapper.getBoundingClientRect(), hit.getBoundingClientRect()];
  return outer.height < TALLEST_FIELD_WRAPPER && inner.height < TALLEST_FIELD_WRAPPER;
}

// A toast takes itself away. A banner with no timer behind it stays.
function isPassingNotice(face: Element, hit: Element): boolean {
  const notice = closest(hit, NOTICE) ?? hit.querySelector(`:scope > :is(${NOTICE})`);
  if (!notice || encloses(notice, face) || !hasLongTimer()) return false;
  return lineage(notice).some((element) => getComputedStyle(element).position === 'fixed');
}
