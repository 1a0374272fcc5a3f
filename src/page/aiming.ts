// Playwright's own actions compile a large script into each document, which costs as much as half a page load.
// Where a control is plainly ready, these checks stand in for its. In any doubt they decline, and Playwright acts.
import { nextFrame, staysIdle } from './activity';
import { topmostAt } from './covering';
import { inputOf } from './fields';
import { elementAt } from './element-numbers';
import { closest, encloses } from './tree';
import { daysOf } from './widgets/popup';

interface Point {
  x: number;
  y: number;
}

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
const PLAIN_TEXT =
  'textarea, input:is(:not([type]), [type=text], [type=email], [type=password], [type=search], [type=tel], [type=url])';

let shot: { target: Element; hasHit?: boolean } | undefined;

/** The pointer's arrival can put something else under it. That must not get the press. */
export function guardPresses(): void {
  const guard = (event: Event): void => {
    if (!shot || !event.isTrusted || !(event instanceof MouseEvent)) return;
    shot.hasHit ??= isAt(shot.target, { x: event.clientX, y: event.clientY });
    if (shot.hasHit) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) window.addEventListener(type, guard, true);
}

function isAt(element: Element, { x, y }: Point): boolean {
  const hit = topmostAt(x, y);
  return hit !== null && encloses(element, hit);
}

function isReady(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isInView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return (
    isInView &&
    element.checkVisibility({ visibilityProperty: true }) &&
    !closest(element, ':disabled, [aria-disabled=true]') &&
    !inputOf(element).matches(':disabled')
  );
}

/** The middle of a control that is in view, enabled, still and uncovered. Follow the press with `lower`. */
export async function aimAt(number: number): Promise<Point | undefined> {
  const target = elementAt(number);
  if (!target) return undefined;
  const before = JSON.stringify(target.getClientRects()[0]);
  if (!staysIdle()) await nextFrame();
  const rect = target.getClientRects()[0];
  if (!rect || JSON.stringify(rect) !== before || !isReady(target)) return undefined;
  const isMoving = ({ playState, effect }: Animation): boolean =>
    playState === 'running' && effect instanceof KeyframeEffect && effect.target !== null && encloses(effect.target, target);
  const point = { x: Math.round(rect.x + rect.width / 2), y: Math.round(rect.y + rect.height / 2) };
  if (document.getAnimations().some(isMoving) || !isAt(target, point)) return undefined;
  shot = { target };
  return point;
}

/** Ends the aim. True when the press was kept from something else, and so has yet to be made. */
export function lower(): boolean {
  const hasMissed = shot?.hasHit === false;
  shot = undefined;
  return hasMissed;
}

/** Focuses a plain text field and selects its text, so that what is typed next replaces it. */
export function readyToType(number: number, value: string): boolean {
  const face = elementAt(number);
  const input = face && inputOf(face);
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return false;
  const takesValue = input.matches(PLAIN_TEXT) || (input.type === 'number' && /^(-?\d+(\.\d+)?)?$/.test(value));
  if (!takesValue || input.readOnly || input.matches('[aria-readonly=true]') || !isReady(input)) return false;
  input.select();
  input.focus();
  // A field that nothing marks as a date's may open a calendar as it gets the focus.
  return input.matches(':focus') && daysOf(input).length === 0;
}
