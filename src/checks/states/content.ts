import { forBoth } from '../../model/sides';
import { changeFor } from '../behaviour/shown';
import type { Discrepancy } from '../content/discrepancy';
import { accountForEffect } from '../content/effect';
import { ROWS } from '../content/records';
import type { Judgement } from './case';
import { isFailure, isFault } from './faults';

/**
 * The data that the reference still shows with the fault in. How an app words a failure or a missing value is its own choice,
 * and so is whether it gives the whole screen to a failure.
 */
export const content: Judgement = ({ sights, plain }, scene) => {
  const [before, after] = [forBoth((side) => plain[side].view), forBoth((side) => sights[side].view)];
  const { fault = '' } = sights.reference;
  const fails = isFault(fault) && isFailure(fault);
  const isData = ({ pieces: { reference, candidate }, place, gravity }: Discrepancy): boolean => {
    if (gravity !== 'error' || reference.some(({ fact }) => fact.role === 'message')) return false;
    const isFetched = reference.some(({ sources, sort, text }) => sources.length > 0 && (sort === 'data' || /[1-9]/.test(text)));
    const isChanged = place !== ROWS && candidate.length > 0 && [...reference, ...candidate].every(({ value }) => value);
    return fails ? isChanged && isFetched : fault === 'empty' ? isChanged : isFetched;
  };
  const found = accountForEffect({ before, after }, scene.config.renamedControls)?.discrepancies ?? [];
  return changeFor(found.filter(isData), scene.unit.id);
};
