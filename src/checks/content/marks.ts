// What marks a fact: the arrow of a sorted column, the current one of several links, the pages on offer, and pictures.
import { groupBy } from '../../text/collections';
import { slug } from '../../model/ids';
import { count, quote } from '../../text/words';
import type { Both } from '../../model/finding';
import { withoutSigns } from '../completeness/column-key';
import type { PairedLists } from './cells';
import type { ColumnPair } from './column-pairs';
import { excerpt, type Discrepancy } from './discrepancy';
import { FRAME } from './parts';
import { Wording, type Piece } from './pieces';
import type { State } from './state';

export function sortMarkLost({ reference }: PairedLists, { column, other }: ColumnPair): Discrepancy {
  return {
    kind: 'sort-mark-lost',
    gravity: 'warning',
    part: reference.part,
    place: 'sort-mark',
    id: `${reference.part.key} sort-mark`,
    where: `${reference.part.heading}, column ${quote(withoutSigns(column.name).trim())}`,
    says: 'the old app marks the header with an arrow or another icon, and the new one does not, so nothing shows how the rows are sorted',
    pieces: { reference: [], candidate: [] },
    boxes: { reference: column.header?.box, candidate: other?.header?.box },
  };
}

/** One header of the reference looks unlike the others, and no header of the candidate does. */
export function sortMarks(lists: PairedLists): Discrepancy[] {
  const named = lists.columns.filter(({ column, other }) => column.header && other?.header && slug(column.name) !== '');
  const looks = groupBy(named, ({ column }) => String(column.header?.look));
  const marked = [...looks].filter(([look, alike]) => look !== '0' && alike.length === 1).map(([, [pair]]) => pair);
  const [pair] = marked;
  if (!pair || marked.length > 1 || named.length < 2) return [];
  // Where the other headers have an icon too, the mark is the difference between them.
  const neutral = [...looks].find(([look, alike]) => look !== '0' && alike.length > 1)?.[1][0];
  const look = pair.other?.header?.look;
  return look === 0 || look === neutral?.other?.header?.look ? [sortMarkLost(lists, pair)] : [];
}

/** Of several tabs or links, the same one is marked as current. An app that does not say so in its markup shows it by style. */
export function currentMarks(state: State, counterparts: Map<Piece, Piece>): Discrepancy[] {
  const choices = [...counterparts].filter(([old, other]) => old.fact.choice && other.fact.choice && old.key === other.key);
  return [...groupBy(choices, ([old, other]) => `${old.fact.choice?.group} ${other.fact.choice?.group}`).values()].flatMap(
    (group) => {
      const isCurrent = (piece: Piece): boolean => piece.fact.choice?.current === true;
      const [old, other] = group.find(([piece]) => isCurrent(piece)) ?? [];
      const rest = group.filter(([piece]) => !isCurrent(piece));
      if (!old || !other || rest.length === 0 || isCurrent(other)) return [];
      const wrong = rest.find(([, piece]) => isCurrent(piece))?.[1];
      const standsOut = (piece: Piece, side: 0 | 1): boolean =>
        rest.every((pair) => pair[side].fact.choice?.look !== piece.fact.choice?.look);
      if (!wrong && (standsOut(other, 1) || !standsOut(old, 0))) return [];
      const part = state.partOf(old);
      return {
        kind: wrong ? 'mark-moved' : 'mark-lost',
        gravity: wrong ? 'error' : 'warning',
        part,
        place: 'current',
        id: `current ${group.map(([{ key }]) => key).join()}`,
        where: part.heading,
        says: `the old app marks ${excerpt(old.text)} as the current one, and the new one ${wrong ? excerpt(wrong.text) : 'marks none'}`,
        pieces: { reference: [old], candidate: [wrong ?? other] },
      };
    },
  );
}

/** A pager may show a window on its pages, so only its last page is compared, and only where both apps show theirs. */
export function pagerChanges({ reference, candidate }: Both<State>): Discrepancy[] {
  const [[old], [other]] = [reference.pagers, candidate.pagers];
  const [piece] = old?.pieces ?? [];
  if (!old || !other || !piece || old.last === other.last) return [];
  const isSure = (old.jumps && other.jumps) || Math.abs(old.last - other.last) === 1;
  if (!isSure) return [];
  const part = reference.partOf(piece);
  return [
    {
      kind: 'pages-changed',
      gravity: 'error',
      part,
      place: 'pager',
      id: 'pager',
      where: part.heading,
      says: `the old app's pager offers ${count(old.last, 'page')} and the new one's ${other.last}`,
      pieces: { reference: old.pieces, candidate: other.pieces },
    },
  ];
}

/** Images and charts outside records are compared by presence, since a rewrite may draw them anew. */
export function picturesLost({ reference, candidate }: Both<State>): Discrepancy[] {
  const isLarge = ({ fact }: Piece): boolean =>
    fact.picture !== undefined && fact.picture.kind !== 'icon' && (!fact.layer || fact.layer === 'dialog');
  const shown = candidate.content.facts.filter(({ picture }) => picture);
  const old = reference.loose
    .filter(isLarge)
    .filter(({ fact }) => !shown.some(({ picture }) => picture?.look === fact.picture?.look));
  const spare = shown.filter(
    ({ picture }) => picture?.kind !== 'icon' && !reference.content.facts.some((fact) => fact.picture?.look === picture?.look),
  );
  const lost = old.slice(spare.length);
  const [first] = lost;
  if (!first) return [];
  const [part, noun] = [reference.partOf(first), first.fact.picture?.kind ?? ''];
  return [
    {
      kind: 'picture-lost',
      gravity: 'warning',
      part,
      place: noun,
      id: `${noun} ${part.key}`,
      where: part.heading,
      says: `the old app shows ${count(lost.length, noun)}${first.text ? ` (${excerpt(first.text)})` : ''} that the new one lacks`,
      pieces: { reference: lost, candidate: [] },
    },
  ];
}

/** An overlay is answered before the screen is read, so only whether there is one is compared. */
export function overlayLost({ reference, candidate }: Both<State>): Discrepancy[] {
  const { overlay } = reference.content;
  if (
    overlay === undefined ||
    candidate.content.overlay !== undefined ||
    Wording.of(candidate.loose).has({ text: `${overlay}…` })
  )
    return [];
  const part = { key: FRAME, title: '', heading: 'The app' };
  const says = `the old app first shows a notice, ${excerpt(overlay)}, and the new one does not`;
  return [
    {
      kind: 'overlay-lost',
      gravity: 'warning',
      part,
      place: 'overlay',
      id: 'overlay',
      where: part.heading,
      says,
      pieces: { reference: [], candidate: [] },
    },
  ];
}
