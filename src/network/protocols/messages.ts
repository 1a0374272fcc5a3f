// What a socket message asks for, in each of the protocols that apps speak over sockets or their polling fallbacks.
import { isRecordId, segmentsOf } from '../../model/route-patterns';
import { HEARTBEAT } from '../../language/identifiers';
import { intentOfOperation } from '../../language/intent';
import type { Address } from '../address';
import { graphqlOf } from './graphql';
import type { QueuedMessage } from '../../page/sockets';
import { isRecord, parseJson } from '../../text/json';
import { isListed, listsName } from '../writes/reads';

export interface Message {
  /** What `reads` can name it by. */
  name: string;
  /**
   * By its protocol, a `read` only connects, listens or asks, and a `mutation` changes data.
   * A `named-read` is the app's own message, whose name says that it reads.
   */
  is: 'read' | 'named-read' | 'mutation' | 'unknown';
}

const READ: Message = { name: '', is: 'read' };
/** Engine.IO's close, ping, pong, upgrade and no-op, and Socket.IO's joining and leaving. Its events start with 42. */
const BARE_PACKET = /^([12356]|[23]probe|4[01](\/[^,]*,?)?(\{.*\})?)$/;
const SOCKJS_PATH = /\/\d{1,3}\/[\w-]+\/(websocket|xhr|xhr_send|xhr_streaming)$/;
const STOMP_FRAME = /^([A-Z]+)\r?\n[^]*\0\s*$/;
const STOMP_READS = ['CONNECT', 'STOMP', 'SUBSCRIBE', 'UNSUBSCRIBE', 'DISCONNECT'];
/** CONNECT, SUBSCRIBE, UNSUBSCRIBE, PINGREQ and DISCONNECT. */
const MQTT_READS = [1, 8, 10, 12, 14];
/** Cancelling a stream, ping, close, acknowledgement and sequence. */
const SIGNALR_READS: unknown[] = [5, 6, 7, 8, 9];
const RECORD_END = '\u001e';
/** By the field that names a message: those of GraphQL's two protocols, Action Cable, Meteor, Phoenix and Pusher that only listen. */
const PROTOCOL_READS: [field: string, names: RegExp, alsoHas?: string][] = [
  ['type', /^connection_(init|terminate)$/],
  ['command', /^(un)?subscribe$/, 'identifier'],
  ['msg', /^(connect|sub|unsub)$/],
  ['event', /^(phx_(join|leave)|pusher:((un)?subscribe|ping|pong))$/],
];
const NAMING_FIELDS = ['method', 'target', 'action', 'cmd', 'command', 'op', 'operation', 'event', 'type', 'kind', 'msg'];
/** These say only that it is a call. */
const WRAPPER = /^(request|req|call|rpc|method|message|event|command)$/i;
const LONGEST_NAME = 60;

/** Once a control has been operated, a name is no longer enough, since "subscribe" may then be what the user asked for. */
export function onlyReads(
  { is, name }: Message,
  url: URL,
  { reads, address, isLoading }: { reads: readonly string[]; address?: Address; isLoading: boolean },
): boolean {
  if (is === 'read' || is === 'mutation') return is === 'read';
  const isListedWhole = isListed(reads, url, address) && intentOfOperation(name) !== 'writes';
  return listsName(reads, url, name, address) || (isLoading && (is === 'named-read' || isListedWhole));
}

/** The messages in one frame of a WebSocket. */
export function messagesSent({ url, protocol, text, isBinary }: Omit<QueuedMessage, 'id'>): Message[] {
  const address = new URL(url);
  // A development server talks to its page over a socket of its own.
  if (/^vite-(hmr|ping)$/.test(protocol) || /(webpack-hmr|livereload)$/.test(address.pathname)) return [READ];
  if (isBinary)
    return [/^mqtt/i.test(protocol) && MQTT_READS.includes(text.charCodeAt(0) >> 4) ? READ : { name: 'binary', is: 'unknown' }];
  const json = protocol.startsWith('graphql') ? parseJson(text) : undefined;
  const endsSubscription = isRecord(json) && (json.type === 'complete' || json.type === 'stop');
  return endsSubscription ? [READ] : messagesIn(address, text);
}

