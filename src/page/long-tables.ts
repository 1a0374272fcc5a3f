// A page load reads every row of a table. Doing so again after each action would cost rows times actions.
import { isMarked } from '../model/marks';
import { FIELD } from './control-markup';
import { ROW } from './surroundings';
import { whileStill } from './tree';

const FIRST_ROWS = 200;
const LAST_ROWS = 20;
/** A column with more different cells than this holds data, and a new one says nothing. */
const MOST_KINDS = 50;

const withoutDigits = (cell: Element): string => cell.outerHTML.replace(/\d+/g, '');
const tagsOf = (html: string): string => html.match(/<[\w-]+/g)?.join('') ?? '';

const repeatsIn = whileStill((body): Set<Element> => {
  const rows = [...body.children];
  if (rows.length <= FIRST_ROWS + LAST_ROWS) return new Set();
  const kinds: Set<string>[] = [];
  const isNew = (kind: string, at: number): boolean => {
    const seen = (kinds[at] ??= new Set());
    return seen.size < MOST_KINDS && !seen.has(kind) && Boolean(seen.add(kind));
  };
  const repeats = rows.filter((row, at) => {
    const cells = [...row.children].map(withoutDigits);
    const news = cells.flatMap((cell) => [cell, tagsOf(cell)]).filter(isNew);
    if (news.length > 0 || at < FIRST_ROWS || at >= rows.length - LAST_ROWS || isMarked(row.textContent)) return false;
    return !row.querySelector(`:is(${FIELD}):not([type=checkbox])`);
  });
  return new Set(repeats);
});

/** A row in the middle of a long table that has no kind of cell of its own, no field, and no record of a run. */
export const isFarRepeat = (element: Element): boolean =>
  element.parentElement !== null && element.matches(ROW) && repeatsIn(element.parentElement).has(element);
