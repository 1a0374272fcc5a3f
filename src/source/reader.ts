import type { MenuRow } from './backend/menus';
import type { Dialect, Machine } from './evaluate/machine';
import type { Facts } from './facts';
import type { Project } from './project/project';

/** One framework. Adding another takes a folder, and a line in `read-app.ts`. */
export interface Framework {
  name: string;
  dialect: () => Dialect | Promise<Dialect>;
  /** Files that the framework loads although nothing imports them. */
  entries?: (project: Project, menus: MenuRow[]) => string[];
  uses: (project: Project) => boolean;
  /** It renders whole pages on a server, and is found by its files rather than by imports. */
  isServer?: boolean;
  /** The templates that are gaps unless a route draws them. */
  views?: (project: Project) => string[];
  /** Visits the app's routes. */
  read: (machine: Machine, menus: MenuRow[]) => Facts[];
}
