// Thymeleaf's standard expressions, and Spring's expression language inside them, spelled as JavaScript.
const STRING = String.raw`'(?:[^'\\]|\\.|'')*'`;
const WORDS: Partial<Record<string, string>> = {
  and: '&&',
  or: '||',
  not: '!',
  eq: '==',
  ne: '!=',
  neq: '!=',
  lt: '<',
  gt: '>',
  le: '<=',
  ge: '>=',
  div: '/',
  mod: '%',
};
const SPEL_TOKEN = new RegExp(String.raw`(${STRING}|"[^"]*")|(\?:)|([#@])?(?<![.\w])([a-z_]\w*)`, 'gi');
const CLOSERS: Partial<Record<string, string>> = { '{': '}', '(': ')' };

const quoted = (literal: string): string => JSON.stringify(literal.slice(1, -1).replace(/\\'|''/g, "'"));

/** `#name` becomes `$name`, and a bean is known by its name. */
export const spel = (code: string): string =>
  code.replace(/__\$\{(.*?)\}__/g, '$1').replace(SPEL_TOKEN, (whole, text?: string, elvis?: string, sign?: string, word = '') => {
    if (text) return quoted(text);
    return elvis ? '??' : sign ? `${sign === '#' ? '$' : ''}${word}` : (WORDS[String(word).toLowerCase()] ?? whole);
  });

/** The index of the bracket that closes the one at `start`. */
function closing(code: string, start: number): number {
  const [opener = '', closer] = [code[start], CLOSERS[code[start] ?? '']];
  let [depth, isQuoted] = [0, false];
  for (let at = start; at < code.length; at++) {
    if (code[at] === "'" && code[at - 1] !== '\\') isQuoted = !isQuoted;
    if (!isQuoted) depth += code[at] === opener ? 1 : code[at] === closer ? -1 : 0;
    if (depth === 0) return at;
  }
  return code.length;
}

/** Splits at the commas that stand in no bracket or string. */
export function listed(code: string): string[] {
  const items = [''];
  for (let at = 0; at < code.length; at++) {
    const end = CLOSERS[code[at] ?? ''] ? closing(code, at) : code[at] === "'" ? Math.max(at, code.indexOf("'", at + 1)) : at;
    if (code[at] === ',') items.push('');
    else items.push(`${items.pop()}${code.slice(at, end + 1)}`);
    at = end;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Text with expressions in it, as between bars. `{id}` is a parameter of a link. */
export function interpolated(text: string): string {
  const pieces = text
    .split(/_{0,2}([$*#]?\{[^{}]*\})_{0,2}/)
    .map((piece, index) => (index % 2 ? (piece.startsWith('{') ? '$id' : standard(piece)) : JSON.stringify(piece)));
  return `(${pieces.join(' + ')})`;
}

function link(code: string): string {
  const isComputed = /^\s*(['|]|[$*]\{)/.test(code);
  const parameters = code.search(isComputed ? /(?<=['|}]\s*)\(\s*\w+\s*=/ : /\((?![^{]*\}_)/);
  const address = parameters < 0 ? code : code.slice(0, parameters);
  return isComputed ? standard(address).replace(/\{\w+\}/g, '" + $id + "') : interpolated(address.trim().replace(/^~/, ''));
}

/** `header :: menu(${user})` calls `$fragment` with the template, the selector and the arguments. */
export function fragment(code: string): string {
  const [, template = '', selector = '', given = ''] = /^\s*([^]*?)\s*(?:::\s*([^(]*?)\s*)?(?:\(([^]*)\))?\s*$/.exec(code) ?? [];
  const pairs = listed(given).map((item) => /^(?:(\w+)\s*=(?!=))?([^]*)$/.exec(item) ?? []);
  const args = pairs.map(([, name, value = '']) => `${name ? JSON.stringify(name) : 'null'}, ${standard(value)}`);
  return `$fragment(${[template.startsWith("'") ? quoted(template) : interpolated(template), JSON.stringify(selector), ...args].join(', ')})`;
}

const SIMPLE: Partial<Record<string, (code: string) => string>> = {
  $: (code) => `(${spel(code)})`,
  '*': (code) => `(${/^[a-z]/i.test(code) && !/^not\b/.test(code) ? '$object.' : ''}${spel(code)})`,
  '#': (code) => `$t(${interpolated(code.replace(/\([^]*/, ''))})`,
  '@': link,
  '~': fragment,
};

export function standard(code: string): string {
  let result = '';
  for (let at = 0; at < code.length;) {
    const rest = code.slice(at);
    const simple = rest[1] === '{' ? SIMPLE[rest[0] ?? ''] : undefined;
    const [token = ''] = simple
      ? [rest.slice(0, closing(rest, 1) + 1)]
      : (new RegExp(String.raw`^(${STRING}|\|\||\|[^|]*\||\?:|[\w.-]*\w|[^])`).exec(rest) ?? []);
    if (simple) result += simple(token.slice(2, -1).replace(/^\{([^]*)\}$/, '$1'));
    else if (/^(['|]).+\1$|^''$/s.test(token)) result += token.startsWith('|') ? interpolated(token.slice(1, -1)) : quoted(token);
    else
      result +=
        token === '?:'
          ? '??'
          : (WORDS[token] ?? (/^[a-z_]/i.test(token) && !/^(true|false|null)$/.test(token) ? JSON.stringify(token) : token));
    at += token.length;
  }
  // A condition needs no second outcome.
  const bare = code.replace(new RegExp(String.raw`${STRING}|\{[^{}]*\}|\?:`, 'g'), '');
  return bare.includes('?') && !bare.includes(':') ? `${result} : ""` : result;
}
