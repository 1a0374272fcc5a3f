import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import { textsOn } from '../../driver/read/texts';
import { kindOfScreen } from '../../match/screen-kind';
import { SIDES, type Both } from '../../model/finding';
import { shownTextSchema } from '../../model/observation';
import { viewSchema, type View } from '../../model/trial';
import { unobserved, unsettled, type Outcome } from '../outcome';

/** A loaded screen with all of its texts. */
export const readingSchema = z.object({
  view: viewSchema,
  texts: z.array(shownTextSchema),
  /** The texts that came from a record. */
  data: z.array(z.string()),
});
export type Reading = z.infer<typeof readingSchema>;

export async function readScreen(driver: Driver): Promise<Reading> {
  const view = await driver.open();
  const texts = view.load.outcome === 'settled' ? await textsOn(driver.tab) : [];
  return { view, texts, data: texts.map(({ text }) => text).filter((text) => driver.known.strings.has(text)) };
}

/** Why a probe's own load cannot be compared, though the unit's could. */
export function loadObstacle(loads: Both<{ view: View }>): Outcome | undefined {
  for (const side of SIDES) {
    const { view } = loads[side];
    if (view.load.outcome !== 'settled') return unsettled(side, view.load);
    if (kindOfScreen(view) !== 'content') return unobserved(`The ${side} did not show the screen on this load.`);
  }
  return undefined;
}
