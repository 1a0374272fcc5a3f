// Which paths are one page.
import { withoutNumbers } from '../../match/labels';
import { SCREENS } from '../../match/thresholds';
import { guessRoute, joinRoute, segmentsOf } from '../../model/route-patterns';
import type { View } from '../../model/trial';

const DATE = /^(\d{4}-(W?\d\d?)(-\d\d?)?|\d\d?-\d\d?-\d{4}|[a-z]{3,9}-\d{4}|\d{4}-[a-z]{3,9})$/i;
const API_ROOT = /^(api|rest|v\d+)$/i;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment).toLowerCase();
  } catch {
    return segment;
  }
}

/** The part of a path that ends in one of a row's texts, as `/users/ada` of `/users/ada/edit`. */
export function recordIn(path: string, texts: readonly string[]): string | undefined {
  const segments = segmentsOf(path);
  if (guessRoute(path).includes('/:id')) return undefined;
  const words = texts.map((text) => text.toLowerCase());
  const at = segments.findLastIndex(
    (segment, index) => index > 0 && !API_ROOT.test(segments[index - 1] ?? '') && words.includes(decoded(segment)),
  );
  return at < 0 ? undefined : joinRoute(segments.slice(0, at + 1));
}

/** The parts that tell the same link in several rows apart, when that is one segment. */
export function recordsAmong(paths: readonly string[]): string[] {
  const all = paths.map(segmentsOf);
  const [first = []] = all;
  const varying = first.flatMap((segment, at) => (all.some((other) => other[at] !== segment) ? [at] : []));
  const [at = 0] = varying;
  const isOneRoute = varying.length === 1 && at > 0 && all.every(({ length }) => length === first.length);
  return isOneRoute ? all.map((segments) => joinRoute(segments.slice(0, at + 1))) : [];
}

/** A path without its query, and with `:id` for each number, date and known record. */
export function routeOf(path: string, isRecord: (start: string) => boolean): string {
  const segments = segmentsOf(path);
  const isData = (segment: string, at: number): boolean => DATE.test(segment) || isRecord(joinRoute(segments.slice(0, at + 1)));
  return guessRoute(joinRoute(segments.map((segment, at) => (isData(segment, at) ? ':id' : segment))));
}

/** What a page is made of, without its data. */
export interface Shape {
  parts: string[];
  heading: string;
}

export const shapeOf = ({ subjects, screen }: View): Shape => ({
  parts: [
    ...subjects.filter(({ landmark }) => !landmark).map(({ key }) => key),
    ...screen.columns.map(({ name }) => `column:${withoutNumbers(name)}`),
  ],
  heading: withoutNumbers(screen.headings[0] ?? ''),
});

export function areAlike(a: Shape, b: Shape): boolean {
  const shared = new Set(a.parts.filter((part) => b.parts.includes(part))).size;
  return shared > 0 && shared / new Set([...a.parts, ...b.parts]).size >= SCREENS.twin;
}
