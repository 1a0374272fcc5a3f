import type { Control, LayoutFault } from '../model/observation';
import { boxOf, clippingOf, isInView, rectOf } from './clipping';
import { clipperOf, coverOf } from './covering';
import { cutOf, leadingOf } from './cut-text';
import { mayShowOnHover, shownOnHover } from './hovering';
import { hasNoInk, isScreenReaderOnly, isTransparent } from './ink';
import { closest, encloses, isLaidOut, lineage, textOf, walk } from './tree';
import { withVeilsSolid } from './veils';

type Measurement = Pick<Control, 'presence' | 'box' | 'faults'>;
type Finding = [presence: Control['presence'], kind?: LayoutFault['kind'], detail?: string];

/** A control that loses less than this share of its width or height has lost padding only. */
const PADDING_SHARE = 0.1;
/** The moments of a running animation at which a control gets another look, as shares of one round. */
const PHASES = [0.999, 0, 0.5];
const SKIP_LINK = /^(skip|jump)\b/i;

const soundAt = new WeakMap<Element, string>();

/** Measures controls against one state of the page. */
export class Measurer {
  private underPointer: Set<Element> | undefined;

  constructor(
    private readonly modal: Element | undefined,
    private readonly veils: Element[] = [],
  ) {}

  measure(face: Element, hitTest: boolean): Measurement {
    const box = boxOf(rectOf(face));
    const first = this.examine(face, hitTest);
    const [presence, kind, detail = ''] = (first[1] && soundInMotion(face, () => this.examine(face, hitTest))) || first;
    // A skip link is meant to be out of sight until it has the focus.
    if (kind && face.matches('a[href^="#"]') && SKIP_LINK.test(textOf(face))) return { presence: 'stowed', box, faults: [] };
    return { presence, box, faults: kind ? [{ kind, detail, box }] : [] };
  }

  /** A control that was sound, and is where it was, is not measured again. One that is new is looked at for covers too. */
  measureChange(control: Element, hitTest: boolean): Measurement {
    const box = boxOf(rectOf(control));
    const wasAt = soundAt.get(control);
    const isInReach = !this.modal || encloses(this.modal, control);
    if (
      isInReach &&
      wasAt === JSON.stringify(box) &&
      control.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      return { presence: 'shown', box, faults: [] };
    const measurement = this.measure(control, hitTest && wasAt === undefined);
    if (measurement.presence === 'shown' && measurement.faults.length === 0) soundAt.set(control, JSON.stringify(box));
    return measurement;
  }

  private examine(face: Element, hitTest: boolean): Finding {
    const rect = rectOf(face);
    const transparent = isTransparent(face);
    if ((transparent || !isLaidOut(face)) && (this.underPointer ??= shownOnHover()).has(face)) return ['on-hover'];
    if (!isLaidOut(face)) return ['hidden'];
    if (this.modal && !encloses(this.modal, face)) return ['stowed', 'overlapped', 'is behind a dialog'];
    if (rect.width <= 1 || rect.height <= 1) {
      return ['stowed', 'zero-size', `measures ${Math.round(rect.width)} by ${Math.round(rect.height)} px`];
    }
    if (isScreenReaderOnly(face)) return ['stowed', 'clipped', 'is clipped out of sight'];

    const clipped = clippingFault(face, rect);
    if (clipped?.[0] === 'stowed') return clipped;
    if (transparent) {
      const takesClicks = getComputedStyle(face).pointerEvents !== 'none' && !mayShowOnHover(face) && !coverOf(face);
      return takesClicks ? ['shown', 'invisible', 'is invisible but takes clicks'] : ['stowed', 'invisible', 'is invisible'];
    }
    return (
      clipped ?? (hitTest ? withVeilsSolid(this.veils, face, () => coverFault(face)) : undefined) ?? textFault(face) ?? ['shown']
    );
  }
}

export function openModal(elements: Element[]): Element | undefined {
  return elements.findLast(
    (element) =>
      element.matches('dialog:modal, [aria-modal=true]') && isLaidOut(element) && !isTransparent(element) && isInView(element),
  );
}

/** Partly cut off. What is wholly so is out of sight, as in a closed drawer. */
export const isClipped = (element: Element): boolean => clippingFault(element, rectOf(element))?.[0] === 'shown';

function clippingFault(face: Element, rect: DOMRect): Finding | undefined {
  const { lostX, lostY, by, ellipsis } = clippingOf(rect, face, false);
  if (!by) return undefined;
  const kind = by === 'viewport' ? 'off-screen' : 'clipped';
  const where = by === 'viewport' ? 'off the screen, with no way to scroll there' : 'cut off by its container';
  if (lostX >= rect.width - 1 || lostY >= rect.height - 1) return ['stowed', kind, `is wholly ${where}`];

  // A link in a line of text is shortened with the line. A button is not.
  const isText = getComputedStyle(face).display === 'inline';
  const share = Math.max(lostX > 1 ? lostX / rect.width : 0, lostY > (isText ? leadingOf(face) : 1) ? lostY / rect.height : 0);
  return share > PADDING_SHARE && !(ellipsis && isText) ? ['shown', kind, `is ${Math.round(share * 100)}% ${where}`] : undefined;
}

function coverFault(face: Element): Finding | undefined {
  const cover = coverOf(face);
  if (!cover) return undefined;
  if (cover === clipperOf(face)) return ['shown', 'clipped', 'is cut off by a clip-path'];
  const text = encloses(cover, face) ? '' : textOf(cover);
  const name = text ? `"${text.slice(0, 40)}"` : `a <${cover.localName}>`;
  // The app says that this one is not on show, as with the slides under the top one.
  const presence = closest(face, '[aria-hidden=true]') ? 'stowed' : 'shown';
  return [presence, 'overlapped', `is covered by ${name} at every scroll position`];
}

function textFault(face: Element): Finding | undefined {
  if (hasNoInk(face)) return ['shown', 'invisible', 'has words that cannot be told from their background'];
  const cut = walk(face)
    .flatMap((node) => (node instanceof Text ? (cutOf(node) ?? []) : []))
    .find(({ ellipsis, text }) => !ellipsis && /[\p{L}\p{N}]/u.test(text));
  return cut && ['shown', 'text-cut', `has its text "${cut.text}" cut off`];
}

/** A control that blinks or slides is sound if it is so at some moment. The animations are put back as they were. */
function soundInMotion(face: Element, examine: () => Finding): Finding | undefined {
  const isRunning = ({ playState, timeline }: Animation): boolean => playState === 'running' && timeline === document.timeline;
  const running = lineage(face)
    .flatMap((element) => element.getAnimations())
    .filter(isRunning);
  if (running.length === 0) return undefined;
  const times = new Map(running.map((animation) => [animation, animation.currentTime]));
  try {
    for (const phase of PHASES) {
      for (const animation of running) {
        const { delay = 0, duration, endTime } = animation.effect?.getComputedTiming() ?? {};
        animation.currentTime = endTime === Infinity ? delay + Number(duration) * phase : Number(endTime) - 1;
      }
      const finding = examine();
      if (!finding[1]) return finding;
    }
    return undefined;
  } finally {
    for (const [animation, time] of times) animation.currentTime = time;
  }
}
