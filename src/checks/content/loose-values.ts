// Gives a fate to each loose value, to each text from an answer, and to whatever follows a term.
import { slug } from '../../model/ids';
import { quote } from '../../text/words';
import { withoutNumbers } from '../../match/labels';
import { columnKey } from '../completeness/column-key';
import { holds } from './column-pairs';
import {
  bothShow,
  CHANGED,
  excerpt,
  fateOfValue,
  LOST,
  MOVED,
  REWORDED,
  TEXT_LOST,
  UNCLEAR,
  type Discrepancy,
  type Fate,
} from './discrepancy';
import { explain } from './explain';
import type { LoosePieces } from './loose';
import { isSlot } from './pairing';
import { isControl, isNumber, isText, isWhole, isZero, relationOf, wordsIn, type Piece } from './pieces';
import { fatesOfWords, isCode, isSameLabel } from './words';

/** No fate means that the candidate shows the same. */
interface Finding {
  fate?: Fate;
  other?: Piece;
}

/** A line with more words than this is a sentence, whose numbers may be part of its wording. */
const LONGEST_LABEL = 3;

export function valueDiscrepancies(loose: LoosePieces): Discrepancy[] {
  const pagers = new Set(loose.states.reference.pagers.flatMap(({ pieces }) => pieces));
  // What a field holds is checked with that field.
  const owed = loose.pieces.reference.filter(
    (piece) => isSlot(piece) && piece.key !== '' && piece.fact.role !== 'field' && !pagers.has(piece),
  );
  return owed.flatMap((piece) => {
    const paired = loose.pairing.counterparts.get(piece);
    const { fate, other } = paired ? ofPair(piece, paired, loose) : ofUnpaired(piece, loose);
    if (other && !paired) loose.pairing.pair(piece, other);
    return fate ? discrepancyOf(piece, other, fate.gravity !== 'info' && loose.namesBuild(piece) ? REWORDED : fate, loose) : [];
  });
}

function discrepancyOf(piece: Piece, other: Piece | undefined, fate: Fate, { states, said }: LoosePieces): Discrepancy {
  const { label } = piece;
  const part = states.reference.partOf(piece);
  const name = label && !label.isData ? slug(withoutNumbers(label.text)) : '';
  const pieces = { reference: [piece], candidate: other ? [other] : [] };
  const id = `value ${label?.key ?? (piece.value ? `${part.key} ${piece.value.readings[0].type}` : piece.key)}`;
  const found = { kind: fate.kind, gravity: fate.gravity, part, place: name || 'values', id, pieces };
  if (fate === LOST && label?.isTerm && name !== '' && piece.fact.role === 'value' && !said.has(label)) {
    const says = `The detail ${quote(label.text)} is missing from the candidate`;
    return { ...found, kind: 'column-missing', where: '', says, completes: columnKey({ kind: 'term', name: label.text }) };
  }
  const reasons = fate.gravity === 'error' && other ? explain([[piece, other]], 1) : [];
  return {
    ...found,
    where: [part.heading, ...(label && label.text !== part.heading ? [excerpt(label.text)] : [])].join(', '),
    says: [bothShow(pieces), fate.because ?? [], reasons].flat().join('. '),
  };
}

function ofPair(piece: Piece, other: Piece, loose: LoosePieces): Finding {
  if (piece.value && other.value) return { other, fate: fateOfValue(piece, other, other.label?.text ?? '') };
  if (relationOf(piece, other) === 'same') return {};
  // Words beside a value, such as "stars", are its wording.
  const isBesideValue = loose
    .lineOf(piece)
    .some((each) => each !== piece && each.sort !== 'words' && each.label?.key === piece.label?.key);
  if (piece.sort === 'words' && isBesideValue) return {};
  const areNamedIcons = [piece, other].every(({ sort, text }) => sort === 'picture' && text !== '');
  if (areNamedIcons) return isSameLabel(piece.text, other.text) ? {} : { other, fate: UNCLEAR };

  const isValue = piece.label?.isTerm === true;
  const [fate] = fatesOfWords([{ old: [piece], rewritten: [other] }], {
    keys: [[piece.key]],
    isFetched: loose.states.reference.isFetched,
    isValue,
  });
  return { other, fate };
}

