// Accounts for what a step changed in the reference: the facts after it, less what already differed before it.
import type { Both } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { forBoth } from '../../model/sides';
import { accountFor, areRead, newnessOf, type Account, type Read } from './account';
import { byGravity, spell, type Discrepancy } from './discrepancy';
import { TEXT } from './loose-words';
import { sortMarkLost } from './marks';
import { sift, type Sifted } from './noise';
import { FRAME } from './parts';
import { isControl, Wording, type Piece } from './pieces';
import { ROWS } from './records';

interface Step {
  before: Both<Observation>;
  after: Both<Observation>;
  /** What the same step left in the reference another time. */
  earlier?: Observation;
  /** It stays on its screen and opens or closes no dialog, so all that changes is its doing. */
  staysPut?: boolean;
  /** Set after a write: what both apps showed before it. */
  seeded?: Both<Observation>;
}

export interface EffectAccount extends Sifted {
  account: Account;
}

export function accountForEffect(
  { before, after, earlier, staysPut, seeded }: Step,
  renamed: Record<string, string>,
): EffectAccount | undefined {
  if (!areRead(before) || !areRead(after)) return undefined;
  const inDialog = before.reference.content.facts.some(({ layer }) => layer === 'dialog');
  const [then, now] = [accountFor(before, renamed), accountFor(after, renamed, before)];
  const known = [...then.discrepancies, ...(inDialog ? accountFor(before, renamed, before).discrepancies : [])];
  const isKnown = (found: Discrepancy): boolean =>
    known.some((other) => other.id === found.id && (found.place === ROWS || byGravity(other, found) <= 0)) ||
    // Lists that differed in their rows lead to other counts and pages.
    (known.some(({ place, kind, gravity }) => place === ROWS && (gravity === 'error' || kind.startsWith('page-'))) &&
      found.pieces.reference.length > 0 &&
      found.pieces.reference.every(({ text }) => /^\d+$/.test(text)));
  // The menu of a phone only brings back the app's frame, whose wording is a note wherever it shows.
  const isFrameAtPhoneWidth = ({ part }: Discrepancy): boolean =>
    part.key === FRAME && after.reference.handle.viewport === 'phone';
  const found = [
    ...now.discrepancies
      .filter((each) => !isKnown(each))
      .map((each) => (staysPut && !isFrameAtPhoneWidth(each) ? asEffect(each, now) : each)),
    ...(staysPut
      ? [...stillShown(then, now, after), ...unmarkedSorts(then, now), ...chartsUnchanged(before, after, now)]
      : []
    ).filter((each) => !isKnown(each) || each.place !== 'sort-mark'),
  ];
  return { ...sift(found, after, earlier, seeded), account: now };
}

/** Lists that agreed must still agree, and text that a step brings up is what that step is for. */
function asEffect(found: Discrepancy, { isNew, lists }: Account): Discrepancy {
  const isOfRecords = lists.some(({ reference }) => reference.part === found.part);
  if (found.place === ROWS && isOfRecords && !found.kind.startsWith('page-')) return { ...found, gravity: 'error' };
  const isBrought = found.place === TEXT && found.kind === 'text-lost' && found.pieces.reference.some(isNew.reference);
  return isBrought ? { ...found, kind: 'content-missing', gravity: 'error' } : found;
}

