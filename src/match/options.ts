// Which option of one app's list is an option of the other's.
import { textLikeness } from '../language/likeness';
import { withPlainDigits } from '../language/values/digits';
import { TEXTS } from './thresholds';

const numbersIn = (label: string): string => (withPlainDigits(label).match(/\d+/g) ?? []).join();
const wordsIn = (label: string): string => label.replace(/[^\p{L}]/gu, '');

/** The label among `offered` that stands for the wanted one. Options that differ only in a number, as page sizes do, go by that. */
export function sameOption(wanted: string, offered: readonly string[]): string | undefined {
  if (offered.includes(wanted)) return wanted;
  const numbered = offered.filter((label) => numbersIn(label) !== '');
  if (numbersIn(wanted) !== '' && numbered.length > 1 && new Set(numbered.map(wordsIn)).size === 1)
    return numbered.find((label) => numbersIn(label) === numbersIn(wanted));
  const likeness = (label: string): number => textLikeness(label, wanted);
  return offered.filter((label) => likeness(label) >= TEXTS.reworded).sort((a, b) => likeness(b) - likeness(a))[0];
}
