// Which segment of a path names a record, when its look does not tell.
import { guessRoute, joinRoute, segmentsOf } from '../model/route-patterns';

const API_ROOT = /^(api|rest|v\d+)$/i;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment).toLowerCase();
  } catch {
    return segment;
  }
}

/** The part of a path that ends in one of a row's texts, as `/users/ada` of `/users/ada/edit`. */
export function recordPathIn(path: string, texts: readonly string[]): string | undefined {
  const segments = segmentsOf(path);
  if (guessRoute(path).includes(':id')) return undefined;
  const words = texts.map((text) => text.toLowerCase());
  const at = segments.findLastIndex(
    (segment, index) => index > 0 && !API_ROOT.test(segments[index - 1] ?? '') && words.includes(decoded(segment)),
  );
  return at < 0 ? undefined : joinRoute(segments.slice(0, at + 1));
}

/**
 * The parts that tell the same link in several rows apart, when that is one segment. A first segment is as often a screen's,
 * so it counts only when `names`, the records' names in the same order, spell it.
 */
export function recordsAmong(paths: readonly string[], names: readonly string[] = []): string[] {
  const all = paths.map(segmentsOf);
  const [first = []] = all;
  const varying = first.flatMap((segment, at) => (all.some((other) => other[at] !== segment) ? [at] : []));
  const [at = 0] = varying;
  const isRecord = at > 0 || all.every(([segment = ''], row) => decoded(segment) === names[row]?.toLowerCase());
  const isOneRoute = varying.length === 1 && isRecord && all.every(({ length }) => length === first.length);
  return isOneRoute ? all.map((segments) => joinRoute(segments.slice(0, at + 1))) : [];
}
