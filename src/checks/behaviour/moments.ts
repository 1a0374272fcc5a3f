import { isField, sendsSearch } from '../../match/forms';
import { isStepWord, joinSteps, wordsOfStep } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { SIDES, type Both } from '../../model/finding';
import type { Subject } from '../../model/observation';
import { forBoth } from '../../model/sides';
import type { ActFailure, Move, Trial, View } from '../../model/trial';
import { quote } from '../../text/words';
import { missingControl } from '../completeness/controls';
import { faultBetween } from '../layout/faults';
import { blocked, dueTo, judged, unobserved, unsettled, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { effectOf, type Effect } from './effect';

/** One move, as both apps made it. */
export interface Moment {
  /** The steps up to and with this one, which is the subject of the check that answers for it. */
  subject: string;
  step: string;
  /** `Pressing the button "Archive"`. */
  doing: string;
  moves: Both<Move>;
  before: Both<View>;
  after: Both<View>;
  effects: Both<Effect>;
  /** What the reference showed after this move on another run. */
  earlier?: View;
  /** Set after a write that went through: what both apps showed before it. Only data that differed then is other data. */
  seeded?: Both<View>;
  /** Each app worked on a record of its own. */
  ownsRecords?: boolean;
  /** The steps after which the control with this key first showed in the reference. */
  wayTo(key: string): string;
}

export const viewsIn = ({ start, moves }: Trial): View[] => [start, ...moves.map(({ view }) => view)];

export const viewBefore = ({ start, moves }: Trial, index: number): View =>
  moves[index]?.before ?? moves[index - 1]?.view ?? start;

/** The moves that both apps came to. */
export function momentsOf(steps: readonly string[], trials: Both<Trial>, earlier?: Trial): Moment[] {
  const { reference, candidate } = trials;
  const wayTo = (key: string, index: number): string => {
    const shows = ({ subjects }: View): boolean => subjects.some((subject) => subject.key === key);
    const isNewAt = (move: Move, at: number): boolean => {
      const before = viewBefore(reference, at);
      return (
        shows(move.view) &&
        (!shows(before) || (move.view.dialog !== undefined && move.view.dialog.title !== before.dialog?.title))
      );
    };
    return joinSteps(steps.slice(0, (reference.moves.slice(0, index + 1).findLast(isNewAt)?.step ?? -1) + 1));
  };
  return reference.moves.flatMap((old, index) => {
    const rewritten = candidate.moves[index];
    if (!rewritten) return [];
    const moves = { reference: old, candidate: rewritten };
    // One app may search as the term is typed, so the typing and the button are one move.
    const from = steps[old.step - 1] === 'fill' && sendsSearch(old.target, viewBefore(reference, index)) ? index - 1 : index;
    const viewsOf = (trial: Trial, { view }: Move): { before: View; after: View } => ({
      before: viewBefore(trial, from),
      after: { ...view, calls: trial.moves.slice(from, index + 1).flatMap((move) => move.view.calls) },
    });
    const views = forBoth((side) => viewsOf(trials[side], moves[side]));
    const [before, after] = [forBoth((side) => views[side].before), forBoth((side) => views[side].after)];
    const again = earlier?.moves[index];
    const step = steps[old.step] ?? '';
    const noise = earlier && again && !again.hitch ? viewsOf(earlier, again) : undefined;
    return {
      subject: joinSteps(steps.slice(0, old.step + 1)),
      step,
      doing: doingOf(step, old),
      moves,
      before,
      after,
      effects: forBoth((side) =>
        effectOf(before[side], after[side], moves[side].target, side === 'reference' ? noise : undefined),
      ),
      earlier: noise?.after,
      wayTo: (key) => wayTo(key, index),
    };
  });
}

function doingOf(step: string, { acts: [act], target }: Move): string {
  if (isStepWord(step) || !target) return wordsOfStep(step);
  const control = `the ${titleOf({ ...target, repeated: false })}`;
  if (act?.do === 'choose') return `choosing ${quote(act.value ?? '')} in ${control}`;
  return act?.do === 'type' ? `typing ${quote(act.value ?? '')} into ${control}` : `pressing ${control}`;
}

/** Why the reference's own trial gives nothing to compare with, if it does not. */
export function referenceObstacle(trials: Both<Trial>): Outcome | undefined {
  for (const side of SIDES)
    for (const { load } of viewsIn(trials[side])) if (load.outcome !== 'settled') return unsettled(side, load);
  const hitch = trials.reference.moves.at(-1)?.hitch;
  if (!hitch) return undefined;
  if (hitch.kind !== 'missing') return unobserved(`It could not be tried in the reference: ${hitch.reason}.`);
  return dueTo(
    'data',
    unobserved(`The reference no longer offers this: ${hitch.reason}. If its screen or data changed, run "parity plan".`),
  );
}

/** The finding for a control that the reference showed at this moment and the candidate did not. */
export function lostControl(subject: Subject, views: Both<View>, way: string, scene: Scene): Difference {
  if (way === '') return missingControl(subject, scene);
  const lost = missingControl(subject, scene.at(views));
  return {
    ...lost,
    subject: joinSteps([way, subject.key]),
    after: way,
    cause: lostCause(subject, views.reference) ?? lost.cause,
  };
}

/** One dialog is often opened from several places, with other words on its buttons. */
export function lostCause({ key }: Subject, { dialog, subjects }: View): string | undefined {
  const telling = subjects.some(isField) ? subjects.filter(isField) : subjects;
  return dialog && `dialog:${telling.map((each) => each.key).join()}:${key}`;
}

/** What it means that the candidate could not do what the reference did. */
export function judgeActFailure(hitch: ActFailure, moment: Moment, scene: Scene): Outcome {
  const { before, moves, doing, subject: after } = moment;
  const subject = before.reference.subjects.find(({ key }) => key === hitch.on);
  const cannot = (kind: string): Outcome =>
    judged([
      {
        kind,
        severity: 'error',
        after,
        subject: after,
        message: `The candidate does not allow ${doing}: ${hitch.reason}.`,
        reference: { box: subject?.box },
      },
    ]);
  if (!subject)
    // A text to double-click that is not there is a matter for the content checks.
    return hitch.kind === 'missing' && moment.step !== 'double-click'
      ? cannot('control-missing')
      : unobserved(`In the candidate, ${doing} failed: ${hitch.reason}.`);
  const way = moment.wayTo(subject.key);
  const title = titleOf(subject);

  if (hitch.kind === 'ambiguous')
    return unobserved(
      `Cannot tell what became of ${title} in the candidate: ${hitch.reason}. If it was reworded, pair the names under "renamedControls" in the config.`,
    );
  const match = scene.at(before).counterparts().of(subject);
  const fault =
    match.outcome === 'matched'
      ? faultBetween(subject, match.counterpart, 'desktop', scene.at(before)).find(({ shared }) => !shared)
      : undefined;
  if (fault)
    return blocked(fault.message, {
      ...fault,
      check: 'layout',
      subject: joinSteps([way, subject.key].filter(Boolean)),
      cause: fault.cause,
    });
  if (hitch.kind === 'missing') {
    const lost = lostControl(subject, before, way, scene);
    return blocked(lost.message, lost);
  }
  if (hitch.kind === 'unreachable' || hitch.kind === 'not-taken')
    return unobserved(`In the candidate, ${title} could not be operated: ${hitch.reason}.`);
  const own = joinSteps([way, subject.key].filter(Boolean));
  const isOption = hitch.kind === 'no-option';
  const lost: Difference = {
    check: isOption ? 'completeness' : 'inventory',
    subject: isOption ? `options:${own}` : `${own}/disabled`,
    kind: isOption ? 'option-missing' : 'disabled',
    severity: 'error',
    after,
    message: isOption
      ? `The ${title} lost a choice in the candidate: ${hitch.reason}.`
      : `The ${title} can be used in the reference and is disabled in the candidate.`,
    reference: { box: subject.box },
    candidate: { box: moves.candidate.target?.box },
  };
  return judged([lost]);
}
