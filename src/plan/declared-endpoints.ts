import { bestRoute, joinRoute, routeShape, segmentsOf } from '../model/route-patterns';
import type { Inventory } from '../model/inventory';

/** The most specific of the declared endpoints that a request fits. Source may spell a path without the base that the client adds. */
export function endpointsFitting(seen: string, { endpoints }: Inventory): string[] {
  const [method, path = ''] = seen.split(' ');
  const routes = endpoints.filter((endpoint) => endpoint.method === method).map((endpoint) => routeShape(endpoint.path));
  const segments = segmentsOf(path);
  const fitting = segments.flatMap((_, from) => bestRoute(routes, joinRoute(segments.slice(from))) ?? []);
  return fitting.slice(0, 1).map((route) => `${method} ${route}`);
}
