const FILLER = new Set([
  'a',
  'an',
  'the',
  'your',
  'my',
  'this',
  'to',
  'of',
  'for',
  'as',
  'by',
  'please',
  'enter',
  'go',
  'icon',
  'logo',
  'button',
  'number',
  'value',
]);

/** Verbs that rewrites trade for one another. Two names with verbs from different groups are different actions. */
const VERBS = [
  ['add', 'new', 'create', 'invite', 'plus'],
  ['edit', 'modify', 'change', 'pencil', 'pen'],
  ['delete', 'remove', 'trash'],
  ['save', 'submit', 'apply', 'update', 'confirm', 'ok', 'done'],
  ['cancel', 'back', 'close', 'dismiss', 'discard', 'return', 'ban', 'xmark'],
  ['view', 'detail', 'open', 'show', 'see', 'eye'],
  ['export', 'download'],
  ['import', 'upload', 'attach'],
  ['search', 'find', 'filter'],
  ['refresh', 'reload', 'sync'],
  ['reset', 'clear'],
  ['previous', 'prev'],
  ['next'],
  ['first'],
  ['last'],
  ['login', 'signin', 'logon'],
  ['logout', 'signout', 'logoff'],
  ['register', 'signup'],
  ['archive'],
  ['restore', 'unarchive'],
  ['increase', 'increment'],
  ['decrease', 'decrement'],
  ['print'],
  ['copy', 'duplicate', 'clone'],
  ['share'],
  ['help'],
  ['approve', 'accept'],
  ['reject', 'decline'],
  ['enable', 'activate'],
  ['disable', 'deactivate'],
  ['menu', 'more', 'action', 'option', 'ellipsis'],
];
/** Other words that mean the same on a control. */
const SYNONYMS = [
  ['setting', 'configuration', 'preference'],
  ['theme', 'mode', 'appearance'],
  ['toggle', 'switch'],
];
const stemOf = (word: string): string => word.replace(/(?<=\w{3})ies$/, 'y').replace(/(?<=\w{2}[^s])s$/, '');
const VERB_OF = new Map(VERBS.flatMap((group) => group.map((verb) => [stemOf(verb), group[0] ?? verb] as const)));
const WORD_OF = new Map([...VERB_OF, ...SYNONYMS.flatMap((group) => group.map((word) => [word, group[0] ?? word] as const))]);
const SYMBOLS: Record<string, string> = {
  '«': 'previous',
  '‹': 'previous',
  '<': 'previous',
  '←': 'previous',
  '»': 'next',
  '›': 'next',
  '>': 'next',
  '→': 'next',
  '««': 'first',
  '»»': 'last',
  '×': 'close',
  '✕': 'close',
  '+': 'add',
  '⋮': 'more',
  '⋯': 'more',
  '…': 'more',
  '...': 'more',
  '☰': 'menu',
};

/** A name, prepared for comparing. */
export interface Phrase {
  letters: string;
  words: Set<string>;
  verbs: Set<string>;
}

export function phraseOf(text: string): Phrase {
  const plain = ((Object.hasOwn(SYMBOLS, text) && SYMBOLS[text]) || text)
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase();
  // Scripts without spaces are compared by character.
  const tokens =
    plain
      .replace(/\b(log|sign)[ -](in|out|on|off|up)\b/g, '$1$2')
      .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
  const telling = tokens.filter((token) => !FILLER.has(token));
  const stems = (telling.length > 0 ? telling : tokens).map(stemOf);
  return {
    letters: tokens.join('') || plain.trim(),
    words: new Set(stems.map((stem) => WORD_OF.get(stem) ?? stem)),
    verbs: new Set(stems.flatMap((stem) => VERB_OF.get(stem) ?? [])),
  };
}

export const opposes = (a: Phrase, b: Phrase): boolean =>
  a.verbs.size > 0 && b.verbs.size > 0 && ![...a.verbs].some((verb) => b.verbs.has(verb));

/** From 0 to 1: how likely two names are to mean the same. */
export function likeness(a: Phrase, b: Phrase): number {
  if (a.letters === '' || b.letters === '') return 0;
  if (a.letters === b.letters) return 1;
  if (opposes(a, b)) return 0;
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  const dice = (2 * shared) / (a.words.size + b.words.size || 1);
  if (dice === 1) return 0.85;
  // "Users" is not "Delete users": an added verb changes the meaning, where an added noun only spells it out.
  const sameVerbs = a.verbs.size === b.verbs.size;
  if (shared > 0 && shared === Math.min(a.words.size, b.words.size)) return sameVerbs ? 0.45 + 0.3 * dice : 0.45 * dice;
  const [shorter, longer] = a.letters.length < b.letters.length ? [a.letters, b.letters] : [b.letters, a.letters];
  if (sameVerbs && shorter.length >= 6 && shorter.length / longer.length > 0.6 && longer.includes(shorter)) return 0.6;
  return dice > 0.6 ? 0.7 * dice : 0.5 * dice;
}

export const textLikeness = (a: string, b: string): number => likeness(phraseOf(a), phraseOf(b));
