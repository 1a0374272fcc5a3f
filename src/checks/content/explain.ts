// What can be said of why values differ: a common factor or shift, and the field that each comes from.
import { unique } from '../../text/collections';
import { count } from '../../text/words';
import { fieldName } from '../../network/answers/answer-log';
import { timeOf } from '../../language/values/wall-clock';
import type { Source } from '../../model/content';
import type { Piece } from './pieces';

export type Change = [old: Piece, rewritten: Piece];

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** "100 times too large", "1 too small", "31 days early". */
function errorOf([old, rewritten]: Change): string | undefined {
  const [one, other] = [old.value?.readings[0], rewritten.value?.readings[0]];
  if (one?.type === 'quantity' && other?.type === 'quantity') {
    const [factor, gap] = [Math.log10(other.amount / one.amount), other.amount - one.amount];
    const way = Math.abs(other.amount) > Math.abs(one.amount) ? 'too large' : 'too small';
    if (Math.abs(factor - Math.round(factor)) < 1e-9 && Math.round(factor) !== 0)
      return `${(10 ** Math.abs(Math.round(factor))).toLocaleString('en')} times ${way}`;
    return Math.abs(gap) === 1 && one.unit === other.unit ? `1 ${gap > 0 ? 'too large' : 'too small'}` : undefined;
  }
  if (one?.type !== 'date' || other?.type !== 'date' || (one.fields.hour === undefined) !== (other.fields.hour === undefined))
    return undefined;
  const gap =
    Math.round((timeOf(other.fields, old.conventions.now) - timeOf(one.fields, old.conventions.now)) / (HOUR / 2)) * (HOUR / 2);
  const span = gap % DAY === 0 ? count(Math.abs(gap) / DAY, 'day') : count(Math.abs(gap) / HOUR, 'hour');
  return gap === 0 ? undefined : `${span} ${gap > 0 ? 'late' : 'early'}`;
}

/** The source of the first piece whose field all the pieces can come from. */
function commonSource(pieces: Piece[]): Source | undefined {
  const fitting = pieces[0]?.sources.filter(({ field }) =>
    pieces.every(({ sources }) => sources.some((other) => other.field === field)),
  );
  const isChance = ({ value }: Source): boolean => typeof value === 'number' && Math.abs(value) < 10 && pieces.length < 3;
  return fitting && unique(fitting.map(({ field }) => fieldName(field))).length === 1
    ? fitting.find((each) => !isChance(each))
    : undefined;
}

const spellSource = ({ field, value, request }: Source): string =>
  `${fieldName(field) || 'the value'}: ${JSON.stringify(value).slice(0, 80)} from ${request}`;

function originOf(changes: Change[]): string | undefined {
  const [old, rewritten] = ([0, 1] as const).map((side) => commonSource(changes.map((change) => change[side])));
  if (!old) return undefined;
  if (!rewritten) return `The old app got ${spellSource(old)}`;
  if (fieldName(old.field) !== fieldName(rewritten.field))
    return `The old app shows the field ${fieldName(old.field)} of ${old.request}, and the new one ${fieldName(rewritten.field)}`;
  return old.value === rewritten.value ? `Both got ${spellSource(old)}` : undefined;
}

/** Further sentences on these changes, of which the first is the one that is shown. `rows` is how many were compared, in a list. */
export function explain(changes: Change[], differing: number, rows?: number): string[] {
  const errors = unique(changes.map(errorOf));
  const error = errors.length === 1 && changes.length >= differing ? errors[0] : undefined;
  const share = differing === rows ? `All ${rows} rows` : `${differing} of ${rows} rows`;
  const extent =
    rows === undefined || rows < 2
      ? error && `That is ${error}`
      : `${share} ${error ? `${differing === 1 ? 'is' : 'are'} ${error}` : differing === 1 ? 'differs' : 'differ'}`;
  return [extent, changes.length > 0 ? originOf(changes) : undefined].filter((sentence) => sentence !== undefined);
}
