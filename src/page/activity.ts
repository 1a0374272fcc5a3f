import { QUIET_MS } from '../model/timing';
import { looksBusy } from './busy';
import { lastInputAt } from './hooks';
import { hasPendingTimer, lastTickAt, nativeSetTimeout } from './timers';
import { walk } from './tree';

export interface Activity {
  /** Milliseconds since the DOM last changed, not counting parts that never stop. */
  quietFor: number;
  /** The document has not been parsed to its end. */
  parsing: boolean;
  /** What is under way and should end by itself. */
  awaiting: string[];
  /** The page shows a spinner or a loading message, or nothing at all. */
  looksBusy: boolean;
  /** How many of its own fetches and XHRs have had no answer. */
  unanswered: number;
}

interface Changes {
  bursts: number;
  first: number;
  last: number;
}

const TICKS_OF_A_LOOP = 4;
const LONGEST_BURST_MS = 5;
const LONGEST_GROWTH_MS = 3000;
const LONGEST_ANIMATION_MS = 3000;
const LONGEST_REFRESH_S = 2;
const FIRST_MESSAGES_MS = 1500;
const UNREAD_AFTER_MS = 50;
const LOOK_EVERY_MS = 25;
const LONG_TASK_MS = 100;
const LATEST_FRAME_MS = 1000;

const contentChanges = new WeakMap<Node, Changes>();
const attributeChanges = new WeakMap<Node, Changes>();
const redrawn = new WeakSet<Node>();
const openedStreams = new Map<EventTarget, number>();
const nativeRequestFrame = window.requestAnimationFrame.bind(window);
let lastChange = performance.now();
let unanswered = 0;

const loops = (changes: Changes | undefined): boolean => (changes?.bursts ?? 0) > TICKS_OF_A_LOOP;

const observer = new MutationObserver((records) => {
  const now = performance.now();
  for (const record of records) {
    const target = record.target instanceof Text ? (record.target.parentNode ?? record.target) : record.target;
    const changes = record.type === 'attributes' ? attributeChanges : contentChanges;
    const seen = changes.get(target) ?? { bursts: 0, first: now, last: -Infinity };
    // What changes once for each click is no loop.
    if (!loops(seen) && seen.last < lastInputAt()) Object.assign(seen, { bursts: 0, first: now });
    if (changes === contentChanges && seen.bursts > 0 && now - lastTickAt() < LONG_TASK_MS) redrawn.add(target);
    if (now - seen.last > LONGEST_BURST_MS) seen.bursts += 1;
    seen.last = now;
    changes.set(target, seen);
    // A clock or a poll rewrites one place for ever. A list that arrives in pieces grows, and is waited for.
    const grows = record.addedNodes.length > record.removedNodes.length && now - seen.first < LONGEST_GROWTH_MS;
    if (!loops(seen) || grows || isBeingMoved(record, seen)) lastChange = now;
  }
});

// A script that animates writes the style on every frame. It is given as long as an animation in CSS.
function isBeingMoved({ attributeName }: MutationRecord, { first, last }: Changes): boolean {
  return attributeName === 'style' && last - first < LONGEST_ANIMATION_MS;
}

export function watchMutations(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** A response whose body the app never reads is never reported as finished, so a copy of it is read. */
function finishUnreadResponses(): void {
  const nativeFetch = window.fetch.bind(window);
  window.fetch = async (...request) => {
    unanswered++;
    const response = await nativeFetch(...request).finally(() => unanswered--);
    nativeSetTimeout(() => {
      if (!response.bodyUsed && !response.body?.locked)
        response
          .clone()
          .arrayBuffer()
          .catch(() => undefined);
    }, UNREAD_AFTER_MS);
    return response;
  };
}

function countXhrs(): void {
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (this: XMLHttpRequest, body): void {
    send.call(this, body);
    // A synchronous one has ended by now.
    if (this.readyState === XMLHttpRequest.DONE) return;
    unanswered++;
    this.addEventListener('loadend', () => unanswered--, { once: true });
  };
}

/** A stream never ends, but its first messages often carry the screen's data. */
export function watchStreams(): void {
  finishUnreadResponses();
  countXhrs();
  for (const name of ['WebSocket', 'EventSource'] as const) {
    const watched = new Proxy(window[name], {
      construct(target, args, newTarget): object {
        const stream: EventTarget = Reflect.construct(target, args, newTarget);
        openedStreams.set(stream, performance.now());
        stream.addEventListener('open', () => openedStreams.has(stream) && openedStreams.set(stream, performance.now()));
        for (const type of ['error', 'close']) stream.addEventListener(type, () => openedStreams.delete(stream));
        return stream;
      },
    });
    Object.assign(window, { [name]: watched });
  }
}

export const hasOpenStream = (): boolean => openedStreams.size > 0;

/** A timer has drawn its content anew. */
export const isRedrawn = (element: Element): boolean => redrawn.has(element);

export const isTicking = (element: Element): boolean => walk(element).some((node) => loops(contentChanges.get(node)));

const pause = (milliseconds: number): Promise<unknown> => new Promise((resolve) => nativeSetTimeout(resolve, milliseconds));

// On a busy machine frames come late, and with them whatever the app put off until the next one.
export const nextFrame = (): Promise<unknown> => Promise.race([new Promise(nativeRequestFrame), pause(LATEST_FRAME_MS)]);

/** Watches for about `least` ms, and on while the page stirs, up to `most`. One long look costs far less than many short ones. */
export async function activity(least = 0, most = least): Promise<Activity> {
  // In a frame that is sandboxed without scripts, no timer ever fires.
  if (matchMedia('(scripting: none)').matches)
    return { quietFor: Infinity, parsing: document.readyState === 'loading', awaiting: [], looksBusy: false, unanswered };
  const askedAt = performance.now();
  for (let isLast = false; !isLast;) {
    const from = performance.now();
    const to = from + LOOK_EVERY_MS;
    const stirs = to - lastChange < QUIET_MS || hasPendingTimer();
    isLast = to - askedAt >= (stirs ? most : least);
    await Promise.all([pause(LOOK_EVERY_MS), isLast && window === window.top && nextFrame()]);
    // A page that was too busy to answer was not quiet: it may be rendering off the screen.
    if (window === window.top && performance.now() - to > LONG_TASK_MS) lastChange = performance.now();
  }
  const now = performance.now();
  const awaiting = Object.entries({
    'a timer': hasPendingTimer(),
    'a redirect': redirectsSoon(),
    fonts: document.fonts.status === 'loading',
    'an animation': document.getAnimations().some(endsSoon),
    'a stream': [...openedStreams.values()].some((opened) => now - opened < FIRST_MESSAGES_MS),
  }).flatMap(([what, underWay]) => (underWay ? [what] : []));
  return { quietFor: now - lastChange, parsing: document.readyState === 'loading', awaiting, looksBusy: looksBusy(), unanswered };
}

function redirectsSoon(): boolean {
  const content = document.querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '';
  return /[;,]\s*\S/.test(content) && parseFloat(content) <= LONGEST_REFRESH_S;
}

function endsSoon(animation: Animation): boolean {
  const end = animation.effect?.getComputedTiming().endTime;
  if (animation.playState !== 'running' || typeof end !== 'number' || end > LONGEST_ANIMATION_MS) return false;
  const target = animation.effect instanceof KeyframeEffect ? animation.effect.target : null;
  return !target || !loops(attributeChanges.get(target));
}
