import { z } from 'zod';
import { boxSchema } from '../schema/finding';
import { landmarkSchema } from '../schema/observation';
import { isMarked } from './marks';
import type { Tab } from './tab';

export const shownTextSchema = z.object({ text: z.string(), landmark: landmarkSchema.optional(), box: boxSchema.optional() });
export type ShownText = z.infer<typeof shownTextSchema>;

/** The texts of the page, its frame included, without those of the run's own records. */
export async function textsOn({ page, app, redactor }: Tab): Promise<ShownText[]> {
  const texts = await page.evaluate((regions) => window.__parity?.shownTexts(regions) ?? [], app.config.ignore.regions);
  return redactor.deep(texts).filter(({ text }) => !isMarked(text));
}
