// Tells a server that has gone down from a fault of the app: all that it was seen to answer before, it now does not.
import path from 'node:path';
import { z } from 'zod';
import type { ParityConfig } from '../../model/config';
import { Halt } from '../../model/errors';
import type { Side } from '../../model/finding';
import { sha256 } from '../../model/ids';
import { statusOf, type Exchange } from '../../network/traffic';
import { readSpare, writeJson } from '../../system/files';
import { groupBy, unique } from '../../text/collections';
import { callsOn, type AppPage } from './app';
import { isGatewayStatus, knock } from './knock';

/** One endpoint that fails is the app's fault. This many, which all worked before, are their server's. */
const MOST_KNOWN_READS = 3;
const LEAST_PATIENCE_MS = 10_000;
const NO_CONNECTION = /ERR_(CONNECTION_|EMPTY_RESPONSE|NAME_NOT_RESOLVED|ADDRESS_UNREACHABLE|INCOMPLETE_CHUNKED|CONTENT_LENGTH)/;
/** The server of the app's pages. Those of its data go by their origins. */
const PAGES = 'pages';

/** Every GraphQL server takes this, and it reads nothing. */
const EMPTY_QUERY = { query: '{ __typename }' };

/** A read that a server has answered, and that can be sent again with no session. */
const knownReadSchema = z.object({ url: z.url(), isGraphql: z.boolean().optional() });
type KnownRead = z.infer<typeof knownReadSchema>;

interface Server {
  reads: KnownRead[];
  /** When a request to it last failed as it would if it were down. */
  doubtedAt?: number;
  /** When it last refused a connection. */
  refusedAt?: number;
}

/** By the app's URL. */
const apps = new Map<string, Map<string, Server>>();

function serverOf(url: string, name: string): Server {
  const servers = apps.get(url) ?? new Map<string, Server>();
  const server = servers.get(name) ?? { reads: [] };
  apps.set(url, servers.set(name, server));
  return server;
}

/** Each is of another path, since one endpoint may fail whatever it is asked. */
function adopt(server: Server, given: KnownRead[]): void {
  const byPath = groupBy([...server.reads, ...given], ({ url }) => url.replace(/\?.*/, ''));
  server.reads = [...byPath.values()].map(([first]) => first).slice(0, MOST_KNOWN_READS);
}

/** For an app whose URL has answered when the run began. */
export const noteServing = (url: string): void => adopt(serverOf(url, PAGES), [{ url }]);

function looksDown({ request, response, failure, endedAt }: Exchange): boolean {
  const status = response?.status();
  if (status !== undefined && (status === 500 || isGatewayStatus(status))) return true;
  return NO_CONNECTION.test(failure ?? '') || (!response && endedAt === undefined && request.isNavigationRequest());
}

/** Notes what a page's servers answered, and what they did not. */
export function noteAnswers(shown: AppPage): void {
  const { address, redactor, traffic } = shown;
  const { config, side } = shown.app;
  for (const exchange of traffic.exchanges.filter((each) => !traffic.isIgnored(each) && !address.isThirdParty(each.url))) {
    const { request, failure, url } = exchange;
    const isData = ['fetch', 'xhr'].includes(request.resourceType());
    if (!isData && url.origin !== address.origin) continue;
    const server = serverOf(config[side].url, isData ? url.origin : PAGES);
    if (looksDown(exchange)) server.doubtedAt = Date.now();
    if (failure?.includes('CONNECTION_REFUSED')) server.refusedAt = Date.now();
    if (Math.floor((statusOf(exchange) ?? 0) / 100) !== 2 || server.reads.length >= MOST_KNOWN_READS) continue;
    const [call] = callsOn(shown, [exchange]);
    const isRead = call?.outcome === 'answered' && !call.write && (isData ? call.kind === 'data' : request.isNavigationRequest());
    const isGraphql = request.method() === 'POST' && call?.operation !== undefined;
    const isRepeatable = (isGraphql || request.method() === 'GET') && redactor.text(url.href) === url.href;
    if (isRead && isRepeatable) adopt(server, [{ url: url.href, isGraphql }]);
  }
}

const sharedSchema = z.object({ schemaVersion: z.literal(1), servers: z.record(z.string(), z.array(knownReadSchema)) });

/** Pools the reads with those of other processes and earlier runs, so that a back end that is down from the start is noticed. */
export function shareKnownReads(config: ParityConfig, side: Side): void {
  const { url } = config[side];
  const file = path.join(config.outDir, 'cache', `answering-${sha256(url).slice(0, 12)}.json`);
  const stored = readSpare(sharedSchema, file)?.servers ?? {};
  const own = [...(apps.get(url) ?? [])].filter(([name]) => name !== PAGES);
  for (const [name, server] of own) adopt(server, stored[name] ?? []);
  const grown = own.filter(([name, { reads }]) => reads.length > (stored[name]?.length ?? 0));
  const servers = { ...stored, ...Object.fromEntries(grown.map(([name, { reads }]) => [name, reads])) };
  if (grown.length > 0) writeJson(file, { schemaVersion: 1, servers });
}

/** Whether a server that has answered before refused a connection since then. */
export const wasRefused = ({ config, side }: { config: ParityConfig; side: Side }, since: number): boolean =>
  [...(apps.get(config[side].url)?.values() ?? [])].some(({ refusedAt = 0, reads }) => refusedAt >= since && reads.length > 0);

/** Throws when the app or its back end is down. With `since`, it asks only the servers that gave cause for doubt after that time. */
export async function demandServers({ config, side }: { config: ParityConfig; side: Side }, since?: number): Promise<void> {
  const { url } = config[side];
  const pages = serverOf(url, PAGES);
  const due = [...(apps.get(url)?.values() ?? [])].filter(({ doubtedAt = 0 }) => since === undefined || doubtedAt >= since);
  for (const server of due.length > 0 ? unique([pages, ...due]) : []) {
    const failure = await failureOf(server, config);
    if (failure === undefined) continue;
    const who = config.reference.url === config.candidate.url ? 'app' : side;
    throw new Halt(
      `The ${who}${server === pages ? '' : "'s back end"} is down: ${failure}.`,
      'Start it, and run the command again. The results so far are kept.',
    );
  }
}

async function failureOf({ reads }: Server, config: ParityConfig): Promise<string | undefined> {
  let first: string | undefined;
  for (const { url, isGraphql } of reads) {
    const { isDown, says } = await knock(
      url,
      config,
      Math.max(config.timeouts.load, LEAST_PATIENCE_MS),
      isGraphql ? EMPTY_QUERY : undefined,
    );
    if (!isDown) return undefined;
    first ??= `${url} answered before, and now ${says}`;
  }
  return first;
}
