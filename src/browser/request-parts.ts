import type { Request } from '@playwright/test';
import { groupBy } from '../base/collections';
import { matchesPattern } from '../base/route-patterns';
import { onlyKeepsConnected } from '../base/transport';
import type { Address } from './address';
import { graphqlOf, type GraphqlRequest } from './graphql';
import { flatten, isRecord, parseJson } from './json';

/** One thing asked of a server. A batched GraphQL request holds several. */
export interface RequestPart {
  operation?: string;
  write: boolean;
  params: Record<string, string>;
}

type Pair = [name: string, value: string];

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
/** The order of a repeated parameter means nothing, except in these. */
const ORDERED = /sort|order/i;
const LONGEST_VALUE = 500;

/** People write a request's path in full, or as reports show it: without the app's own prefix. */
export function isListed(patterns: readonly string[], url: URL, address?: Address): boolean {
  const inApp = url.origin === address?.origin ? [address.withoutPrefix(url.pathname)] : [];
  return [url.pathname, url.origin + url.pathname, ...inApp].some((spelling) => matchesPattern(patterns, spelling));
}

export function partsOf(request: Request, reads: readonly string[], address?: Address): RequestPart[] {
  const url = new URL(request.url());
  const meant = url.searchParams.get('_method') ?? request.headers()['x-http-method-override'] ?? 'GET';
  const isSafe = [request.method(), meant.toUpperCase()].every((method) => SAFE_METHODS.includes(method));
  const write = !isSafe && !isListed(reads, url, address) && !onlyKeepsConnected(url.href, request.postData() ?? '');
  const query = fromPairs(url.searchParams, '');
  const operations = operationsOf(request, url);
  if (operations.length === 0) return [{ write, params: { ...query, ...fieldsOf(request) } }];
  return operations.map((operation) => ({ ...operation, write: operation.write ?? write }));
}

function operationsOf(request: Request, url: URL): GraphqlRequest[] {
  if (!['GET', 'POST'].includes(request.method())) return [];
  const text = request.postData() ?? '';
  const body =
    request.method() === 'GET'
      ? Object.fromEntries(url.searchParams)
      : /^application\/graphql(;|$)/.test(request.headers()['content-type'] ?? '')
        ? { query: text }
        : parseJson(text);
  const operations = (Array.isArray(body) ? body : [body]).map(graphqlOf);
  return operations.every((operation) => operation !== undefined) ? operations : [];
}

function fieldsOf(request: Request): Record<string, string> {
  const text = request.postData() ?? '';
  const type = request.headers()['content-type'] ?? '';
  const json = parseJson(text);
  if (json !== undefined) return flatten(json, 'body');
  if (type.includes('urlencoded')) return fromPairs(new URLSearchParams(text), 'body.');
  if (type.includes('multipart')) return fromPairs(multipartFields(text), 'body.');
  return text ? { body: text.slice(0, LONGEST_VALUE) } : {};
}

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

function multipartFields(text: string): Pair[] {
  const parts = [...text.matchAll(/; name="([^"]*)"[^]*?\r\n\r\n([^]*?)\r\n--/g)];
  return parts.map(([, name = '', value = '']) => [name, value.slice(0, LONGEST_VALUE)]);
}
