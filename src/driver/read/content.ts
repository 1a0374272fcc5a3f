import type { Frame } from '@playwright/test';
import type { Content } from '../../model/content';
import type { AnswerLog } from '../../network/answers/answer-log';
import type { PageContent } from '../../page/content';
import { within } from '../../system/deadline';
import type { AppPage } from '../tab/app';
import { callPage } from '../tab/call-page';
import { movedTo, placeOf } from './enumerate';

async function addFrame(whole: PageContent, frame: Frame, regions: string[], mostRows: number): Promise<void> {
  const place = await placeOf(frame, regions);
  if (!place) return;
  const { facts, lists, rest } = await callPage(frame, 'readContent', regions, mostRows);
  const moved = movedTo(place);
  const [factsBefore, listsBefore] = [whole.facts.length, whole.lists.length];
  whole.lists.push(
    ...lists.map((list) => ({ ...moved(list), columns: list.columns.map(moved), after: list.after + factsBefore })),
  );
  for (const { cell, layer, ...fact } of facts)
    whole.facts.push({
      ...moved(fact),
      layer: layer === 'folded' ? layer : place.landmark && 'frame',
      cell: cell && [cell[0] + listsBefore, cell[1], cell[2]],
    });
  whole.rest ??= rest;
}

/** Reads all that the page and its frames show, with the values of the answers that it comes from. */
export async function contentOf(
  { page, app }: AppPage,
  answers: AnswerLog,
  mostRows: number,
  main?: PageContent,
): Promise<Content> {
  const { ignore, timeouts } = app.config;
  const read = async (): Promise<PageContent> => {
    const whole = main ?? (await callPage(page.mainFrame(), 'readContent', ignore.regions, mostRows));
    // A frame that cannot be read is reported with the screen's controls.
    for (const frame of page.frames().filter((each) => each !== page.mainFrame()))
      await addFrame(whole, frame, ignore.regions, mostRows).catch(() => undefined);
    return whole;
  };
  const shown = await within(timeouts.load, read(), undefined);
  if (!shown) throw new Error(`the page did not answer in ${timeouts.load / 1000} s`);
  return { ...shown, sources: answers.sourcesOf(shown.facts), answers: answers.hashes };
}
