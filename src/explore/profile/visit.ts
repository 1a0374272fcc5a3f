import { isParameter, joinRoute, parametersOf, routeShape, segmentsOf } from '../../model/route-patterns';
import { idOf, type Row } from '../../network/answers/answers';

/** The records in one answer, without those that runs have left behind. They stay in memory. */
export interface Batch {
  endpoint: string;
  rows: Row[];
  /** Over all pages. Absent for a single record, and for a page that does not say. */
  total?: number;
  isList: boolean;
}

export interface Visit {
  route: string;
  path: string;
  batches: Batch[];
  /** The answers that name permissions or modules, by path. */
  grants: Map<string, string[]>;
  links: string[];
}

/** A route up to its first parameter, or nothing if it has none. */
export function stemOf(route: string): string | undefined {
  const at = segmentsOf(route).findIndex(isParameter);
  return at < 0 ? undefined : routeShape(joinRoute(segmentsOf(route).slice(0, at + 1)));
}

export const recordIn = ({ route, path }: Pick<Visit, 'route' | 'path'>): string | undefined => parametersOf(route, path)[0];

/** Of the lists on the screens that link to these records, the one that holds the most of them. */
export function listHolding(ids: string[], visits: Visit[]): Batch | undefined {
  const hits = ({ rows }: Batch): number => rows.filter((row) => ids.includes(idOf(row) ?? '')).length;
  const linking = visits.filter(({ links }) => links.some((link) => segmentsOf(link).some((segment) => ids.includes(segment))));
  return linking
    .flatMap(({ batches }) => batches.filter((batch) => batch.isList && hits(batch) > 0))
    .sort((a, b) => hits(b) - hits(a))[0];
}
