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
  phone: 'the width of a phone',
  'signed-out': 'being signed out',
  'own-login': 'coming back to log in',
} as const;
export type StepWord = keyof typeof STEP_WORDS;

export const isStepWord = (step: string): step is StepWord => Object.hasOwn(STEP_WORDS, step);
export const joinSteps = (steps: readonly string[]): string => steps.join('+');
export const stepsOf = (subject: string): string[] => (subject === '' ? [] : subject.split('+'));

/** Starts the step that opens the screen with another record. The rest names a control that only such a record shows. */
export const RECORD_STEP = 'record:';

export const isRecordStep = (step: string): boolean => step.startsWith(RECORD_STEP);

/** With `own-login`, a login form is then filled with the main login's name and password. */
export const isSignedOutStep = (step: string | undefined): boolean => step === 'signed-out' || step === 'own-login';

/** It only sets the scene for the steps after it. */
export const isSetUpStep = (step: string | undefined): boolean => step === 'phone' || isSignedOutStep(step);

/** A step that is no control, in words. */
export const wordsOfStep = (step: string): string =>
  isStepWord(step)
    ? STEP_WORDS[step]
    : isRecordStep(step)
      ? `opening a record that offers "${step.slice(RECORD_STEP.length).replaceAll('-', ' ')}"`
      : step;
