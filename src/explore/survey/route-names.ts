import type { Subject } from '../../model/observation';
import { asParameter, bestRoute, guessRoute, isInApp, joinRoute, segmentsOf } from '../../model/route-patterns';
import { recordPathIn, recordsAmong } from '../record-paths';

/** Names the route of each path of one app: from source where there is any, else from the links that the app shows. */
export class RouteNames {
  /** Paths such as `/users/ada`, whose last segment was seen to name a record. */
  private readonly records = new Set<string>();

  constructor(private readonly declared: readonly string[]) {}

  routeOf(path: string): string {
    const segments = segmentsOf(path);
    const learnt = segments.map((segment, index) =>
      this.records.has(joinRoute(segments.slice(0, index + 1))) ? asParameter(segment) : segment,
    );
    return bestRoute(this.declared, path) ?? guessRoute(joinRoute(learnt));
  }

  declares(path: string): boolean {
    return bestRoute(this.declared, path) !== undefined;
  }

  learnFrom(subjects: readonly Subject[]): void {
    for (const { instances, label } of subjects.filter(({ repeated }) => repeated)) {
      const links = instances.filter(({ destination }) => isInApp(destination));
      const names = label === '' ? links.map(({ name }) => name) : [];
      for (const record of recordsAmong(
        links.map(({ destination }) => destination),
        names,
      ))
        this.records.add(record);
    }
  }

  /** The last segment of this path names a record. */
  learn(record: string): void {
    this.records.add(record);
  }

  /** A control in a row led to this path. `data` holds the strings of the records that its screen loaded. */
  learnFromRow(path: string, data: ReadonlySet<string>): void {
    const record = this.routeOf(path).includes(':') ? undefined : recordPathIn(path, [...data]);
    if (record !== undefined) this.records.add(record);
  }
}
