import { slug } from '../../model/ids';
import type { ConsoleEntry } from '../../model/observation';

/** A message as its words, without what varies between loads and builds. */
export interface Message {
  entry: ConsoleEntry;
  words: string[];
}

/** Stands for an id, a time or a count. */
const NUMBER = '#';
/** Stands for a word that one app was seen to change between two loads, and matches any word. */
const ANY = '*';
const MOST_LINES = 3;
const LEAST_WORDS_TO_VARY = 4;
const STATUS = /^(40[0-9]|41[0-5]|42[29]|50[0-4])$/;
const NAMES_A_STATUS = /^(status(code)?|http|code|error|failed|failure|with|returned|got|response)$/i;
const NAMES_A_CODE = /^(code|error|errno)$/i;
const STATUS_TEXT = /^(bad|unauthorized|forbidden|not|conflict|internal|service|gateway|too|unprocessable)$/i;

/** The message without its stack. */
export function headOf(text: string): string {
  const lines = text.trim().split('\n');
  const stackAt = lines.findIndex((line) => /^\s+(at|in) |^found in$/.test(line));
  const head = lines.slice(0, stackAt > 0 ? stackAt : undefined).map((line) => line.trim());
  return head.filter(Boolean).slice(0, MOST_LINES).join(' ');
}

export function messageOf(entry: ConsoleEntry): Message {
  const stable = headOf(entry.text)
    .replace(/^(Uncaught )?(\(in promise\) )?(ERROR )?(\w*Error: )?/, '')
    .replace(/\b(https?|wss?):\/\/[^\s/'"]+/g, '')
    .replace(/\S+\.m?js\b\S*|\?[^\s'"]+/g, '')
    .replace(/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (\w{3} \d\d|\d\d \w{3})\b/gi, '0')
    // A minifier gives the same variable another name in each build.
    .replace(/(?<![\w.])[a-z_$]{1,2}(?=\.\w+ is not| is not (a function|iterable))/gi, '');
  const words = stable.match(/[\p{L}\p{M}\p{N}_]+([.:-]\p{N}[\p{L}\p{N}]*)*/gu) ?? [];
  const masked = words.map((word, at) =>
    !/\d/.test(word) || isCode(word, words[at - 1], words[at + 1]) ? word.toLowerCase() : NUMBER,
  );
  return { entry, words: masked.filter((word, at) => word !== NUMBER || masked[at - 1] !== NUMBER) };
}

/** A status such as 404, a code such as NG0100, or a name such as line2, tells one error from another. */
function isCode(word: string, before = '', after = ''): boolean {
  const standsAsStatus = before === '' || after === '' || NAMES_A_STATUS.test(before) || STATUS_TEXT.test(after);
  if (STATUS.test(word) && standsAsStatus) return true;
  if (/^\d{1,5}$/.test(word)) return /^(status(code)?|http)$/i.test(before) || NAMES_A_CODE.test(before);
  return /^[A-Z]{1,4}\d{3,5}$/.test(word) ? before === '' || NAMES_A_CODE.test(before) : /^([a-z]{4,}|v)\d$/i.test(word);
}

export const signatureOf = ({ words }: Message): string => slug(words.join(' ')) || 'empty';

export function isSame(one: Message, other: Message): boolean {
  const fits = (word: string, at: number): boolean => word === other.words[at] || word === ANY || other.words[at] === ANY;
  return one.words.length === other.words.length && one.words.every(fits);
}

/** The messages of several loads of one app. Where two loads differ in a single word, that word is an id. */
export function messagesOf(loads: ConsoleEntry[][]): Message[] {
  const messages = loads.map((entries) => entries.map(messageOf));
  const once = messages.map((own) =>
    own.filter((message) => !messages.some((load) => load !== own && load.some((other) => isSame(message, other)))),
  );
  return messages.flatMap((own, load) =>
    own.map((message) => {
      const others = once[load]?.includes(message) ? once.filter((_, index) => index !== load).flat() : [];
      const at = others.map((other) => varyingWord(message, other)).find((index) => index !== undefined);
      return at === undefined ? message : { ...message, words: message.words.with(at, ANY) };
    }),
  );
}

function varyingWord({ words }: Message, other: Message): number | undefined {
  if (words.length !== other.words.length || words.length < LEAST_WORDS_TO_VARY) return undefined;
  const differing = words.flatMap((word, at) => (word === other.words[at] ? [] : [at]));
  return differing.length === 1 ? differing[0] : undefined;
}
