// Judges one part of a screen as it loads.
import type { Both } from '../../model/finding';
import { LIMITS } from '../../model/limits';
import type { Observation } from '../../model/observation';
import { unless, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { notOnReference } from '../unmatched';
import { accountFor, areRead, type Account } from './account';
import type { Discrepancy } from './discrepancy';
import { outcomeOf } from './findings';
import { sift } from './noise';
import { partsOf, SCREEN, type Part } from './parts';

export const NOT_READ = 'The stored evidence does not hold what the screen showed. Run it again.';
export const notRead = (): Outcome => unobserved(NOT_READ);

/** Judges the discrepancies of these views that `isOwn` picks. */
export function judgeViews(
  views: Both<Observation>,
  earlier: Observation | undefined,
  scene: Scene,
  isOwn: (discrepancy: Discrepancy) => boolean,
): Outcome {
  if (!areRead(views)) return notRead();
  const { discrepancies } = accountFor(views, scene.config.renamedControls);
  return outcomeOf(sift(discrepancies.filter(isOwn), views, earlier), scene.unit.id);
}

export function judgePart(key: string, views: Both<Observation>, earlier: Observation | undefined, scene: Scene): Outcome {
  if (!areRead(views)) return notRead();
  const { ofFacts, ofLists } = partsOf(views.reference.content);
  if (key !== SCREEN && ![...ofFacts, ...ofLists].some((part) => part.key === key)) return notOnReference();
  // A part that the plan does not know falls to the screen as a whole.
  const isOwn = (part: Part): boolean => (Object.hasOwn(scene.unit.known.content ?? {}, part.key) ? part.key : SCREEN) === key;
  return unless(
    unreadIn(accountFor(views, scene.config.renamedControls), isOwn, key === SCREEN),
    judgeViews(views, earlier, scene, ({ part }) => isOwn(part)),
  );
}

function unreadIn({ lists, states }: Account, isOwn: (part: Part) => boolean, isScreen: boolean): string | undefined {
  const next = 'Give the unit a path with less data.';
  const { rest } = states.reference.content;
  if (rest !== undefined && rest !== states.candidate.content.rest && isScreen)
    return `The screen differs past the ${LIMITS.facts.toLocaleString('en')} texts and pictures that are compared. ${next}`;
  const cut = lists.find(
    ({ reference, candidate }) =>
      isOwn(reference.part) && reference.list.rest !== undefined && reference.list.rest !== candidate.list.rest,
  );
  return cut
    ? `The rows past the first ${cut.reference.rows.length.toLocaleString('en')} read differently, and are not compared one by one. ${next}`
    : undefined;
}
