// Gives a fate to each piece that stands in no record: details, counts, messages and running text.
import { groupBy } from '../../base/collections';
import { slug } from '../../base/identity';
import { quote } from '../../base/words';
import { withoutNumbers } from '../../browser/labels';
import { textLikeness } from '../../browser/wording';
import type { Both } from '../../schema/finding';
import { columnKey } from '../completeness/column-key';
import { holds } from './column-pairs';
import {
  bothShow,
  CHANGED,
  excerpt,
  FATES,
  LOST,
  MOVED,
  REWORDED,
  TEXT_LOST,
  UNCLEAR,
  type Discrepancy,
  type Fate,
} from './discrepancy';
import { explain } from './explain';
import { isSlot, Pairing } from './pairing';
import { isControl, isText, isWhole, relationOf, Wording, wordsIn, type Piece } from './pieces';
import type { State } from './state';
import { fatesOfWords, isAlike, isCode } from './words';

export const TEXT = 'text';
const MESSAGE_LOST: Fate = { kind: 'message-lost', gravity: 'error' };
/** A line with more words than this is a sentence, whose numbers may be part of its wording. */
const LONGEST_LABEL = 3;
/** A translation can be this much shorter than its original. One text stands for two only if it is half as long as both. */
const SHRINKS = { alone: 4, shared: 2 };

/** Accounts for the loose pieces. Those that are `stale` were there before an action, and stand in for nothing that it brings. */
export class LooseAccount {
  readonly pairing: Pairing;
  private readonly lines: Both<Map<string, Piece[]>>;
  private readonly shown: Piece[];
  private readonly said: Wording;
  private readonly tucked: Wording;
  private readonly standsFor = new Map<number, number>();

  constructor(
    private readonly states: Both<State>,
    private readonly pieces: Both<Piece[]>,
    private readonly isStale: (old: Piece, other: Piece) => boolean,
  ) {
    const { candidate } = states;
    const linesOf = (all: Piece[]): Map<string, Piece[]> => groupBy(all, ({ line }) => String(line));
    this.pairing = new Pairing(pieces);
    this.lines = { reference: linesOf(pieces.reference), candidate: linesOf(pieces.candidate) };
    this.shown = [...candidate.loose, ...candidate.records.flatMap(({ rows }) => rows.flat())];
    const names = candidate.view.subjects.flatMap(({ name, aliases }) => [name, ...aliases]);
    const headers = candidate.content.lists.flatMap(({ columns }) => columns.map(({ name }) => name));
    this.said = new Wording([...this.shown.flatMap(({ sort, text }) => (sort === 'picture' ? [] : text)), ...names, ...headers]);
    this.tucked = Wording.of(candidate.tucked);
  }

  discrepancies(): Discrepancy[] {
    const pagers = new Set(this.states.reference.pagers.flatMap(({ pieces }) => pieces));
    // What a field holds and what a control is called are checked with that control.
    const owed = this.pieces.reference.filter(
      (piece) =>
        piece.key !== '' &&
        piece.fact.role !== 'field' &&
        !pagers.has(piece) &&
        (isSlot(piece) || (piece.sort === 'words' && !isControl(piece))),
    );
    const slots = owed.filter(isSlot).flatMap((piece) => this.ofSlot(piece) ?? []);
    const told = new Set(slots.flatMap(({ pieces }) => pieces.reference.flatMap(({ line, label }) => [line, label?.key])));
    const paired = [...this.pairing.counterparts.keys()].filter(isSlot);
    const naming = new Set(paired.flatMap(({ line, label }) => [line, label?.key]));
    const words = owed.filter((piece) => !isSlot(piece) && !this.pairing.counterparts.has(piece) && !this.said.has(piece));
    const lines = [...groupBy(words, ({ line }) => String(line)).values()].map((line) => ({ line, fit: this.bestFit(line) }));
    return [
      ...slots,
      // Those that are most clearly reworded take their stand-ins first.
      ...lines
        .sort((a, b) => b.fit - a.fit)
        .flatMap(({ line }) => {
          const isAmong = (keys: Set<unknown>): boolean => keys.has(line[0].line) || keys.has(line[0].key);
          return isAmong(told) && !isAmong(naming) ? [] : this.ofWords(line, isAmong(naming));
        }),
    ];
  }

