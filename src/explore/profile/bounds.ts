import type { Bound } from '../../model/permissions';
import { fitsRoute, parametersOf } from '../../model/route-patterns';
import { idOf, type Row } from '../../network/answers/answers';
import { flatten } from '../../text/json';
import { listHolding, recordIn, stemOf, type Batch, type Visit } from './visit';

const SCOPE = /^(location|site|branch|tenant|account|org|organi[sz]ation|company|workspace|store|clinic|office)[._]?id$/i;

const scopesOf = (row: Row): [string, string][] =>
  Object.entries(flatten(row, ''))
    .map(([name, value]): [string, string] => [name.slice(1), value])
    .filter(([name]) => SCOPE.test(name));

/** The rows of the main login's list that the other's lacks, and not merely has on a later page. */
function rowsLacking(main: Batch, other: Batch): Row[] {
  const isThere = (row: Row): boolean => other.rows.some((each) => idOf(each) === idOf(row));
  const isWhole = other.total !== undefined && other.total <= other.rows.length;
  const lastShared = main.rows.findLastIndex(isThere);
  return main.rows.filter((row, at) => !isThere(row) && (isWhole || lastShared < 0 || at < lastShared));
}

/** For a route that shows a record: one that is the other login's own, and one of the main login's that is not. */
export function boundOn(route: string, main: Visit[], other: Visit[]): Bound | undefined {
  const stem = stemOf(route);
  const visit = other.find((each) => each.route === route);
  const own = visit && recordIn(visit);
  if (stem === undefined || own === undefined) return undefined;
  const routes = main.map((each) => each.route).filter((each) => stemOf(each) === stem);
  const ids = main
    .flatMap(({ links }) => links)
    .flatMap((link) => routes.filter((each) => fitsRoute(each, link)).flatMap((each) => parametersOf(each, link).slice(0, 1)));
  const list = listHolding(ids, main);
  const theirs = other.flatMap(({ batches }) => batches).find(({ endpoint }) => endpoint === list?.endpoint);
  if (!list || !theirs) return undefined;
  const known = theirs.rows.flatMap(scopesOf);
  const bounds = rowsLacking(list, theirs).map((row) => ({
    own,
    foreign: idOf(row) ?? '',
    scope: scopesOf(row).find(
      ([name, value]) => known.some(([each]) => each === name) && !known.some((pair) => pair.join() === `${name},${value}`),
    )?.[0],
  }));
  return bounds.find(({ scope }) => scope !== undefined) ?? bounds[0];
}
