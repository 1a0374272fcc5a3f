// Gives a fate to each line of the app's own words: something stands in its place, or it is lost.
import { textLikeness } from '../../language/likeness';
import { TEXTS } from '../../match/thresholds';
import { groupBy } from '../../text/collections';
import { bothShow, CHANGED, MOVED, REWORDED, TEXT_LOST, UNCLEAR, type Discrepancy, type Fate } from './discrepancy';
import type { LoosePieces } from './loose';
import { isSlot } from './pairing';
import { isControl, isNumber, isText, isWhole, wordsIn, type Piece } from './pieces';
import { isSameLabel } from './words';

type Line = [Piece, ...Piece[]];

export const TEXT = 'text';
const MESSAGE_LOST: Fate = { kind: 'message-lost', gravity: 'error' };
/** A translation can be this much shorter than its original. One text stands for two only if it is half as long as both. */
const SHRINKS = { alone: 4, shared: 2 };

const lengthOf = (pieces: Piece[]): number => pieces.reduce((sum, { text }) => sum + text.length, 0);

function sharedWords(line: Line, other: Piece): number {
  const text = line.map((piece) => piece.text).join(' ');
  const [own, theirs] = [new Set(wordsIn(text)), new Set(wordsIn(other.text))];
  return Math.max(
    textLikeness(text, other.text),
    [...own].filter((word) => theirs.has(word)).length / Math.max(own.size, theirs.size),
  );
}

/** `told` are the discrepancies of the values. The words around a value that is lost are lost with it. */
export function wordDiscrepancies(loose: LoosePieces, told: Discrepancy[]): Discrepancy[] {
  const { pairing, said } = loose;
  const around = (values: Piece[]): ((piece: Piece) => boolean) => {
    const [lines, labels] = [new Set(values.map(({ line }) => line)), new Set(values.map(({ label }) => label?.key))];
    return ({ line, key }) => lines.has(line) || labels.has(key);
  };
  const kept = [...pairing.counterparts].filter(([piece]) => isSlot(piece));
  // A number that has lost its label says nothing, unless an icon now names it. Nor does a value among others that have terms.
  const labels = new Set(kept.map(([piece]) => piece.label?.key));
  const isBare = ([piece, other]: [Piece, Piece]): boolean =>
    (isNumber(piece) || other.fact.role === 'value') &&
    piece.label !== undefined &&
    (!other.label || (other.fact.role === 'value' && other.label.key !== piece.label.key && labels.has(other.label.key))) &&
    !other.fact.hint &&
    (other.fact.role === 'value' ||
      (!isControl(other) && !other.fact.joins && !loose.isInTable(other) && loose.lineOf(other, 'candidate').length === 1));
  const unlabelled = new Set(kept.filter(isBare).map(([piece]) => piece.label?.key));
  const namesKept = around(kept.filter((pair) => !isBare(pair)).map(([piece]) => piece));
  const namesLost = around(told.flatMap(({ pieces }) => pieces.reference));
  // What a control is called is checked with that control.
  const owed = loose.pieces.reference.filter(
    (piece) =>
      isText(piece) &&
      !isSlot(piece) &&
      !isControl(piece) &&
      !pairing.counterparts.has(piece) &&
      (!said.has(piece) || unlabelled.has(piece.key)) &&
      (namesKept(piece) || !namesLost(piece)),
  );
  const fitOf = (line: Line): number => Math.max(0, ...pairing.inPlaceOf(line[0]).map((other) => sharedWords(line, other)));
  const lines = [...groupBy(owed, ({ line }) => String(line)).values()].map((line) => ({ line, fit: fitOf(line) }));
  const standsFor = new Map<number, number>();

  // Those that are most clearly reworded take their stand-ins first.
  return lines
    .sort((a, b) => b.fit - a.fit)
    .flatMap(({ line }): Discrepancy[] => {
      const [first] = line;
      const other = standInFor(line, loose, standsFor);
      if (!other && namesKept(first)) return [];
      const pieces = { reference: loose.lineOf(first), candidate: other ? loose.lineOf(other, 'candidate') : [] };
      const fate = other
        ? (!loose.states.reference.isFetched && otherName(first, other, pieces.reference)) || REWORDED
        : fateOfLost(line, loose);
      const part = loose.states.reference.partOf(first);
      return [
        {
          ...fate,
          part,
          place: fate === MESSAGE_LOST ? 'message' : TEXT,
          id: `text ${first.key}`,
          where: part.heading,
          says: bothShow(pieces),
          pieces,
        },
      ];
    });
}

/** `standsFor` holds, for each line of the candidate, the length of the text that it has stood in for so far. */
function standInFor(line: Line, loose: LoosePieces, standsFor: Map<number, number>): Piece | undefined {
  const [first] = line;
  const isWording = (piece: Piece): boolean => isText(piece) && !isControl(piece);
  const [anywhere, inPlace] = [
    loose.standInsFor(first, loose.pieces.candidate).filter(isWording),
    loose.standInsFor(first).filter(isWording),
  ];
  const hasRoom = (other: Piece): boolean => {
    const used = standsFor.get(other.line) ?? 0;
    return used + lengthOf(line) <= lengthOf(loose.lineOf(other, 'candidate')) * (used === 0 ? SHRINKS.alone : SHRINKS.shared);
  };
  // A message is shown wherever an app puts its messages, and may be much shorter.
  const asMessage = [...anywhere.filter(({ fact }) => fact.role === 'message' || fact.layer === 'dialog'), ...inPlace];
  const other =
    anywhere.find((each) => sharedWords(line, each) >= TEXTS.recognised) ??
    inPlace.filter(hasRoom).sort((a, b) => sharedWords(line, b) - sharedWords(line, a))[0] ??
    (first.fact.role === 'message' ? (asMessage[0] ?? loose.shortened(line)) : undefined);
  if (other) standsFor.set(other.line, (standsFor.get(other.line) ?? 0) + lengthOf(line));
  return other;
}

function fateOfLost(line: Line, loose: LoosePieces): Fate {
  const { role, layer } = line[0].fact;
  if (line.every((piece) => loose.tucked.has(piece))) return MOVED;
  if (loose.namesBuild(line[0])) return REWORDED;
  if (role === 'message') return MESSAGE_LOST;
  // The app's frame is laid out anew in most rewrites, and its controls have their own checks.
  return layer === 'frame' || layer === 'footer' ? { ...TEXT_LOST, gravity: 'info' } : TEXT_LOST;
}

/** With no answer to trace, a name is known by its capitals within a line that is otherwise the same. */
function otherName(piece: Piece, other: Piece, line: Piece[]): Fate | undefined {
  const spelled = ({ text }: Piece): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const [own, theirs] = [spelled(piece), spelled(other)];
  const [gone, added] = [own.filter((word) => !theirs.includes(word)), theirs.filter((word) => !own.includes(word))];
  const kept = line.flatMap(spelled).filter((word) => !gone.includes(word));
  const startsLine = line[0] === piece && gone.includes(own[0] ?? '') && !isWhole(piece);
  const isName =
    gone.length > 0 &&
    added.length > 0 &&
    [...gone, ...added].every((word) => /^\p{Lu}/u.test(word)) &&
    kept.some((word) => /^\p{Ll}/u.test(word));
  if (!isName || startsLine || piece.fact.role !== undefined || isSameLabel(gone.join(' '), added.join(' '))) return undefined;
  // A line with a date or a number tells of a record, and so does a name in an element of its own.
  return line.some(({ value }) => value) || (line.length > 1 && gone.length === own.length) ? CHANGED : UNCLEAR;
}
