import { unique } from '../../base/collections';
import { count, listOf, quote } from '../../base/words';
import type { Both } from '../../schema/finding';
import type { List, View } from '../../schema/trial';
import type { Difference } from '../outcome';

type Rows = List['rows'];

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

/** Whether two lists show the same records in the same order, however each spells them. */
export function sameRows(a: Rows, b: Rows): boolean {
  if (a.length !== b.length) return false;
  const others = weighed(b);
  return weighed(a).every((row, index) => {
    const scores = others.map((other) => overlap(row, other));
    const own = scores[index] ?? 0;
    return own >= SAME_ROW && own >= Math.max(...scores) - 1e-9;
  });
}

const spelled = ({ lists }: View): string => JSON.stringify(lists.map(({ rows }) => rows));

export const rowsChanged = (before: View, after: View): boolean => spelled(before) !== spelled(after);

const namesOf = (rows: Rows): string[] => rows.map((row) => row.find((text) => /\p{L}/u.test(text)) ?? '');

const describe = (rows: Rows): string =>
  rows.length === 0 ? 'no rows' : `${count(rows.length, 'row')} (${listOf(namesOf(rows).map(quote), 3)})`;

/** Lists that agreed before an action must agree after it. `earlier` is what the same action left in the reference another time. */
export function rowDifference(before: Both<View>, after: Both<View>, earlier?: View): Omit<Difference, 'severity'> | undefined {
  const rowsOf = ({ lists }: View, name: string): Rows => lists.find((list) => list.name === name)?.rows ?? [];
  for (const name of unique([...before.reference.lists, ...after.reference.lists].map((list) => list.name))) {
    const [was, is] = [rowsOf(before.reference, name), rowsOf(after.reference, name)];
    if (earlier && !sameRows(is, rowsOf(earlier, name))) continue;
    if (after.candidate.lists.some(({ rows }) => sameRows(is, rows))) continue;
    const counterpart = before.candidate.lists.find(({ rows }) => sameRows(was, rows));
    const shown = counterpart ? rowsOf(after.candidate, counterpart.name) : [];
    const text = after.candidate.screen.text.toLowerCase();
    const isShown = (words: string): boolean => text.includes(words.toLowerCase());
    // Without a list to hold it against, only new rows that are nowhere on the screen are a difference.
    const fresh = namesOf(is).filter((words) => !before.reference.screen.text.includes(words));
    const differs =
      shown.length > 0 ||
      (counterpart
        ? !namesOf(is).every(isShown)
        : was.length === 0 && fresh.length > 0 && !fresh.some(isShown) && isData(is, after.reference));
    if (!differs) continue;
    const reordered = is.length === shown.length && namesOf(is).every((words) => namesOf(shown).includes(words));
    return {
      kind: reordered ? 'order-changed' : 'rows-changed',
      message: `the reference shows ${describe(is)} and the candidate ${describe(shown)}`,
      reference: { value: namesOf(is).join('\n') },
      candidate: { value: namesOf(shown).join('\n') },
    };
  }
  return undefined;
}

/** A list of controls, such as an open menu, is judged by its controls. */
const isData = (rows: Rows, { subjects }: View): boolean =>
  !namesOf(rows).every((words) => subjects.some(({ label }) => label === words));
