// A view that is loaded for a server's menu has no address in the source. The survey has seen where it is.
import type { Inventory } from '../../model/inventory';
import { overlap, pairUp, plainText, stemsOf } from '../compare/likeness';
import { shapeOf } from './paths';

export interface SeenScreen {
  route: string;
  /** The ids and titles of its checks, which hold the names of its controls. */
  checks: string[];
}

/** How much of a page's labels, together with how much of its path, must fit a screen. */
const LEAST_LIKENESS = 0.6;

export function withAddresses(inventory: Inventory, screens: SeenScreen[]): Inventory {
  const [declared, seen] = [inventory.routes.map(({ path }) => shapeOf(path)), screens.map(({ route }) => shapeOf(route))];
  const squeezed = (text: string): string => plainText(text).replace(/[^\p{L}\p{N}]/gu, '');
  const pages = inventory.routes
    .filter(({ path, unaddressed }) => unaddressed && !seen.includes(shapeOf(path)))
    .map(({ path }) => ({
      path,
      labels: inventory.controls.flatMap(({ routes, label }) => (label && routes.includes(path) ? squeezed(label) : [])),
    }));
  const free = screens
    .filter(({ route }) => !declared.includes(shapeOf(route)))
    .map(({ route, checks }) => ({ route, text: checks.map(squeezed).join() }));
  const pairs = pairUp(pages, free, ({ path, labels }, { route, text }) => {
    const shown = labels.filter((label) => text.includes(label)).length / Math.max(labels.length, 1);
    const likeness = shown + overlap(stemsOf(path), stemsOf(route));
    return likeness >= LEAST_LIKENESS ? likeness : 0;
  });
  const addresses = new Map([...pairs].map(([{ path }, { route }]) => [path, route]));
  if (addresses.size === 0) return inventory;
  const addressOf = (path: string): string => addresses.get(path) ?? path;
  const moved = <T extends { routes: string[] }>(items: T[]): T[] =>
    items.map((item) => ({ ...item, routes: item.routes.map(addressOf) }));
  const { routes, controls, gates, validations, endpoints, unresolved, undefinedNames, trace } = inventory;
  return {
    ...inventory,
    routes: routes.map((route) => ({ ...route, path: addressOf(route.path) })),
    controls: moved(controls),
    gates: moved(gates),
    validations: moved(validations),
    endpoints: moved(endpoints),
    unresolved: moved(unresolved),
    undefinedNames: moved(undefinedNames),
    trace: trace && {
      ...trace,
      pages: Object.fromEntries(Object.entries(trace.pages).map(([path, files]) => [addressOf(path), files])),
    },
  };
}
