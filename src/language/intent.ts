// What the words of a label or an address say that it does.
import { ABBREVIATIONS, READ_WORDS, WRITE_WORDS } from './identifiers';
import { LANGUAGES } from './languages';
import { findPhrases, phrasesOf, withoutLookalikes, wordsIn, type Found, type List } from './phrases';
import { english } from './words/english';

/** `may-change` is not enough alone. */
export type Intent = 'signs-out' | 'removes' | 'changes' | 'may-change';

/** A shorter verb turns up inside other words by chance. */
const SHORTEST_JOINED = 6;
/** A shorter rest is an ending, as in "deleted". */
const SHORTEST_OBJECT = 3;
/** What may follow "Cancel" in a label that only leaves a form, as the Japanese for "to do". */
const LONGEST_ENDING = 2;

const isWhole = ({ before, after }: Found): boolean => before.length + after.length === 0;

export function intentOfLabel(label: string, tag?: string): Intent | undefined {
  const words = withoutLookalikes(wordsIn(label));
  const find = (list: List): Found[] => findPhrases(list, words, tag);
  if (find('signsOut').length > 0 || findPhrases('exits', wordsIn(label.replace(/[(（].*/, '')), tag).some(isWhole))
    return 'signs-out';
  if (find('removes').length > 0 || ABBREVIATIONS.includes(words.join(''))) return 'removes';
  const [cancels] = find('cancels');
  const object = cancels ? [...cancels.before, ...cancels.after].join('') : '';
  const hasObject = /[\p{Script=Han}\p{Script=Hangul}\p{N}]/u.test(object) || object.length > LONGEST_ENDING;
  if (find('changes').length > 0 || hasObject) return 'changes';
  return cancels || find('mayChange').length > 0 ? 'may-change' : undefined;
}

/** A label that only leaves a form, as a bare "Cancel" does. */
export const isCancel = (label: string, tag?: string): boolean =>
  findPhrases('cancels', wordsIn(label), tag).length > 0 && intentOfLabel(label, tag) === 'may-change';

/** A label that signs out or changes data on its own evidence. */
export const isCommand = (label: string, tag?: string): boolean => (intentOfLabel(label, tag) ?? 'may-change') !== 'may-change';

/**
 * The intent of one segment of a path, or of one word-like value in a query. A verb counts at either end of it, as in
 * `deleteOrder`, and not in the middle of a title, as in `how-to-remove-stains`.
 */
export function intentOfName(name: string, tag?: string): Intent | undefined {
  const words = withoutLookalikes(wordsIn(name)).filter((word) => !/^\d/.test(word));
  const isNearEnd = ({ before, after }: Found): boolean => before.length <= 1 || after.length === 0;
  const has = (list: List): boolean => findPhrases(list, words, tag).some(isNearEnd);
  if (has('signsOut') || joins('signsOut', words) || findPhrases('exits', words, tag).some(isWhole)) return 'signs-out';
  const isShortened = words.length <= 3 && [words[0], words.at(-1)].some((word = '') => ABBREVIATIONS.includes(word));
  if (has('removes') || joins('removes', words) || isShortened) return 'removes';
  if (has('changes') || findPhrases('cancels', words, tag).some((found) => isNearEnd(found) && !isWhole(found))) return 'changes';
  return has('cancels') || has('mayChange') ? 'may-change' : undefined;
}

const joinable = (lists: string[]): string[] =>
  lists.flatMap((list) => phrasesOf(list)).filter(({ length }) => length >= SHORTEST_JOINED);
const JOINED = {
  signsOut: { first: joinable([english.signsOut]), last: joinable(LANGUAGES.map(({ signsOut }) => signsOut)) },
  removes: { first: joinable([english.removes]), last: joinable(LANGUAGES.map(({ removes }) => removes)) },
};
const HOMOGRAPHS = LANGUAGES.flatMap(({ homographs }) => phrasesOf(homographs));

/** A verb that is written together with its object, as in `deleteorder` and `kundeloeschen`. */
function joins(list: keyof typeof JOINED, words: readonly string[]): boolean {
  const { first, last } = JOINED[list];
  return words.some(
    (word) =>
      first.some((verb) => word.startsWith(verb) && word.length - verb.length >= SHORTEST_OBJECT) ||
      last.some((verb) => word.endsWith(verb) && word.length - verb.length >= 2 && !HOMOGRAPHS.includes(verb)),
  );
}

/** Whether the name of an operation or a message, such as `listOrders`, says that it reads or that it writes. */
export function intentOfOperation(name: string): 'reads' | 'writes' | undefined {
  const words = wordsIn(name);
  const others = words.filter((word) => !READ_WORDS.includes(word));
  const intent = intentOfLabel(others.join(' '));
  if (others.some((word) => WRITE_WORDS.includes(word)) || (intent !== undefined && intent !== 'may-change')) return 'writes';
  const [first = ''] = words;
  if (READ_WORDS.includes(first)) return 'reads';
  if (intent) return 'writes';
  // The verb comes last after a namespace, as in `orders.list`. In `sortList` the last word is a noun.
  const [verb = ''] = wordsIn(name.split(/[.:/]/).at(-1) ?? '');
  return READ_WORDS.includes(verb) || words.at(-1) === 'query' ? 'reads' : undefined;
}

/** It speaks of a filter, a search or the like, so clearing or resetting that touches no record. */
export const namesHarmlessObject = (text: string): boolean => findPhrases('harmlessObjects', wordsIn(text)).length > 0;
