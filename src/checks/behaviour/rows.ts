import { unique } from '../../base/collections';
import { forBoth } from '../../base/sides';
import { count, listOf, quote } from '../../base/words';
import type { List, View } from '../../schema/trial';
import type { Change } from './changes';
import type { Moment } from './moments';
import { sameRows, type Rows } from './same-rows';
import { sortedColumn, tiesBehind } from './ties';

const spelled = ({ lists }: View): string => JSON.stringify(lists.map(({ rows, total }) => [rows, total]));

export const rowsChanged = (before: View, after: View): boolean => spelled(before) !== spelled(after);

const namesOf = (rows: Rows): string[] => rows.map((row) => row.find((text) => /\p{L}/u.test(text)) ?? '');

const describe = (rows: Rows): string =>
  rows.length === 0 ? 'no rows' : `${count(rows.length, 'row')} (${listOf(namesOf(rows).map(quote), 3)})`;

const listNamed = ({ lists }: View, name?: string): List | undefined => lists.find((list) => list.name === name);
const rowsOf = (view: View, name: string): Rows => listNamed(view, name)?.rows ?? [];

/** Lists that agreed before an action must agree after it. `earlier` is what the same action left in the reference another time. */
export function rowDifference({ before, after, earlier, moves }: Moment): Change | undefined {
  let tied: Change | undefined;
  for (const name of unique([...before.reference.lists, ...after.reference.lists].map((list) => list.name))) {
    const [was, is] = [rowsOf(before.reference, name), rowsOf(after.reference, name)];
    if (earlier && !sameRows(is, rowsOf(earlier, name))) continue;
    const counterpart = before.candidate.lists.find(({ rows }) => sameRows(was, rows));
    const alike = after.candidate.lists.find(({ rows }) => sameRows(is, rows));
    if (alike) {
      // Of a long list only the first rows are read, and the rest are counted.
      const [total, own] = [listNamed(after.reference, name), alike].map((list) => list?.total ?? is.length);
      const agreed = counterpart && counterpart.total === listNamed(before.reference, name)?.total;
      if (!agreed || total === own || (earlier && listNamed(earlier, name)?.total !== listNamed(after.reference, name)?.total))
        continue;
      return {
        kind: 'rows-changed',
        message: `the reference shows ${total} rows and the candidate ${own}`,
        reference: { value: String(total) },
        candidate: { value: String(own) },
      };
    }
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
    const lists = { reference: listNamed(after.reference, name), candidate: listNamed(after.candidate, counterpart?.name) };
    const ties = tiesBehind(
      lists,
      forBoth((side) => sortedColumn(moves[side])),
      was,
    );
    tied ??= ties;
    if (ties) continue;
    const reordered = is.length === shown.length && namesOf(is).every((words) => namesOf(shown).includes(words));
    return {
      kind: reordered ? 'order-changed' : 'rows-changed',
      message: `the reference shows ${describe(is)} and the candidate ${describe(shown)}`,
      reference: { value: namesOf(is).join('\n') },
      candidate: { value: namesOf(shown).join('\n') },
    };
  }
  return tied;
}

/** A list of controls, such as an open menu, is judged by its controls. */
const isData = (rows: Rows, { subjects }: View): boolean =>
  !namesOf(rows).every((words) => subjects.some(({ label }) => label === words));
