import { z } from 'zod';
import { isMarked } from '../../match/marks';
import { boxSchema } from '../../model/finding';
import { landmarkSchema } from '../../model/observation';
import { callPage } from '../tab/call-page';
import type { Tab } from '../tab/tab';

export const shownTextSchema = z.object({ text: z.string(), landmark: landmarkSchema.optional(), box: boxSchema.optional() });
export type ShownText = z.infer<typeof shownTextSchema>;

/** The texts of the page, its frame included, without those of the run's own records. */
export async function textsOn({ page, app, redactor }: Tab): Promise<ShownText[]> {
  const texts = (await callPage(page.mainFrame(), 'shownTexts', app.config.ignore.regions)) ?? [];
  return redactor.deep(texts).filter(({ text }) => !isMarked(text));
}