/** What the step took away in the reference, and left standing in the candidate. */
function stillShown(then: Account, now: Account, after: Both<Read>): Discrepancy[] {
  const isGone = forBoth((side) => newnessOf(after[side]));
  // What the step brings may quote what it took away, as the source of a page does.
  const brought = new Wording(
    after.reference.content.facts.filter((fact) => now.isNew.reference({ fact })).map(({ text }) => text),
  );
  const told = new Set(now.discrepancies.flatMap(({ pieces }) => pieces.candidate.map(({ fact }) => fact.text)));
  const paired = new Set([...now.counterparts.values()].map(({ fact }) => fact.text));
  const emptied = then.lists.filter(({ reference }) => !now.lists.some((each) => each.reference.part.key === reference.part.key));
  const pairs: [Piece, Piece][] = [
    ...then.counterparts,
    ...emptied.flatMap(({ reference, candidate, rows }) =>
      rows.flatMap(([row, other]) =>
        (reference.rows[row] ?? []).flatMap((piece) =>
          (candidate.rows[other] ?? []).filter(({ key }) => key === piece.key).map((same): [Piece, Piece] => [piece, same]),
        ),
      ),
    ),
  ];
  // A message may go by itself at any moment.
  const kept = pairs.filter(
    ([old, other]) =>
      old.sort !== 'picture' &&
      old.key !== '' &&
      !isControl(old) &&
      old.fact.role !== 'message' &&
      isGone.reference(old) &&
      !brought.has(old) &&
      !isGone.candidate(other) &&
      !told.has(other.fact.text) &&
      !paired.has(other.fact.text),
  );
  const [first] = kept.toSorted(([a], [b]) => Number(a.sort === 'words') - Number(b.sort === 'words'));
  if (!first) return [];
  const [old, other] = first;
  const part = then.states.reference.partOf(old);
  const standing = now.states.candidate.content.facts.find(({ text }) => text === other.fact.text) ?? other.fact;
  return [
    {
      kind: 'content-stays',
      gravity: old.sort === 'words' && then.states.reference.isFetched && !emptied.length ? 'warning' : 'error',
      part,
      place: 'stays',
      id: `stays ${old.key}`,
      where: part.heading,
      says: `the old app no longer shows ${spell([old])}, and the new one still does`,
      pieces: { reference: [], candidate: [{ ...other, fact: standing }] },
    },
  ];
}

/** A header changed its mark in the reference, and none did in the candidate. */
function unmarkedSorts(then: Account, now: Account): Discrepancy[] {
  return now.lists.flatMap((lists) => {
    const old = then.lists.find(({ reference }) => reference.part.key === lists.reference.part.key);
    const changedIn = (side: 'reference' | 'candidate'): number =>
      lists[side].list.columns.findIndex(({ look }, at) => look !== 0 && look !== old?.[side].list.columns[at]?.look);
    const pair = lists.columns[changedIn('reference')];
    const isSameTable = old?.reference.list.columns.length === lists.reference.list.columns.length;
    const isTold = now.discrepancies.some(({ place }) => place === 'sort-mark');
    return pair?.other?.header && isSameTable && !isTold && changedIn('candidate') < 0 ? sortMarkLost(lists, pair) : [];
  });
}

const toneOf = (view: Read): unknown => ('tone' in view ? view.tone : undefined);

/** Two apps draw one chart differently, so all that is asked is that it changes when the reference's does. */
export function chartsUnchanged(before: Both<Read>, after: Both<Read>, { states }: Account): Discrepancy[] {
  const chartsOf = ({ content }: Read): string[] =>
    content.facts.flatMap(({ picture }) => (picture?.kind === 'chart' && picture.look ? picture.look : []));
  const changes = forBoth((side) => chartsOf(after[side]).filter((look) => !chartsOf(before[side]).includes(look)));
  const piecesOf = ({ loose, records }: Account['states']['reference']): Piece[] =>
    [...loose, ...records.flatMap(({ rows }) => rows.flat())].filter(
      ({ fact }) => fact.picture?.kind === 'chart' && fact.layer !== 'frame',
    );
  const old = piecesOf(states.reference).find(({ fact }) => changes.reference.includes(fact.picture?.look ?? ''));
  const still = piecesOf(states.candidate).filter(
    ({ fact }) => fact.picture?.look && !changes.candidate.includes(fact.picture.look),
  );
  if (
    !old ||
    still.length === 0 ||
    changes.candidate.length >= changes.reference.length ||
    chartsOf(before.reference).length === 0 ||
    // A canvas has to be drawn again in another theme, where a style sheet colours the other app's chart.
    toneOf(before.reference) !== toneOf(after.reference)
  )
    return [];
  if (changes.candidate.length > 0 && chartsOf(after.reference).length !== chartsOf(after.candidate).length) return [];
  const part = states.reference.partOf(old);
  const pieces = { reference: [old], candidate: still.slice(0, 1) };
  const says = `the old app redraws ${spell([old])}, and the new one leaves its chart unchanged`;
  return [
    {
      kind: 'chart-unchanged',
      gravity: 'error',
      part,
      place: 'chart',
      id: `chart ${part.key}`,
      where: part.heading,
      says,
      pieces,
    },
  ];
}
