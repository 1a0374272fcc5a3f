// Gives a picker of a first and a last day both days, and reads them back.
import { isoDayIn, layoutOf, readDate, spellDate } from '../../language/date-layout';
import type { Act } from '../../model/trial';
import { type Operable, Detached, faceOf } from '../input/click';
import type { Tab } from '../tab/tab';
import { typeAsItIs, pressDays, typeInto } from './picker';
import { type ActResult, stateOf, notTaken } from './widget';

/** No month has these numbers, so the picked dates show which of their numbers is the day. */
const TELLING_DAYS = [15, 20];

const daysIn = (text: string): string[] => text.match(/\d{1,4}\D\d\d?\D\d{1,4}/g) ?? [];

export const isRange = (value = ''): boolean => daysIn(value).filter(isoDayIn).length === 2;

/** The reference may end with other days than it was asked for, which are then `chosen` and are what the candidate is given. */
export async function setRange(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const { value = '' } = act;
  let state = await stateOf(tab, control);
  if (!state) throw new Detached('it has left the page');
  if (!isRange(value)) return typeAsItIs(tab, act, control, state);
  const wanted = daysIn(value);
  const layoutIn = (text = ''): ReturnType<typeof layoutOf> => daysIn(text).map(layoutOf).find(Boolean);
  let layout = layoutOf(state.prompt.split(' ', 1)[0] ?? '') ?? layoutIn(state.value);
  const held = (): string =>
    daysIn(state?.value ?? '')
      .flatMap((day) => (layout && readDate(day, layout)) ?? [])
      .join(' – ');
  const pick = async (days: number[]): Promise<void> => {
    state = (await pressDays(tab, control, days)) ?? state;
    layout ??= layoutIn(state?.value);
  };

  if (!layout) await pick(TELLING_DAYS);
  if (layout && state.editable && held() !== value) {
    const spelling = layout;
    const texts = wanted.map((day) => spellDate(day, spelling));
    const inputs = await (await faceOf(tab, control)).evaluate((box) => window.__parity.inputsIn(box).length);
    const between = /\d(\s+\S{1,3}\s+)\d/.exec(state.value)?.[1] ?? ' - ';
    state = (await typeInto(tab, control, inputs > 1 ? texts : [texts.join(between)])) ?? state;
  }
  if (held() !== value) await pick(wanted.map((day) => Number(day.slice(-2))));
  if (held() === value) return {};
  return tab.app.side === 'reference' && isRange(held()) ? { chosen: held() } : { hitch: notTaken(act, value, state.value) };
}
