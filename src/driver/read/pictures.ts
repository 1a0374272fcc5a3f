import type { ElementHandle, Page, PageScreenshotOptions } from '@playwright/test';
import type { Box } from '../../model/finding';
import { devtoolsOf } from '../../network/devtools';
import { within } from '../../system/deadline';
import { callPage } from '../tab/call-page';

/** Also one that an eye button has turned into a text field. */
const PASSWORD_FIELD =
  'input:is([type=password], [autocomplete$=password], [name*=passw i], [name*=secret i]):not([type=checkbox])';

/** A picture with its password fields covered and its animations at rest, which can be compared with another. */
export function pictureOf(page: Page, options: PageScreenshotOptions): Promise<Buffer> {
  const frames = page.frames().filter((frame) => frame.url() !== '');
  return page.screenshot({
    ...options,
    animations: 'disabled',
    scale: 'css',
    mask: frames.map((frame) => frame.locator(PASSWORD_FIELD)),
    maskColor: '#777',
  });
}

/** The window as it is, at a third of the cost. Undefined unless that is the whole page, with nothing to cover. */
export function quickPictureOf(page: Page, timeout: number): Promise<Buffer | undefined> {
  const take = async (): Promise<Buffer | undefined> => {
    if (page.frames().length > 1) return undefined;
    if (!(await callPage(page.mainFrame(), 'fitsWindowWithout', PASSWORD_FIELD))) return undefined;
    const { data } = await (await devtoolsOf(page)).send('Page.captureScreenshot', { optimizeForSpeed: true });
    return Buffer.from(data, 'base64');
  };
  return within(
    timeout,
    take().catch(() => undefined),
    undefined,
  );
}

export interface BeforeStep {
  picture: Buffer;
  box?: Box;
}

/** The window with a control in view, and where that stands in it. Animations run on, since the step that follows must find the page as it was. */
export async function pictureAround(page: Page, control: ElementHandle<Element>): Promise<BeforeStep> {
  await control.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' }));
  const mask = page.frames().map((frame) => frame.locator(PASSWORD_FIELD));
  const hasPassword = (await Promise.all(mask.map((fields) => fields.count()))).some(Boolean);
  const picture = hasPassword
    ? await page.screenshot({ scale: 'css', mask, maskColor: '#777' })
    : Buffer.from((await (await devtoolsOf(page)).send('Page.captureScreenshot', { optimizeForSpeed: true })).data, 'base64');
  return { picture, box: (await control.boundingBox()) ?? undefined };
}
