// Puts a distinct value into each field of an answer. The same field and value give the same in both apps.
import { sha256 } from '../../model/ids';
import { groupBy } from '../../text/collections';
import { isRecord } from '../../text/json';
import { fieldName, ISO_DATE, leavesOf, mapLeaves } from './answer-log';
import { plainName } from './known-data';
import { mayVary, wordsOf } from './odd-data';

const DAY = 86_400_000;
/** Names are only hints here: a field that they miss is left as it is. */
const QUANTITY = /(^| )(count|total|sum|amount|balance|price|cost|quantity|stock)( |$)/;
const REMARKS = /^(warnings?|notices?|notes?|messages?|tags|labels|description|comment|reason)$/;
const WORD_OF_A_PROGRAM = /^([a-z][a-zA-Z\d]*|[A-Z\d]+)([_.:/-][a-zA-Z\d]+)*$|^[/[{<#]|:\/\//;

/** From 0 to 1, and the same for the same text. */
const drawOf = (text: string): number => parseInt(sha256(text).slice(0, 8), 16) / 2 ** 32;

/** A made-up word, which no language has and no number can be taken for. */
const wordOf = (text: string): string =>
  `Q${[0, 1].map((at) => 'aeiou'.charAt(drawOf(`${at}a${text}`) * 5) + 'bdfgklmnprstvz'.charAt(drawOf(`${at}b${text}`) * 14)).join('')}x`;

function lengthsIn(answer: unknown): number[] {
  if (!isRecord(answer)) return [];
  return [...(Array.isArray(answer) ? [answer.length] : []), ...Object.values(answer).flatMap(lengthsIn)];
}

export class Tracer {
  /** The names of the fields that got other values. */
  readonly changed = new Set<string>();

  /** Texts are changed only in the fields that are `shown`, since another may be a code. With `isWide`, all numbers and dates are. */
  constructor(
    private readonly shown: readonly string[],
    private readonly isWide: boolean,
  ) {}

  trace(answer: unknown): unknown {
    const byField = groupBy(leavesOf(answer), ({ field }) => field);
    const lengths = new Set(lengthsIn(answer));
    // A few values that come again and again are the classes that an app switches on.
    const classes = new Set(
      [...byField].flatMap(([field, leaves]) =>
        new Set(leaves.map(({ value }) => value)).size * 1.5 <= leaves.length ? field : [],
      ),
    );
    if (byField.size === 0) return answer;

    return mapLeaves(answer, (value, field) => {
      const [key, name] = [fieldName(field), plainName(fieldName(field))];
      if (!mayVary(field) || !(this.isWide || this.shown.includes(name))) return value;
      let traced = value;
      if (typeof value === 'number') {
        // An app may count the rows of a list, where the other shows the count that comes with it.
        const isCount = !field.includes('[]') && lengths.has(value);
        const mayBeCode = Number.isInteger(value) && Math.abs(value) < 10 && !QUANTITY.test(wordsOf(key));
        if (!isCount && !mayBeCode) traced = tracedNumber(value, name);
      } else if (typeof value === 'string' && ISO_DATE.test(value)) traced = tracedDate(value, name);
      else if (typeof value === 'string' && /^\d+\.\d+$/.test(value))
        traced = tracedNumber(Number(value), name).toFixed(value.length - value.indexOf('.') - 1);
      else if (typeof value === 'string' && value !== '') {
        if (this.shown.includes(name) && !classes.has(field)) traced = tracedText(value, name);
      } else if (this.isWide && REMARKS.test(wordsOf(key)) && !byField.get(field)?.some((leaf) => leaf.value !== '')) {
        const hasSiblings = [...byField.keys()].some((other) => other.startsWith(`${field}[]`) || other.startsWith(`${field}.`));
        const remark = `${wordOf(name)} ${wordOf(key + name)}`;
        if (!hasSiblings)
          traced = Array.isArray(value) ? [remark] : value === '' || (value === null && !key.endsWith('s')) ? remark : value;
      }
      if (traced !== value) this.changed.add(name);
      return traced;
    });
  }
}

/** It shrinks, so a share stays under 1, and by one factor for each field, so the order of the rows holds. */
function tracedNumber(value: number, name: string): number {
  const draw = drawOf(name);
  if (Number.isInteger(value) && Math.abs(value) < 10) return value + 2 + Math.floor(draw * 7);
  const decimals = Math.min(String(value).split('.')[1]?.length ?? 0, 8);
  return Number((value * (0.55 + 0.4 * draw)).toFixed(decimals));
}

function tracedDate(value: string, name: string): string {
  const day = Date.parse(value.slice(0, 10)) - (2 + Math.floor(drawOf(name) * 24)) * DAY;
  return Number.isNaN(day) ? value : new Date(day).toISOString().slice(0, 10) + value.slice(10);
}

function tracedText(value: string, name: string): string {
  if (/^\S+@\S+$/.test(value)) return value.replace('@', `.${wordOf(name).toLowerCase()}@`);
  return WORD_OF_A_PROGRAM.test(value) || !/\p{L}/u.test(value) ? value : `${value} ${wordOf(name)}`;
}
