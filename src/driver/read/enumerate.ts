import type { ElementHandle, Frame, Page } from '@playwright/test';
import { firstLine } from '../../model/errors';
import type { Box } from '../../model/finding';
import type { Control, Landmark, Screen } from '../../model/observation';
import type { Depth, PageReading } from '../../page/read-page';
import { callPage } from '../tab/call-page';

const EMPTY_SCREEN: Screen = {
  title: '',
  headings: [],
  text: '',
  pictures: 0,
  columns: [],
  cutTexts: [],
  overflowX: 0,
  unreadable: [],
};

export const NOTHING_READ: PageReading = { controls: [], options: [], messages: [], screen: EMPTY_SCREEN };

/** Reads every control and the screen around them, from the page and each frame that it shows. `main` is the page's own, if it has been read. */
export async function enumerate(
  page: Page,
  ignoredRegions: string[],
  depth: Depth = 'whole',
  main?: PageReading,
): Promise<PageReading> {
  const whole = main ?? (await callPage(page.mainFrame(), 'readPage', ignoredRegions, depth));
  for (const [number, frame] of page.frames().entries()) {
    if (frame === page.mainFrame()) continue;
    try {
      await addFrame(whole, frame, number, ignoredRegions, depth);
    } catch (error) {
      if (!frame.isDetached()) whole.screen.unreadable.push(`a frame could not be read: ${firstLine(error)}`);
    }
  }
  return whole;
}

/** Where a frame stands in the page, unless it is ignored or too small to show anything. */
export async function placeOf(frame: Frame, ignoredRegions: string[]): Promise<(Box & { landmark?: Landmark }) | undefined> {
  const holder = (await frame.frameElement()) as ElementHandle<Element>;
  const place = await holder.boundingBox();
  const { ignored, landmark } = await holder.evaluate(
    (element, regions) => ({
      ignored: window.__parity.inIgnoredRegion(element, regions),
      landmark: window.__parity.landmarkOf(element),
    }),
    ignoredRegions,
  );
  if (ignored || !place || place.width <= 1 || place.height <= 1) return undefined;
  if (frame.url() === '' || frame.url().startsWith('chrome-error:')) throw new Error('it did not load');
  return { ...place, landmark };
}

/** Takes what was measured in a frame to where that frame stands. */
export const movedTo =
  (place: Box) =>
  <T extends { box: Box }>(item: T): T => ({ ...item, box: { ...item.box, x: item.box.x + place.x, y: item.box.y + place.y } });

async function addFrame(whole: PageReading, frame: Frame, number: number, ignoredRegions: string[], depth: Depth): Promise<void> {
  const place = await placeOf(frame, ignoredRegions);
  if (!place) return;
  const { landmark } = place;
  const { controls, screen } = await callPage(frame, 'readPage', ignoredRegions, depth);
  const moved = movedTo(place);
  whole.controls.push(
    ...controls.map((control): Control => ({
      ...moved(control),
      faults: control.faults.map(moved),
      landmark: landmark ?? control.landmark,
      row: control.row && { ...control.row, list: `${number}.${control.row.list}` },
      ref: [number, control.ref[1]],
    })),
  );
  if (landmark) return;
  whole.screen.headings.push(...screen.headings);
  whole.screen.text = [whole.screen.text, screen.text].filter(Boolean).join('\n');
  whole.screen.pictures += screen.pictures;
  whole.screen.columns.push(...screen.columns.map(moved));
  whole.screen.cutTexts.push(...screen.cutTexts.map(moved));
  whole.screen.unreadable.push(...screen.unreadable);
}

/** The element of a control that was enumerated in this page load. */
export async function elementOf(
  page: Page,
  { ref: [frame, number] }: Pick<Control, 'ref'>,
): Promise<ElementHandle<Element> | undefined> {
  const handle = await page.frames()[frame]?.evaluateHandle((at) => window.__parity.elementAt(at), number);
  return (handle?.asElement() as ElementHandle<Element> | null | undefined) ?? undefined;
}
