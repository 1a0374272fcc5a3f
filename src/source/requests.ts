import type { Place } from '../model/inventory';
import { invoke } from './evaluate/calls';
import type { Machine } from './evaluate/machine';
import { marked } from './evaluate/modules';
import {
  chainOf,
  concatenate,
  constant,
  field,
  isCallable,
  isNothing,
  optionsOf,
  pathOf,
  settled,
  type Site,
  spellingsOf,
  stringOf,
  stringsOf,
  type Unknown,
  unwrap,
  type Value,
  structOf,
  choice,
} from './evaluate/values';
import { satisfiable } from './gates/access';
import { and } from './gates/formula';

const CLIENTS = /^(axios|redaxios|ky|superagent.*|ofetch|wretch|umi-request|jquery|angular|@angular\/common\/http)$/;
const CLIENT_NAME = /^\$?(http|axios|api|(api|http)Client|ajax)$/i;
const VERB = /^(get|post|put|patch|delete|del|head)(Form|JSON)?$/;
const HOLE = '\0';
/** A hole that may hold a whole path, so that nothing around it can be trusted. */
const PATH_HOLE = '\u0001';

function fill(part: string | Value, leading: boolean, depth = 0): string {
  if (typeof part === 'string') return part;
  const start = settled(part);
  if (start !== part && start.kind !== 'unknown' && depth < 4) {
    const text = (spellingsOf(start)[0] ?? []).map((inner, index) => fill(inner, leading && index === 0, depth + 1)).join('');
    if (text.includes('/')) return text;
  }
  return part.kind === 'unknown' && /^(url|path|uri|endpoint|route|href)$/i.test(part.name) ? PATH_HOLE : HOLE;
}

/** Each path that an address can take, without its query. A request's path also loses its origin. */
export function addressesOf(value: Value, request: boolean): string[] {
  const addresses = spellingsOf(value, true).flatMap((parts) => {
    let text =
      parts
        .map((part, index) => fill(part, index === 0))
        .join('')
        .split('?')[0] ?? '';
    if (request) {
      text = text.replace(/^(https?:)?\/\/[^/]*/, '');
      while (text.startsWith(HOLE) || text.startsWith(PATH_HOLE)) text = text.slice(1);
      if (text.includes(PATH_HOLE) || !/[\p{L}\d]/u.test(text)) return [];
    }
    // A hole glued to the end of a word is a query string.
    const segments = text
      .replaceAll(PATH_HOLE, HOLE)
      .split('/')
      .map((segment, index, all) =>
        segment.startsWith(HOLE) || (segment.includes(HOLE) && index < all.length - 1)
          ? ':id'
          : segment.replace(`@${HOLE}`, '@:id').replaceAll(HOLE, ''),
      );
    if (!request) return [segments.join('/')];
    // A literal id, as in `/api/crates/7`, names one record of an endpoint.
    for (const [at, segment] of segments.entries())
      if (/^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|.*\$filled.*)$/i.test(segment)) segments[at] = ':id';
    return segments.some((segment) => segment && segment !== ':id') ? [`/${segments.filter(Boolean).join('/')}`] : [];
  });
  return [...new Set(addresses)];
}

export function noteRequest(machine: Machine, method: string, url: Value, place: Place, sender = place): void {
  const paths = addressesOf(url, true);
  if (paths.length === 0) machine.facts.blindRequests.push({ ...sender, routes: [] });
  else machine.facts.senders.push(`${sender.file}:${sender.line}`);
  for (const path of paths) {
    const isAsset =
      method === 'GET' && /\.(json|svg|png|css|js|html|md)$|^\/(i18n|locales|assets)\//.test(path) && !path.startsWith('/api');
    if (!isAsset) machine.facts.endpoints.push({ method: method.toUpperCase(), path, called: true, ...place, routes: [] });
  }
}

/** Does work that runs on the app's own server, so that no browser sees its requests. */
export function onServer<T>(machine: Machine, work: () => T): T {
  const { endpoints } = machine.facts;
  const before = endpoints.length;
  const result = work();
  for (const endpoint of endpoints.slice(before)) endpoint.sentBy = 'server';
  return result;
}

function baseOf(machine: Machine, callee: Unknown, config: Value | undefined): Value | undefined {
  const options = [
    config,
    ...chainOf(callee).flatMap((link) => (/^(create|extend)$/.test(link.name) && link.args ? link.args : [])),
  ];
  const own = options
    .map((option) => field(option, 'baseURL') ?? field(option, 'baseUrl') ?? field(option, 'prefixUrl'))
    .find(Boolean);
  return own ?? (callee.library === 'axios' ? marked(machine, 'base-url')[0]?.value : undefined);
}

