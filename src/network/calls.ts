import { sha256 } from '../model/ids';
import type { Call } from '../model/observation';
import type { Redactor } from '../secrets/redact';
import { within } from '../system/deadline';
import { isRecord, parseJson } from '../text/json';
import { byText } from '../text/words';
import type { Address } from './address';
import { odditiesOf } from './answers/odd-data';
import { noteCredentialsIn } from './credentials';
import { isCursor } from './polling';
import { TEXT_WANTED } from './protocols/persisted';
import { partsOf } from './request-parts';
import { senderOf } from './sender';
import type { Session } from './session';
import { isStream, statusOf, type Exchange } from './traffic';
import { groundsFor, wasHeld, wasTakenForWrite } from './writes/held';

const ASSET_FILE = /\.(m?[jt]sx?|css|map|html?|vue|svg|png|jpe?g|gif|webp|ico|woff2?|ttf|wasm|webmanifest)$|manifest\.json$/i;
const ASSET_FOLDER = /\/(i18n|locales?|translations|_next|_nuxt)\/|\/(assets|static)\/.*\.\w+$/i;
const API_FOLDER = /\/(api|rest)\//i;
/** A write that was held and comes again after this long is a retry or a heartbeat, not a doubled write. */
const LEAST_RETRY_MS = 250;
const NONCES = /nonce="[^"]*"|<(meta|input)[^>]*(srf|token)[^>]*>/gi;

/** A page without what its server makes anew for each request. */
export const withoutNonces = (html: string): string => html.replace(NONCES, '');
const RECORD_KEY = /^(_?id|uuid|login|username|email)$/i;
const BODY_WAIT_MS = 3000;

/** Response bodies by exchange. They are read for hashing and for telling data from labels, and never stored. */
export type Bodies = Map<Exchange, string>;

export async function readBodies(exchanges: readonly Exchange[], { code = true } = {}): Promise<Bodies> {
  const wanted = exchanges.filter(
    (exchange) => exchange.endedAt !== undefined && (kindOf(exchange) === 'data' || (code && isCode(exchange))),
  );
  const read = async (exchange: Exchange): Promise<[Exchange, string][]> => {
    if (!exchange.response) return [];
    const text = await within(
      BODY_WAIT_MS,
      exchange.response.text().catch(() => undefined),
      undefined,
    );
    if (text !== undefined && !isCode(exchange)) noteCredentialsIn(text);
    return text === undefined ? [] : [[exchange, text]];
  };
  return new Map((await Promise.all(wanted.map(read))).flat());
}

const isCode = ({ request }: Exchange): boolean => ['document', 'script', 'stylesheet'].includes(request.resourceType());

export function kindOf(exchange: Exchange): Call['kind'] {
  if (isStream(exchange)) return 'stream';
  const { request, url } = exchange;
  if (!['GET', 'HEAD'].includes(request.method()) || wasTakenForWrite(request)) return 'data';
  if (request.isNavigationRequest()) return 'document';
  const inAssetFolder = ASSET_FOLDER.test(url.pathname) && !API_FOLDER.test(url.pathname);
  const isAsset = ASSET_FILE.test(url.pathname) || inAssetFolder || url.searchParams.has('_rsc');
  return ['fetch', 'xhr'].includes(request.resourceType()) && !isAsset ? 'data' : 'asset';
}

function outcomeOf(exchange: Exchange): Call['outcome'] {
  const { request, response, failure } = exchange;
  if (wasHeld(request)) return 'held';
  if (isFallbackPage(exchange)) return 'failed';
  if (response && (!failure || failure.includes('ABORTED'))) return 'answered';
  if (!failure) return 'open';
  return failure.includes('ABORTED') ? 'cancelled' : 'failed';
}

// The server of a single-page app answers a file that it lacks with the app's page, and status 200.
function isFallbackPage(exchange: Exchange): boolean {
  const { request, url, contentType } = exchange;
  if (statusOf(exchange) !== 200 || !contentType?.startsWith('text/html')) return false;
  const isFile = /\.(m?js|css|svg|png|jpe?g|gif|webp|avif|woff2?|ttf|otf)$/i.test(url.pathname);
  return isFile && ['image', 'font', 'stylesheet', 'script'].includes(request.resourceType());
}

// GraphQL reports a failure with status 200.
function isRefusal(answer: unknown): boolean {
  if (!isRecord(answer) || !Array.isArray(answer.errors) || answer.errors.length === 0) return false;
  return !isRecord(answer.data) || Object.values(answer.data).some((value) => value === null);
}

function isRetry(exchange: Exchange, exchanges: readonly Exchange[]): boolean {
  if (!exchange.again || !wasHeld(exchange.request)) return false;
  const first = exchanges.find(({ request, url }) => wasHeld(request) && url.pathname === exchange.url.pathname);
  return exchange.polling || exchange.startedAt - (first ?? exchange).startedAt >= LEAST_RETRY_MS;
}

