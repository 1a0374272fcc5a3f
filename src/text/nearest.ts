import { distance } from 'fastest-levenshtein';

/** The option that a mistyped word most likely meant, if any is close. */
function nearest(word: string, options: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const ranked = options
    .map((option) => ({ option, edits: distance(typed, option.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  const close = ranked.find(({ edits }) => edits <= Math.max(2, typed.length / 3));
  return (close ?? ranked.find(({ option }) => typed.length > 2 && option.toLowerCase().includes(typed)))?.option;
}

export function didYouMean(word: string, options: readonly string[]): string {
  const option = nearest(word, options);
  return option === undefined ? '' : ` Did you mean "${option}"?`;
}