interface Request {
  methods: string[];
  url: Value;
  config?: Value;
}

function fromConfig(first: Value, second: Value | undefined): Request[] {
  const config = field(first, 'url') ? first : second;
  const [method, url] = [
    unwrap(field(config, 'method') ?? field(config, 'type') ?? constant('GET')),
    field(first, 'url') ?? first,
  ];
  if (method.kind !== 'choice' || url.kind !== 'choice') return [{ methods: stringsOf(method), url, config }];
  // A method and an address that are chosen together stay together.
  return method.options.flatMap(({ when, value }) => {
    const fitting = url.options.filter((option) => satisfiable(and(when, option.when)));
    return isNothing(value) || fitting.length === 0 ? [] : { methods: stringsOf(value), url: choice(fitting), config };
  });
}

function requestsOf(machine: Machine, callee: Unknown, [first, second]: Value[]): Request[] {
  // A client that is handed another library is being wrapped, not called.
  if (!first || (first.kind === 'unknown' && !first.parent && first.library && first.library !== 'global')) return [];
  const path = pathOf(callee);
  const isClient =
    CLIENTS.test(callee.library ?? '') &&
    !path.some((name) => /^(Http(Params|Headers|Context)|interceptors|headers|data|body)$/.test(name));
  const mayBeClient =
    !/^(msw|miragejs|express|nock)/.test(callee.library ?? '') &&
    CLIENT_NAME.test(path.at(-2) ?? '') &&
    addressesOf(first, false).some((address) => address.includes('/'));
  const verb = callee.args ? undefined : VERB.exec(callee.name)?.[1];
  if (callee.library === 'jquery' || path[0] === '$' || path[0] === 'jQuery') {
    const isOwn = path.length === 2 && !chainOf(callee).some((link) => link.args);
    if (isOwn && callee.name === 'ajax') return fromConfig(first, second);
    return (isOwn && verb) || (callee.name === 'load' && !isCallable(first))
      ? fromConfig(structOf({ url: field(first, 'url') ?? first, method: constant(verb ?? 'get') }), undefined)
      : [];
  }
  if (callee.library === 'angular' && !path.includes('$http')) return [];
  const isResponse = chainOf(callee).some((link) => link.args?.some(spellsAddress));
  if (verb && ((isClient && !isResponse) || mayBeClient)) return [{ methods: [verb === 'del' ? 'delete' : verb], url: first }];
  if (callee.name === 'open' && second && path.includes('XMLHttpRequest')) return [{ methods: stringsOf(first), url: second }];
  if (callee.name === 'request' && second && /^[A-Z]+$/i.test(stringOf(first) ?? '') && isClient)
    return [{ methods: stringsOf(first), url: second }];
  const isFetch =
    /^(\$?fetch|useFetch|useLazyFetch|ofetch)$/.test(callee.name) &&
    callee.library !== undefined &&
    path.length <= 2 &&
    !callee.args;
  const isCallableClient =
    isClient &&
    (callee.args
      ? callee.name === 'create'
      : /^(request|ajax|httpResource)$/.test(callee.name) ||
        (path.length === 1 && !/^(is|Http|create|with|provide)[A-Z]?/.test(callee.name)));
  if (!isFetch && !isCallableClient) return [];
  const given = isCallable(first) ? invoke(machine, first, []) : first;
  return optionsOf(unwrap(given))
    .filter(({ value }) => !isNothing(value))
    .flatMap(({ value }) => fromConfig(value, second));
}

function spellsAddress(value: Value): boolean {
  return optionsOf(unwrap((value.kind === 'struct' && field(value, 'url')) || value)).some(({ value: option }) =>
    (option.kind === 'text' ? option.parts : [option.kind === 'constant' && option.value]).some(
      (part) => typeof part === 'string' && part.includes('/'),
    ),
  );
}

/** Notes the HTTP request that a library call makes, if it makes one. */
export function watchRequests(machine: Machine, callee: Unknown, args: Value[], site: Site): void {
  for (const { methods, url, config } of requestsOf(machine, callee, args)) {
    if (methods.length === 0 || addressesOf(url, true).length === 0) {
      machine.facts.blindRequests.push({ ...site.place, routes: [] });
      continue;
    }
    // A request belongs where its address is written, not in the wrapper that sends it.
    const author = machine.calls.slice(machine.calls.findLastIndex((call) => !call.args.some(spellsAddress)) + 1)[0];
    const base = /^https?:/.test(addressesOf(url, false)[0] ?? '') ? undefined : baseOf(machine, callee, config);
    for (const method of methods) {
      noteRequest(machine, method.toUpperCase(), base ? concatenate([base, '/', url]) : url, (author ?? site).place, site.place);
    }
  }
}
