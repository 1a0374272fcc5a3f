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
let changedAt = realNow();

const loops = (changes: Changes | undefined): boolean => (changes?.bursts ?? 0) > TICKS_OF_A_LOOP;

const observer = new MutationObserver((records) => {
  const now = realNow();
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
    if (!loops(seen) || grows || isBeingMoved(record, seen)) changedAt = now;
  }
});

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

export const isTicking = (element: Element): boolean => walk(element).some((node) => loops(contentChanges.get(node)));

export const isRestyledForEver = (element: Element): boolean => loops(attributeChanges.get(element));
