// Which paths are one page.
import { withoutNumbers } from '../../match/labels';
import { SCREENS } from '../../match/thresholds';
import { asParameter, guessRoute, joinRoute, segmentsOf } from '../../model/route-patterns';
import type { View } from '../../model/trial';

const DATE = /^(\d{4}-(W?\d\d?)(-\d\d?)?|\d\d?-\d\d?-\d{4}|[a-z]{3,9}-\d{4}|\d{4}-[a-z]{3,9})$/i;

/** A path without its query, and with `:id` for each number, date and known record. */
export function routeOf(path: string, isRecord: (start: string) => boolean): string {
  const segments = segmentsOf(path);
  const isData = (segment: string, at: number): boolean => DATE.test(segment) || isRecord(joinRoute(segments.slice(0, at + 1)));
  return guessRoute(joinRoute(segments.map((segment, at) => (isData(segment, at) ? asParameter(segment) : segment))));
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
