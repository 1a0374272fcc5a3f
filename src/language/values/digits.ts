/** The zeros of the Arabic, Persian, Devanagari, Bengali, Thai and full-width digits, which the other nine follow. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
const DIGITS = new Map(
  ZEROS.flatMap((zero) => Array.from({ length: 10 }, (_, digit) => [String.fromCharCode(zero + digit), String(digit)] as const)),
);
const MARKS = new Map(Object.entries({ '−': '-', '٫': '.', '٬': ',', '٪': '%', '％': '%' }));

/** The same text with ASCII digits and signs, character for character. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[^ -~]/g, (character) => DIGITS.get(character) ?? MARKS.get(character) ?? character);
