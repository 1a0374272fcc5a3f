// What operating any widget takes.
import type { Act, ActFailure } from '../../model/trial';
import type { WidgetState } from '../../page/widgets/operating';
import { quote } from '../../text/words';
import { click, faceOf, type Operable } from '../input/click';
import { patiently } from '../input/patience';
import { callPage } from '../tab/call-page';
import type { Tab } from '../tab/tab';

/** How an act went. A widget tells what it offered, and which value it was given. */
export interface ActResult {
  hitch?: ActFailure;
  offered?: string[];
  /** No typed text has narrowed what it offered. */
  isWholeList?: boolean;
  chosen?: string;
  /** It failed because the app had redrawn the control, so it is worth finding that again. */
  wasRedrawn?: boolean;
}

/** Undefined once the widget has left the page. */
export async function stateOf({ page }: Tab, { ref: [frame, number] }: Operable): Promise<WidgetState | undefined> {
  const holder = page.frames()[frame];
  return holder && callPage(holder, 'widgetState', number);
}

/** Opens a widget's panel: by its box, and else by the button at its end. */
export async function openPanel(tab: Tab, control: Operable, shows: 'showsOptions' | 'showsCalendar'): Promise<boolean> {
  const isOpen = async (): Promise<boolean> => (await stateOf(tab, control))?.[shows] ?? false;
  if (await isOpen()) return true;
  await click(tab, control);
  await tab.settle();
  if (await isOpen()) return true;
  const face = await faceOf(tab, control);
  const opener = (await face.evaluateHandle((box) => window.__parity.openerOf(box))).asElement();
  await (opener ? patiently(tab, (options) => opener.click(options)) : tab.page.keyboard.press('ArrowDown'));
  await tab.settle();
  return isOpen();
}

/** Closes a panel that has stayed open. Escape comes last, since it may also close the dialog around the widget. */
export async function closePanel(
  tab: Tab,
  control: Operable,
  shows: 'showsOptions' | 'showsCalendar' | 'showsClock',
): Promise<WidgetState | undefined> {
  await tab.settle();
  let state = await stateOf(tab, control);
  if (!state?.[shows] || control.role === 'listbox') return state;
  const face = await faceOf(tab, control);
  const point = control.ref[0] === 0 ? await face.evaluate((box) => window.__parity.pointBeside(box)) : undefined;
  for (const close of [
    ...(point ? [() => tab.page.mouse.click(point.x, point.y)] : []),
    () => tab.page.keyboard.press('Escape'),
  ]) {
    await close();
    await tab.settle();
    state = await stateOf(tab, control);
    if (!state?.[shows]) break;
  }
  return state;
}

export const notTaken = ({ on }: Act, wanted: string, held: string): ActFailure => ({
  kind: 'not-taken',
  on,
  reason: `it holds ${held === '' ? 'nothing' : quote(held)} after it was given ${quote(wanted)}`,
});