  private lineOf(piece: Piece, side: keyof Both<unknown> = 'reference'): Piece[] {
    return (this.lines[side].get(String(piece.line)) ?? [piece]).filter(({ sort }) => sort !== 'picture');
  }

  private ofSlot(piece: Piece): Discrepancy | undefined {
    const other = this.pairing.counterparts.get(piece);
    const found = other ? { fate: this.fateOfPair(piece, other), other } : this.fateOfUnpaired(piece);
    if (!found.fate) return undefined;
    const fate: Fate = found.fate.gravity !== 'info' && this.namesBuild(piece) ? REWORDED : found.fate;
    const part = this.states.reference.partOf(piece);
    const { label } = piece;
    const name = label && !label.isData ? slug(withoutNumbers(label.text)) : '';
    const pieces = { reference: [piece], candidate: found.other ? [found.other] : [] };
    const isGone = fate === LOST && label?.isTerm && name !== '' && piece.fact.role === 'value' && !this.said.has(label);
    const reasons = fate.gravity === 'error' && found.other ? explain([[piece, found.other]], 1) : [];
    return {
      kind: isGone ? 'column-missing' : fate.kind,
      gravity: fate.gravity,
      part,
      place: name || 'values',
      id: `value ${label?.key ?? (piece.value ? `${part.key} ${piece.value.readings[0].type}` : piece.key)}`,
      where: isGone ? '' : [part.heading, ...(label && label.text !== part.heading ? [excerpt(label.text)] : [])].join(', '),
      says: isGone
        ? `The detail ${quote(label.text)} is missing from the candidate`
        : [bothShow(pieces), fate.because ?? [], reasons].flat().join('. '),
      pieces,
      completes: isGone ? columnKey({ kind: 'term', name: label.text }) : undefined,
    };
  }

  private fateOfPair(piece: Piece, other: Piece): Fate | undefined {
    const relation = relationOf(piece, other);
    if (relation === 'same') return undefined;
    if (piece.value && other.value)
      return FATES[relation === 'precision-lost' && /\d/.test(other.fact.hint ?? '') ? 'other-form' : relation];
    const own = this.lineOf(piece).filter(({ label }) => label?.key === piece.label?.key);
    // Words beside a value that is kept, such as "stars", are its wording.
    if (piece.sort !== 'data' && !piece.value && own.some((each) => each !== piece && each.sort !== 'words')) return undefined;
    const isValue =
      piece.fact.role === 'value' || (piece.label?.isTerm === true && wordsIn(piece.text).length <= LONGEST_LABEL + 1);
    if (piece.sort === 'picture' && other.sort === 'picture' && piece.text && other.text && !isAlike(piece.text, other.text))
      return UNCLEAR;
    const { isFetched } = this.states.reference;
    return fatesOfWords([{ old: [piece], rewritten: [other] }], { keys: [[piece.key]], isFetched, isValue })[0];
  }

