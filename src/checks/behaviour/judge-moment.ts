import { isField } from '../../match/forms';
import { isLoginForm } from '../../match/screen-kind';
import { isSetUpStep, isStepWord } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { bySeverity, SIDES, type Both, type Side } from '../../model/finding';
import { guessRoute } from '../../model/route-patterns';
import type { Trial } from '../../model/trial';
import { reasonFor } from '../../network/writes/links';
import { hasError } from '../confirm';
import { requestsOfAction } from '../network/action';
import { blocked, combined, judged, unless, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import type { Change, Comparison } from './change';
import { asking, closing, outputs, rawText, silence, silentFailure, states, validRefused, askingAdded } from './changes';
import { destinationChange, titleChange, unitReached } from './destination';
import { didNothing } from './effect';
import { judgeActFailure, momentsOf, referenceObstacle, type Moment } from './moments';
import { consoleReached, controlsReached } from './reached';
import { alerts, content, doubtAbout } from './shown';
import { ALL_TIED } from './ties';

/** After these, the two apps are no longer in the same place. */
const PARTS_WAYS = [
  'silent',
  'confirm-lost',
  'destination-changed',
  'dialog-stays',
  'rows-changed',
  'order-changed',
  'request-changed',
  'request-failed',
  'request-missing',
  'content-missing',
  'valid-refused',
  'error-swallowed',
];

function differenceOf({ doing, subject, moves }: Moment, { message, severity = 'error', ...change }: Change): Difference {
  return {
    check: 'behaviour',
    subject,
    after: subject,
    ...change,
    severity,
    message: `After ${doing}, ${message}.`,
    reference: {
      box: moves.reference.view.subjects.find(({ key }) => key === moves.reference.target?.key)?.box,
      ...change.reference,
    },
  };
}

/** The first of the comparisons that finds an error, else all that they found. One cause shows in many ways. */
export function firstOf(comparisons: Comparison[], moment: Moment, scene: Scene): Difference[] {
  const found: Difference[] = [];
  for (const compare of comparisons) {
    const change = compare(moment, scene);
    if (change) found.push(differenceOf(moment, change));
    if (found.at(-1)?.severity === 'error') return found.slice(-1);
  }
  return found.toSorted(bySeverity).slice(0, 1);
}

const isError = ({ severity }: Difference): boolean => severity === 'error';

/** Whether the candidate's answer to one move means what the reference's does. */
export function judgeMoment(moment: Moment, scene: Scene): Outcome {
  const { moves, effects, step } = moment;
  const { hitch, unfilled = [] } = moves.candidate;
  const { target } = moves.reference;
  const isSubmit = target?.type === 'submit' || moment.subject.split('+').at(-2) === 'fill';
  // An app may disable a button that would have sent nothing, or nothing new.
  const isUntouchedForm =
    isSubmit &&
    moment.subject.split('+').at(-2) !== 'fill' &&
    moment.before.reference.subjects.some((subject) => isField(subject) && subject.form === target?.form);
  if (hitch?.kind === 'disabled' && isUntouchedForm) return judged([]);
  // Nobody gets in with an empty login form, whether the app or its server says so.
  if (isUntouchedForm && !hitch && moment.effects.candidate.writes.length === 0 && isLoginForm(moment.before.reference))
    return judged([]);
  if (hitch) return (hitch.kind === 'disabled' && hasNoEffect(moment)) || judgeActFailure(hitch, moment, scene);
  if (isSetUpStep(step)) return judged([]);
  if (step === 'fill') return unless(notTakenIn(moment), combined(unfilled.map((each) => judgeActFailure(each, moment, scene))));

  if (step === 'outage') return judged(firstOf([silentFailure], moment, scene));
  const doubt = doubtfulWrite(moment);
  if (doubt) return doubt;
  const broken = moves.reference.view.downloads.find(({ type }) => type === 'failed');
  if (broken) return blocked(`The reference's download of ${broken.name} fails, so there is no file to compare with.`);
  const early = firstOf([silence, asking, validRefused], moment, scene);
  const onlyAsks = effects.reference.summary.length === 1 && effects.reference.reads.length > 0;
  const isRefused =
    isUntouchedForm &&
    effects.reference.writes.length + effects.reference.reads.length === 0 &&
    !effects.reference.closed &&
    !effects.reference.left;
  if (early.length > 0 && !isRefused) return judged(early);

  // Another unit answers for its own screen as it loads.
  const isAnothers = unitReached(moment, scene) !== undefined;
  const { landed } = moment.after.reference;
  const place =
    effects.reference.writes.length > 0 ? [] : firstOf([destinationChange, ...(isAnothers ? [] : [titleChange])], moment, scene);
  if (place.some(isError)) return judged(place);
  const requests =
    isAnothers && !landed.includes('?') && effects.candidate.writes.length === 0 ? [] : requestsOfAction(moment, scene, onlyAsks);
  if (effects.reference.writes.length > 0) return judged([...requests, ...firstOf([askingAdded], moment, scene)]);
  // What follows a held write is each app's answer to our refusal, which `states` judges.
  if (isAnothers || isRefused || landed === 'about:blank' || effects.candidate.writes.length > 0) return judged(requests);

  const shown = firstOf([closing, outputs, rawText, alerts, content, states], moment, scene);
  const lostRead = requests.find(({ kind }) => kind === 'request-missing');
  if (lostRead && onlyAsks && target?.inHeader && !shown.some(isError) && requests.some(isError))
    return unobserved(
      `After ${moment.doing}, the reference's rows stay as they were, so it cannot be told whether the candidate sorts them by itself.`,
    );
  const main = requests.some(isError)
    ? requests
    : shown.some(isError)
      ? shown
      : [...requests.filter((each) => each !== lostRead || !onlyAsks), ...shown];
  const parted = main.some((difference) => isError(difference) && PARTS_WAYS.includes(difference.kind));
  const outcome = judged([
    ...main.map((difference) => ofSorting(difference, moment)),
    ...(parted ? [] : [...controlsReached(moment, scene), ...consoleReached(moment, scene)]),
  ]);
  if (hasError(outcome)) return outcome;
  const unclear = doubtAbout(moment, scene);
  if (unclear) return combined([outcome, unobserved(`After ${moment.doing}: ${unclear}`, true)]);
  const tied = shown.find(({ kind }) => kind === ALL_TIED);
  return tied ? unobserved(`${tied.message} Give the column two values.`) : (hasNoEffect(moment) ?? outcome);
}

/** A form whose field kept its value in the reference says nothing of what either app sends for that field. */
function notTakenIn({ moves, before }: Moment): string | undefined {
  const failure = moves.reference.unfilled?.find(({ kind }) => kind === 'not-taken');
  const field = before.reference.subjects.find(({ key }) => key === failure?.on);
  return failure && field && `In the reference, the ${titleOf(field)} could not be set: ${failure.reason}.`;
}

/** One table has one way of sorting, whichever column shows what is wrong with it. */
function ofSorting(difference: Difference, { moves, before }: Moment): Difference {
  const isSorting =
    moves.reference.target?.inHeader && ['request-changed', 'order-changed', 'rows-changed'].includes(difference.kind);
  return isSorting ? { ...difference, cause: `sorting:${guessRoute(before.reference.landed)}` } : difference;
}

/** What was held on its signs alone may only have asked for a screen, which the other app shows without it, or at another address. */
function doubtfulWrite({ effects }: Moment): Outcome | undefined {
  for (const [side, other] of [SIDES, SIDES.toReversed()] as [Side, Side][]) {
    const [held] = effects[side].writes;
    if (!held || !effects[side].writes.every(({ method }) => method === 'GET')) continue;
    const [counterpart] = effects[other].writes;
    const isAlone = !counterpart && effects[other].summary.length > 0;
    const isElsewhere = counterpart?.method === 'GET' && guessRoute(counterpart.path) !== guessRoute(held.path);
    if (isAlone || isElsewhere)
      return unobserved(
        `The ${side}'s GET ${held.path} was held, since ${reasonFor(held.held ?? { because: 'it may change data' })}.`,
      );
  }
  return undefined;
}

/** Two controls that both do nothing prove nothing, unless nothing is what they are meant to do. */
function hasNoEffect({ effects, moves, before, step, doing }: Moment): Outcome | undefined {
  const { target } = moves.reference;
  if (isStepWord(step) || !target) return undefined;
  return !didNothing(target, before.reference, effects.reference)
    ? undefined
    : unobserved(`After ${doing}, the reference shows no effect to compare with.`);
}

/** Judges the last step of a trial. A difference that an earlier step made is that step's finding, and blocks this one. */
export function judgeTrial(
  steps: readonly string[],
  trials: Both<Trial>,
  scene: Scene,
  earlier: Trial | undefined,
  judgeLast: (moment: Moment, scene: Scene) => Outcome = judgeMoment,
  ownsRecords = false,
): Outcome {
  const obstacle = referenceObstacle(trials);
  if (obstacle) return obstacle;
  const moments = momentsOf(steps, trials, earlier).map((moment) => ({ ...moment, ownsRecords }));
  const last = moments.filter(({ moves }) => moves.reference.step === steps.length - 1);
  const outcomes: Outcome[] = [];
  for (const moment of last)
    if (!outcomes.some(hasError)) outcomes.push((moment.moves.candidate.hitch ? judgeMoment : judgeLast)(moment, scene));
  const own = combined(outcomes);
  const differences = [...new Map(own.differences.map((each) => [[each.check, each.subject].join(), each])).values()];
  const earlierMoments = moments.filter((moment) => !last.includes(moment));
  if (last.length > 0 && own.verdict === 'pass')
    return unless(earlierMoments.map(notTakenIn).find(Boolean), { ...own, differences });
  // A field that could not be filled explains its own value, and none that was typed into another field.
  if (
    differences.some((difference) => isError(difference) && earlierMoments.some((moment) => isOfFilledField(difference, moment)))
  )
    return { ...own, differences };
  return (
    partingOf(earlierMoments, scene) ??
    (last.length > 0 ? { ...own, differences } : unobserved('The candidate did not get this far.'))
  );
}

function isOfFilledField({ kind, details = [] }: Difference, { step, moves }: Moment): boolean {
  const { unfilled } = moves.candidate;
  if (step !== 'fill' || !unfilled || kind !== 'request-changed') return false;
  const typed = moves.reference.acts.filter((act) => act.do === 'type' && act.value && !unfilled.some(({ on }) => on === act.on));
  return (
    details.length > unfilled.length ||
    typed.some(({ value }) => details.some((words) => words.includes(`=${JSON.stringify(value)}`)))
  );
}

/** The first of these moments at which the candidate went another way, as what blocks the steps after it. */
export function partingOf(moments: Moment[], scene: Scene): Outcome | undefined {
  for (const moment of moments) {
    const outcome = judgeMoment(moment, scene);
    const isStuck = moment.moves.candidate.hitch !== undefined || moment.moves.candidate.unfilled !== undefined;
    const cause = outcome.differences.find(
      (difference) => isError(difference) && (isStuck || PARTS_WAYS.includes(difference.kind)),
    );
    if (cause) return blocked(cause.message, cause);
    if ((isStuck && outcome.verdict !== 'pass') || doubtfulWrite(moment)) return outcome;
  }
  return undefined;
}
