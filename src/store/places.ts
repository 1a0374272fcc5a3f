// Where in source to look for what a browser saw.
import type { Both, Finding } from '../model/finding';
import type { Unit } from '../model/plan';
import { routeShape, variantsOf } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { SourceReport } from '../model/source-report';
import { isShell } from '../plan/assemble';
import { endpointsFitting } from '../plan/declared-endpoints';

const REQUEST = 'request:';

/** A finding about a request, with the place where each app makes it. */
export function withRequestPlaces(finding: Finding, source: SourceReport | undefined): Finding {
  const { cause, route } = finding;
  if (!source || !cause?.startsWith(REQUEST)) return finding;
  return {
    ...finding,
    ...forBoth((side) => {
      const [wanted] = endpointsFitting(cause.slice(REQUEST.length), source[side]);
      const alike = source[side].endpoints.filter(({ method, path }) => `${method} ${routeShape(path)}` === wanted);
      const endpoint = alike.find(({ routes }) => routes.some((own) => routeShape(own) === routeShape(route))) ?? alike[0];
      return endpoint && finding[side].file === undefined
        ? { ...finding[side], file: endpoint.file, line: endpoint.line }
        : finding[side];
    }),
  };
}

/** Finds the file of a unit's page in each app. */
export function pageFinder(source: SourceReport | undefined): (unit: Unit) => Both<string | undefined> | undefined {
  const pages = forBoth(
    (side) =>
      new Map(
        source?.[side].routes
          .filter(({ kind }) => kind === 'page')
          .flatMap((route) => variantsOf(route).map((path) => [routeShape(path), route.component])),
      ),
  );
  return (unit) => (source && !isShell(unit) ? forBoth((side) => pages[side].get(routeShape(unit[side].route))) : undefined);
}