  private fateOfUnpaired(piece: Piece): { fate?: Fate; other?: Piece } {
    const line = this.lineOf(piece);
    const isNumber = piece.value?.readings[0].type === 'quantity';
    const standIns = this.pairing.inPlaceOf(piece).filter((other) => !this.isStale(piece, other) && other.fact.role !== 'field');
    if (piece.sort === 'picture') return {};
    if (!piece.value) {
      const isOwnLine = standIns.find((each) => each.sort === 'data' && this.isTwin(piece, each));
      if (!isOwnLine && this.said.has(piece)) return {};
      if (!isOwnLine && this.tucked.has(piece)) return { fate: MOVED };
      const other = isOwnLine ?? standIns.find(({ sort }) => sort === 'data') ?? standIns.find(isText);
      // A word of an answer may also be a heading or a word of a sentence by chance. Tracing tells.
      const isSure =
        piece.sort === 'data' &&
        !isCode(piece.text) &&
        (piece.text.includes(' ') || (isWhole(piece) && !['title', 'heading'].includes(piece.fact.role ?? '')));
      if (other?.sort === 'data' && piece.sort === 'data') return this.claim(piece, other, CHANGED);
      if (isControl(piece)) return {};
      if (other) return this.claim(piece, other, isSure ? (this.fateOfPair(piece, other) ?? REWORDED) : REWORDED);
      return { fate: isSure || piece.fact.role === 'value' || piece.label?.isTerm ? LOST : TEXT_LOST };
    }

    const isShown = holds(this.shown, piece, this.said);
    // A long value is known wherever it stands. A small number may be there by chance.
    if (isShown && (!isNumber || !piece.label || /\d{3}/.test(piece.text.replace(/\D/g, '')))) {
      const other = standIns.find((each) => each.value && this.isTwin(piece, each));
      return other ? this.claim(piece, other, CHANGED) : {};
    }
    const values = line.filter(({ value }) => value);
    const isFetched = piece.sources.some(
      ({ field, value }) => typeof value === 'string' || Math.abs(value) >= (field.includes('[]') ? 100 : 2),
    );
    const isPartlyKept = values.some((each) => this.pairing.counterparts.has(each));
    const other = standIns.find(({ value }) => value && (value.readings[0].type === 'quantity') === isNumber);
    const isAlone = other && values.length === 1 && this.lineOf(other, 'candidate').filter(({ value }) => value).length === 1;
    const isSentence =
      line.flatMap((each) => (each.sort === 'words' ? wordsIn(each.text) : [])).length > LONGEST_LABEL && !isWhole(piece);
    if (other && isControl(other) === isControl(piece) && ((isAlone && !isSentence) || (isFetched && !isPartlyKept)))
      return this.claim(piece, other, CHANGED);
    if (holds(this.states.candidate.tucked, piece, this.tucked)) return { fate: MOVED };
    // A count on a control is lost only if that control is still there. A zero need not be shown.
    const isBadge = isControl(piece) && piece.label !== undefined && this.said.has(piece.label);
    if ((isControl(piece) && !isBadge) || (isPartlyKept && !isFetched)) return {};
    if (/^0$/.test(piece.text) && (isBadge || standIns.length > 0)) return {};
    if (isSentence && !isFetched)
      return standIns.some(isText) && !other
        ? { fate: REWORDED }
        : other
          ? { fate: { ...CHANGED, gravity: 'warning' }, other }
          : {};
    return { fate: isShown ? { ...LOST, gravity: 'warning' } : LOST };
  }

  private claim(piece: Piece, other: Piece, fate: Fate): { fate: Fate; other: Piece } {
    this.pairing.pair(piece, other);
    return { fate, other };
  }

  /** Both stand on a line whose other pieces are each other's. */
  private isTwin(piece: Piece, other: Piece): boolean {
    return this.lineOf(piece).some((each) => this.pairing.counterparts.get(each)?.line === other.line);
  }

  /** The two apps are different builds, so their versions, build numbers and years of copyright are meant to differ. */
  private namesBuild(piece: Piece): boolean {
    const line = this.lineOf(piece);
    const isStamp = line.some(({ value, fact }) => value?.readings[0].type === 'version' || fact.text.includes('©'));
    const isFetched = piece.sources.some(({ value }) => typeof value === 'string' || value >= 10);
    return (
      (isStamp && piece.fact.role !== 'value' && !piece.fact.cell && !isFetched) ||
      (piece.fact.layer === 'footer' && piece.sort === 'value' && !isFetched)
    );
  }

  private freeWords(old: Piece): Piece[] {
    return this.pieces.candidate.filter(
      (other) => isText(other) && !isControl(other) && this.pairing.isFree(other) && !this.isStale(old, other),
    );
  }

