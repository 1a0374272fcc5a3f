import type { Vocabulary } from './vocabulary';
import { arabic } from './words/arabic';
import { chinese } from './words/chinese';
import { czech } from './words/czech';
import { dutch } from './words/dutch';
import { english } from './words/english';
import { french } from './words/french';
import { german } from './words/german';
import { indonesian } from './words/indonesian';
import { italian } from './words/italian';
import { japanese } from './words/japanese';
import { korean } from './words/korean';
import { persian } from './words/persian';
import { polish } from './words/polish';
import { portuguese } from './words/portuguese';
import { russian } from './words/russian';
import { spanish } from './words/spanish';
import { swedish } from './words/swedish';
import { turkish } from './words/turkish';
import { ukrainian } from './words/ukrainian';
import { vietnamese } from './words/vietnamese';

export const LANGUAGES: Vocabulary[] = [
  arabic,
  chinese,
  czech,
  dutch,
  english,
  french,
  german,
  indonesian,
  italian,
  japanese,
  korean,
  persian,
  polish,
  portuguese,
  russian,
  spanish,
  swedish,
  turkish,
  ukrainian,
  vietnamese,
];

const SCRIPTS = [...new Set(LANGUAGES.flatMap(({ scripts }) => scripts)), 'Common'];
const KNOWN_LETTER = new RegExp(`[${SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}]`, 'gu');

/** The vocabulary for a language tag such as `pt-BR`. */
export const vocabularyOf = (tag = ''): Vocabulary | undefined =>
  LANGUAGES.find(({ codes }) => codes.includes(tag.toLowerCase().split(/[-_]/)[0] ?? ''));

/** Whether there are words for this text. Many pages declare no language or the wrong one, so its letters count too. */
export function isUnderstood(text: string, tag = ''): boolean {
  return (tag === '' || vocabularyOf(tag) !== undefined) && !/\p{L}{2}/u.test(text.replace(KNOWN_LETTER, ' '));
}
