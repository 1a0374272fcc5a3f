// What the pickers of dates, ranges and times have in common: typing into them, pressing days, and emptying them.
import type { Act } from '../../model/trial';
import type { WidgetState } from '../../page/widgets/operating';
import { type Operable, faceOf } from '../input/click';
import { patiently } from '../input/patience';
import { callPage } from '../tab/call-page';
import type { Tab } from '../tab/tab';
import { openPanel, closePanel, type ActResult, notTaken } from './widget';

/** `months` is how far from the month on show the days lie. */
export async function pressDays(tab: Tab, control: Operable, days: number[], months = 0): Promise<WidgetState | undefined> {
  if (!(await openPanel(tab, control, 'showsCalendar'))) return undefined;
  for (let paged = 0; paged < Math.abs(months); paged++) {
    await tab.page.keyboard.press(months < 0 ? 'PageUp' : 'PageDown');
    // The next key is lost unless the new month has taken the focus.
    await tab.settle();
  }
  const face = await faceOf(tab, control);
  for (const [at, day] of days.entries()) {
    if (at > 0) await tab.settle();
    const cell = (await face.evaluateHandle((box, index) => window.__parity.daysOf(box)[index], day - 1)).asElement();
    if (cell) await patiently(tab, (options) => cell.click({ ...options, force: true }));
  }
  return closePanel(tab, control, 'showsCalendar');
}

/** Types one text into each of a picker's inputs. `confirms` then presses the button in its panel. */
export async function typeInto(
  tab: Tab,
  control: Operable,
  texts: string[],
  { hasSections = false, confirms = false } = {},
): Promise<WidgetState | undefined> {
  const { keyboard } = tab.page;
  const face = await faceOf(tab, control);
  for (const [at, text] of texts.entries()) {
    const input = await face.evaluateHandle(
      (box, place) =>
        box.querySelector('[role=spinbutton]') ?? window.__parity.inputsIn(box)[place] ?? window.__parity.inputOf(box),
      at,
    );
    await patiently(tab, (options) => input.click({ ...options, force: true }));
    await tab.settle();
    // A calendar may have taken the focus as it opened.
    await input.focus();
    if (!hasSections || text === '') await keyboard.press('ControlOrMeta+a');
    // A section takes digits, or the first letter of "AM" and "PM".
    await (text === '' ? keyboard.press('Delete') : keyboard.type(hasSections ? text.replace(/[^\dAP]/g, '') : text));
    const confirmer = confirms && (await face.evaluateHandle((box) => window.__parity.confirmerOf(box))).asElement();
    if (confirmer) await patiently(tab, (options) => confirmer.click(options));
    // Enter would send the form. Leaving the field takes the value as well.
    else if (!hasSections) await keyboard.press('Tab');
  }
  await callPage(tab.page.mainFrame(), 'leaveField');
  return closePanel(tab, control, control.widget === 'time' ? 'showsClock' : 'showsCalendar');
}

/**
 * Some pickers show a cross under the pointer, and keep their value when only its text is deleted. So that cross comes first,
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
  if (left?.value && (state.editable || state.hasSections)) left = await typeInto(tab, control, [''], state);
  return left?.value ? press() : left;
}

/** For an act that empties a picker, or whose value is not of the picker's kind. */
export async function typeAsItIs(tab: Tab, act: Act, control: Operable, state: WidgetState): Promise<ActResult> {
  const { value = '' } = act;
  const held = (await (value === '' ? clear(tab, control, state) : typeInto(tab, control, [value], state)))?.value ?? '';
  return (held === '') === (value === '') ? {} : { hitch: notTaken(act, value, held) };
}
