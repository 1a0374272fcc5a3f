import { isCancel } from '../language/intent';
import { phraseOf } from '../language/likeness';
import type { Subject } from '../model/observation';
import { groupBy } from '../text/collections';
import { familyOf } from './labels';

export interface Form {
  fields: Subject[];
  submit: Subject;
  /** It only narrows a list. */
  searches: boolean;
}

const DECLINES = /\b(cancel|close|dismiss|no|stay|keep|back)\b|^[×✕x]$/i;

export const isField = (subject: Subject): boolean => familyOf(subject) !== 'action' || subject.type === 'file';

export const takesText = (subject: Subject): boolean =>
  familyOf(subject) === 'field' && !subject.chooses && subject.role !== 'slider';

const hasVerb = ({ label }: Subject, ...verbs: string[]): boolean => verbs.some((verb) => phraseOf(label).verbs.has(verb));

export const isSearch = (subject: Subject): boolean =>
  takesText(subject) &&
  (subject.role === 'searchbox' || [subject.label, ...subject.aliases].some((words) => phraseOf(words).verbs.has('search')));

export const declines = ({ name, aliases, language }: Subject): boolean =>
  [name, ...aliases].some((words) => DECLINES.test(words) || isCancel(words, language));

const isButton = (subject: Subject): boolean =>
  !isField(subject) && !subject.repeated && !subject.opens && !subject.pager && subject.destination === '' && !declines(subject);

/** The button that goes ahead with a dialog. */
export function confirmerAmong(subjects: readonly Subject[]): Subject | undefined {
  const buttons = subjects.filter(isButton);
  return buttons.find(({ type }) => type === 'submit') ?? buttons.toSorted(inReadingOrder).at(-1);
}

const inPlaceOrder = (a: Subject, b: Subject): number => a.box.y - b.box.y || inReadingOrder(a, b);
const inReadingOrder = (a: Subject, b: Subject): number => a.ref[0] - b.ref[0] || a.ref[1] - b.ref[1];

/** The fields that are sent together, each group with the button that sends it. */
export function formsAmong(subjects: readonly Subject[]): Form[] {
  return [...groupBy(subjects, ({ form, ref }) => `${ref[0]} ${form}`).values()].flatMap((members) => {
    const [{ form, inDialog }] = members;
    const isLoose = form === undefined;
    const fields = members
      .filter((subject) => isField(subject) && (!isLoose || (!subject.repeated && !subject.landmark && !isSearch(subject))))
      .sort(inPlaceOrder);
    // A dialog's buttons often stand below its form element.
    const buttons = subjects.filter(
      (subject) => isButton(subject) && (members.includes(subject) || (inDialog && subject.inDialog)),
    );
    const submit =
      buttons.find((button) => hasVerb(button, 'save')) ??
      buttons.find((button) => button.type === 'submit' && members.includes(button)) ??
      (inDialog ? confirmerAmong(buttons) : isLoose ? undefined : buttons.find((button) => hasVerb(button, 'add', 'search')));
    if (!submit || fields.length === 0) return [];
    return [{ fields, submit, searches: hasVerb(submit, 'search') || fields.every(isSearch) }];
  });
}

/** The form that a button would send, if it were the submit of the fields that it stands with. */
export function formSentBy(submit: Subject, subjects: readonly Subject[]): Form | undefined {
  if (!isButton(submit) || submit.form === undefined) return undefined;
  const fields = subjects
    .filter((field) => isField(field) && (field.form === submit.form || (field.inDialog && submit.inDialog)))
    .sort(inPlaceOrder);
  return fields.length > 0 ? { fields, submit, searches: fields.every(isSearch) } : undefined;
}

/** The form that this button sends, else the largest one. */
export function formFor(subjects: readonly Subject[], button?: string): Form | undefined {
  const forms = formsAmong(subjects);
  return (
    forms.find(({ submit }) => submit.key === button) ??
    subjects.flatMap((subject) => (subject.key === button && formSentBy(subject, subjects)) || [])[0] ??
    forms.filter(({ searches }) => !searches).sort((a, b) => b.fields.length - a.fields.length)[0]
  );
}

export const sendsSearch = (button: Subject | undefined, { subjects }: { subjects: Subject[] }): boolean =>
  formsAmong(subjects).some(({ searches, submit }) => searches && submit.key === button?.key);
