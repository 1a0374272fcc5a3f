// Tells other wording from other data, where a cell or a detail holds words or an icon and no value.
import { groupBy } from '../../text/collections';
import { CHANGED, LOST, REWORDED, UNCLEAR, type Fate } from './discrepancy';
import { isZero, keyOf, Wording, type Piece } from './pieces';

/** What one row shows in one app and not in the other. */
export interface Replacement {
  old: Piece[];
  rewritten: Piece[];
}

interface Surroundings {
  /** The keys of the pieces in each row of the reference's column, also in the rows that agree. */
  keys: string[][];
  /** The reference draws this from an answer, so what no answer holds is its own wording. */
  isFetched: boolean;
  /** It stands in a table's cell, or is the value of a term. */
  isValue: boolean;
}

export const SHORTENED: Fate = { kind: 'text-shortened', gravity: 'warning' };
const RAW_CODE: Fate = { kind: 'raw-code', gravity: 'error' };

export const keyOfAll = (pieces: Piece[]): string =>
  pieces
    .map(({ key }) => key)
    .join(' ')
    .trim();
const textOfAll = (pieces: Piece[]): string => pieces.map(({ text }) => text).join(' ');
const isFromAnswer = ({ sources, sort }: Piece): boolean => sort === 'data' && sources.length > 0;
const isSwitch = (key: string): boolean => key === '[on]' || key === '[off]';

/** `in_progress`, `ROLE_ADMIN`, `true` or `2`: what a program says, for which a rewrite may show a label. */
export const isCode = (text: string): boolean => /^([a-z][a-zA-Z]*|[A-Z]+)([_.:-][a-zA-Z]+)*$|^\d$/.test(text);

/** "Admin" and "Administrator", or "Paid" and "Paid in full". A word in front may turn the meaning round. */
export function isSameLabel(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [keyOf(one), keyOf(other)].sort((a, b) => a.length - b.length);
  return (
    (shorter.length >= 3 && longer.startsWith(shorter) && !/\d/.test(longer)) ||
    shorter.replaceAll(' ', '') === longer.replaceAll(' ', '')
  );
}

/** What the rows of a column say together. */
interface Classes extends Surroundings {
  /** The keys of the pieces that the reference shows in any row. */
  known: Set<string>;
  /** The reference sorts its rows into a few classes here, such as their states. */
  hasClasses: boolean;
  /** No row is left as it was. */
  isWholly: boolean;
  /** Some row shows something new. */
  hasStandIns: boolean;
  byNew: Map<string, Replacement[]>;
}

/** The fate of each replacement in one column, or of a single one. */
export function fatesOfWords(replacements: Replacement[], surroundings: Surroundings): (Fate | undefined)[] {
  const { keys } = surroundings;
  const known = new Set(keys.flat());
  const classes = {
    ...surroundings,
    known,
    hasClasses: known.size > 1 && known.size < keys.flat().length,
    isWholly: replacements.filter(({ old }) => old.length > 0).length === keys.filter(({ length }) => length > 0).length,
    hasStandIns: replacements.some(({ rewritten }) => keyOfAll(rewritten) !== ''),
    byNew: groupBy(replacements, ({ rewritten }) => keyOfAll(rewritten)),
  };
  return replacements.map((replacement) => fateOf(replacement, classes));
}

function fateOf(replacement: Replacement, classes: Classes): Fate | undefined {
  const { old, rewritten } = replacement;
  const { known, byNew, hasStandIns, isWholly } = classes;
  const [was, is] = [keyOfAll(old), keyOfAll(rewritten)];
  // It says what the reference says of other rows.
  if (is !== '' && rewritten.every(({ key }) => known.has(key))) return CHANGED;
  if (was === '') return undefined;
  // Rows that the reference tells apart now read the same. An empty cell is a class of its own only beside one other.
  const isMerged = byNew
    .get(is)
    ?.some((other) => keyOfAll(other.old) !== was && (other.old.length > 0 || (is !== '' && known.size === 1)));
  if (isMerged) return is === '' ? LOST : CHANGED;

  const isData = old.some(
    (piece) => piece.sort !== 'words' && piece.sort !== 'picture' && !isCode(piece.text) && !(is === '' && isZero(piece)),
  );
  if (is === '') {
    // A dash stands for "None" or for zero, and an icon for "Yes" needs none for "No".
    const isBlank = rewritten.length > 0 ? old.every((piece) => !piece.value || isZero(piece)) : hasStandIns && isWholly;
    return !isData && isBlank ? REWORDED : LOST;
  }
  if (/(…|\.\.\.)$/.test(textOfAll(rewritten)) && was.startsWith(is)) return SHORTENED;
  if (isSwitch(was) && isSwitch(is)) return CHANGED;
  // Two apps draw their icons differently.
  if (old.every(({ sort }) => sort === 'picture')) return undefined;
  if (isData) return CHANGED;
  return rewritten.every(({ sort }) => sort === 'picture') ? REWORDED : fateOfLabel(replacement, classes);
}

/** The reference shows its own words or a code, and the candidate other text. */
function fateOfLabel({ old, rewritten }: Replacement, { known, hasClasses, isWholly, isFetched, isValue }: Classes): Fate {
  const [was, is] = [textOfAll(old), textOfAll(rewritten)];
  const showsData = rewritten.some((piece) => piece.sort === 'value' || isFromAnswer(piece));
  if (old.some(({ sort }) => sort !== 'words')) return showsData ? CHANGED : REWORDED;
  if (isFetched && showsData && isCode(is)) return RAW_CODE;
  if (isSameLabel(was, is)) return REWORDED;
  if (showsData && !hasClasses) return CHANGED;
  if (isCode(was) && !isCode(is) && !showsData && (hasClasses || known.size === 1)) return REWORDED;
  // Each class of rows has other words of its own. With no answer behind them, that must hold for every class.
  if (hasClasses && (isWholly || (isFetched && !showsData))) return REWORDED;
  if (!isValue) return isFetched || known.size === 1 ? REWORDED : isWholly ? UNCLEAR : CHANGED;
  // "Paid" may have become "Fully paid", or "Not paid".
  const isWithin = new Wording([was]).has({ text: is }) || new Wording([is]).has({ text: was });
  return isWithin || (isFetched && known.size <= 2) ? UNCLEAR : CHANGED;
}
