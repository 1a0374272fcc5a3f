import { bestRoute, guessRoute, isInApp, joinRoute, segmentsOf } from '../../model/route-patterns';
import type { Subject } from '../../model/observation';

/** Names the route of each path of one app: from source where there is any, else from the links that the app shows. */
export class RouteNames {
  /** Paths such as `/users/ada`, which were seen to differ from row to row. */
  private readonly records = new Set<string>();

  constructor(private readonly declared: readonly string[]) {}

  routeOf(path: string): string {
    const segments = segmentsOf(path);
    const learnt = segments.map((segment, index) =>
      this.records.has(joinRoute(segments.slice(0, index + 1))) ? ':id' : segment,
    );
    return bestRoute(this.declared, path) ?? guessRoute(joinRoute(learnt));
  }

  declares(path: string): boolean {
    return bestRoute(this.declared, path) !== undefined;
  }

  learnFrom(subjects: readonly Subject[]): void {
    for (const { instances } of subjects.filter(({ repeated }) => repeated)) {
      const paths = instances.filter(({ destination }) => isInApp(destination)).map(({ destination }) => segmentsOf(destination));
      const [first = []] = paths;
      const varying = first.flatMap((segment, index) => (paths.some((other) => other[index] !== segment) ? [index] : []));
      const [at = 0] = varying;
      if (varying.length !== 1 || at === 0 || paths.some((other) => other.length !== first.length)) continue;
      for (const path of paths) this.records.add(joinRoute(path.slice(0, at + 1)));
    }
  }
}
