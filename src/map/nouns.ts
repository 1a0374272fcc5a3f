// English, as far as naming needs it. Other languages pass through unchanged.
import { isParameter, segmentsOf } from '../model/route-patterns';
import { humanise } from '../text/words';
import { phraseOf } from '../language/likeness';

export const singular = (noun: string): string =>
  noun.replace(/(?<=\w{2})ies$/, 'y').replace(/(?<=ss|x|ch|sh|tus)es$|(?<=\w[^siu])s$/, '');

export const withArticle = (noun: string): string => `${/^([aeio]|u(?!s[ea]|ni|r[il]))/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const upperFirst = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Lower case, but for abbreviations. */
export const inSentence = (words: string): string =>
  words
    .replace(/[*:]+\s*$/, '')
    .trim()
    .replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());

const PLUMBING = /^(api|rest|v\d+|graphql|rpc|trpc|index|page)(\.\w+)?$/i;

/** The words of a route: `/api/order-lines/:id/approve` has "order lines" and "approve". */
export const wordsOfRoute = (route: string): string[] =>
  segmentsOf(route)
    .filter((segment) => !isParameter(segment) && !PLUMBING.test(segment))
    .map((segment) => humanise(segment).toLowerCase());

export const hasVerb = (words: string, ...verbs: string[]): boolean => {
  const found = phraseOf(words).verbs;
  return verbs.length === 0 ? found.size > 0 : verbs.some((verb) => found.has(verb));
};

/** The words of a route that name things. */
export const nounsOfRoute = (route: string): string[] => wordsOfRoute(route).filter((words) => !hasVerb(words));
