// One pager has numbers, and another only arrows. The same page is reached with whichever this app has.
import type { Subject } from '../../model/observation';
import type { Move } from '../../model/trial';
import type { Driver } from '../driver';
import { byKey, endsTrial } from './walk';

/** Each is a request and a look. */
const MOST_STEPS = 12;

/** Goes where the reference's move went, with `own`, which plays another part in its pager than `wanted` does. */
export async function pageByOtherMeans(driver: Driver, model: Move, wanted: Subject, own: Subject, from: number): Promise<Move> {
  const press = (row?: string[]): Promise<Move> => driver.make(model.step, [{ do: 'press', on: own.key, row }], byKey(driver));
  if (own.pager === 'page') return { ...(await press([String(from + (wanted.pager === 'next' ? 1 : -1))])), acts: model.acts };

  const steps = wanted.pager === 'page' ? Number(model.acts[0]?.row?.[0] ?? from) - from : Infinity;
  const canGoOn = (): boolean => driver.subjects.some(({ key, state }) => key === own.key && !state.disabled);
  const before = driver.view;
  let move: Move = { step: model.step, acts: model.acts, needless: true, view: await driver.look() };
  for (let taken = 0; taken < steps && canGoOn() && !endsTrial(move); taken++) {
    if (taken === MOST_STEPS)
      return { ...move, hitch: { kind: 'unreachable', on: wanted.key, reason: 'its pager goes there only one page at a time' } };
    move = await press();
  }
  return { ...move, acts: model.acts, before };
}

/** The page that these moves of a trial lead to, from the first. */
export function pageAfter(moves: readonly Move[]): number {
  return moves.reduce((page, { target, acts }) => {
    if (target?.pager === 'page') return Number(acts[0]?.row?.[0] ?? page);
    return target?.pager === 'next' ? page + 1 : target?.pager === 'previous' ? page - 1 : page;
  }, 1);
}
