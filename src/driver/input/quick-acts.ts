import type { Control } from '../../model/observation';
import { within } from '../../system/deadline';
import type { AppPage } from '../tab/app';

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
    const point = frame === 0 && (await page.evaluate((at) => window.__parity.aimAt(at), number));
    if (!point) return false;
    await page.mouse.click(point.x, point.y);
    // The click may have ended the document.
    return !(await page.evaluate(() => window.__parity.lower()).catch(() => false));
  };
  return inTime(tab, click());
}

/** Replaces the text of a field in the main frame, if it is plainly ready. False when nothing was typed. */
export function quickType(tab: AppPage, { ref: [frame, number] }: Target, value: string): Promise<boolean> {
  const { page } = tab;
  const type = async (): Promise<boolean> => {
    if (frame !== 0 || !(await page.evaluate((at) => window.__parity.readyToType(at.number, at.value), { number, value })))
      return false;
    await (value === '' ? page.keyboard.press('Delete') : page.keyboard.insertText(value));
    // Some apps listen for keys, and not for input.
    await page.keyboard.press('End');
    return true;
  };
  return inTime(tab, type());
}
