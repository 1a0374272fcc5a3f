import { PhraseFinder } from '../../language/phrase-finder';
import { withPlainDigits } from '../../language/values/digits';
import type { Content, Fact, Source } from '../../model/content';
import { sha256 } from '../../model/ids';
import { isSecretName } from '../../secrets/redact';
import { groupBy, unique } from '../../text/collections';
import { isRecord, parseJson } from '../../text/json';
import { kindOf, pathOfCall, type Bodies, type CallContext } from '../calls';

interface Leaf {
  field: string;
  value: string | number;
}

const MOST_LEAVES = 50_000;
const LONGEST_TEXT = 2000;
/** An answer with more texts than this, and no list, holds an app's translations or settings. */
const LARGEST_RECORD = 60;
/** Enough to tell two answers apart, and too few to give a hidden value away. */
const HASH_DIGITS = 4;
const EPOCH = /^1\d{9}(\d{3}|\.\d+)?$/;
export const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/;

/** `$1,200.50`, `120050` and `1200.5` share theirs. */
export const significantDigits = (text: string): string => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');

export const fieldName = (field: string): string => field.replaceAll('[]', '').split('.').at(-1) ?? '';

/** Gives each value of a JSON answer to `change` with its field, as in `items[].cents`, and builds the answer from the results. */
export function mapLeaves(answer: unknown, change: (value: unknown, field: string) => unknown, field = ''): unknown {
  if (Array.isArray(answer) && answer.length > 0) return answer.map((item) => mapLeaves(item, change, `${field}[]`));
  if (!isRecord(answer) || Array.isArray(answer)) return change(answer, field);
  // A key such as an id or an address is data, and stands for a place in a list.
  const within = (key: string): string => (/^\d|\d{3}|\w@/.test(key) ? `${field}[]` : field ? `${field}.${key}` : key);
  return Object.fromEntries(
    Object.entries(answer).map(([key, inner]) => [key, isSecretName(key) ? inner : mapLeaves(inner, change, within(key))]),
  );
}

export function leavesOf(answer: unknown): Leaf[] {
  const leaves: Leaf[] = [];
  mapLeaves(answer, (value, field) => {
    if (leaves.length >= MOST_LEAVES) return;
    if (typeof value === 'number') leaves.push({ field, value });
    if (typeof value === 'string' && value.length <= LONGEST_TEXT)
      leaves.push({ field, value: value.replace(/\s+/g, ' ').trim() });
  });
  const isDictionary =
    !leaves.some(({ field }) => field.includes('[]')) &&
    leaves.filter(({ value }) => typeof value === 'string').length > LARGEST_RECORD;
  return isDictionary ? [] : leaves;
}

const hashOf = (text: string): string => sha256(text).slice(0, HASH_DIGITS);

const isNumeric = (value: Leaf['value']): boolean => typeof value === 'number' || /^-?\d+(\.\d+)?$/.test(value);

function hashesOf(leaves: Leaf[]): Content['answers'][string] {
  return Object.fromEntries(
    [...groupBy(leaves, ({ field }) => field)].map(([field, alike]) => {
      const [{ value }] = alike;
      const type = ISO_DATE.test(String(value)) || EPOCH.test(String(value)) ? 'date' : isNumeric(value) ? 'number' : 'text';
      return [field, [type, hashOf(alike.map((leaf) => leaf.value).join('\n'))]];
    }),
  );
}

function emptyListsIn(answer: unknown): Content['answers'][string] {
  const lists: Content['answers'][string] = {};
  mapLeaves(answer, (value, field) => Array.isArray(value) && !field.includes('[]') && (lists[`${field}[]`] = ['text', '']));
  return lists;
}

/** The latest answer to each request of one page. The answers are never stored, but for the values that the page shows. */
export class AnswerLog {
  private readonly answers = new Map<string, { request: string; leaves: Leaf[]; hashes: Content['answers'][string] }>();

  learn(bodies: Bodies, { address, redactor }: Pick<CallContext, 'address' | 'redactor'>): this {
    for (const [exchange, body] of bodies) {
      const { request: asked, url } = exchange;
      const answer = kindOf(exchange) === 'data' ? parseJson(body) : undefined;
      // A server's catch-all sends the app's own page, which differs between the apps, and so does what a parser says of it.
      const isPage =
        kindOf(exchange) === 'data' &&
        /^application\/json/.test(asked.headers().accept ?? '') &&
        /^\s*<!doctype html/i.test(body);
      if (!isRecord(answer) && !isPage) continue;
      const leaves = leavesOf(answer);
      const request = `${asked.method()} ${pathOfCall(url, { address, redactor })}`;
      const question = sha256([...url.searchParams].sort().join() + (asked.postData() ?? '')).slice(0, 6);
      this.answers.set(`${request} ${question}`, {
        request,
        leaves,
        hashes: isPage
          ? { 'a page in place of JSON': ['number', hashOf(body)] }
          : { ...emptyListsIn(answer), ...hashesOf(leaves) },
      });
    }
    return this;
  }

  forget(): void {
    this.answers.clear();
  }

  get hashes(): Content['answers'] {
    return Object.fromEntries([...this.answers].map(([key, { hashes }]) => [key, hashes]));
  }

  /** The values that these facts show: a text as it is, and a number by its digits, whatever its scale. */
  sourcesOf(facts: Fact[]): Source[] {
    const all = [...this.answers.values()].flatMap(({ request, leaves }) => leaves.map((leaf): Source => ({ request, ...leaf })));
    const texts = unique(facts.map(({ text }) => text));
    const finder = new PhraseFinder(unique(all.flatMap(({ value }) => (/\p{L}/u.test(String(value)) ? String(value) : []))));
    const phrases = new Set(texts.flatMap((text) => finder.in(text).map(({ phrase }) => phrase.toLowerCase())));
    const numbers = texts.flatMap((text) => withPlainDigits(text).match(/\d+([.,' ]\d+)*/g) ?? []);
    const digits = new Set(numbers.flatMap((number) => [number, ...number.split(' ')]).map(significantDigits));
    const shown = all.filter(({ value }) =>
      isNumeric(value) ? digits.has(significantDigits(String(value))) : phrases.has(String(value).toLowerCase()),
    );
    const typed = shown.map((source) => (isNumeric(source.value) ? { ...source, value: Number(source.value) } : source));
    return [...new Map(typed.map((source) => [[source.request, source.field, source.value].join(), source])).values()];
  }
}
