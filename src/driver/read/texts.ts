import { z } from 'zod';
import { boxSchema } from '../../model/finding';
import { landmarkSchema } from '../../model/observation';
import { isMarked } from '../../match/marks';
import type { Tab } from '../tab/tab';

export const shownTextSchema = z.object({ text: z.string(), landmark: landmarkSchema.optional(), box: boxSchema.optional() });
export type ShownText = z.infer<typeof shownTextSchema>;

/** The texts of the page, its frame included, without those of the run's own records. */
export async function textsOn({ page, app, redactor }: Tab): Promise<ShownText[]> {
  const texts = await page.evaluate((regions) => window.__parity?.shownTexts(regions) ?? [], app.config.ignore.regions);
  return redactor.deep(texts).filter(({ text }) => !isMarked(text));
}
