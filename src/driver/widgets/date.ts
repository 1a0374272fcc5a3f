// Gives a date picker a date in whatever format it uses, and reads it back.
import { isoDayIn, layoutOf, readDate, spellDate } from '../../language/date-layout';
import type { Act } from '../../model/trial';
import type { WidgetState } from '../../page/widgets/operating';
import { Detached, faceOf, type Operable } from '../input/click';
import { patiently } from '../input/patience';
import { callPage } from '../tab/call-page';
import type { Tab } from '../tab/tab';
import { closePanel, notTaken, openPanel, stateOf, type ActResult } from './widget';

/** No month has this number, so the picked date shows which of its numbers is the day. */
const TELLING_DAY = 15;

/** Further than this, a calendar is not paged. */
const MOST_MONTHS = 120;

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** `months` is how far from the month on show the day lies. */
async function pressDay(tab: Tab, control: Operable, day: number, months = 0): Promise<WidgetState | undefined> {
  if (!(await openPanel(tab, control, 'showsCalendar'))) return undefined;
  for (let paged = 0; paged < Math.abs(months); paged++) {
    await tab.page.keyboard.press(months < 0 ? 'PageUp' : 'PageDown');
    // The next key is lost unless the new month has taken the focus.
    await tab.settle();
  }
  const face = await faceOf(tab, control);
  const cell = (await face.evaluateHandle((box, at) => window.__parity.daysOf(box)[at], day - 1)).asElement();
  if (cell) await patiently(tab, (options) => cell.click({ ...options, force: true }));
  return closePanel(tab, control, 'showsCalendar');
}

async function typeDate(
  tab: Tab,
  control: Operable,
  text: string,
  { hasSections }: WidgetState,
): Promise<WidgetState | undefined> {
  const { keyboard } = tab.page;
  const face = await faceOf(tab, control);
  const input = await face.evaluateHandle((box) => box.querySelector('[role=spinbutton]') ?? window.__parity.inputOf(box));
  await patiently(tab, (options) => input.click({ ...options, force: true }));
  await tab.settle();
  // A calendar may have taken the focus as it opened.
  await input.focus();
  if (!hasSections || text === '') await keyboard.press('ControlOrMeta+a');
  await (text === '' ? keyboard.press('Delete') : keyboard.type(hasSections ? text.replace(/\D/g, '') : text));
  // Enter would send the form. Leaving the field takes the date as well.
  if (!hasSections) await keyboard.press('Tab');
  await callPage(tab.page.mainFrame(), 'leaveField');
  return closePanel(tab, control, 'showsCalendar');
}

/**
 * Some pickers show a cross under the pointer, and keep their date when only its text is deleted. So that cross comes first,
 * then the text, and last a button that is always there.
 */
async function clear(tab: Tab, control: Operable, state: WidgetState): Promise<WidgetState | undefined> {
  if (state.value === '') return state;
  const face = await faceOf(tab, control);
  const atRest = await face.evaluateHandle((box) => window.__parity.openerOf(box));
  await patiently(tab, (options) => face.hover(options));
  await tab.settle();
  const cross = (await face.evaluateHandle((box) => window.__parity.openerOf(box))).asElement();
  const press = async (): Promise<WidgetState | undefined> => {
    await patiently(tab, (options) => face.hover(options));
    if (cross) await patiently(tab, (options) => cross.click(options));
    return closePanel(tab, control, 'showsCalendar');
  };
  const isCross = await cross?.evaluate(
    (shown, before) => shown !== before || /clear|close/i.test(shown.getAttribute('class') ?? ''),
    atRest,
  );
  let left = isCross ? await press() : state;
  if (left?.value && (state.editable || state.hasSections)) left = await typeDate(tab, control, '', state);
  return left?.value ? press() : left;
}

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
  if (value === '' || (!wanted && !isFree && takesTyping)) {
    const held = (await (value === '' ? clear(tab, control, state) : typeDate(tab, control, value, state)))?.value ?? '';
    return (held === '') === (value === '') ? {} : { hitch: notTaken(act, value, held) };
  }

  let layout = layoutOf(state.prompt) ?? layoutOf(state.value);
  const held = (): string | undefined => (state && layout && !state.invalid ? readDate(state.value, layout) : undefined);
  const pick = async (day: number, months = 0): Promise<void> => {
    state = (await pressDay(tab, control, day, months)) ?? state;
    layout ??= layoutOf(state?.value ?? '');
  };
  if (!layout || !wanted) await pick(TELLING_DAY);
  if (wanted && layout && takesTyping && held() !== wanted)
    state = await typeDate(tab, control, spellDate(wanted, layout), state);
  if (wanted && held() !== wanted) await pick(Number(wanted.slice(-2)));
  const months = wanted ? monthOf(wanted) - monthOf(held() ?? wanted) : 0;
  if (wanted && months !== 0 && Math.abs(months) <= MOST_MONTHS) await pick(Number(wanted.slice(-2)), months);
  const chosen = held();
  if (chosen !== undefined && (chosen === wanted || isFree)) return chosen === wanted ? {} : { chosen };
  return { hitch: notTaken(act, value, state?.value ?? '') };
}
