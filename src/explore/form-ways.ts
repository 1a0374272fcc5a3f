// The ways through a form: the button that sends it is the one that is seen to, whatever it says.
import { declines, formSentBy, isField, type Form } from '../match/forms';
import type { Subject } from '../model/observation';
import type { Seen, Way } from './way';

export const asks = ({ before, after }: Seen): boolean =>
  after.prompts.length > 0 ||
  (after.dialog !== undefined && after.dialog.text !== before.dialog?.text && after.dialog.title !== before.dialog?.title);

/** The ways of leaving a form that an app may guard once the form has been changed. */
export function waysOut({ searches, submit }: Form, all: Subject[]): Way['steps'] {
  if (searches) return [];
  const cancel = all.find(
    (subject) => !isField(subject) && declines(subject) && (subject.inDialog || subject.form === submit.form),
  );
  return ['reload', ...(cancel ? [cancel] : []), ...(submit.inDialog ? [] : (['leave'] as const))];
}

export const isSentAmong = (forms: Form[], button: Subject): boolean =>
  forms.some(({ submit }) => submit.form === button.form || (submit.inDialog === true && button.inDialog === true));

export function sendsWhatWasTyped({ trial, after }: Seen): boolean {
  const typed = trial.moves.flatMap(({ acts }) => acts.flatMap((act) => (act.do === 'type' && act.value) || []));
  return after.calls.some(({ params, write }) =>
    typed.length === 0 ? write : Object.values(params).some((sent) => typed.some((text) => sent.includes(text))),
  );
}

/** When the button that seemed to send a dialog's form only closed it, the dialog's other buttons are tried. */
export function otherSubmits({ steps, dialog, keepIf }: Way, { before, after }: Seen): Way[] {
  const pressed = steps.at(-1);
  const wasGuess =
    steps.at(-2) === 'fill' && !keepIf && typeof pressed === 'object' && pressed.inDialog && pressed.type !== 'submit';
  if (!wasGuess || after.dialog || after.calls.some(({ kind }) => kind === 'data')) return [];
  return before.subjects
    .filter((button) => button.key !== pressed.key && formSentBy(button, before.subjects))
    .map((button) => ({ dialog, steps: [...steps.slice(0, -1), button], keepIf: sendsWhatWasTyped }));
}
