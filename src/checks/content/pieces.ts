// Splits facts into the pieces that each get a fate: values, data, words and pictures.
import { PhraseFinder } from '../../language/phrase-finder';
import { withoutOverlaps } from '../../language/spans';
import { conventionsOf, valuesIn } from '../../language/values';
import { relate, type Relation } from '../../language/values/compare';
import { withPlainDigits } from '../../language/values/digits';
import type { Conventions, Value } from '../../language/values/value';
import type { Content, Fact, Source } from '../../model/content';
import { OWN_MARK } from '../../model/marks';
import { significantDigits } from '../../network/answers/answer-log';
import { groupBy } from '../../text/collections';

export interface Piece {
  /** A `value` parses, and `data` is a text that an answer holds. */
  sort: 'value' | 'data' | 'words' | 'picture';
  text: string;
  /** Equal for pieces that read the same. Empty for a dash or another bare mark. */
  key: string;
  value?: Value;
  conventions: Conventions;
  /** The values of this app's answers that it may come from. */
  sources: Source[];
  fact: Fact;
  /** The number of its fact, and that of the first fact on its line. */
  at: number;
  line: number;
  /** The words that say what it is. */
  label?: Label;
}

export interface Label {
  key: string;
  text: string;
  /** It is a term or ends in a colon, so whatever follows is its value. */
  isTerm: boolean;
  isData: boolean;
}

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}]+|\p{N}+/gu;
const READING_GAP_S = 10;
const SYMBOLS = /\p{So}/gu;
/** "Status: Paid". */
const TERM = /^(?:[^\s:：]+ ?){1,4}[:：](?=\s*(?:\S+ ?){1,4}$)(?!\/)/;

export const wordsIn = (text: string): string[] => text.normalize('NFKC').toLowerCase().match(TOKEN) ?? [];
export const keyOf = (text: string): string => wordsIn(text).join(' ');

export const hasKey = ({ key }: Piece): boolean => key !== '';
export const isControl = ({ fact }: Piece): boolean => fact.role === 'control' || fact.role === 'field';
export const isText = ({ sort, key }: Piece): boolean => (sort === 'words' || sort === 'data') && key !== '';
export const isNumber = ({ value }: Piece): boolean => value?.readings[0].type === 'quantity';
export const isZero = (piece: Piece): boolean => isNumber(piece) && !/[1-9]/.test(withPlainDigits(piece.text));
export const isWhole = ({ text, fact }: Piece): boolean => keyOf(text) === keyOf(fact.text);

/** A countdown that starts with its page is read a moment sooner in one app than in the other. */
function ticksAlike(old: Piece, rewritten: Piece): boolean {
  const secondsOf = ({ value, fact }: Piece): number => {
    const reading = value?.readings.find((each) => each.type === 'quantity' && each.unit === 'seconds' && each.step <= 1);
    return fact.ticks && reading?.type === 'quantity' ? reading.amount : NaN;
  };
  return Math.abs(secondsOf(old) - secondsOf(rewritten)) <= READING_GAP_S;
}

export function relationOf(old: Piece, rewritten: Piece): Relation {
  if (old.fact.ticks && ticksAlike(old, rewritten)) return 'same';
  // The reference shortened what the candidate shows whole.
  if (rewritten.text.startsWith(old.text) && ['…', '...'].some((mark) => old.fact.text.endsWith(old.text + mark))) return 'same';
  if (old.value && rewritten.value)
    return relate({ value: old.value, now: old.conventions.now }, { value: rewritten.value, now: rewritten.conventions.now });
  return old.key === rewritten.key && old.key !== '' ? 'same' : 'other';
}

interface Span {
  start: number;
  text: string;
  value?: Value;
  phrase?: string;
}

/** Reads one state's facts. `phrases` are the texts that either app got in an answer. */
export class PieceReader {
  private readonly conventions: Conventions;
  private readonly finder: PhraseFinder;
  private readonly sources: Map<string, Source[]>;
  private readonly spans = new Map<string, Span[]>();

  constructor(
    private readonly content: Content,
    locale: string,
    phrases: string[],
  ) {
    this.conventions = conventionsOf(content.facts.map(({ text }) => text).join('\n'), { ...content, locale });
    this.finder = new PhraseFinder([...phrases, OWN_MARK]);
    this.sources = groupBy(content.sources, ({ value }) =>
      typeof value === 'number' ? significantDigits(String(value)) : value.toLowerCase(),
    );
  }