// A long poll is asked again, with at most a new cursor, and is then left open.
function isLongPoll({ again, endedAt, url, request }: Exchange, exchanges: readonly Exchange[]): boolean {
  if (!again || endedAt !== undefined) return false;
  const questionOf = ({ pathname, searchParams }: URL): string =>
    pathname + [...searchParams].filter(([name, value]) => !isCursor(name) && !/^1\d{12}$/.test(value)).join();
  const answered = exchanges.filter((other) => other.endedAt !== undefined && other.request.postData() === request.postData());
  return answered.some((other) => questionOf(other.url) === questionOf(url));
}

const digestOf = (body: string): string => sha256(body.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z?|\b1\d{12}\b/g, '')).slice(0, 16);

/** A request's path, as a call spells it. */
export const pathOfCall = (url: URL, { address, redactor }: Pick<CallContext, 'address' | 'redactor'>): string =>
  redactor.text(url.origin === address.origin ? address.withoutPrefix(url.pathname) : url.pathname);

export interface CallContext {
  address: Address;
  reads: readonly string[];
  redactor: Redactor;
  bodies?: Bodies;
  session?: Session;
}

export function callsOf(exchanges: readonly Exchange[], { address, reads, redactor, bodies, session = {} }: CallContext): Call[] {
  // Each app names its own address in a parameter such as `returnTo`.
  const portable = (value: string): string => value.replace(/https?:\/\/[^\s"]+/g, (href) => address.pathOf(href));
  return exchanges.flatMap((exchange) => {
    const { request, url } = exchange;
    const own = url.origin === address.origin;
    const recurs = kindOf(exchange) === 'data' && (isRetry(exchange, exchanges) || isLongPoll(exchange, exchanges));
    const kind = recurs ? 'stream' : kindOf(exchange);
    const body = kind === 'data' ? bodies?.get(exchange) : undefined;
    const parts = partsOf(request, reads, address);
    // The client asks again with the operation's text, and that call counts.
    if (parts[0]?.operation !== undefined && TEXT_WANTED.test(body?.slice(0, 300) ?? '')) return [];
    return parts.map(({ operation, write, params }, index): Call => {
      const answers = operation !== undefined && body !== undefined ? parseJson(body) : undefined;
      const answer: unknown = Array.isArray(answers) ? answers[index] : answers;
      return {
        method: request.method(),
        path: pathOfCall(url, { address, redactor }),
        origin: own ? '' : url.origin,
        kind,
        thirdParty: address.isThirdParty(url),
        operation,
        write: write || wasTakenForWrite(request),
        params: redactor.parameters(
          Object.fromEntries(Object.entries(params).map(([name, value]) => [name, portable(value)])),
          url,
        ),
        outcome: isRefusal(answer) && !wasHeld(request) ? 'failed' : outcomeOf(exchange),
        status: wasHeld(request) ? undefined : statusOf(exchange),
        oddities: body === undefined ? undefined : odditiesOf(body, answer),
        held: redactor.deep({ held: groundsFor(request) }).held,
        refusedByCors: (outcomeOf(exchange) === 'failed' && exchange.isRefusedByCors()) || undefined,
        sender: kind === 'data' ? senderOf(request, Object.keys(params), session) : undefined,
        type: request.postData() ? (request.headers()['content-type'] ?? '').replace(/;.*/, '').trim().toLowerCase() : undefined,
        navigates: ((write || wasTakenForWrite(request)) && request.isNavigationRequest()) || undefined,
        digest: body === undefined ? undefined : digestOf(answer === undefined ? body : JSON.stringify(answer)),
      };
    });
  });
}

/** Equal for two servers of one build, whatever their addresses and the nonces in their HTML. */
export function buildOf(bodies: Bodies, address: Address): string {
  const code = [...bodies].filter(([exchange]) => isCode(exchange) && !address.isThirdParty(exchange.url));
  const hashes = code.map(([{ request }, body]) =>
    sha256(request.resourceType() === 'document' ? withoutNonces(body.replaceAll(address.origin, '')) : body),
  );
  return hashes.length === 0 ? '' : sha256([...new Set(hashes)].sort(byText).join()).slice(0, 16);
}

/** The strings of the records that the page loaded. A control that is named by one is named by data. */
export function dataStringsOf(bodies: Bodies): Set<string> {
  const strings = new Set<string>();
  const visit = (value: unknown, inRecord: boolean): void => {
    if (typeof value === 'string' && inRecord && value.length > 1 && value.length <= 120) {
      strings.add(value.replace(/\s+/g, ' ').trim());
    }
    if (!isRecord(value)) return;
    const holdsData = inRecord || Array.isArray(value) || Object.keys(value).some((key) => RECORD_KEY.test(key));
    for (const inner of Object.values(value)) visit(inner, holdsData);
  };
  for (const [exchange, body] of bodies) if (kindOf(exchange) === 'data') visit(parseJson(body), false);
  return strings;
}
