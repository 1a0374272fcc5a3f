// Tells other wording from other data, where a cell or a detail holds words or an icon and no value.
import { groupBy } from '../../base/collections';
import { textLikeness } from '../../browser/wording';
import { CHANGED, LOST, REWORDED, UNCLEAR, type Fate } from './discrepancy';
import { keyOf, type Piece } from './pieces';

/** What one row shows in one app and not in the other. */
export interface Replacement {
  old: Piece[];
  rewritten: Piece[];
}

export interface Surroundings {
  /** The keys of the pieces in each row of the reference's column, also in the rows that agree. */
  keys: string[][];
  /** The reference draws this from an answer, so what no answer holds is its own wording. */
  isFetched: boolean;
  /** It stands in a table's cell, or is the value of a term. */
  isValue: boolean;
}

const SHORTENED: Fate = { kind: 'text-shortened', gravity: 'warning' };
const RAW_CODE: Fate = { kind: 'raw-code', gravity: 'error' };

const keyOfAll = (pieces: Piece[]): string =>
  pieces
    .map(({ key }) => key)
    .join(' ')
    .trim();
const textOfAll = (pieces: Piece[]): string => pieces.map(({ text }) => text).join(' ');
const isFromAnswer = ({ sources, sort }: Piece): boolean => sort === 'data' && sources.length > 0;
const isSwitch = (key: string): boolean => key === '[on]' || key === '[off]';

/** `in_progress`, `ROLE_ADMIN`, `true` or `2`: what a program says, for which a rewrite may show a label. */
export const isCode = (text: string): boolean => /^([a-z][a-zA-Z]*|[A-Z]+)([_.:-][a-zA-Z]+)*$|^\d$/.test(text);

/** "Admin" and "Administrator". */
export function isAlike(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [keyOf(one), keyOf(other)].sort((a, b) => a.length - b.length);
  return (shorter.length >= 3 && longer.startsWith(shorter) && !/\d/.test(longer)) || textLikeness(one, other) >= 0.6;
}

/** The fate of each replacement in one column, or of a single one. */
export function fatesOfWords(replacements: Replacement[], { keys, isFetched, isValue }: Surroundings): (Fate | undefined)[] {
  const rowsWith = groupBy(keys.flat(), (key) => key);
  const repeats = (pieces: Piece[]): boolean => pieces.every(({ key }) => (rowsWith.get(key)?.length ?? 0) > 1);
  const hasClasses = rowsWith.size > 1 && rowsWith.size < keys.flat().length;
  const byNew = groupBy(replacements, ({ rewritten }) => keyOfAll(rewritten));
  const isWholly = replacements.filter(({ old }) => old.length > 0).length === keys.filter(({ length }) => length > 0).length;
  const hasStandIns = replacements.some(({ rewritten }) => keyOfAll(rewritten) !== '');

  return replacements.map(({ old, rewritten }): Fate | undefined => {
    const [was, is] = [keyOfAll(old), keyOfAll(rewritten)];
    // It says what the reference says of other rows.
    if (is !== '' && rewritten.every(({ key }) => rowsWith.has(key))) return CHANGED;
    if (was === '') return undefined;
    const isData = old.some(({ sort }) => sort === 'data') && !isCode(textOfAll(old));
    const alike = byNew.get(is) ?? [];
    const isMerged = alike.some(
      (other) => keyOfAll(other.old) !== was && (other.old.length > 0 || (is !== '' && rowsWith.size === 1)),
    );
    // Rows that the reference tells apart now read the same.
    if (isMerged) return is === '' ? LOST : CHANGED;
    // A dash stands for "None", and an icon for "Yes" needs none for "No".
    if (is === '')
      return !isData && (rewritten.length > 0 || (hasStandIns && isWholly)) && !old.some(({ sort }) => sort === 'value')
        ? REWORDED
        : LOST;
    if (/(…|\.\.\.)$/.test(textOfAll(rewritten)) && was.startsWith(is)) return SHORTENED;
    if (isSwitch(was) && isSwitch(is)) return CHANGED;
    if (old.every(({ sort }) => sort === 'picture')) return undefined;
    if (
      rewritten.every(({ sort }) => sort === 'picture') &&
      !isData &&
      old.every(({ sort, text }) => sort !== 'value' || /^\d$/.test(text))
    )
      return REWORDED;
    if (old.some(({ sort, text }) => sort === 'value' && !isCode(text))) return CHANGED;

    const showsData = rewritten.some(({ sort }) => sort === 'value') || rewritten.some(isFromAnswer);
    if (old.some(({ sort }) => sort === 'data') && (isData || showsData)) return CHANGED;
    if (isFetched && showsData && isCode(textOfAll(rewritten))) return RAW_CODE;
    if (isAlike(textOfAll(old), textOfAll(rewritten)) || old.every(({ sort }) => sort !== 'words')) return REWORDED;
    if (isCode(textOfAll(old)) && !isCode(textOfAll(rewritten)) && !showsData && (hasClasses || rowsWith.size === 1))
      return REWORDED;
    if (showsData && !hasClasses) return CHANGED;
    // Each class of rows has other words of its own.
    if (hasClasses && (isWholly || (isFetched && !showsData)) && (isFetched || replacements.some((each) => repeats(each.old))))
      return REWORDED;
    if (!isValue) return isFetched || rowsWith.size === 1 ? REWORDED : isWholly ? UNCLEAR : CHANGED;
    return isFetched && rowsWith.size <= 2 ? UNCLEAR : CHANGED;
  });
}
