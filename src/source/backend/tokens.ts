export interface Token {
  kind: 'word' | 'text' | 'mark';
  value: string;
  line: number;
}

const LEXERS = {
  sql: /(--[^\n]*|#[^\n]*|\/\*[\s\S]*?\*\/|\s+)|'((?:[^'\\]|\\[\s\S]|'')*)'|[`"]([^`"\n]*)[`"]|([\p{L}\p{N}_$]+)|([\s\S])/uy,
  java: /(\/\/[^\n]*|\/\*[\s\S]*?\*\/|\s+|'(?:[^'\\\n]|\\.+?)')|"((?:[^"\\\n]|\\.)*)"|(?!)()|([\p{L}\p{N}_$]+)|([\s\S])/uy,
  // The language inside Spring's annotations.
  expression: /(\s+)|'([^']*)'|(?!)()|([\p{L}\p{N}_$]+)|([\s\S])/uy,
};

/** Words, strings and punctuation, without comments. That is all that seeds and annotations need of their languages. */
export function tokenise(text: string, language: keyof typeof LEXERS): Token[] {
  const lexer = new RegExp(LEXERS[language]);
  const tokens: Token[] = [];
  let line = 1;
  for (let match = lexer.exec(text); match; match = lexer.exec(text)) {
    const [whole, , string, quoted, word, mark] = match;
    if (string !== undefined) tokens.push({ kind: 'text', value: string.replace(/\\(.)|'(')/g, '$1$2'), line });
    else if (quoted ?? word) tokens.push({ kind: 'word', value: quoted ?? word ?? '', line });
    else if (mark) tokens.push({ kind: 'mark', value: mark, line });
    for (let at = whole.indexOf('\n'); at >= 0; at = whole.indexOf('\n', at + 1)) line++;
  }
  return tokens;
}

export const isMark = (token: Token | undefined, mark: string): boolean => token?.kind === 'mark' && token.value === mark;

/** The comma-separated parts of the bracket that opens at `start`, and the index after its end. */
export function bracketed(tokens: Token[], start: number): { parts: Token[][]; end: number } {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    if (isMark(token, ')') && --depth === 0) return { parts, end: index + 1 };
    if (depth === 1 && isMark(token, ',')) parts.push([]);
    else if (depth > 0 && token) parts.at(-1)?.push(token);
    if (isMark(token, '(')) depth++;
  }
  return { parts, end: tokens.length };
}
