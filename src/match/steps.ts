/** A step is the key of a control to operate, or one of these. A check's subject is its steps, joined by `+`. */
export const STEP_WORDS = {
  fill: 'the form filled in',
  back: 'Back',
  reload: 'a reload',
  outage: 'a reload on which its data fails',
  revisit: 'its address opened anew',
  escape: 'Escape',
  leave: 'a link to another screen',
  'double-click': 'a double click',
  onward: 'going on to the last page',
  abandon: 'typing and Escape',
} as const;
export type StepWord = keyof typeof STEP_WORDS;

export const isStepWord = (step: string): step is StepWord => Object.hasOwn(STEP_WORDS, step);
export const joinSteps = (steps: readonly string[]): string => steps.join('+');
export const stepsOf = (subject: string): string[] => (subject === '' ? [] : subject.split('+'));
