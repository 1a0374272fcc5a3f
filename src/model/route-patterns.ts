// A path is what a browser opens (`/#/users/7?tab=a`); a route is the screen that it stands for (`/users/:id`).
import { hideUrlCredentials, REDACTED } from '../secrets/url-credentials';

const RECORD_ID = /^(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z]{1,8}[-_]\d{2,}|(?=.*\d)[\w]{16,})$/i;

/** No developer puts a space or an at sign in the middle of a route's fixed part. */
const RECORD_NAME = /.(@|%20)./;
/** What marks a name in an address, as in `/@ada` and the route `/@:name`. */
const SIGIL = /^[@~](?=.)/;
/** One app escapes these in its links and another does not. */
const NEEDLESSLY_ESCAPED = /%(40|2[4BC]|3D|7E)|(?<=[^/])%3A/gi;

const sigilOf = (segment: string): string => SIGIL.exec(segment)?.[0] ?? '';

/** The parameter that stands for this segment in a route. */
export const asParameter = (segment: string): string => `${sigilOf(segment)}:id`;

export const isRecordId = (segment: string): boolean =>
  segment === REDACTED || RECORD_ID.test(segment) || RECORD_NAME.test(segment) || SIGIL.test(segment);
export const isParameter = (segment: string): boolean => segment.startsWith(`${sigilOf(segment)}:`);
export const isInApp = (path: string): boolean => path.startsWith('/');

export function segmentsOf(path: string): string[] {
  return path
    .replace(NEEDLESSLY_ESCAPED, decodeURIComponent)
    .split(/#!?(?=\/)/)
    .flatMap((part) => part.replace(/[?#].*|;\w*sess\w*=[^/?#]*/gi, '').split('/'))
    .filter(Boolean);
}

export const joinRoute = (segments: readonly string[]): string => `/${segments.join('/')}`;

/** The route of a path, going by the look of its segments alone. */
export const guessRoute = (path: string): string =>
  joinRoute(segmentsOf(hideUrlCredentials(path)).map((segment) => (isRecordId(segment) ? asParameter(segment) : segment)));

/** Equal for routes that differ only in the names of their parameters. */
export const routeShape = (route: string): string =>
  joinRoute(segmentsOf(route).map((segment) => (isParameter(segment) ? asParameter(segment) : segment)));

/** Matching holds every link against every route, and an app has few routes. */
const parsed = new Map<string, string[]>();

export const fitsRoute = (route: string, path: string): boolean => fitsSegments(route, segmentsOf(path));

function fitsSegments(route: string, segments: string[]): boolean {
  const pattern = parsed.get(route) ?? segmentsOf(route);
  parsed.set(route, pattern);
  const fits = (part: string, segment = ''): boolean =>
    isParameter(part) ? segment.startsWith(sigilOf(part)) : part === segment;
  return pattern.length === segments.length && pattern.every((part, index) => fits(part, segments[index]));
}

/** The most specific of the routes that a path fits: `/users/new` before `/users/:id`. */
export function bestRoute(routes: readonly string[], path: string): string | undefined {
  const parameters = (route: string): number =>
    segmentsOf(route).reduce((sum, part) => sum + (!isParameter(part) ? 0 : sigilOf(part) ? 1 : 2), 0);
  const segments = segmentsOf(path);
  return routes.filter((route) => fitsSegments(route, segments)).sort((a, b) => parameters(a) - parameters(b))[0];
}

export function parametersOf(route: string, path: string): string[] {
  const segments = segmentsOf(path);
  return segmentsOf(route).flatMap((part, index) =>
    isParameter(part) ? (segments[index]?.slice(sigilOf(part).length) ?? []) : [],
  );
}

export function fillRoute(route: string, values: readonly string[]): string | undefined {
  const left = [...values];
  const segments = segmentsOf(route).map((part) => (isParameter(part) ? left.shift()?.replace(/^/, sigilOf(part)) : part));
  return segments.every((segment) => segment !== undefined) ? joinRoute(segments) : undefined;
}

/** The path under its new name, if the map of old routes to new ones has one for it. */
export function renamedPath(renamed: Record<string, string>, path: string): string {
  const route = bestRoute(Object.keys(renamed), path);
  if (route !== undefined) return fillRoute(renamed[route] ?? route, parametersOf(route, path)) ?? path;
  // `'/api/*': '/v2/*'` renames a whole prefix. The longest one counts.
  const [from, to] =
    Object.entries(renamed)
      .filter((pair) => pair.every((pattern) => pattern.endsWith('/*')) && path.startsWith(pair[0].slice(0, -1)))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  return from === undefined || to === undefined ? path : to.slice(0, -1) + path.slice(from.length - 1);
}

/** `*` stands for any text, and `/settings/*` also covers `/settings`. */
export function matchesPattern(patterns: readonly string[], text: string): boolean {
  return patterns.some((pattern) => {
    const parts = pattern.split(/\*+/).map((part) => part.replace(/[.+?^${}()|[\]\\]/g, '\\$&'));
    const expression = new RegExp(`^${parts.join('.*')}$`);
    return expression.test(text) || expression.test(`${text}/`);
  });
}

/** The routes that a declared one stands for: itself, and itself without its optional parameters. */
export function variantsOf({ path, optional = [] }: { path: string; optional?: string[] }): string[] {
  const bare = path.split('/').filter((segment) => !optional.includes(segment.slice(1)));
  return optional.length === 0 ? [path] : [path, bare.join('/') || '/'];
}
