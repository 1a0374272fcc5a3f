import type { Place } from '../../model/inventory';
import { joinPaths } from '../routes/paths';

/** A row of seed data, from SQL, CSV or JSON. Keys are in lower case. */
export interface Row {
  table: string;
  values: Record<string, string | undefined>;
  place: Place;
}

/** A page that the back end hands to the client as a menu entry. */
export interface MenuRow {
  path: string;
  component: string;
  permission?: string;
  place: Place;
}

const column = (row: Row, pattern: RegExp): string | undefined =>
  Object.entries(row.values).find(([key]) => pattern.test(key))?.[1];

const PATH = /^(route_?)?path$|^url$/;
const PARENT = /^(parent_?id|pid|parent)$/;

/** Joins each page's path through its parents. */
export function menusOf(rows: Row[]): MenuRow[] {
  const entries = rows.filter(
    (row) => /menu|route|permission|resource/.test(row.table) && Object.keys(row.values).includes('component'),
  );
  const byId = new Map(entries.map((row) => [`${row.table} ${column(row, /^(menu_?)?id$/)}`, row]));
  const pathOf = (row: Row, depth: number): string => {
    const parent = depth < 10 ? byId.get(`${row.table} ${column(row, PARENT) ?? 'none'}`) : undefined;
    return joinPaths(parent ? pathOf(parent, depth + 1) : '', column(row, PATH) ?? '');
  };
  const pages = entries.flatMap((row): MenuRow[] => {
    const [component, path] = [row.values.component, column(row, PATH)];
    if (!component || !path || /^https?:/.test(path) || /^[A-Z]\w*$|^#$/.test(component)) return [];
    return [
      {
        path: pathOf(row, 0),
        component,
        permission: column(row, /^(perms?|permission|authority)$/) || undefined,
        place: row.place,
      },
    ];
  });
  return [...new Map(pages.map((page) => [page.path, page])).values()];
}
