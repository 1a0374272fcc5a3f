import { flatten, isRecord, parseJson } from './json';

export interface GraphqlRequest {
  operation: string;
  /** Unknown for a persisted operation, whose text stays on the server. */
  write?: boolean;
  params: Record<string, string>;
}

/** The parameter that names the fields at the root of an operation. */
export const ROOT_FIELDS = 'fields';

const KEYS = ['query', 'variables', 'operationName', 'extensions'];
const TOKEN = /"""[^]*?"""|"(?:[^"\\]|\\.)*"|#.*|\.\.\.|[$@]?[\w.+-]+|[^\s,]/g;
const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** A word, or what stands between a pair of brackets. */
type Token = string | Group;
interface Group {
  opener: string;
  tokens: Token[];
}

interface Definition {
  type: string;
  name: string;
  selection: Token[];
}

const isGroup = (token: Token | undefined, opener: string): token is Group =>
  typeof token === 'object' && token.opener === opener;

/** What a GraphQL request asks for, the same whether its arguments are written inline or as variables. */
export function graphqlOf(body: unknown): GraphqlRequest | undefined {
  // A record that merely has a field called "query" is not GraphQL, and saving it is a write.
  if (!isRecord(body) || !Object.keys(body).every((key) => KEYS.includes(key))) return undefined;
  const given = typeof body.variables === 'string' ? parseJson(body.variables) : body.variables;
  const variables = isRecord(given) ? given : {};
  const name = typeof body.operationName === 'string' ? body.operationName : '';
  if (typeof body.query !== 'string') return name ? { operation: name, params: flatten(variables, 'variables') } : undefined;

  const words = (body.query.match(TOKEN) ?? []).filter((word) => !word.startsWith('#'));
  const definitions = definitionsOf(nest(words.reverse()));
  const fragments = definitions.filter(({ type }) => type === 'fragment');
  const operations = definitions.filter((definition) => !fragments.includes(definition));
  const named = operations.find((definition) => name !== '' && definition.name === name);
  const chosen = named ?? operations[0];
  if (!chosen || !operations.every(({ type }) => ['query', 'mutation', 'subscription'].includes(type))) return undefined;
  const fields = rootFieldsOf(chosen.selection);
  const parts = [chosen, ...fragments].map(({ selection }) => argumentsIn(selection, variables));
  return {
    operation: name || chosen.name || fields.join('+'),
    write: (named ? [named] : operations).some(({ type }) => type === 'mutation'),
    params: Object.assign({ [ROOT_FIELDS]: fields.join(' ') }, ...parts),
  };
}

/** Takes words from the end of the list, up to the closing bracket. */
function nest(words: string[], closer?: string): Token[] {
  const tokens: Token[] = [];
  for (let word = words.pop(); word !== undefined && word !== closer; word = words.pop()) {
    tokens.push(Object.hasOwn(CLOSERS, word) ? { opener: word, tokens: nest(words, CLOSERS[word]) } : word);
  }
  return tokens;
}

function definitionsOf(tokens: Token[]): Definition[] {
  const definitions: Definition[] = [];
  let head: string[] = [];
  for (const token of tokens) {
    if (typeof token === 'string' && !token.startsWith('@')) head.push(token);
    if (!isGroup(token, '{')) continue;
    definitions.push({ type: head[0] ?? 'query', name: head[1] ?? '', selection: token.tokens });
    head = [];
  }
  return definitions;
}

function rootFieldsOf(selection: Token[]): string[] {
  const isField = (token: Token, at: number): token is string =>
    typeof token === 'string' && /^[a-z]/i.test(token) && selection[at + 1] !== ':' && selection[at - 1] !== '...';
  return [...new Set(selection.filter(isField))].sort();
}

/** Every argument, as `users.filter.archived`. One that aliases give several values has them all. */
function argumentsIn(selection: Token[], variables: Record<string, unknown>): Record<string, string> {
  const found: Record<string, string> = {};
  selection.forEach((token, at) => {
    const field = selection[at - 1];
    const isArguments = isGroup(token, '(') && typeof field === 'string' && !field.startsWith('@');
    const own = isArguments ? flatten(valueOf(token, variables), field) : {};
    const inner = isGroup(token, '{') ? argumentsIn(token.tokens, variables) : own;
    for (const [name, value] of Object.entries(inner)) {
      found[name] = Object.hasOwn(found, name) ? `${found[name]}, ${value}` : value;
    }
  });
  return found;
}

function valueOf(token: Token | undefined, variables: Record<string, unknown>): unknown {
  if (token === undefined || token === 'null') return null;
  if (typeof token === 'string') return token.startsWith('$') ? variables[token.slice(1)] : (parseJson(token) ?? token);
  const { opener, tokens } = token;
  if (opener === '[') return tokens.map((inner) => valueOf(inner, variables));
  const colons = tokens.flatMap((inner, at) => (inner === ':' ? [at] : []));
  return Object.fromEntries(colons.map((at) => [tokens[at - 1], valueOf(tokens[at + 1], variables)]));
}
