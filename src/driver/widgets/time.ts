// Gives a time picker a time in whatever format it uses, and reads it back.
import { readTime, spellingsOf } from '../../language/time-of-day';
import type { Act } from '../../model/trial';
import { type Operable, Detached } from '../input/click';
import type { Tab } from '../tab/tab';
import { typeAsItIs, typeInto } from './picker';
import { type ActResult, stateOf, notTaken } from './widget';

export async function setTime(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const { value = '' } = act;
  let state = await stateOf(tab, control);
  if (!state) throw new Detached('it has left the page');
  const wanted = readTime(value);
  if (!wanted) return typeAsItIs(tab, act, control, state);
  const [{ hasSections }, spellings] = [state, spellingsOf(wanted, state.value || state.prompt)];
  for (const text of spellings)
    // Some pickers drop what was typed unless their own button is pressed.
    for (const confirms of [false, true]) {
      state = await typeInto(tab, control, [text], { hasSections, confirms });
      if (state && !state.invalid && readTime(state.value) === wanted) return {};
    }
  return { hitch: notTaken(act, value, state?.value ?? '') };
}
