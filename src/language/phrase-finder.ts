import { groupBy } from '../text/collections';

interface Found {
  start: number;
  text: string;
  /** The phrase as it was given. */
  phrase: string;
}

/** A shorter phrase is found inside other text by chance. */
const SHORTEST_PART = 3;
/** In these scripts, a word ends where its letters end. The others do not put spaces between words. */
const IN_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\d]/u;

const splitsWord = (text: string, at: number): boolean => IN_WORD.test(text[at - 1] ?? '') && IN_WORD.test(text[at] ?? '');

/** Finds any of many phrases in texts: as the whole text in any letter case, or as whole words within it. */
export class PhraseFinder {
  private readonly wholes: Map<string, string>;
  private readonly byStart: Map<string, string[]>;

  constructor(phrases: readonly string[]) {
    this.wholes = new Map(phrases.map((phrase) => [phrase.toLowerCase(), phrase]));
    const parts = phrases.filter(({ length }) => length >= SHORTEST_PART).sort((a, b) => b.length - a.length);
    this.byStart = groupBy(parts, (phrase) => phrase.slice(0, SHORTEST_PART));
  }

  in(text: string): Found[] {
    const whole = this.wholes.get(text.toLowerCase());
    if (whole !== undefined) return [{ start: 0, text, phrase: whole }];
    const found: Found[] = [];
    for (let start = 0; start < text.length; start++) {
      const phrase = this.byStart
        .get(text.slice(start, start + SHORTEST_PART))
        ?.find((each) => text.startsWith(each, start) && !splitsWord(text, start) && !splitsWord(text, start + each.length));
      if (phrase === undefined) continue;
      found.push({ start, text: phrase, phrase });
      start += phrase.length - 1;
    }
    return found;
  }
}
