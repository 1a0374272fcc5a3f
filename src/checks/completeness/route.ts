import { phraseOf, textLikeness } from '../../language/likeness';
import { kindOfScreen } from '../../match/screen-kind';
import { SCREENS, TEXTS } from '../../match/thresholds';
import type { Both } from '../../model/finding';
import type { Observation, Subject } from '../../model/observation';
import { bestRoute, fitsRoute, routeShape } from '../../model/route-patterns';
import type { Counterparts } from '../counterparts';
import { SCREEN_WORDS } from '../obstacles';
import { judged, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';

/** The shares, each from 0 to 1, of the reference's controls, words and headings that the candidate has too. */
export function resemblance({ reference, candidate }: Both<Observation>, counterparts: Counterparts, own: Subject[]): number[] {
  const words = phraseOf(candidate.screen.text).words;
  const share = <T>(items: T[], found: (item: T) => boolean): number[] =>
    items.length > 0 ? [items.filter(found).length / items.length] : [];
  return [
    ...share(own, (subject) => counterparts.of(subject).outcome === 'matched'),
    ...share([...phraseOf(reference.screen.text).words], (word) => words.has(word)),
    ...share(reference.screen.headings, (heading) =>
      candidate.screen.headings.some((other) => textLikeness(heading, other) > TEXTS.sameHeading),
    ),
  ];
}

/** The finding for a screen that the candidate does not show at all. It stands for everything on that screen. */
export function lostScreen(scene: Scene): Difference | undefined {
  const pair = scene.pair();
  const { handle, landed, screen } = pair.candidate;
  const lost = (kind: string, words: string): Difference => ({
    check: 'completeness',
    subject: 'route',
    kind,
    severity: 'error',
    message: `The screen ${scene.unit.reference.route} ${words}.`,
    cause: scene.routeCause,
    reference: { value: pair.reference.screen.headings[0] ?? pair.reference.landed },
    candidate: { value: screen.headings[0] ?? screen.text.slice(0, 120) },
  });
  const own = pair.reference.subjects.filter((subject) => subject.landmark === undefined && !scene.inShell(subject));
  const signs = resemblance(pair, scene.counterparts(), own);
  // A message about an error, beside all that the reference shows, is no error page.
  const isWhole = signs.length > 1 && Math.min(...signs) >= SCREENS.whole && Number(pair.candidate.status) < 400;
  const kind = isWhole ? 'content' : kindOfScreen(pair.candidate);
  const shows = `the candidate shows ${SCREEN_WORDS[kind]} at ${handle.path}`;
  if (kind === 'not-found') return lost('route-missing', `is gone: ${shows}`);
  // The shell is still there around a screen that is broken.
  if (scene.isShell && pair.candidate.subjects.some(({ landmark }) => landmark !== undefined)) return undefined;
  if (kind === 'refused') return lost('access-lost', `is closed to this login: ${shows}`);
  if (kind === 'error-page' || (kind === 'blank' && pair.candidate.console.some(({ level }) => level === 'error')))
    return lost('screen-broken', `is broken: ${shows}`);
  if (kind === 'blank') return lost('route-missing', `is gone: ${shows}`);

  const unlike = signs.length > 1 && Math.max(...signs) < SCREENS.other;
  if (fitsRoute(scene.unit.candidate.route, landed))
    return unlike ? lost('route-missing', `is gone: the candidate shows another screen at ${handle.path}`) : undefined;
  const isAnotherUnit = bestRoute(Object.values(scene.renames.routes), landed) !== undefined;
  return isAnotherUnit || unlike || Math.min(...signs) < SCREENS.other
    ? lost('route-missing', `is gone: the candidate leaves ${handle.path} for ${landed}`)
    : undefined;
}

export const judgeRoute = (scene: Scene): Outcome => judged(renamedRoute(scene));

function renamedRoute({ unit: { reference, candidate } }: Scene): Difference[] {
  if (routeShape(reference.route) === routeShape(candidate.route)) return [];
  return [
    {
      kind: 'route-renamed',
      severity: 'info',
      message: `The screen ${reference.route} is at ${candidate.route} in the candidate.`,
      reference: { value: reference.route },
      candidate: { value: candidate.route },
    },
  ];
}
