// Pairs the records of two lists by what they hold, whatever their order and form.
import { groupBy, unique } from '../../text/collections';
import { isControl, wordsIn, type Piece } from './pieces';

/** Of what tells one of two rows from the others, this share is enough: the rest may be wrong, which is what is looked for. */
const SAME_RECORD = 1 / 3;
/** A token in more rows than this pairs none. */
const MOST_SHARING = 50;

/** Equal for a value however it is written. A name tells more than a number does, which two records may share by chance. */
function tokensOf({ value, text, sort }: Piece): [token: string, weight: number][] {
  const reading = value?.readings[0];
  if (!reading) return sort === 'picture' ? [] : wordsIn(text).map((word) => [word, 2]);
  if (reading.type === 'quantity') return [[String(reading.written), 1]];
  if (reading.type === 'date') return [[[reading.fields.month, reading.fields.day].sort().join(), 1]];
  return 'code' in reading ? [[reading.code, 2]] : [];
}

function weighed(rows: Piece[][]): Map<string, number>[] {
  const tokens = rows.map((row) => new Map(row.flatMap(tokensOf)));
  const counts = groupBy(
    tokens.flatMap((own) => [...own.keys()]),
    (token) => token,
  );
  return tokens.map((own) => new Map([...own].map(([token, weight]) => [token, weight / (counts.get(token)?.length ?? 1) ** 2])));
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);

/** For each row of the reference, the number of the candidate's row for the same record. */
export function pairRows(old: Piece[][], rewritten: Piece[][]): (number | undefined)[] {
  const [ones, others] = [weighed(old), weighed(rewritten)];
  const rowsWith = groupBy(
    others.flatMap((tokens, row) => [...tokens.keys()].map((token) => ({ token, row }))),
    ({ token }) => token,
  );
  const totals = others.map((tokens) => sum(tokens.values()));
  const scored = ones.flatMap((tokens, row) => {
    const sharing = [...tokens.keys()].map((token) => rowsWith.get(token) ?? []).filter(({ length }) => length <= MOST_SHARING);
    const total = sum(tokens.values());
    return unique([row, ...sharing.flat().map((each) => each.row)]).flatMap((other) => {
      const shared = [...tokens].filter(([token]) => others[other]?.has(token));
      const shares = [
        sum(shared.map(([, weight]) => weight)) / total,
        sum(shared.map(([token]) => others[other]?.get(token) ?? 0)) / Number(totals[other]),
      ];
      return Math.max(...shares) >= SAME_RECORD ? [{ row, other, score: Math.round(sum(shares) * 1e6) }] : [];
    });
  });
  const pairs: (number | undefined)[] = old.map(() => undefined);
  const taken = new Set<number>();
  for (const { row, other } of scored.sort(
    (a, b) => b.score - a.score || Math.abs(a.row - a.other) - Math.abs(b.row - b.other),
  )) {
    if (pairs[row] !== undefined || taken.has(other)) continue;
    pairs[row] = other;
    taken.add(other);
  }
  return pairs;
}

/** Where two lists are as long and what is paired stands in place, the rows that are left over are each other's. */
export function withRestInPlace(pairs: (number | undefined)[], length: number): (number | undefined)[] {
  const standsInPlace = pairs.length === length && pairs.every((other, row) => other === undefined || other === row);
  return standsInPlace ? pairs.map((_other, row) => row) : pairs;
}

/** The piece that a person would call the row by. */
export function nameOf(row: Piece[], rows: Piece[][]): Piece | undefined {
  const sample = rows.slice(0, MOST_SHARING).filter((other) => other !== row);
  const isOwn = ({ key }: Piece): boolean => !sample.some((other) => other.some((piece) => piece.key === key));
  const texts = row.filter(({ sort, key }) => sort !== 'picture' && key !== '');
  const hasLetters = ({ text, value }: Piece): boolean => (value ? value.readings[0].type === 'code' : /\p{L}/u.test(text));
  return (
    texts.find((piece) => hasLetters(piece) && isOwn(piece)) ??
    texts.find(isOwn) ??
    texts.find((piece) => !isControl(piece)) ??
    texts[0]
  );
}
