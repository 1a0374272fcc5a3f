// Finds a vocabulary's phrases in a text, however it is spelled.
import { LANGUAGES, vocabularyOf } from './languages';
import type { Vocabulary } from './vocabulary';

export type List = Exclude<keyof Vocabulary, 'codes' | 'scripts' | 'homographs'>;

/** The words that stand before and after a phrase. */
export interface Found {
  before: string[];
  after: string[];
}

/** For each spelling of a phrase, the languages on whose pages it counts. `undefined` stands for every page. */
type Index = Map<string, (Vocabulary | undefined)[]>;

/** Scripts in which a word does not end at a space. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}ー]/u;
const WORD = new RegExp(`${UNSPACED.source}|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}])+|\\p{N}+`, 'gu');
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ı: 'i', đ: 'd', ی: 'ي', ک: 'ك' };
const LONGEST_PHRASE = 10;

/** The words of a label or an identifier, in lower case and without accents. In an unspaced script each character is one. */
export function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/(?<=[\p{Script=Latin}\p{Script=Arabic}])\p{M}+|\u00ad/gu, '')
    .normalize('NFC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .toLowerCase()
    .replace(/[ßłıđیک]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.match(WORD) ?? [];
}

/** Each phrase of a list, with spaces between its words and without. */
export const phrasesOf = (list = ''): string[] =>
  list.split(',').flatMap((phrase) => (phrase === '' ? [] : [wordsIn(phrase).join(' '), wordsIn(phrase).join('')]));

const indexes = new Map<List, Index>();

function indexOf(list: List): Index {
  const known = indexes.get(list);
  if (known) return known;
  const index: Index = new Map();
  for (const language of LANGUAGES) {
    const homographs = phrasesOf(language.homographs);
    for (const phrase of phrasesOf(language[list]))
      index.set(phrase, [...(index.get(phrase) ?? []), homographs.includes(phrase) ? language : undefined]);
  }
  indexes.set(list, index);
  return index;
}

/** Each phrase of a list among the words. Every language is tried, since apps mix them. `tag` is the page's language. */
export function findPhrases(list: List, words: readonly string[], tag?: string): Found[] {
  const index = indexOf(list);
  const found: Found[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > start; end--) {
      const phrase = words.slice(start, end).join(' ');
      if (!index.get(phrase)?.some((onlyIn) => !onlyIn || onlyIn === vocabularyOf(tag))) continue;
      found.push({ before: words.slice(0, start), after: words.slice(end) });
      break;
    }
  }
  return found;
}

export function withoutLookalikes(words: readonly string[]): readonly string[] {
  const [found] = findPhrases('lookalikes', words);
  return found ? withoutLookalikes([...found.before, ...found.after]) : words;
}