/** A stand-in on a line whose other pieces are those of this one's line. */
const twinOf = (piece: Piece, loose: LoosePieces): Piece | undefined =>
  loose
    .standInsFor(piece)
    .find(
      (other) =>
        other.sort === piece.sort &&
        loose.lineOf(piece).some((each) => loose.pairing.counterparts.get(each)?.line === other.line),
    );

function ofUnpaired(piece: Piece, loose: LoosePieces): Finding {
  if (piece.sort === 'picture') return {};
  // Its term now names nothing, though the same value may stand under another.
  const isEmptied = loose.pairing.bound.has(piece) && piece.fact.role === 'value' && !loose.tucked.has(piece) && !isZero(piece);
  if (isEmptied) return { fate: LOST };
  return piece.value ? ofUnpairedValue(piece, loose) : ofUnpairedText(piece, loose);
}

function ofUnpairedText(piece: Piece, loose: LoosePieces): Finding {
  const isData = piece.sort === 'data';
  const twin = isData ? twinOf(piece, loose) : undefined;
  if (twin) return { other: twin, fate: CHANGED };
  if (loose.said.has(piece)) return {};
  if (loose.tucked.has(piece)) return { fate: MOVED };
  const standIns = loose.standInsFor(piece);
  const otherData = standIns.find(({ sort }) => sort === 'data');
  if (isData && otherData) return { other: otherData, fate: CHANGED };
  // A control that is gone is found by its own check.
  if (isControl(piece)) return {};

  // A word of an answer may also be a heading or a word of a sentence by chance. Tracing tells.
  const isHeading = piece.fact.role === 'title' || piece.fact.role === 'heading';
  const isSure = isData && !isCode(piece.text) && (piece.text.includes(' ') || (isWhole(piece) && !isHeading));
  const other = otherData ?? standIns.find(isText);
  if (other) return { other, fate: (isSure && ofPair(piece, other, loose).fate) || REWORDED };
  return { fate: isSure || piece.label?.isTerm ? LOST : TEXT_LOST };
}

function ofUnpairedValue(piece: Piece, loose: LoosePieces): Finding {
  const isShown = holds(loose.shown, piece, loose.said);
  // A long value is known wherever it stands. A small number may be there by chance.
  if (isShown && (!isNumber(piece) || !piece.label || piece.text.replace(/\D/g, '').length > 2)) {
    const twin = twinOf(piece, loose);
    return twin ? { other: twin, fate: CHANGED } : {};
  }
  const line = loose.lineOf(piece);
  const values = line.filter(({ value }) => value);
  const isPartlyKept = values.some((each) => loose.pairing.counterparts.has(each));
  const isSentence =
    !isWhole(piece) && line.flatMap(({ sort, text }) => (sort === 'words' ? wordsIn(text) : [])).length > LONGEST_LABEL;
  // Small numbers are in most lists by chance, and a 1 in most answers.
  const isFetched = piece.sources.some(
    ({ field, value }) => typeof value === 'string' || Math.abs(value) >= (field.includes('[]') ? 100 : 2),
  );
  const standIns = loose.standInsFor(piece);
  const other = standIns.find((each) => each.value && isNumber(each) === isNumber(piece));
  const isOneForOne = other && values.length === 1 && loose.lineOf(other, 'candidate').filter(({ value }) => value).length === 1;
  if (other && isControl(other) === isControl(piece) && ((isOneForOne && !isSentence) || (isFetched && !isPartlyKept)))
    return { other, fate: CHANGED };
  if (holds(loose.states.candidate.tucked, piece, loose.tucked)) return { fate: MOVED };

  // A count on a control is lost only if that control is still there, and a zero need not be shown.
  const isBadge = isControl(piece) && piece.label !== undefined && loose.said.has(piece.label);
  if ((isControl(piece) && !isBadge) || (isZero(piece) && (isBadge || standIns.length > 0))) return {};
  // "1 to 10 of 57" may become "57 orders".
  if (isPartlyKept && !isFetched) return {};
  if (isSentence && !isFetched) return other ? { other, fate: { ...CHANGED, gravity: 'warning' } } : {};
  return { fate: isShown ? { ...LOST, gravity: 'warning' } : LOST };
}
