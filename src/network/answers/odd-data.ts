// Makes a JSON answer odd in the ways that real data is, and in no way that no server would.
import { isSecretName } from '../../secrets/redact';
import { unique } from '../../text/collections';
import { isRecord, parseJson } from '../../text/json';

type Oddity = 'empty' | 'nulls' | 'long-text';

export const wordsOf = (key: string): string =>
  key
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_\W]+/g, ' ')
    .trim()
    .toLowerCase();

const IDENTITY = /(^| )(ids?|uu?id|guid|pk|key|slug|code|login|username|typename|cursor|etag|version)$/;
const SWITCHED_ON = /(^| )(type|kind|status|state|stage|roles?|level|currency|locale|lang\w*|time ?zone|mode|format)$/;
const STAMP = /^(created|inserted|uploaded)( |$)/;
const NAME = /^(name|title|label)$/;
const PROSE = /(^| )(name|title|label|subject|description|summary|notes?|comments?|body|text|message|content|address)$/;
const TOTAL = /^(total|(total|item|row|record|result) (count|elements|items|records|rows|results)|count|number of elements)$/;
const PAGES = /^(pages|total pages|page count|last page)$/;
const PAGE_SIZE = /^(size|number|current( page)?|from|to)$/;
const HAS_MORE = /^(has (more|next)( page)?)$/;
const PAGING = /^(meta|links?|pag(e|ing|ination|eable)( \w+)?|per page|sort|errors|extensions|limit|offset|success)$/;
const FILLER = ' and a good many more words such as people paste into a field';
const LENGTHS = { name: 110, prose: 300 };

const isObject = (value: unknown): value is Record<string, unknown> => isRecord(value) && !Array.isArray(value);
const hasIdentity = (value: Record<string, unknown>): boolean => Object.keys(value).some((key) => /^(_?id|uuid|pk)$/i.test(key));
const mapValues = (value: Record<string, unknown>, map: (inner: unknown, key: string) => unknown): Record<string, unknown> =>
  Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, map(inner, key)]));

/** Whether a field, given as `items[].cents`, can hold another value with its record still the same one, of the same kind. */
export function mayVary(field: string): boolean {
  const keys = field.replaceAll('[]', '').split('.').map(wordsOf);
  const own = keys.at(-1) ?? '';
  const isOfPaging =
    !field.includes('[]') &&
    ([PAGES, TOTAL, PAGE_SIZE].some((pattern) => pattern.test(own)) || keys.some((key) => PAGING.test(key)));
  return !isOfPaging && !IDENTITY.test(own) && !SWITCHED_ON.test(own) && !/expir|^(exp|iat|ttl)$|timeout|interval/.test(own);
}

/** Without its lists of records, and with the counts to match. What a record holds is left alone. */
export function emptied(answer: unknown): unknown {
  const withoutRows = (value: unknown): unknown => {
    if (Array.isArray(value)) return value === answer || value.some(isObject) ? [] : value;
    return isObject(value) && !hasIdentity(value) ? mapValues(value, withoutRows) : value;
  };
  const recounted = (value: unknown, key = ''): unknown => {
    const words = wordsOf(key);
    if (typeof value === 'number') return TOTAL.test(words) ? 0 : PAGES.test(words) ? Math.min(value, 1) : value;
    if (HAS_MORE.test(words)) return false;
    if (typeof value === 'string' && /^next( |$)/.test(words)) return null;
    return isObject(value) && !hasIdentity(value) ? mapValues(value, recounted) : value;
  };
  const empty = withoutRows(answer);
  return differs(empty, answer) ? recounted(empty) : answer;
}

/** Maps each field of each record. A record is an object in a list, one with an id, or a whole answer that wraps nothing. */
function mapFields(answer: unknown, map: (value: unknown, key: string) => unknown): unknown {
  const visit = (value: unknown, inRecord: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item, true));
    if (!isObject(value)) return value;
    const isOne = inRecord || hasIdentity(value) || (value === answer && !Object.values(value).some(isRecord));
    return mapValues(value, (inner, key) => {
      if (!isOne) return PAGING.test(wordsOf(key)) ? inner : visit(inner, false);
      return visit(isSecretName(key) || IDENTITY.test(wordsOf(key)) ? inner : map(inner, key), true);
    });
  };
  return visit(answer, false);
}

// What names a record, says what kind it is or when it was made is never null. A related record may well be.
function mayBeNull(value: unknown, key: string): boolean {
  const words = wordsOf(key);
  if ([SWITCHED_ON, STAMP, NAME, TOTAL].some((pattern) => pattern.test(words)) || key === 'node') return false;
  return typeof value === 'string' || typeof value === 'number' || (isObject(value) && hasIdentity(value));
}

export function nullableFields(answer: unknown): string[] {
  const fields: string[] = [];
  mapFields(answer, (value, key) => {
    if (mayBeNull(value, key)) fields.push(key);
    return value;
  });
  return unique(fields).sort();
}

export const nulled = (answer: unknown, fields: readonly string[]): unknown =>
  mapFields(answer, (value, key) => (fields.includes(key) && mayBeNull(value, key) ? null : value));

/** With each text that a person typed made long. It keeps its spaces, so it can wrap. */
export const lengthened = (answer: unknown): unknown =>
  mapFields(answer, (value, key) => {
    const words = wordsOf(key);
    if (typeof value !== 'string' || !PROSE.test(words) || !/\p{L}/u.test(value) || /^[[{<]|:\/\/|^\S+@/.test(value))
      return value;
    return value.padEnd(/(name|title|label|address)$/.test(words) ? LENGTHS.name : LENGTHS.prose, FILLER).trim();
  });

export const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** The ways in which this answer can be made odd. `part` is its share of a batch. */
export function odditiesOf(body: string, part?: unknown): Oddity[] {
  const answer = part ?? parseJson(body);
  return [
    differs(emptied(answer), answer) && ('empty' as const),
    nullableFields(answer).length > 0 && ('nulls' as const),
    differs(lengthened(answer), answer) && ('long-text' as const),
  ].filter((oddity) => oddity !== false);
}
