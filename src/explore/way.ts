import type { Action } from '../checks/check';
import { joinSteps, wordsOfStep } from '../match/steps';
import { titleOf } from '../match/subjects';
import type { Subject } from '../model/observation';
import { guessRoute } from '../model/route-patterns';

// Steps that the search for actions tries, and how they are named.
export type Seen = NonNullable<Action['seen']>;

/** A control, a step word, or the step that opens another record. */
export type Step = Subject | string;

export interface Way {
  steps: Step[];
  /** The key of the control that opened the dialog in which it ends. A control is tried once in each. */
  dialog: string;
  /** It is a check only if the reference answers it in this way. */
  keepIf?: (seen: Seen) => boolean;
  /** Nothing new is looked for at its end. */
  isLeaf?: boolean;
  /** It is no check, and only leads to controls that are. */
  isOnlyAWay?: boolean;
}

export const nameOfStep = (step: Step): string => (typeof step === 'string' ? step : step.key);

export const subjectOfWay = ({ steps }: Way): string => joinSteps(steps.map(nameOfStep));

const titlesOf = ({ steps }: Way): string[] =>
  steps.map((step) => (typeof step === 'string' ? wordsOfStep(step) : titleOf(step)));

export const titleOfWay = (way: Way): string => titlesOf(way).join(', then ');

export const actionOf = (way: Way, seen?: Seen): Action => ({
  subject: subjectOfWay(way),
  title: titleOfWay(way),
  stepTitles: titlesOf(way),
  seen,
});

export const staysOnScreen = ({ before, after }: Seen): boolean => guessRoute(before.landed) === guessRoute(after.landed);
