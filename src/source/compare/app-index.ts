import type { Inventory, SourceControl, SourceEndpoint, SourceRoute, SourceValidation, Unresolved } from '../../model/inventory';
import { shapeOf } from '../routes/paths';

/** What one route reaches. The shell's is under the empty path. */
export interface Screen {
  controls: SourceControl[];
  validations: SourceValidation[];
  endpoints: SourceEndpoint[];
  unresolved: Unresolved[];
}

export const endpointName = ({ method, path }: SourceEndpoint): string => `${method} ${shapeOf(path)}`;

/** One app may keep a prefix such as `/api/v1` in its client, where source does not show it. */
export const withoutPrefix = (request: string): string => request.replace(/ (\/(api|rest|v\d+|\w+-api)(?=\/))+/, ' ');

export class AppIndex {
  readonly pages: SourceRoute[];
  private readonly screens = new Map<string, Screen>();

  constructor(readonly inventory: Inventory) {
    this.pages = inventory.routes.filter((route) => route.kind === 'page');
    const routesOf = ({ routes }: { routes: string[] }): Screen[] =>
      (routes.length > 0 ? routes : ['']).map((route) => this.screen(route));
    for (const item of inventory.controls) for (const screen of routesOf(item)) screen.controls.push(item);
    for (const item of inventory.validations) for (const screen of routesOf(item)) screen.validations.push(item);
    for (const item of inventory.endpoints) if (item.called) for (const screen of routesOf(item)) screen.endpoints.push(item);
    for (const item of inventory.unresolved) for (const screen of routesOf(item)) screen.unresolved.push(item);
  }

  screen(route: string): Screen {
    const screen = this.screens.get(route) ?? { controls: [], validations: [], endpoints: [], unresolved: [] };
    this.screens.set(route, screen);
    return screen;
  }
}