  /** The pieces of these facts, given by their numbers. A value may run over several of them, as a number and its unit do. */
  read(numbers: number[]): Piece[] {
    const starts: number[] = [];
    const lines: number[] = [];
    let text = '';
    const facts = numbers.flatMap((at) => this.content.facts[at] ?? []);
    for (const [index, fact] of facts.entries()) {
      const joins = index > 0 && fact.joins === true && numbers[index - 1] === Number(numbers[index]) - 1;
      const isApart = fact.role === 'control' && facts[index - 1]?.role === 'control';
      text += index === 0 ? '' : joins && !isApart ? '\t' : '\n';
      lines.push(joins ? Number(lines.at(-1)) : Number(numbers[index]));
      starts.push(text.length);
      text += fact.text;
    }
    const spans = this.spans.get(text) ?? this.spansIn(text, facts, starts);
    this.spans.set(text, spans);

    let next = 0;
    let done = 0;
    return facts.flatMap((fact, index) => {
      const place = { fact, at: Number(numbers[index]), line: Number(lines[index]), conventions: this.conventions };
      if (fact.picture) return [{ ...place, sort: 'picture', text: fact.hint ?? '', key: `[${fact.picture.look}]`, sources: [] }];
      const [start, end] = [Number(starts[index]), Number(starts[index]) + fact.text.length];
      const pieces: Piece[] = [];
      const addWords = (to: number): void => void pieces.push(...wordsOf(text.slice(Math.max(done, start), to), place));
      for (let span = spans[next]; span && span.start < end; span = spans[++next]) {
        addWords(span.start);
        pieces.push({ ...place, ...this.pieceOf(span) });
        done = span.start + span.text.length;
      }
      if (done < end) addWords(end);
      return pieces;
    });
  }

  /** A text of an answer is one piece, also with numbers in it, unless a value covers all of it. */
  private spansIn(text: string, facts: Fact[], starts: number[]): Span[] {
    const values = valuesIn(text, this.conventions).map((value): Span => ({ start: value.start, text: value.text, value }));
    const phrases = facts.flatMap((fact, index) =>
      this.finder.in(fact.text).map((found): Span => ({ ...found, start: found.start + Number(starts[index]) })),
    );
    return withoutOverlaps([...values, ...phrases], text.length);
  }

  private pieceOf({ text, value, phrase }: Span): Pick<Piece, 'sort' | 'text' | 'key' | 'value' | 'sources'> {
    const shown = text.replace(/\s/g, ' ');
    if (!value)
      return { sort: 'data', text: shown, key: keyOf(text), sources: this.sources.get(phrase?.toLowerCase() ?? '') ?? [] };
    const [reading] = value.readings;
    const digits = significantDigits(withPlainDigits(text));
    // One digit is in many numbers by chance, so it counts only as it stands, in cents or as a percentage.
    const fits = (source: Source): boolean =>
      reading.type === 'quantity' &&
      (digits.length > 1 || [1, 100, 0.01].some((scale) => Math.abs(Number(source.value) - reading.written * scale) < 1e-9));
    const sources =
      (reading.type === 'quantity' ? this.sources.get(digits)?.filter(fits) : undefined) ?? this.sources.get(shown.toLowerCase());
    return { sort: 'value', text: shown, key: shown.toLowerCase(), value, sources: sources ?? [] };
  }
}

function wordsOf(between: string, place: Pick<Piece, 'fact' | 'at' | 'line' | 'conventions'>): Piece[] {
  const whole = between.trim();
  const term = place.fact.role === 'control' ? undefined : TERM.exec(whole)?.[0];
  return (term ? [term, whole.slice(term.length).trim()] : [whole]).flatMap((text): Piece[] => {
    const [key, symbols] = [keyOf(text), text.match(SYMBOLS)?.join('')];
    if (key === '' && symbols) return [{ ...place, sort: 'picture', text, key: `[${symbols}]`, sources: [] }];
    return key !== '' || (text !== '' && text === place.fact.text) ? [{ ...place, sort: 'words', text, key, sources: [] }] : [];
  });
}

/** Answers whether some pieces, read one after another, say a text. */
export class Wording {
  private readonly said: string;

  constructor(texts: string[]) {
    this.said = ` ${keyOf(texts.join(' '))} `;
  }

  /** An address that spells out a name does not say that name. */
  static of(pieces: Piece[], more = ''): Wording {
    const spelled = ({ text, value }: Piece): string => (value && /@|:\/\//.test(text) ? keyOf(text).replaceAll(' ', '') : text);
    return new Wording([...pieces.filter(({ sort }) => sort !== 'picture').map(spelled), more]);
  }

  /** A text that ends in an ellipsis may break off within a word. */
  has({ text }: { text: string }): boolean {
    const key = keyOf(text);
    return key !== '' && this.said.includes(/(…|\.\.\.)$/.test(text) ? ` ${key}` : ` ${key} `);
  }

  /** "Smith, Alice" is "Alice Smith". */
  hasWordsOf({ text }: Piece): boolean {
    return wordsIn(text).every((word) => this.said.includes(` ${word} `));
  }
}

/** Leaves out the texts of an answer that say more than `old` does: "Hand tools" is other data than "Tools". */
export function withoutOtherData(pieces: Piece[], old: Piece[]): Piece[] {
  if (!old.some(({ sort }) => sort === 'data')) return pieces;
  const said = new Wording(old.map(({ text }) => text));
  return pieces.filter((piece) => piece.sort !== 'data' || said.hasWordsOf(piece));
}
