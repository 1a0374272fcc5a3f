// A persisted GraphQL operation is sent without its text, so whether it writes has to be found out some other way.
import type { APIRequestContext } from '@playwright/test';
import { intentOfOperation } from '../../language/intent';
import { isRecord, parseJson } from '../../text/json';
import type { SentRequest } from '../request';
import type { GraphqlRequest } from './graphql';

/** The answer that makes a client send the operation again, with its text. */
export const TEXT_WANTED = /PersistedQueryNotFound|PERSISTED_QUERY_NOT_FOUND/;
const PROBE_TIMEOUT_MS = 10_000;

const writes = new Map<string, boolean>();
const keyOf = (url: URL, id: string): string => `${url.origin}${url.pathname} ${id}`;

export const notePersisted = (url: URL, id: string, write: boolean): void => void writes.set(keyOf(url, id), write);

/** Whether an operation writes, going by its text, by an earlier request with its id, or by its name. */
export function isMutation({ write, persistedAs, operation }: GraphqlRequest, url: URL): boolean | undefined {
  if (persistedAs === undefined) return write;
  if (write !== undefined) notePersisted(url, persistedAs, write);
  const intent = intentOfOperation(operation);
  return writes.get(keyOf(url, persistedAs)) ?? (intent && intent === 'writes');
}

/** Asks for the operation by GET, over which a GraphQL server runs queries and refuses mutations. */
export async function askByGet(
  client: APIRequestContext,
  request: SentRequest,
): Promise<'reads' | 'writes' | 'text-wanted' | 'unknown'> {
  const body = parseJson(request.postData() ?? '');
  if (!isRecord(body) || Array.isArray(body)) return 'unknown';
  const url = new URL(request.url());
  for (const [name, value] of Object.entries(body))
    url.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  const text = await client
    .get(url.href, { headers: request.headers(), maxRedirects: 0, timeout: PROBE_TIMEOUT_MS })
    .then((response) => response.text())
    .catch(() => '');
  const answer = parseJson(text);
  if (TEXT_WANTED.test(text)) return 'text-wanted';
  if (isRecord(answer) && isRecord(answer.data)) return 'reads';
  return /mutation/i.test(text) ? 'writes' : 'unknown';
}
