import type { Control } from '../../model/observation';
import { within } from '../../system/deadline';
import type { AppPage } from '../tab/app';
import { callPage } from '../tab/call-page';

type Target = Pick<Control, 'ref'>;

/** A page that hangs never answers. */
async function inTime<T>({ app }: AppPage, work: Promise<T>): Promise<T> {
  const done = await within(
    app.config.timeouts.load,
    work.then((result) => ({ result })),
    undefined,
  );
  if (!done) throw new Error(`Timeout ${app.config.timeouts.load}ms exceeded.`);
  return done.result;
}

/** Clicks a control of the main frame with the mouse, if it is plainly ready. False when nothing was pressed. */
export function quickClick(tab: AppPage, { ref: [frame, number] }: Target): Promise<boolean> {
  const { page } = tab;
  const click = async (): Promise<boolean> => {
    const point = frame === 0 && (await callPage(page.mainFrame(), 'aimAt', number));
    if (!point) return false;
    await page.mouse.click(point.x, point.y);
    // The click may have ended the document.
    return !(await callPage(page.mainFrame(), 'lower').catch(() => false));
  };
  return inTime(tab, click());
}

/** Replaces the text of a field in the main frame, if it is plainly ready. False when nothing was typed. */
export function quickType(tab: AppPage, { ref: [frame, number] }: Target, value: string): Promise<boolean> {
  const { page } = tab;
  const type = async (): Promise<boolean> => {
    if (frame !== 0 || !(await callPage(page.mainFrame(), 'readyToType', number, value))) return false;
    await (value === '' ? page.keyboard.press('Delete') : page.keyboard.insertText(value));
    // Some apps listen for keys, and not for input.
    await page.keyboard.press('End');
    return true;
  };
  return inTime(tab, type());
}
