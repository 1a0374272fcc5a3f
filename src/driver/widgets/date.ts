// Gives a date picker a date in whatever format it uses, and reads it back.
import { isoDayIn, layoutOf, readDate, spellDate } from '../../language/date-layout';
import type { Act } from '../../model/trial';
import { Detached, type Operable } from '../input/click';
import type { Tab } from '../tab/tab';
import { typeAsItIs, pressDays, typeInto } from './picker';
import { notTaken, stateOf, type ActResult } from './widget';

/** No month has this number, so the picked date shows which of its numbers is the day. */
const TELLING_DAY = 15;

/** Further than this, a calendar is not paged. */
const MOST_MONTHS = 120;

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/**
 * Types the date if the picker allows that, and else presses its day in the calendar. The reference may end with
 * another date than it was asked for, which is then `chosen` and is what the candidate is given.
 */
export async function setDate(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const isFree = tab.app.side === 'reference';
  const value = act.value ?? '';
  const wanted = isoDayIn(value);
  let state = await stateOf(tab, control);
  if (!state) throw new Detached('it has left the page');
  const takesTyping = state.editable || state.hasSections;
  if (value === '' || (!wanted && !isFree && takesTyping)) return typeAsItIs(tab, act, control, state);

  let layout = layoutOf(state.prompt) ?? layoutOf(state.value);
  const held = (): string | undefined => (state && layout && !state.invalid ? readDate(state.value, layout) : undefined);
  const pick = async (day: number, months = 0): Promise<void> => {
    state = (await pressDays(tab, control, [day], months)) ?? state;
    layout ??= layoutOf(state?.value ?? '');
  };
  if (!layout || !wanted) await pick(TELLING_DAY);
  if (wanted && layout && takesTyping && held() !== wanted)
    state = await typeInto(tab, control, [spellDate(wanted, layout)], state);
  if (wanted && held() !== wanted) await pick(Number(wanted.slice(-2)));
  const months = wanted ? monthOf(wanted) - monthOf(held() ?? wanted) : 0;
  if (wanted && months !== 0 && Math.abs(months) <= MOST_MONTHS) await pick(Number(wanted.slice(-2)), months);
  const chosen = held();
  if (chosen !== undefined && (chosen === wanted || isFree)) return chosen === wanted ? {} : { chosen };
  return { hitch: notTaken(act, value, state?.value ?? '') };
}