  private bestFit(line: [Piece, ...Piece[]]): number {
    return Math.max(0, ...this.pairing.inPlaceOf(line[0]).map((other) => sharedWords(line, other)));
  }

  private ofWords(line: [Piece, ...Piece[]], namesValue: boolean): Discrepancy[] {
    const [first] = line;
    const whole = this.lineOf(first).filter((piece) => !isControl(piece) || this.lineOf(first).length < 6);
    const length = line.reduce((sum, { text }) => sum + text.length, 0);
    const hasRoom = (other: Piece): boolean => {
      const room = this.lineOf(other, 'candidate').reduce((sum, { text }) => sum + text.length, 0);
      const used = this.standsFor.get(other.line) ?? 0;
      return used + length <= room * (used === 0 ? SHRINKS.alone : SHRINKS.shared);
    };
    const free = this.freeWords(first);
    const inPlace = this.pairing.inPlaceOf(first).filter((other) => free.includes(other));
    // A message is shown wherever an app puts its messages.
    const isMessage = first.fact.role === 'message';
    const [other] = [
      ...free.filter((each) => sharedWords(line, each) >= 0.5),
      ...inPlace.filter(hasRoom).sort((a, b) => sharedWords(line, b) - sharedWords(line, a)),
      ...(isMessage ? free.filter((each) => each.fact.role === 'message' || each.fact.layer === 'dialog') : []),
      ...(isMessage ? inPlace : []),
    ];
    if (other) this.standsFor.set(other.line, (this.standsFor.get(other.line) ?? 0) + length);
    if (!other && namesValue) return [];

    const isTucked = !other && line.every((piece) => this.tucked.has(piece));
    // The app's frame is laid out anew in most rewrites, and its controls have their own checks.
    const isOfFrame = first.fact.layer === 'frame' || first.fact.layer === 'footer';
    const textLost: Fate = isOfFrame ? { ...TEXT_LOST, gravity: 'info' } : TEXT_LOST;
    const lostFate = isTucked ? MOVED : this.namesBuild(first) ? REWORDED : isMessage ? MESSAGE_LOST : textLost;
    const fate = other ? ((this.states.reference.isFetched ? undefined : otherName(first, other, whole)) ?? REWORDED) : lostFate;
    const part = this.states.reference.partOf(first);
    const pieces = { reference: whole, candidate: other ? this.lineOf(other, 'candidate') : [] };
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
  }
}

const sharedWords = (line: Piece[], other: Piece): number => {
  const text = line.map((piece) => piece.text).join(' ');
  const [own, theirs] = [new Set(wordsIn(text)), new Set(wordsIn(other.text))];
  return Math.max(
    textLikeness(text, other.text),
    [...own].filter((word) => theirs.has(word)).length / Math.max(own.size, theirs.size),
  );
};

/** With no answer to trace, a name is known by its capitals within a line that is otherwise the same. */
function otherName(piece: Piece, other: Piece, line: Piece[]): Fate | undefined {
  const spelled = ({ text }: Piece): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const [own, theirs] = [spelled(piece), spelled(other)];
  const differing = [...own.filter((word) => !theirs.includes(word)), ...theirs.filter((word) => !own.includes(word))];
  const kept = line.flatMap(spelled).filter((word) => !differing.includes(word));
  const startsLine = line[0] === piece && differing.includes(own[0] ?? '') && !isWhole(piece);
  const isName =
    differing.length > 1 && differing.every((word) => /^\p{Lu}/u.test(word)) && kept.some((word) => /^\p{Ll}/u.test(word));
  if (!isName || startsLine || piece.fact.role !== undefined || isAlike(differing[0] ?? '', differing.at(-1) ?? ''))
    return undefined;
  return line.some(({ value }) => value) || (line.length > 1 && own.every((word) => differing.includes(word)))
    ? CHANGED
    : UNCLEAR;
}
