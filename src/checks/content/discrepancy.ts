import { quote } from '../../text/words';
import { valuesIn } from '../../language/values';
import type { Relation } from '../../language/values/compare';
import type { Both, Box, Severity } from '../../model/finding';
import type { Part } from './parts';
import { relationOf, type Piece } from './pieces';
import { boxAround } from './state';

/** `unclear` is the fate "cannot tell", which makes a check unobserved. */
export type Gravity = Severity | 'unclear';
const GRAVITIES: Gravity[] = ['error', 'unclear', 'warning', 'info'];

/** A fact of the reference whose fate is anything but "the same". */
export interface Discrepancy {
  part: Part;
  /** Where it is within that part: a column, a label, `rows`. It holds no data. */
  place: string;
  /** Equal for the same discrepancy in another state or another load. */
  id: string;
  kind: string;
  gravity: Gravity;
  /** `Invoices, column "Amount"`. */
  where: string;
  /** What differs, as sentences without their last full stop. */
  says: string;
  pieces: Both<Piece[]>;
  boxes?: Partial<Both<Box>>;
  /** The candidate shows no rows in place of the reference's. */
  isEmptied?: boolean;
  /** The `completeness` check that answers for it too, such as `column:amount`. */
  completes?: string;
}

export interface Fate extends Pick<Discrepancy, 'kind' | 'gravity'> {
  /** A sentence that says what is wrong, where the two values do not. */
  because?: string;
}

export const CHANGED: Fate = { kind: 'value-changed', gravity: 'error' };
export const LOST: Fate = { kind: 'value-lost', gravity: 'error' };
export const UNCLEAR: Fate = { kind: 'value-changed', gravity: 'unclear' };
export const REWORDED: Fate = { kind: 'wording-changed', gravity: 'info' };
export const MOVED: Fate = { kind: 'value-moved', gravity: 'info' };
export const TEXT_LOST: Fate = { kind: 'text-lost', gravity: 'warning' };

export const FATES: Record<Exclude<Relation, 'same'>, Fate> = {
  'other-form': { kind: 'format-changed', gravity: 'info' },
  'day-month-swapped': { kind: 'day-month-swapped', gravity: 'warning', because: 'The day and the month have changed places' },
  'unit-lost': { kind: 'unit-lost', gravity: 'error', because: 'The unit is lost' },
  'precision-lost': { kind: 'precision-lost', gravity: 'warning', because: 'That is less precise' },
  other: CHANGED,
};

/** The fate of a value that has a counterpart. `name` is its header or label, which may now hold its unit. */
export function fateOfValue(old: Piece, other: Piece, name: string): Fate | undefined {
  const relation = relationOf(old, other);
  if (relation === 'same') return undefined;
  const withUnit = (unit: string): Piece[] =>
    valuesIn(`${other.text} ${unit}`, other.conventions).map((value) => ({ ...other, value }));
  const namesUnit = (): boolean =>
    (name.match(/[\p{L}°]+|[%\p{Sc}]/gu) ?? [])
      .flatMap(withUnit)
      .some((each) => ['same', 'other-form'].includes(relationOf(old, each)));
  // A tooltip may hold the rest of a date.
  const isKept = relation === 'unit-lost' ? namesUnit() : relation === 'precision-lost' && /\d/.test(other.fact.hint ?? '');
  return FATES[isKept ? 'other-form' : relation];
}

export const byGravity = (a: Fate, b: Fate): number => GRAVITIES.indexOf(a.gravity) - GRAVITIES.indexOf(b.gravity);

const LONGEST_QUOTE = 120;

export const excerpt = (text: string): string => quote(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Values stand bare, and text in quotes. */
export function spell(pieces: Piece[]): string {
  const texts = pieces.filter(({ sort, fact }) => sort !== 'picture' || !fact.picture);
  const [picture] = pieces;
  if (texts.length > 0) {
    const text = texts.map((piece) => piece.text).join(' ');
    return texts.every(({ sort }) => sort === 'value') ? text : excerpt(text);
  }
  const { kind, look } = picture?.fact.picture ?? {};
  if (!picture) return 'nothing';
  if (look === 'on' || look === 'off') return `a switch that is ${look}`;
  return `${kind === 'chart' ? 'a' : 'an'} ${kind}${picture.text ? ` called ${excerpt(picture.text)}` : ''}`;
}

export function bothShow({ reference, candidate }: Both<Piece[]>): string {
  const [old, rewritten] = [spell(reference), spell(candidate)];
  if (candidate.length === 0) return `the old app shows ${old} and the new one does not`;
  return `the old app shows ${old} and the new one ${old === rewritten ? 'another' : rewritten}`;
}

export const boxOf = ({ boxes, pieces }: Discrepancy, side: keyof Both<unknown>): Box | undefined =>
  boxes?.[side] ?? boxAround(pieces[side]);
