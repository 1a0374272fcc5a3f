// Opens a page, and queues what it offers.
import { isErrorRoute, kindOfScreen } from '../../match/screen-kind';
import type { Subject } from '../../model/observation';
import { isInApp, matchesPattern } from '../../model/route-patterns';
import { hasVerb, wordsOfRoute } from '../nouns';
import type { Player } from '../play/player';
import { isWrite, spellRequest } from '../play/requests';
import type { CrawlState } from './crawl-state';
import { sectionOf } from './frontier';
import { offer } from './offer';
import { areAlike, shapeOf, type Shape } from './routes';
import { StepRecorder } from './step-recorder';
import type { Place, Task, Visit } from './tasks';
import { objectsOn, titleOfPage } from './topic';

/** So many pages in a row with nothing new are a stall. */
const MOST_DRY_PAGES = 10;

/** The page that this one is another instance of. */
function twinOf({ shapes }: CrawlState, route: string, shape: Shape, { from }: Visit, subjects: Subject[]): string | undefined {
  const parent = (path: string): string => path.replace(/[^/]*$/, '');
  // A form that creates may look just like the one that edits.
  const sort = (path: string): string =>
    [path.split(':id').length, wordsOfRoute(path).filter((words) => hasVerb(words, 'add', 'edit'))].join();
  const isKin = (other: string): boolean => [parent(other), `${other}/`].includes(parent(route)) && sort(other) === sort(route);
  const source = from && shapes[from.page];
  // A calendar's "Next" leads to a page like its own, whose "Next" leads further still.
  const goesOn = subjects.some(
    ({ key, landmark, destination }) => key === from?.key && !landmark && !destination.endsWith(route),
  );
  if (source && goesOn && areAlike(source, shape)) return from.page;
  const isTwin = ([other, its]: [string, Shape]): boolean =>
    isKin(other) && its.heading === shape.heading && areAlike(its, shape) && its.parts.length === shape.parts.length;
  return Object.entries(shapes).find(isTwin)?.[0];
}

export async function visit(player: Player, crawl: CrawlState, task: Task & Visit): Promise<void> {
  const { login, path, words, from, isBreadth } = task;
  const { config } = player.driver.tab.app;
  const asked = crawl.routeOf(path);
  const section = sectionOf(path);
  if (matchesPattern(config.ignore.routes, asked)) return;
  if (!isBreadth && (crawl.dry[section] ?? 0) >= MOST_DRY_PAGES) {
    crawl.gap(`${section} stalled: ${MOST_DRY_PAGES} pages in a row had nothing new, so its other pages were left.`);
    return;
  }
  if (Object.keys(crawl.shapes).length >= config.survey.maxScreens && !crawl.shapes[asked]) {
    crawl.gap(`Pages after the first ${config.survey.maxScreens} were left. "survey.maxScreens" in the config sets that.`);
    return;
  }

  const placeAt = (page: string, opened: string): Place => ({
    ...{ login, page, path: opened, words, dialog: '' },
    ...{ arrange: [{ do: 'open', path: opened }], act: [] },
  });
  const { view } = await new StepRecorder(player, crawl, placeAt(asked, path)).arrive();
  const seen = kindOfScreen(view);
  const kind = seen === 'content' && isErrorRoute(view.landed) ? 'error-page' : seen;
  // To someone who is signed out, the wall is a page like any other.
  const isOpen = isInApp(view.landed) && (kind === 'content' || kind === 'login-wall');
  const isMoved = isOpen && crawl.routeOf(view.landed) !== asked;
  const route = isMoved ? crawl.routeOf(view.landed) : asked;
  const place = placeAt(route, isMoved ? view.landed : path);
  const title = isOpen ? titleOfPage(player.driver, route) : words || route;
  const page = { type: 'page', login, route, path: place.path, title } as const;
  if (!isOpen) {
    crawl.tell({ ...page, kind: isInApp(view.landed) ? kind : 'login-wall', objects: [] });
    return;
  }
  if (!from) crawl.learn('start', route);
  if (isMoved && from && kind === 'content') crawl.tell({ type: 'link', from: from.page, to: route, label: from.label });
  // A task that is taken up again has to get past this.
  if (!crawl.learn('page', login, route) && !crawl.knows('page', login, route, String(task.id))) return;
  crawl.learn('page', login, route, String(task.id));
  crawl.learn('lead', login, route);

  const shape = shapeOf(view);
  if (!crawl.shapes[route]) {
    const isNew = shape.parts.filter((part) => crawl.learn('part', part)).length > 0;
    crawl.dry[section] = isNew ? 0 : (crawl.dry[section] ?? 0) + 1;
    if (twinOf(crawl, route, shape, task, view.subjects) !== undefined) return;
    crawl.shapes[route] = shape;
  }
  for (const call of view.calls.filter(isWrite)) {
    const request = spellRequest(call, crawl.routeOf(call.path));
    crawl.learn('sent-unasked', request);
    crawl.gap(`${request} is sent as a page loads, and was held. If it only reads, give --read ${call.path}.`);
  }
  if (view.subjects.some(({ ref }) => ref[0] > 0)) crawl.gap(`${route} has controls in a frame, which were left.`);
  crawl.tell({ ...page, kind, objects: objectsOn(player.driver, route) });
  const named = { ...place, words: `${words} ${title}` };
  await offer(new StepRecorder(player, crawl, named), named, view.subjects);
}
