// The pieces that stand in no record: details, counts, messages and running text.
import type { Both, Side } from '../../model/finding';
import { forBoth } from '../../model/sides';
import { groupBy } from '../../text/collections';
import { LARGEST_GROUP, widen } from './labels';
import { Pairing } from './pairing';
import { isText, Wording, type Piece } from './pieces';
import type { State } from './state';

const COMMIT = /^(?=.*[a-f])(?=.*\d)([\da-f]{7,8}|[\da-f]{40})$/;

/** The loose pieces of two states, paired, and all else that the candidate shows. */
export class LoosePieces {
  readonly pairing: Pairing;
  /** Every piece of the candidate, in records too. */
  readonly shown: Piece[];
  /** Its text, with the names of its controls and columns. */
  readonly said: Wording;
  readonly tucked: Wording;
  private readonly lines: Both<Map<string, Piece[]>>;

  constructor(
    readonly states: Both<State>,
    readonly pieces: Both<Piece[]>,
    /** What was there before an action stands in for nothing that the action brings. */
    private readonly isStale: (old: Piece, other: Piece) => boolean,
  ) {
    const { candidate } = states;
    this.pairing = new Pairing(pieces);
    this.lines = forBoth((side) => groupBy(pieces[side], ({ line }) => String(line)));
    this.shown = [...candidate.loose, ...candidate.records.flatMap(({ rows }) => rows.flat())];
    const names = candidate.view.subjects.flatMap(({ name, aliases }) => [name, ...aliases]);
    const headers = candidate.content.lists.flatMap(({ columns }) => columns.map(({ name }) => name));
    this.said = Wording.of(this.shown, [...names, ...headers].join(' '));
    this.tucked = Wording.of(candidate.tucked);
  }

  lineOf(piece: Piece, side: Side = 'reference'): Piece[] {
    return (this.lines[side].get(String(piece.line)) ?? [piece]).filter(({ sort }) => sort !== 'picture');
  }

  /** Whether a piece of the candidate stands under a header. */
  isInTable({ fact }: Piece): boolean {
    return this.states.candidate.content.lists[fact.cell?.[0] ?? -1]?.table ?? false;
  }

  /** Those of these pieces of the candidate that could take the place of one of the reference's. */
  standInsFor(old: Piece, among: Piece[] = this.pairing.inPlaceOf(old)): Piece[] {
    return among.filter((other) => this.pairing.isFree(other) && !this.isStale(old, other) && other.fact.role !== 'field');
  }

  /** A new message of the candidate that is a part of this one, as "Saved" is of "The order is saved". */
  shortened(message: [Piece, ...Piece[]]): Piece | undefined {
    const [said, paired] = [Wording.of(message), new Set(this.pairing.counterparts.values())];
    return this.pieces.candidate.find(
      (other) =>
        other.fact.role === 'message' &&
        isText(other) &&
        !paired.has(other) &&
        !this.isStale(message[0], other) &&
        said.has(other),
    );
  }

  /** The two apps are different builds, so their versions, build numbers and years of copyright are meant to differ. */
  namesBuild(piece: Piece): boolean {
    const isFetched = ({ sources }: Piece): boolean => sources.some(({ value }) => typeof value === 'string' || value >= 10);
    const isStamp = ({ value, text, fact }: Piece): boolean =>
      value?.readings[0].type === 'version' || (this.states.reference.isFetched && COMMIT.test(text)) || fact.text.includes('©');
    if (isFetched(piece)) return false;
    if (piece.fact.layer === 'footer' && piece.value) return true;
    const line = this.lineOf(piece);
    if (!this.states.reference.isFetched) return piece.fact.role !== 'value' && !piece.fact.cell && line.some(isStamp);
    // Where the data comes from answers, a small block that holds none of it may spread the stamp over several lines.
    const [from, to] = widen(this.states.reference.content.facts, [line[0]?.at ?? piece.at, line.at(-1)?.at ?? piece.at]);
    const block = this.pieces.reference.filter(({ at }) => from <= at && at <= to);
    const isApart = to - from <= LARGEST_GROUP && !block.some((each) => isFetched(each) || each.fact.role === 'title');
    return (isApart ? block : line).some(isStamp);
  }
}
