import type { ShownText } from '../model/observation';
import { boxOf } from './clipping';
import { isScreenReaderOnly, isTransparent } from './ink';
import { isIgnored } from './read-page';
import { landmarkOf } from './surroundings';
import { isLaidOut, parentOf, tidy, walk } from './tree';

/** Measuring is what costs, so later texts are given once each, and with no box. */
const MOST_MEASURED = 2000;

/** Every text of the document, the app's frame included. */
export function shownTexts(ignoredRegions: string[]): ShownText[] {
  const texts = walk(document.body ?? document.documentElement, (element) => isIgnored(element, ignoredRegions)).filter(
    (node): node is Text => node instanceof Text && isLaidOut(node),
  );
  const range = document.createRange();
  const given = new Set<string>();
  return texts.flatMap((node, index) => {
    const holder = parentOf(node);
    const shape = node.data.replace(/\d+/g, '');
    if (!holder || (index >= MOST_MEASURED && given.has(shape)) || isTransparent(holder)) return [];
    given.add(shape);
    if (index >= MOST_MEASURED) return { text: tidy(node.data), landmark: landmarkOf(holder) };
    range.selectNodeContents(node);
    const [firstLine] = range.getClientRects();
    const box = firstLine && !isScreenReaderOnly(holder) ? boxOf(firstLine) : undefined;
    return { text: tidy(node.data), landmark: landmarkOf(holder), box };
  });
}
