// Notes when the document changes, and tells the parts that never stop from those that will.
import { LONG_TASK_MS, LONGEST_ANIMATION_MS } from '../model/timing';
import { realNow } from './clock';
import { lastInputAt } from './hooks';
import { lastTickAt } from './timers';
import { walk } from './tree';

interface Changes {
  bursts: number;
  first: number;
  last: number;
}

const TICKS_OF_A_LOOP = 4;
const LONGEST_BURST_MS = 5;
const LONGEST_GROWTH_MS = 3000;

const contentChanges = new WeakMap<Node, Changes>();
const attributeChanges = new WeakMap<Node, Changes>();
const redrawn = new WeakSet<Node>();
const ticked = new WeakSet<Text>();
/** When the content of a node last changed after a click or a key, and not by a tick. */
const rewrittenAt = new WeakMap<Node, number>();
let changedAt = realNow();

const loops = (changes: Changes | undefined): boolean => (changes?.bursts ?? 0) > TICKS_OF_A_LOOP;

const observer = new MutationObserver((records) => {
  const now = realNow();
  const followsTick = now - lastTickAt() < LONG_TASK_MS;
  const isTick = followsTick && lastInputAt() < lastTickAt();
  if (isTick) for (const text of newTextsIn(records)) ticked.add(text);
  for (const record of records) {
    const target = record.target instanceof Text ? (record.target.parentNode ?? record.target) : record.target;
    const changes = record.type === 'attributes' ? attributeChanges : contentChanges;
    const seen = changes.get(target) ?? { bursts: 0, first: now, last: -Infinity };
    // What changes once for each click is no loop.
    if (!loops(seen) && seen.last < lastInputAt()) Object.assign(seen, { bursts: 0, first: now });
    if (changes === contentChanges && seen.bursts > 0 && followsTick) redrawn.add(target);
    if (changes === contentChanges && !isTick && lastInputAt() > 0) rewrittenAt.set(target, now);
    if (now - seen.last > LONGEST_BURST_MS) seen.bursts += 1;
    seen.last = now;
    changes.set(target, seen);
    // A clock or a poll rewrites one place for ever. A list that arrives in pieces grows, and is waited for.
    const grows = record.addedNodes.length > record.removedNodes.length && now - seen.first < LONGEST_GROWTH_MS;
    if (!loops(seen) || grows || isBeingMoved(record, seen)) changedAt = now;
  }
});

const textsIn = (nodes: NodeList): Text[] =>
  [...nodes].flatMap((node) => (node instanceof Element ? walk(node) : node)).filter((node) => node instanceof Text);

// A timer may draw a whole part anew, of which only the clock reads differently.
function newTextsIn(records: MutationRecord[]): Text[] {
  const removed = new Set(records.flatMap(({ removedNodes }) => textsIn(removedNodes)).map(({ data }) => data));
  return records
    .flatMap(({ target, addedNodes }) => (target instanceof Text ? target : textsIn(addedNodes)))
    .filter(({ data }) => !removed.has(data));
}

// A script that animates writes the style on every frame. It is given as long as an animation in CSS.
function isBeingMoved({ attributeName }: MutationRecord, { first, last }: Changes): boolean {
  return attributeName === 'style' && last - first < LONGEST_ANIMATION_MS;
}

export function watchMutations(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** When the document last changed, not counting the parts that never stop. */
export const lastChangeAt = (): number => changedAt;

/** A timer has drawn its content anew. */
export const isRedrawn = (element: Element): boolean => redrawn.has(element);

/** A timer has changed this very text, and the last click or key did not, as the button that resets a stopwatch does. */
export const hasTicked = (text: Text): boolean =>
  ticked.has(text) && (rewrittenAt.get(text.parentNode ?? text) ?? -Infinity) <= lastInputAt();

export const isTicking = (element: Element): boolean => walk(element).some((node) => loops(contentChanges.get(node)));

export const isRestyledForEver = (element: Element): boolean => loops(attributeChanges.get(element));