/** The messages in a POST, when it is the fallback of a socket or opens one. */
export function messagesPosted(url: URL, body: string): Message[] | undefined {
  const segments = segmentsOf(url.pathname);
  const negotiates = segments.at(-1) === 'negotiate' && (url.searchParams.has('negotiateVersion') || !segments.some(isRecordId));
  if (body === '' && (negotiates || SOCKJS_PATH.test(url.pathname))) return [READ];
  const isTransport = url.searchParams.has('EIO') || SOCKJS_PATH.test(url.pathname) || body.endsWith(`}${RECORD_END}`);
  return isTransport ? messagesIn(url, body) : undefined;
}

function messagesIn(url: URL, text: string): Message[] {
  if (url.searchParams.has('EIO')) return enginePackets(text).map(socketIoMessage);
  const frames = SOCKJS_PATH.test(url.pathname) ? parseJson(text) : undefined;
  if (Array.isArray(frames)) return frames.flatMap((frame) => plainMessages(String(frame)));
  return plainMessages(text);
}

/** Engine.IO 4 separates the packets of one POST. Version 3, which Socket.IO 2 speaks, puts the length before each. */
function enginePackets(text: string): string[] {
  const packets: string[] = [];
  let rest = text;
  for (let head = /^(\d+):/.exec(rest); head; head = /^(\d+):/.exec(rest)) {
    const end = head[0].length + Number(head[1]);
    packets.push(rest.slice(head[0].length, end));
    rest = rest.slice(end);
  }
  return rest === '' ? packets : [...packets, ...rest.split(RECORD_END)];
}

function socketIoMessage(packet: string): Message {
  if (BARE_PACKET.test(packet)) return READ;
  const event = parseJson(packet.replace(/^42(\/[^,]*,)?\d*/, ''));
  if (!Array.isArray(event)) return { name: 'message', is: 'unknown' };
  return byName([String(event[0]), ...namesIn(event[1])]);
}

function plainMessages(text: string): Message[] {
  if (text.trim() === '') return [READ];
  if (text.endsWith(RECORD_END)) return text.slice(0, -1).split(RECORD_END).map(signalRMessage);
  if (STOMP_FRAME.test(text))
    return text
      .replace(/\0\s*$/, '')
      .split('\0')
      .map(stompMessage);
  const json = parseJson(text);
  if (!isRecord(json)) return [byName([typeof json === 'string' ? json : (text.trim().split(/[\s|]/, 1)[0] ?? '')])];
  if (!Array.isArray(json)) return [jsonMessage(json)];
  // Phoenix sends its two references, the topic, the event and the payload.
  if (json.length === 5 && typeof json[3] === 'string') return [jsonMessage({ event: json[3], payload: json[4] })];
  return typeof json[0] === 'string' ? [byName([json[0]])] : json.map((each) => jsonMessage(isRecord(each) ? each : {}));
}

function stompMessage(frame: string): Message {
  const [command = ''] = frame.trim().split(/\s/, 1);
  return STOMP_READS.includes(command) ? READ : byName([/^destination:(.*)$/m.exec(frame)?.[1] ?? command]);
}

function signalRMessage(text: string): Message {
  const json = parseJson(text);
  if (isRecord(json) && (SIGNALR_READS.includes(json.type) || ('protocol' in json && !('type' in json)))) return READ;
  return byName(namesIn(json));
}

function jsonMessage(json: Record<string, unknown>): Message {
  const graphql = graphqlOf(json.payload, false) ?? graphqlOf(json, false);
  if (graphql?.write !== undefined) return graphql.write ? { name: graphql.operation, is: 'mutation' } : READ;
  if (graphql) return byName([graphql.operation]);
  const isProtocols = PROTOCOL_READS.some(
    ([field, names, alsoHas = field]) => names.test(String(json[field])) && alsoHas in json,
  );
  if (isProtocols) return READ;
  const inner = typeof json.data === 'string' ? parseJson(json.data) : undefined;
  const names = [...namesIn(inner), ...namesIn(json)];
  return byName(names.length > 0 ? names : Object.keys(json).slice(0, 1));
}

const namesIn = (json: unknown): string[] =>
  NAMING_FIELDS.flatMap((field) =>
    isRecord(json) && typeof json[field] === 'string' && !WRAPPER.test(json[field]) ? json[field] : [],
  );

/** One name has to say that it reads, and none that it writes. */
function byName(names: string[]): Message {
  if (names.length > 0 && names.every((name) => HEARTBEAT.test(name))) return READ;
  const intents = names.map(intentOfOperation);
  const name = (names[intents.indexOf('writes')] ?? names[0] ?? '').replace(/\d+/g, '*').slice(0, LONGEST_NAME) || 'message';
  return { name, is: intents.includes('reads') && !intents.includes('writes') ? 'named-read' : 'unknown' };
}
