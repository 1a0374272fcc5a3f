// Tells what a random generator made from what a person or a program spelled.

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** A record's id in MongoDB. */
const OBJECT_ID = /^[\da-f]{24}$/;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

const isUuid = (text: string): boolean => UUID.test(text);
export const isDatabaseId = (text: string): boolean => isUuid(text) || OBJECT_ID.test(text);

const isSpeakable = (word: string): boolean =>
  word.length >= 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word) && !/^[A-Z]{3}$/.test(word);

/** Most of its letters form words, as in `QuarterlyReport2024`. A few capitals are an abbreviation. */
function isWorded(text: string): boolean {
  const words = text.match(WORD) ?? [];
  const spoken = words.filter(isSpeakable).join('').length;
  const breaks = text.match(/[a-z]\d+(?=[a-z])/gi)?.length ?? 0;
  return breaks < 2 && spoken > 0.7 * words.join('').length;
}

/** Base64 of plain text is a filter, a cursor or a global id. */
export const isEncodedText = (text: string): boolean => /^[ -~]+$/.test(Buffer.from(text, 'base64').toString('latin1'));

/** It could be a key: a long run of letters and digits that is no name, such as `created_at`, `addressLine2` or `PROJ-1234`. */
export function isOpaque(text: string): boolean {
  const runs = text.match(/[a-z\d]{10,}/gi) ?? [];
  const isMixed = (run: string): boolean => /[a-z]/i.test(run) && ((run.match(/\d/g)?.length ?? 0) > 4 || !isWorded(run));
  return isUuid(text) || runs.some(isMixed) || isRandom(text, 16);
}

/** At least this long, in both cases, and without words. */
export function isRandom(text: string, length: number): boolean {
  const isToken = text.length >= length && /^[\w+/~-]+={0,2}$/.test(text) && /[a-z]/.test(text) && /[A-Z]/.test(text);
  // Random text turns to a capital, or between a letter and a digit, at four places in ten. A slug hardly ever does.
  const turns = (text.match(/[a-z](?=[A-Z])|[a-zA-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0) / text.length;
  return isToken && (turns > 0.33 || (turns > 0.12 && !isWorded(text)));
}
