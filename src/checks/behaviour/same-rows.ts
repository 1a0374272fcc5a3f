import { unique } from '../../base/collections';
import type { List } from '../../schema/trial';

export type Rows = List['rows'];

const wordsIn = (row: string[]): string[] =>
  unique(
    row
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}]{2,}|\p{N}+/gu) ?? [],
  );

/** Each row's words, weighed by how few rows share them: a name tells a row, and "Edit" does not. */
function weighed(rows: Rows): Map<string, number>[] {
  const words = rows.map(wordsIn);
  const counts = new Map<string, number>();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  // Dates and amounts are written differently from app to app.
  const weightOf = (word: string): number => (/\d/.test(word) ? 0.3 : 1) / (counts.get(word) ?? 1) ** 2;
  return words.map((own) => new Map(own.map((word) => [word, weightOf(word)])));
}

/** From 0 to 1, and 1 when either row holds all of the other, since an app may show more columns. */
function overlap(one: Map<string, number>, other: Map<string, number>): number {
  const share = (own: Map<string, number>, within: Map<string, number>): number => {
    const sum = (entries: [string, number][]): number => entries.reduce((total, [, weight]) => total + weight, 0);
    return sum([...own].filter(([word]) => within.has(word))) / (sum([...own]) || 1);
  };
  return Math.max(share(one, other), share(other, one));
}

const SAME_ROW = 0.34;

/** For each row of one list, the places in the other where its record may stand, however each spells it. */
export function placesIn(a: Rows, b: Rows): number[][] {
  const others = weighed(b);
  return weighed(a).map((row) => {
    const scores = others.map((other) => overlap(row, other));
    const best = Math.max(SAME_ROW, Math.max(...scores) - 1e-9);
    return scores.flatMap((score, place) => (score >= best ? [place] : []));
  });
}

/** Whether two lists show the same records in the same order. */
export const sameRows = (a: Rows, b: Rows): boolean =>
  a.length === b.length && placesIn(a, b).every((places, index) => places.includes(index));
