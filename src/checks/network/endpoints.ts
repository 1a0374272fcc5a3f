import type { Call, Observation } from '../../model/observation';
import {
  bestRoute,
  fillRoute,
  isRecordId,
  joinRoute,
  parametersOf,
  renamedPath,
  routeShape,
  segmentsOf,
} from '../../model/route-patterns';
import { groupBy } from '../../text/collections';

export type Calls = [Call, ...Call[]];

/** The parameter that holds the ids in a call's path, so that asking for another record is a change like any other. */
export const PATH_IDS = ':id';
const LONGEST_SPELLING = 600;

export const hasFailed = ({ outcome, status = 0 }: Pick<Call, 'outcome' | 'status'>): boolean =>
  outcome === 'failed' || status >= 400;

export const isAnsweredRead = (call: Call): boolean =>
  call.kind === 'data' && !call.write && !call.thirdParty && call.outcome === 'answered' && !hasFailed(call);

/** A write that is answered with a redirect has been taken, unless that has it sent again. */
const isRedirect = ({ status = 0, write }: Call): boolean => (write ? [307, 308] : [301, 302, 303, 307, 308]).includes(status);

/** A page's calls by endpoint, as in `GET /api/users/:id` or `POST /graphql ListUsers`. Hosts may differ between the apps. */
export function byEndpoint(load: Observation, route: string, renamed: Record<string, string> = {}): Map<string, Calls> {
  const { calls, handle } = load;
  const record = parametersOf(route, handle.path);
  // A redirect is followed by the call that it leads to, and that one counts.
  const telling = calls.filter((call) => call.outcome !== 'cancelled' && call.method !== 'OPTIONS' && !isRedirect(call));
  const entries = telling.map((call) => {
    const segments = segmentsOf(oldPathOf(call.path, renamed));
    const recordAt = segments.findLastIndex((segment) => record.includes(segment));
    const path = joinRoute(segments.map((segment, index) => (index === recordAt || isRecordId(segment) ? ':id' : segment)));
    const ids = segments.filter((segment, index) => isRecordId(segment) || index === recordAt).join('/');
    return {
      endpoint: [call.method, path, call.operation].filter(Boolean).join(' '),
      call: ids ? { ...call, params: { [PATH_IDS]: ids, ...call.params } } : call,
    };
  });
  const groups = groupBy(entries, ({ endpoint }) => endpoint);
  return new Map([...groups].map(([endpoint, [first, ...rest]]) => [endpoint, [first.call, ...rest.map(({ call }) => call)]]));
}

function oldPathOf(path: string, renamed: Record<string, string>): string {
  const route = bestRoute(Object.values(renamed), path);
  const old = Object.keys(renamed).find((key) => renamed[key] === route);
  if (route === undefined || old === undefined)
    return renamedPath(Object.fromEntries(Object.entries(renamed).map(([from, to]) => [to, from])), path);
  return fillRoute(old, parametersOf(route, path)) ?? routeShape(old);
}

/** The reference depends on it: it asked for data, and was not simply told that there is none. */
export const isNeeded = (calls: Calls): boolean =>
  calls.some((call) => {
    const { kind, thirdParty, write, status = 0 } = call;
    return kind === 'data' && !(thirdParty && (write || hasFailed(call))) && !(status >= 400 && status < 500);
  });

export function subjectOf(endpoint: string): string {
  const [method = '', path, operation] = endpoint.split(' ');
  return `${method.toLowerCase()}:${path}${operation ? `#${operation}` : ''}`;
}

export function spell({ method, path, operation, params }: Call): string {
  const query = Object.entries(params)
    .flatMap(([name, value]) => (name === PATH_IDS ? [] : `${name}=${value}`))
    .join('&');
  return `${method} ${path}${operation ? ` ${operation}` : ''}${query ? `?${query}` : ''}`.slice(0, LONGEST_SPELLING);
}
