import { sha256 } from '../model/ids';
import { groupBy } from '../text/collections';
import { flatten, isRecord, parseJson } from '../text/json';
import type { Address } from './address';
import { graphqlOf, type GraphqlRequest } from './protocols/graphql';
import { messagesPosted, onlyReads, type Message } from './protocols/messages';
import { isMutation } from './protocols/persisted';
import type { SentRequest } from './request';
import { signsOfAddress } from './writes/links';
import { isListed, listsName, listsRequest } from './writes/reads';

/** One thing asked of a server. A batched GraphQL request holds several. */
export interface RequestPart {
  operation?: string;
  write: boolean;
  params: Record<string, string>;
  /** The id of a persisted operation that counts as a write only because nothing is known of it. */
  persistedAs?: string;
  /** What it carries as the fallback of a socket. */
  messages?: Message[];
}

type Pair = [name: string, value: string];

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const GRAPHQL_PATH = /graphql|(^|\/)gql(\/|$)/i;
/** The order of a repeated parameter means nothing, except in these. */
const ORDERED = /sort|order/i;
const LONGEST_VALUE = 500;

export function partsOf(request: SentRequest, reads: readonly string[], address?: Address): RequestPart[] {
  const url = new URL(request.url());
  const method = request.method();
  const meant = url.searchParams.get('_method') ?? request.headers()['x-http-method-override'] ?? 'GET';
  const isSafe = [method, meant.toUpperCase()].every((each) => SAFE_METHODS.includes(each));
  const operations = operationsOf(request, url);
  if (operations.length > 0)
    return operations.map((each) => {
      const { operation, params, persistedAs } = each;
      const write = isMutation(each, url);
      const isNamed = each.write === undefined && listsName(reads, url, operation, address);
      if (isNamed || write !== undefined || isSafe) return { operation, params, write: !isNamed && write === true };
      return { operation, params, write: true, persistedAs };
    });

  const params = { ...fromPairs(url.searchParams, ''), ...fieldsOf(request) };
  const messages = method === 'POST' ? messagesPosted(url, request.postData() ?? '') : undefined;
  if (messages)
    return [
      { write: messages.some((message) => !onlyReads(message, url, { reads, address, isLoading: true })), params, messages },
    ];
  // A pattern of paths releases neither the form of a page that asks before it deletes, nor GraphQL that cannot be parsed.
  const isRead =
    listsRequest(reads, method, url, address) ||
    (isListed(reads, url, address) && !GRAPHQL_PATH.test(url.pathname) && signsOfAddress(url.href).intent !== 'removes');
  return [{ write: !isSafe && !isRead, params }];
}

function operationsOf(request: SentRequest, url: URL): GraphqlRequest[] {
  if (!['GET', 'POST'].includes(request.method())) return [];
  const text = request.postData() ?? '';
  const type = request.headers()['content-type'] ?? '';
  const form = Object.fromEntries(
    type.includes('multipart') ? multipartFields(text, Infinity) : type.includes('urlencoded') ? new URLSearchParams(text) : [],
  );
  const body = /^application\/graphql(;|$)/.test(type)
    ? { query: text }
    : (parseJson(form.operations ?? text) ?? { ...Object.fromEntries(url.searchParams), ...form });
  const operations = (Array.isArray(body) ? body : [body]).map((each) => graphqlOf(each, GRAPHQL_PATH.test(url.pathname)));
  const known = operations.filter((operation) => operation !== undefined);
  // A mutation counts even beside something that is not understood.
  return known.length === operations.length || known.some(({ write }) => write) ? known : [];
}

function fieldsOf(request: SentRequest): Record<string, string> {
  const text = request.postData() ?? '';
  const type = request.headers()['content-type'] ?? '';
  const json = parseJson(text);
  if (json !== undefined) return flatten(json, 'body');
  if (type.includes('urlencoded')) return fromPairs(new URLSearchParams(text), 'body.');
  if (type.includes('multipart')) return fromPairs(multipartFields(text), 'body.');
  return text ? { body: shortened(text) } : {};
}

/** The end of a long value is compared by its hash. */
const shortened = (value: string, longest = LONGEST_VALUE): string =>
  value.length > longest ? `${value.slice(0, longest)}… ${sha256(value.slice(longest)).slice(0, 8)}` : value;

function fromPairs(pairs: Iterable<Pair>, prefix: string): Record<string, string> {
  return Object.fromEntries(
    [...groupBy(pairs, ([name]) => prefix + name)].flatMap(([name, group]) => {
      const values = group.map(([, value]) => value);
      const value = (ORDERED.test(name) ? values : values.sort()).join(', ');
      // A filter is often JSON, whose keys may come in any order.
      const json = value.startsWith('{') ? parseJson(value) : undefined;
      return isRecord(json) ? Object.entries(flatten(json, name)) : [[name, value]];
    }),
  );
}

function multipartFields(text: string, longest = LONGEST_VALUE): Pair[] {
  const parts = [...text.matchAll(/; name="([^"]*)"[^]*?\r\n\r\n([^]*?)\r\n--/g)];
  return parts.map(([, name = '', value = '']) => [name, shortened(value, longest)]);
}
