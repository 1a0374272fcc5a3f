// What shows the same facts and is harder to use, where that can be measured.
import { groupBy } from '../../text/collections';
import { count, listOf } from '../../text/words';
import type { Box } from '../../model/finding';
import type { PairedLists } from './cells';
import { excerpt, type Discrepancy } from './discrepancy';
import type { Piece } from './pieces';
import type { Records, State } from './state';

/** The box of a text reaches a little beyond its letters. */
const SLACK = 4;

const overlaps = (one: Box, other: Box): boolean =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > SLACK &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > SLACK;

const collide = (pieces: Piece[]): boolean =>
  pieces.length > 2 &&
  pieces.some(
    ({ fact }, at) => at > 0 && fact !== pieces[at - 1]?.fact && overlaps(fact.box, (pieces[at - 1] as Piece).fact.box),
  );

/** Half of a menu's items wrap where they did not, or they run into each other. */
export function squeezedMenus(state: State, counterparts: Map<Piece, Piece>): Discrepancy[] {
  const items = [...counterparts].filter(
    ([old, other]) => old.fact.choice && old.key === other.key && old.fact.text === old.text,
  );
  return [...groupBy(items, ([old]) => String(old.fact.choice?.group)).values()].flatMap((menu) => {
    const pieces = { reference: menu.map(([old]) => old), candidate: menu.map(([, other]) => other) };
    const wrapped = menu
      .filter(([old, other]) => (other.fact.lines ?? 1) > (old.fact.lines ?? 1))
      .map(([old]) => excerpt(old.text));
    const isWrapped = wrapped.length > 1 && wrapped.length * 2 >= menu.length;
    if (!isWrapped && !(collide(pieces.candidate) && !collide(pieces.reference))) return [];
    const [[first]] = menu;
    const part = state.partOf(first);
    return {
      kind: 'menu-squeezed',
      gravity: 'warning',
      part,
      place: 'menu',
      id: `menu ${first.key}`,
      where: part.heading,
      says: `the new app's menu is squeezed: ${isWrapped ? `${listOf(wrapped, 3)} wrap onto more lines` : `${excerpt(first.text)} and the items beside it overlap`}`,
      pieces,
    };
  });
}

/** A window holds under half as many rows as it did. */
export function density({ reference, candidate }: PairedLists, windowHeight: number): Discrepancy[] {
  const fitOf = ({ list }: Records): number => Math.floor(Math.min(list.rows, (windowHeight * list.rows) / list.box.height));
  const [old, rewritten] = [fitOf(reference), fitOf(candidate)];
  if (!(rewritten * 2 < Math.min(old, candidate.list.rows))) return [];
  return [
    {
      kind: 'rows-taller',
      gravity: 'warning',
      part: reference.part,
      place: 'density',
      id: `${reference.part.key} density`,
      where: reference.part.heading,
      says: `${count(old, 'row')} fit on one screen in the old app, and ${rewritten} in the new one`,
      pieces: { reference: [], candidate: [] },
      boxes: { reference: reference.list.box, candidate: candidate.list.box },
    },
  ];
}
