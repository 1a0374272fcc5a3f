import { isField } from '../../match/forms';
import { relate } from '../../match/match-evidence';
import { kindOfScreen } from '../../match/screen-kind';
import { SCREENS } from '../../match/thresholds';
import { bestRoute, fitsRoute, isInApp, parametersOf, routeShape } from '../../model/route-patterns';
import { quote } from '../../text/words';
import { resemblance } from '../completeness/route';
import { SCREEN_WORDS } from '../obstacles';
import { routePairsOf, type Scene } from '../scene';
import type { Change } from './change';
import type { Moment } from './moments';

/** The planned screen that the reference went to, when it is not the one that it came from. */
export function unitReached({ after, effects }: Moment, { units }: Scene): string | undefined {
  const { landed, dialog } = after.reference;
  return effects.reference.left && !dialog && isInApp(landed) ? bestRoute(Object.keys(routePairsOf(units)), landed) : undefined;
}

export function destinationChange(moment: Moment, scene: Scene): Change | undefined {
  const { after, effects } = moment;
  const { reference, candidate } = after;
  // A dialog in one app may be a screen in the other, and its controls are judged either way.
  if (reference.dialog || candidate.dialog) return formBypassed(moment, scene);
  if (!effects.reference.left && !effects.candidate.left) return undefined;
  const values = { reference: { value: reference.landed }, candidate: { value: candidate.landed } };
  const elsewhere = {
    kind: 'destination-changed',
    message: `the reference is at ${reference.landed} and the candidate at ${candidate.landed}`,
    ...values,
  };
  // The reference went back in its history, where a fresh page has nothing.
  if (reference.landed === 'about:blank') return effects.candidate.left ? undefined : elsewhere;

  const { routes } = scene.renames;
  const route = isInApp(reference.landed) ? bestRoute(Object.keys(routes), reference.landed) : undefined;
  const kind = isInApp(candidate.landed)
    ? kindOfScreen({ ...candidate, handle: { ...candidate.handle, path: candidate.landed } })
    : 'content';
  if (
    kind !== 'content' &&
    kindOfScreen({ ...reference, handle: { ...reference.handle, path: reference.landed } }) === 'content'
  ) {
    const message = `the candidate shows ${SCREEN_WORDS[kind]} at ${candidate.landed}`;
    return { ...elsewhere, message, cause: route && `route:${routeShape(route)}` };
  }
  const paired = route === undefined ? undefined : routes[route];
  if (route !== undefined && paired !== undefined && fitsRoute(paired, candidate.landed)) {
    const sameRecord = parametersOf(route, reference.landed).join() === parametersOf(paired, candidate.landed).join();
    // A server may draw the id of a new record at random.
    const isNewEachTime =
      moment.seeded !== undefined && moment.earlier !== undefined && moment.earlier.landed !== reference.landed;
    return sameRecord || moment.ownsRecords || isNewEachTime ? undefined : elsewhere;
  }
  const isPlanned = route !== undefined && bestRoute(Object.values(routes), candidate.landed) !== undefined;
  if (
    !isPlanned &&
    ['same', 'near'].includes(relate(reference.landed, candidate.landed, routes)) &&
    effects.reference.left === effects.candidate.left
  )
    return undefined;
  const own = reference.subjects.filter(({ landmark }) => landmark === undefined);
  const signs = resemblance(after, scene.at(after).counterparts(), own);
  const isOtherScreen = isPlanned && effects.reference.left && effects.candidate.left;
  return !isOtherScreen && Math.min(...signs) >= SCREENS.sameDestination
    ? undefined
    : { ...elsewhere, cause: route && `route:${routeShape(route)}` };
}

/** A screen that has none of a dialog's fields is another place. That is one finding, and not one for each field. */
function formBypassed({ after, effects }: Moment, scene: Scene): Change | undefined {
  const { reference, candidate } = after;
  const fields = reference.subjects.filter(isField);
  if (!effects.reference.opened || !effects.candidate.left || candidate.dialog || fields.length === 0) return undefined;
  const counterparts = scene.at(after).counterparts();
  if (fields.some((field) => counterparts.of(field).outcome !== 'missing')) return undefined;
  return {
    kind: 'destination-changed',
    message: `the reference opens a form, and the candidate goes to ${candidate.landed}, which has none of its fields`,
    reference: { value: reference.dialog?.title },
    candidate: { value: candidate.landed },
  };
}

/** For a screen that is no unit, and so has no check of its title. */
export function titleChange({ before, after, effects }: Moment): Change | undefined {
  const changes = (side: 'reference' | 'candidate'): boolean => before[side].screen.title !== after[side].screen.title;
  if (
    !effects.reference.left ||
    !effects.candidate.left ||
    !changes('reference') ||
    changes('candidate') ||
    after.reference.landed === 'about:blank'
  )
    return undefined;
  const { title } = after.candidate.screen;
  return {
    kind: 'title-lost',
    message: `the reference's title becomes ${quote(after.reference.screen.title)} and the candidate's stays ${quote(title)}`,
    cause: `title:${title}`,
    reference: { value: after.reference.screen.title },
    candidate: { value: title },
  };
}
