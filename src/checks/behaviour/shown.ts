// What a move brought onto the screen, accounted for as the content of a loaded screen is.
import { guessRoute } from '../../model/route-patterns';
import { getOrMake } from '../../text/collections';
import { lowerFirst, quote } from '../../text/words';
import { byGravity, type Discrepancy } from '../content/discrepancy';
import { accountForEffect } from '../content/effect';
import { byPlace, differenceFor, doubtOf } from '../content/findings';
import { NOT_READ } from '../content/on-load';
import { ROWS } from '../content/records';
import type { Scene } from '../scene';
import type { Change, Comparison } from './change';
import type { Moment } from './moments';
import { withTies } from './ties';

interface Shown {
  discrepancies: Discrepancy[];
  /** Why the move cannot pass, though nothing is known to be wrong. */
  doubt?: string;
}

/** Each app has a record of its own, with another id and other times, which its messages may name. */
const isOwnRecords = ({ kind, pieces }: Discrepancy): boolean =>
  kind === 'value-changed' &&
  pieces.reference.every(({ value, fact }) => value && (fact.role === 'message' || value.readings[0].type !== 'quantity'));

const accounted = new WeakMap<Moment, Shown>();

/** Several comparisons ask for it. */
const shownAfter = (moment: Moment, scene: Scene): Shown => getOrMake(accounted, moment, () => accountForMove(moment, scene));

function accountForMove(moment: Moment, scene: Scene): Shown {
  const { before, after, effects, earlier, moves, ownsRecords, seeded } = moment;
  // The browser's own dialog has no content to read, and a menu that became tabs was open all along.
  if (moves.candidate.needless || (after.candidate.prompts.length > 0 && effects.reference.opened)) return { discrepancies: [] };
  const staysPut = !effects.reference.left && !effects.reference.opened && !effects.reference.closed && !effects.candidate.opened;
  const effect = accountForEffect({ before, after, earlier, staysPut, seeded }, scene.config.renamedControls);
  if (!effect) return { discrepancies: [], doubt: NOT_READ };
  // An alert of the browser's says what a message in the page does.
  const isAlerted = ({ kind }: Discrepancy): boolean =>
    after.candidate.prompts.length > 0 && ['message-lost', 'content-missing'].includes(kind);
  const found = effect.discrepancies
    .filter((each) => !isAlerted(each) && !(ownsRecords && isOwnRecords(each)))
    .map((each) => withTies(each, effect, moment));
  const unclear = found.find(({ gravity }) => gravity === 'unclear');
  return {
    discrepancies: found.filter(({ gravity }) => gravity !== 'unclear'),
    doubt: (ownsRecords ? undefined : effect.otherData[0]) ?? (unclear && doubtOf(unclear)),
  };
}

/** The gravest of these, in words that can follow those for what was done. Other rows explain all else. */
export function changeFor(discrepancies: Discrepancy[], screen: string): Change | undefined {
  const rank = ({ place }: Discrepancy): number => Number(place !== ROWS);
  const [alike] = byPlace(discrepancies.filter(({ gravity, place }) => gravity !== 'info' || place === ROWS)).sort(
    ([a], [b]) => byGravity(a, b) || rank(a) - rank(b),
  );
  if (!alike) return undefined;
  const [{ where, says, place }] = alike;
  const { kind, severity, details, timed, cause, reference, candidate } = differenceFor(alike, screen);
  const message = where ? `in ${where.replace(/^The /, 'the ')}: ${says}` : lowerFirst(says);
  // Two actions that bring wrong rows may each have a fault of their own.
  return {
    kind,
    severity,
    message,
    details,
    timed,
    cause: place === ROWS || place === 'stays' ? undefined : cause,
    reference,
    candidate,
  };
}

const screenOf = ({ effects, after }: Moment, { unit }: Scene): string =>
  effects.reference.left ? `screen:${guessRoute(after.reference.landed)}` : unit.id;

export const content: Comparison = (moment, scene) => changeFor(shownAfter(moment, scene).discrepancies, screenOf(moment, scene));

/** Only the values and records, for a state whose messages are judged by what they mean. */
export const records: Comparison = (moment, scene) => {
  const isData = ({ pieces, place }: Discrepancy): boolean =>
    place === ROWS ||
    (pieces.candidate.length > 0 &&
      pieces.reference.some(({ fact, sort }) => sort === 'value' && fact.role !== 'message' && fact.cell));
  return changeFor(shownAfter(moment, scene).discrepancies.filter(isData), screenOf(moment, scene));
};

export const doubtAbout = (moment: Moment, scene: Scene): string | undefined => shownAfter(moment, scene).doubt;

/** The browser's own alert is no fact of the page. Any new text or alert stands for it. */
export const alerts: Comparison = ({ effects: { candidate }, after }) => {
  const told = after.reference.prompts.find(({ type }) => type === 'alert')?.text;
  const tells = after.candidate.messages.length + after.candidate.prompts.length + candidate.said.length > 0 || candidate.opened;
  if (told === undefined || tells) return undefined;
  return {
    kind: 'message-lost',
    message: `the reference says ${quote(told)}, and the candidate nothing`,
    cause: `message:${told}`,
    reference: { value: told },
  };
};
