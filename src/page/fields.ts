import { FIELD } from './control-markup';
import { elementAt } from './element-numbers';
import { isLaidOut, lineage, textsOf } from './tree';
import { widgetOf } from './widgets';

export interface FieldReport {
  /** What each field of its form holds. Absent for one that has left the page. */
  values: (string | undefined)[];
  /** The browser itself refuses the value, and says why beside the field. */
  nativeMessage: string;
  /** The texts that stand with the field, or that it names as its description. */
  near: string[];
  /** Every text on the page. */
  lines: string[];
}

/** The input behind the label or wrapper that a user sees of it. */
export function inputOf(face: Element): Element {
  const widget = widgetOf(face);
  if (widget) return widget.control;
  if (face.matches(`${FIELD}, [contenteditable]`)) return face;
  return (face instanceof HTMLLabelElement && face.control) || (face.querySelector(FIELD) ?? face);
}

function valueOf(face: Element | undefined): string | undefined {
  if (!face?.isConnected || !isLaidOut(face)) return undefined;
  const widget = widgetOf(face);
  if (widget) return widget.value();
  const input = inputOf(face);
  if (input instanceof HTMLInputElement && input.matches('[type=checkbox], [type=radio]')) return input.checked ? 'on' : 'off';
  return 'value' in input && !input.matches('button') ? String(input.value) : (input.textContent ?? '');
}

/** The state of the first of these fields, among the others of its form. */
export function fieldReport(numbers: number[]): FieldReport {
  const [face, ...others] = numbers.map(elementAt);
  const input = face && inputOf(face);
  const isOwn = (wrapper: Element): boolean =>
    !wrapper.matches('form, dialog, main, body, html') && !others.some((other) => other && wrapper.contains(other));
  const wrapper = face && lineage(face).slice(0, 6).findLast(isOwn);
  const named = ['aria-describedby', 'aria-errormessage']
    .flatMap((attribute) => input?.getAttribute(attribute)?.split(/\s+/) ?? [])
    .map((id) => document.getElementById(id));
  const isChecked =
    (input instanceof HTMLInputElement || input instanceof HTMLSelectElement || input instanceof HTMLTextAreaElement) &&
    input.form?.noValidate === false;
  return {
    values: [face, ...others].map(valueOf),
    nativeMessage: isChecked ? input.validationMessage : '',
    // A message may also be the next sibling of a field that has no wrapper of its own.
    near: [
      wrapper,
      ...named,
      wrapper?.nextElementSibling?.matches(`:not(${FIELD}, :has(${FIELD}))`) ? wrapper.nextElementSibling : null,
    ].flatMap((element) => (element ? textsOf(element) : [])),
    lines: textsOf(document.body),
  };
}
