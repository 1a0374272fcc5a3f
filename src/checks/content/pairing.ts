// Pairs the loose pieces of two states: by their labels first, so that two values cannot change places unseen.
import { groupBy } from '../../text/collections';
import { forBoth } from '../../model/sides';
import type { Both } from '../../model/finding';
import { isTerm } from './labels';
import { isControl, isText, relationOf, withoutOtherData, Wording, type Piece } from './pieces';

const labelOf = ({ label }: Piece): string => label?.key ?? '';

/** It is a value, or stands where one does. */
export const isSlot = (piece: Piece): boolean =>
  piece.sort === 'value' ||
  piece.sort === 'data' ||
  (piece.label?.isTerm === true && !(isControl(piece) && piece.sort === 'picture'));

/** A text may stand among others, but one word more in front of it may turn it round. */
function saysToo(others: Piece[], old: Piece, beside: Piece[]): boolean {
  const isTurned =
    old.sort === 'words' && others.some(({ key }) => key !== old.key && key.slice(key.indexOf(' ') + 1) === old.key);
  const said = Wording.of(withoutOtherData(others, beside));
  // An id or an address may be part of a longer text of an answer.
  return old.value ? old.value.readings[0].type === 'code' && said.has(old) : isText(old) && !isTurned && said.hasWordsOf(old);
}

export class Pairing {
  readonly counterparts = new Map<Piece, Piece>();
  /** The pieces whose term is still there, with nothing of what it named. */
  readonly bound: Set<Piece>;
  private readonly taken = new Set<Piece>();
  private readonly places: Both<Map<Piece, number>>;

  constructor(private readonly pieces: Both<Piece[]>) {
    const placesOf = (all: Piece[]): Map<Piece, number> => new Map(all.map((piece, at) => [piece, at]));
    this.places = { reference: placesOf(pieces.reference), candidate: placesOf(pieces.candidate) };
    const isEqual = (old: Piece, other: Piece): boolean => relationOf(old, other) !== 'other';
    const isClose = (old: Piece, other: Piece): boolean => ['same', 'other-form'].includes(relationOf(old, other));
    const byValue = (piece: Piece): string => (piece.value ? 'value' : piece.key);
    const labelled = (of: (piece: Piece) => string) => (piece: Piece) => piece.label && `${labelOf(piece)}\n${of(piece)}`;

    // The same word may be a heading in one place and a link in another.
    this.pairBy((piece) => [labelOf(piece), piece.key, isControl(piece)].join('\n'));
    this.pairBy((piece) => `${labelOf(piece)}\n${piece.key}`);
    this.pairBy(labelled(byValue), isClose);
    this.pairBy(labelled(byValue), isEqual);
    // A term that both apps have names the same thing in both, so what it names is looked for nowhere else.
    const terms = new Set(pieces.candidate.filter((piece) => isTerm(piece) && !this.isFree(piece)).map(({ key }) => key));
    const served = new Set([...this.counterparts.keys()].filter(isSlot).map(labelOf));
    const under = forBoth((side) => groupBy(pieces[side], labelOf));
    const isSaid = (old: Piece): boolean =>
      saysToo(under.candidate.get(labelOf(old)) ?? [], old, under.reference.get(labelOf(old)) ?? []);
    this.bound = new Set(
      pieces.reference.filter((old) => old.label?.isTerm && terms.has(labelOf(old)) && !served.has(labelOf(old)) && !isSaid(old)),
    );
    const mayMove = (fits: (old: Piece, other: Piece) => boolean) => (old: Piece, other: Piece) =>
      !this.bound.has(old) && fits(old, other);
    const isReplaced = (old: Piece, other: Piece): boolean =>
      isSlot(old) && isSlot(other) && old.key !== '' && old.fact.role !== 'field' && !isSaid(old);

    // Under a label that the reference lacks, it has only been reworded.
    this.pairBy(
      byValue,
      mayMove(
        (old, other) => isSlot(old) && other.label !== undefined && !under.reference.has(labelOf(other)) && isClose(old, other),
      ),
    );
    this.pairBy(
      labelled(({ value }) => String(value !== undefined)),
      (old, other) => isReplaced(old, other) && (old.value !== undefined || old.label?.isTerm === true || other.sort === 'data'),
    );
    this.pairBy(
      ({ key }) => key,
      mayMove(() => true),
    );
    this.pairBy(byValue, mayMove(isClose));
    this.pairBy(byValue, mayMove(isEqual));
    this.pairBy(
      labelled(() => ''),
      (old, other) => old.label?.isTerm === true && isReplaced(old, other),
    );
    // One app may split a text that the other keeps whole.
    const said = Wording.of(pieces.reference);
    for (const piece of pieces.candidate) if (isText(piece) && said.has(piece)) this.taken.add(piece);
  }

  isFree(piece: Piece): boolean {
    return !this.taken.has(piece);
  }

  pair(old: Piece, other: Piece): void {
    this.counterparts.set(old, other);
    this.taken.add(other);
  }

  /** The candidate's pieces that nothing has claimed, and that stand next to the counterparts of this one's neighbours. */
  inPlaceOf(old: Piece): Piece[] {
    const { reference, candidate } = this.pieces;
    return [1, -1].flatMap((step) => {
      let from = Number(this.places.reference.get(old)) - step;
      const isAnchor = (piece: Piece | undefined): boolean =>
        !piece || (piece.sort !== 'picture' && this.counterparts.has(piece));
      while (!isAnchor(reference[from])) from -= step;
      const anchor = this.counterparts.get(reference[from] as Piece);
      const found: Piece[] = [];
      for (
        let at = (anchor ? Number(this.places.candidate.get(anchor)) : step > 0 ? -1 : candidate.length) + step;
        ;
        at += step
      ) {
        const piece = candidate[at];
        if (!piece || (!this.isFree(piece) && piece.sort !== 'picture' && piece.key !== '' && piece.line !== anchor?.line))
          return found;
        if (this.isFree(piece) && piece.key !== '') found.push(piece);
      }
    });
  }

  private pairBy(groupOf: (piece: Piece) => string | undefined, fits: (old: Piece, other: Piece) => boolean = () => true): void {
    const free = groupBy(
      this.pieces.candidate.filter((piece) => this.isFree(piece)),
      (piece) => groupOf(piece) ?? '',
    );
    for (const old of this.pieces.reference) {
      const group = this.counterparts.has(old) ? undefined : groupOf(old);
      const other = group ? free.get(group)?.find((piece) => this.isFree(piece) && fits(old, piece)) : undefined;
      if (other) this.pair(old, other);
    }
  }
}
