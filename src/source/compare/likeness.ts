import { distance } from 'fastest-levenshtein';
import { wordsOf } from '../gates/vocabulary';
import { remembered } from '../remembered';

/** Case, spacing and punctuation do not make another label. */
export const plainText = remembered((text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ''),
);

/** The share of their members that two sets have in common. */
export function overlap(a: Iterable<string>, b: Iterable<string>): number {
  const [left, right] = [new Set(a), new Set(b)];
  const shared = [...left].filter((entry) => right.has(entry)).length;
  return shared === 0 ? 0 : shared / (left.size + right.size - shared);
}

const FILLERS = new Set(['a', 'an', 'the', 'your', 'this', 'to', 'of']);
export const stemsOf = remembered((text): readonly string[] =>
  wordsOf(text)
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/s$/, '')),
);

/** From 0 to 1. Scripts without spaces are compared letter by letter. */
export function textLikeness(a: string, b: string): number {
  const [left, right] = [plainText(a), plainText(b)];
  if (!left || !right) return 0;
  const spelled = 1 - distance(left, right) / Math.max(left.length, right.length);
  const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(left);
  return Math.max(overlap(stemsOf(a), stemsOf(b)), unspaced || spelled > 0.8 ? spelled : 0);
}

/** Takes the best-scoring pairs first. A score of zero or less never pairs. */
export function pairUp<A, B>(left: A[], right: B[], score: (a: A, b: B) => number): Map<A, B> {
  const scored: { a: A; b: B; points: number }[] = [];
  for (const a of left) {
    for (const b of right) {
      const points = score(a, b);
      if (points > 0) scored.push({ a, b, points });
    }
  }
  const pairs = new Map<A, B>();
  const taken = new Set<B>();
  for (const { a, b } of scored.sort((x, y) => y.points - x.points)) {
    if (pairs.has(a) || taken.has(b)) continue;
    pairs.set(a, b);
    taken.add(b);
  }
  return pairs;
}
