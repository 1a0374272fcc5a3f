// What a page, or the part of it around a control, is about.
import { humanise } from '../../text/words';
import type { Driver } from '../../driver/driver';
import { familyOf, withoutNumbers } from '../../match/labels';
import type { MappedPage } from '../../model/map';
import { hasVerb, inSentence, nounsOfRoute, singular, wordsOfRoute } from '../nouns';

/** A heading without the buttons that stand in it. Empty when it is a record's name. */
function headingWords({ subjects, known }: Driver, heading = ''): string {
  if (known.strings.has(heading)) return '';
  const inside = subjects.filter(
    (subject) =>
      familyOf(subject) === 'action' && subject.role !== 'link' && subject.name.length > 2 && heading.indexOf(subject.name) > 0,
  );
  const ends = subjects.filter(
    ({ name, landmark, repeated }) => !landmark && !repeated && name.includes(' ') && heading.endsWith(` ${name}`),
  );
  return withoutNumbers([...inside, ...ends].reduce((left, { name }) => left.replace(name, ''), heading));
}

export function titleOfPage(driver: Driver, route: string): string {
  const heading = route.includes('/:id') ? '' : headingWords(driver, driver.view.screen.headings[0]);
  const words = wordsOfRoute(route.replace(/[^/]+(?=\/:id)/g, singular))
    .slice(-2)
    .join(' ');
  return heading.slice(0, 60) || humanise(words) || 'Home';
}

/** "customers", from the heading above a control, else from the route. */
export function nounAround(driver: Driver, route: string, section = ''): string {
  const [first] = driver.view.screen.headings;
  const headings = [section, first].filter((heading) => heading !== first || !route.includes('/:id'));
  const fit = headings
    .map((heading) => headingWords(driver, heading))
    .find((words) => /^\S+( \S+)?$/.test(words) && !hasVerb(words));
  return inSentence(fit ?? nounsOfRoute(route).at(-1) ?? 'items');
}

export function objectsOn(driver: Driver, route: string): MappedPage['objects'] {
  const { columns } = driver.view.screen;
  const inRow = driver.subjects.find(({ repeated }) => repeated);
  const fields = [...new Set(columns.map(({ name }) => name))];
  const hasRecords = fields.length > 0 || inRow !== undefined;
  return hasRecords ? [{ name: singular(nounAround(driver, route, inRow?.section)), fields }] : [];
}
