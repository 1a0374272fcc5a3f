import type { ShownText } from '../texts';
import { boxOf } from './clipping';
import { isScreenReaderOnly, isTransparent } from './ink';
import { isIgnored } from './read-page';
import { landmarkOf } from './surroundings';
import { isLaidOut, parentOf, tidy, walk } from './tree';

const MOST_TEXTS = 2000;

/** Every text of the document, the app's frame included. */
export function shownTexts(ignoredRegions: string[]): ShownText[] {
  const texts = walk(document.body ?? document.documentElement, (element) => isIgnored(element, ignoredRegions)).filter(
    (node): node is Text => node instanceof Text && isLaidOut(node),
  );
  const range = document.createRange();
  return texts.slice(0, MOST_TEXTS).flatMap((node) => {
    const holder = parentOf(node);
    if (!holder || isTransparent(holder)) return [];
    range.selectNodeContents(node);
    const [firstLine] = range.getClientRects();
    const box = firstLine && !isScreenReaderOnly(holder) ? boxOf(firstLine) : undefined;
    return { text: tidy(node.data), landmark: landmarkOf(holder), box };
  });
}
