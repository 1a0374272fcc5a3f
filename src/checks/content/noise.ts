// Sets aside the discrepancies that are not the rewrite's: the reference's own noise, and other data in the two back ends.
import type { Content } from '../../model/content';
import type { Both } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { fieldName } from '../../network/answers/answer-log';
import { unique } from '../../text/collections';
import { listOf } from '../../text/words';
import { accountFor, areRead, isRead, type Read } from './account';
import type { Discrepancy } from './discrepancy';
import type { Piece } from './pieces';
import { ROWS } from './records';

interface Field {
  request: string;
  field: string;
  type: string;
}

/** The fields in which the answers to one question differ. A list that is empty in one of them differs in all its fields. */
function differingFields({ answers }: Content, other: Content): Field[] {
  return Object.entries(answers).flatMap(([question, fields]) => {
    const theirs = other.answers[question] ?? {};
    const request = question.replace(/ \S+$/, '');
    const differs = (field: string, own: typeof fields, within: typeof fields): boolean =>
      within[field]
        ? within[field][1] !== own[field]?.[1]
        : Object.keys(within).some((list) => list.endsWith('[]') && field.startsWith(list));
    return Object.entries({ ...theirs, ...fields })
      .filter(([field]) => (fields[field] ? differs(field, fields, theirs) : differs(field, theirs, fields)))
      .map(([field, [type]]) => ({ request, field, type }));
  });
}

/** Those of the fields that a discrepancy may come from. A value that no answer holds as it stands may come from any of its type. */
function fieldsBehind({ pieces, place }: Discrepancy, fields: Field[]): Field[] {
  const comesFrom = ({ sources, value }: Piece, { request, field, type }: Field): boolean => {
    if (sources.some((source) => source.request === request && source.field === field)) return true;
    const reading = value?.readings[0].type;
    const isWorkedOut =
      place !== ROWS && !sources.some((source) => typeof source.value === 'string' || Math.abs(source.value) >= 10);
    return (
      isWorkedOut && (reading === 'quantity' ? type === 'number' : (reading === 'date' || reading === 'age') && type === 'date')
    );
  };
  const all = place === ROWS ? [...pieces.reference, ...pieces.candidate] : pieces.reference;
  return fields.filter((field) => all.some((piece) => comesFrom(piece, field)));
}

export interface Sifted {
  discrepancies: Discrepancy[];
  /** For each of those that other data explains, the sentence that says so. */
  otherData: string[];
}

/**
 * A value that differs between two loads of the reference is compared by presence and type. `seeded` is what the apps showed
 * before a write: answers that have come to differ only since then are that write's doing, and excuse nothing.
 */
export function sift(
  all: Discrepancy[],
  views: Both<Read>,
  earlier: Observation | undefined,
  seeded?: Both<Observation>,
): Sifted {
  const again = isRead(earlier) ? earlier : undefined;
  const own = again ? accountFor({ reference: views.reference, candidate: again }, {}).discrepancies : [];
  const restless = again ? differingFields(views.reference.content, again.content) : [];
  const isValue = (pieces: Piece[]): boolean => pieces.some(({ value }) => value);
  const isNoise = (discrepancy: Discrepancy): boolean => {
    const { id, part, pieces } = discrepancy;
    const isOfOneType = pieces.candidate.length > 0 && isValue(pieces.reference) === isValue(pieces.candidate);
    const varies = (other: Discrepancy): boolean => {
      if (other.place !== ROWS) return other.id === id && (isOfOneType || other.pieces.candidate.length === 0);
      if (other.kind === 'order-changed') return other.id === id && other.kind === discrepancy.kind;
      // Where the rows themselves vary, there must still be some.
      return other.id === id ? !discrepancy.isEmptied || other.isEmptied === true : other.part === part && isOfOneType;
    };
    const isRestless =
      isOfOneType &&
      fieldsBehind(discrepancy, restless).some(({ field }) =>
        pieces.reference.some(
          ({ sources, value }) => sources.some((source) => source.field === field) || value?.readings[0].type === 'age',
        ),
      );
    return own.some(varies) || isRestless;
  };
  const basis = seeded && areRead(seeded) ? seeded : views;
  const differing = differingFields(basis.reference.content, basis.candidate.content).filter(
    (field) => !restless.some((other) => other.request === field.request && other.field === field.field),
  );
  const sifted: Sifted = { discrepancies: [], otherData: [] };
  for (const discrepancy of all.filter((each) => !isNoise(each))) {
    const fields =
      discrepancy.gravity === 'error' && discrepancy.kind !== 'column-missing' ? fieldsBehind(discrepancy, differing) : [];
    const reason =
      `The two back ends give different data for ${listOf(unique(fields.map(({ request }) => request)))} ` +
      `(${listOf(unique(fields.map(({ field }) => fieldName(field) || 'its rows')))}), so what it shows cannot be compared. Give both the same data.`;
    if (fields.length > 0) sifted.otherData.push(reason);
    else sifted.discrepancies.push(discrepancy);
  }
  return sifted;
}
