import type { ElementHandle } from '@playwright/test';
import type { Control } from '../../model/observation';
import { elementOf } from '../read/enumerate';
import type { AppPage } from '../tab/app';
import { patiently } from './patience';
import { quickClick } from './quick-acts';

/** What it takes to operate a control. */
export type Operable = Pick<Control, 'ref' | 'presence' | 'chooses' | 'widget' | 'form' | 'role' | 'type' | 'state'>;

export async function faceOf({ page }: AppPage, control: Pick<Control, 'ref'>): Promise<ElementHandle<Element>> {
  const element = await elementOf(page, control);
  if (!element) throw new Detached('it has left the page');
  return element;
}

/** The app has redrawn the control since it was read. */
export class Detached extends Error {}

/** The one way to click a control, with the mouse. It throws when the control cannot be reached. */
export async function click(shown: AppPage, control: Operable): Promise<void> {
  if (control.presence === 'shown' && !control.widget && (await quickClick(shown, control))) return;
  const element = await faceOf(shown, control);
  if (control.presence === 'on-hover') {
    const holder = await element.evaluateHandle((inner) => {
      let outer: Element | null = inner;
      while (outer && !outer.checkVisibility({ visibilityProperty: true })) outer = outer.parentElement;
      return outer;
    });
    await patiently(shown, async (options) => holder.asElement()?.hover(options));
  }
  const position = control.widget && (await element.evaluate((box) => window.__parity.openingPoint(box)));
  await patiently(shown, (options) => element.click({ ...options, position, noWaitAfter: true }));
  await shown.page.evaluate(() => undefined).catch(() => undefined);
}
