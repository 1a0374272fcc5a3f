// Says which words name each value, from how the elements nest. No language is needed for that.
import { groupBy } from '../../text/collections';
import type { Fact } from '../../model/content';
import { isText, wordsIn, type Label, type Piece } from './pieces';

/** A group of more facts than this is a part of the screen, and no label with its value. */
export const LARGEST_GROUP = 6;
/** In words. */
const LONGEST_VALUE = 4;

export const isTerm = ({ sort, text, fact }: Piece): boolean =>
  sort !== 'value' && (fact.role === 'label' || /[:：]$/.test(text));

const labelOf = (pieces: Piece[], term = false): Label => ({
  key: pieces.map(({ key }) => key).join(' '),
  text: pieces
    .map(({ text }) => text)
    .join(' … ')
    .replace(/^[\s\p{P}]+|[\s:：(]+$/gu, ''),
  isTerm: term,
  isData: pieces.some(({ sort }) => sort === 'data'),
});

/** The numbers of the first and last fact of the smallest element that holds more than those from `first` to `last`. */
export function widen(facts: Fact[], [first, last]: [number, number]): [number, number] {
  const depthAt = (at: number): number => (at > 0 ? (facts[at]?.depth ?? -1) : -1);
  const depth = Math.max(depthAt(first), depthAt(last + 1), 0);
  let [from, to] = [first, last];
  while (depthAt(from) >= depth && to - from <= LARGEST_GROUP) from--;
  while (depthAt(to + 1) >= depth && to - from <= LARGEST_GROUP) to++;
  return [from, to];
}

const isLevel = ({ box: one }: Fact, { box: other }: Fact): boolean =>
  one.y < other.y + other.height && other.y < one.y + one.height;

/** Gives pieces their labels. Within a record, `closeOnly` leaves out the titles that stand above a value. */
export function label(pieces: Piece[], facts: Fact[], closeOnly = false): Piece[] {
  const byFact = groupBy(pieces, ({ at }) => String(at));
  const within = ([from, to]: [number, number]): Piece[] =>
    Array.from({ length: to - from + 1 }, (_, step) => byFact.get(String(from + step)) ?? []).flat();

  const inGroup = (piece: Piece): Label | undefined => {
    // A text can name a value. Only the app's own words name a text.
    const names = (other: Piece): boolean =>
      other !== piece &&
      isText(other) &&
      (other.sort === 'words' || piece.sort === 'value') &&
      other.fact.role !== 'field' &&
      (other.fact.role !== 'control' || (piece.fact.role === 'control' && other.line === piece.line));
    let range: [number, number] = [piece.at, piece.at];
    for (let step = 0; step < LARGEST_GROUP && range[1] - range[0] <= LARGEST_GROUP; step++, range = widen(facts, range)) {
      const group = within(range);
      const naming = group.filter(names);
      const onLine = naming.filter(({ line }) => line === piece.line);
      const words = onLine.filter(({ sort }) => sort === 'words');
      if (onLine.length > 0) return labelOf(words.length > 0 ? words : onLine);
      const [first] = naming;
      if (!first) continue;
      const isPair = group.filter(({ sort }) => sort !== 'picture').length === 2;
      const before = group[group.indexOf(piece) - 1];
      if (isPair || (before && names(before) && isLevel(before.fact, piece.fact)))
        return labelOf([isPair ? first : (before ?? first)]);
      const isTitled =
        !closeOnly &&
        piece.sort === 'value' &&
        range[1] - range[0] <= LARGEST_GROUP &&
        group.indexOf(first) < group.indexOf(piece);
      return isTitled ? labelOf([first]) : undefined;
    }
    return undefined;
  };

  let term: Piece | undefined;
  let firstValue: Piece | undefined;
  for (const piece of pieces) {
    if (isTerm(piece) && isText(piece)) {
      [term, firstValue] = [piece, undefined];
      continue;
    }
    // A term names what follows it, up to the end of that line or of its value's element.
    const isNext =
      term !== undefined && !firstValue && piece.at - term.at <= 1 && !['title', 'heading'].includes(piece.fact.role ?? '');
    const goesOn = firstValue !== undefined && (piece.line === firstValue.line || piece.fact.role === 'value');
    // A colon may also lead into a sentence.
    const isSentence = piece.sort === 'words' && piece.fact.role !== 'value' && wordsIn(piece.text).length > LONGEST_VALUE;
    if ((!isNext && !goesOn) || isSentence) term = undefined;
    if (term) firstValue ??= piece;
    piece.label = term ? labelOf([term], true) : piece.sort === 'value' || piece.sort === 'data' ? inGroup(piece) : undefined;
  }
  return pieces;
}
