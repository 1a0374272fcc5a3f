// Accounts for all that the reference shows in one state. Every judge of content starts here.
import type { Content, Fact } from '../../model/content';
import type { Both } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { forBoth } from '../../model/sides';
import type { PairedLists } from './cells';
import type { Discrepancy } from './discrepancy';
import { LoosePieces } from './loose';
import { valueDiscrepancies } from './loose-values';
import { wordDiscrepancies } from './loose-words';
import { currentMarks, overlayLost, pagerChanges, picturesLost, sortMarks } from './marks';
import { accountForPaging } from './paging';
import type { Piece } from './pieces';
import { accountForRecords, ROWS } from './records';
import { phrasesOf, stateOf, type State } from './state';
import { density, squeezedMenus } from './usability';

/** A load or a look whose content was read. */
export type Read = Observation & { content: Content };

export interface Account {
  states: Both<State>;
  lists: PairedLists[];
  counterparts: Map<Piece, Piece>;
  /** Whether a piece was not there before the step that led to this state. */
  isNew: Both<(piece: Pick<Piece, 'fact'>) => boolean>;
  discrepancies: Discrepancy[];
}

export const isRead = (view: Observation | undefined): view is Read => view?.content !== undefined;
export const areRead = (views: Both<Observation>): views is Both<Read> => isRead(views.reference) && isRead(views.candidate);

const hasDialog = ({ content }: Read): boolean => content.facts.some(({ layer }) => layer === 'dialog');

export function newnessOf(before: Observation | undefined): (piece: Pick<Piece, 'fact'>) => boolean {
  const signOf = ({ text, picture }: Fact): string => picture?.look ?? text;
  const known = new Set(before?.content?.facts.filter(({ layer }) => layer !== 'folded').map(signOf));
  return ({ fact }) => !known.has(signOf(fact));
}

const accounts = new WeakMap<Content, { other: Content; before?: Content; account: Account }[]>();

/** `before` is what both apps showed before the step that led here, if there was one. */
export function accountFor(views: Both<Read>, renamed: Record<string, string>, before?: Both<Observation>): Account {
  const made = accounts.get(views.reference.content) ?? [];
  const key = { other: views.candidate.content, before: before?.reference.content };
  const account = made.find((each) => each.other === key.other && each.before === key.before)?.account;
  if (account) return account;
  const fresh = { ...key, account: makeAccount(views, renamed, before) };
  accounts.set(views.reference.content, [...made, fresh]);
  return fresh.account;
}

function makeAccount(views: Both<Read>, renamed: Record<string, string>, before?: Both<Observation>): Account {
  const phrases = phrasesOf(views.reference.content, views.candidate.content);
  // What lies behind a dialog that a step opened was judged before it opened.
  const inDialog = before !== undefined && hasDialog(views.reference);
  const isNew = forBoth((side) => newnessOf(before?.[side]));
  const paging = accountForPaging(views);
  const states = forBoth((side) => {
    const isWhole = !inDialog || !hasDialog(views[side]);
    const counts = (fact: Fact): boolean =>
      !paging.isSettled(fact) && (isWhole || fact.layer === 'dialog' || (fact.role === 'message' && isNew[side]({ fact })));
    return stateOf(views[side], views[side].content, phrases, counts);
  });
  const { lists, discrepancies, unlisted } = accountForRecords(
    states,
    renamed,
    before && areRead(before) ? accountFor(before, renamed).lists : [],
  );
  const loose = new LoosePieces(
    states,
    forBoth((side) => [...states[side].loose, ...unlisted[side]].sort((a, b) => a.at - b.at)),
    (old, other) =>
      isNew.reference(old)
        ? !isNew.candidate(other)
        : isNew.candidate(other) && other.fact.role === 'message' && old.fact.role !== 'message',
  );
  const { counterparts } = loose.pairing;
  // Pages of another size have other numbers.
  const hasSamePages = !discrepancies.some(({ place, kind }) => place === ROWS && kind.startsWith('page-'));
  const ofValues = valueDiscrepancies(loose);
  const ofLoose = [...ofValues, ...wordDiscrepancies(loose, ofValues)].filter(
    ({ pieces }) => hasSamePages || !pieces.reference.some((piece) => isOfPaging(piece, lists)),
  );
  return {
    states,
    lists,
    counterparts,
    isNew,
    discrepancies: [
      ...discrepancies,
      ...ofLoose,
      ...(hasSamePages ? [...pagerChanges(states), ...(inDialog ? [] : paging.discrepancies)] : []),
      ...currentMarks(states.reference, counterparts),
      ...picturesLost(states),
      ...overlayLost(states),
      ...squeezedMenus(states.reference, counterparts),
      ...lists.flatMap((each) => [...sortMarks(each), ...density(each, views.reference.content.windowHeight)]),
    ],
  };
}

/** A whole number that is no larger than a page may be its size or the number of pages. */
const isOfPaging = ({ text }: Piece, lists: PairedLists[]): boolean =>
  /^\d+$/.test(text) && lists.some(({ reference }) => Number(text) <= reference.list.rows);
