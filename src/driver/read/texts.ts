import { isMarked } from '../../model/marks';
import type { ShownText } from '../../model/observation';
import { callPage } from '../tab/call-page';
import type { Tab } from '../tab/tab';

/** The texts of the page, its frame included, without those of the run's own records. */
export async function textsOn({ page, app, redactor }: Tab): Promise<ShownText[]> {
  const texts = (await callPage(page.mainFrame(), 'shownTexts', app.config.ignore.regions)) ?? [];
  return redactor.deep(texts).filter(({ text }) => !isMarked(text));
}
