// A select, a multi-select or an autocomplete that is not the browser's own.
import { isScreenReaderOnly } from '../ink';
import { textsOf, tidy } from '../tree';
import { boxAround, classesOf, inputIn, isInnerLabel } from './box';
import type { WidgetKind } from './widget';

const PROMPT = /placeholder/i;

function isSelect(seed: Element, box: Element): boolean {
  if (seed.matches('[role=combobox], [aria-autocomplete=list]')) return true;
  // A menu that a label names is a field.
  if (seed instanceof HTMLButtonElement && !seed.matches('[aria-haspopup=listbox]')) return (seed.labels?.length ?? 0) > 0;
  if (seed.matches('[aria-haspopup=listbox]')) return true;
  // Nothing says what it is, but it cannot be typed into and invites a press.
  return getComputedStyle(seed).cursor === 'pointer' && box !== seed;
}

/** What stands in the box as a choice: neither its label, its prompt, nor the cross that takes a choice out. */
function choicesIn(box: Element): string[] {
  const isAside = (element: Element): boolean =>
    isInnerLabel(element) ||
    element.matches('[role=listbox], [role=status], [role=alert], [data-placeholder]') ||
    PROMPT.test(classesOf(element)) ||
    (element !== box && (getComputedStyle(element).opacity === '0' || isScreenReaderOnly(element)));
  const drawn = textsOf(box, isAside).filter((text) => /[\p{L}\p{N}]/u.test(text));
  return drawn.length > 0 ? drawn : [tidy(inputIn(box)?.value)];
}

export const select: WidgetKind = {
  seeds:
    '[role=combobox]:not(select), [aria-haspopup=listbox], input[aria-autocomplete=list], input[readonly], button[id][aria-haspopup]',
  recognise(seed) {
    const box = boxAround(seed);
    if (!isSelect(seed, box)) return undefined;
    return { kind: 'select', control: inputIn(box) ?? seed, box, value: () => choicesIn(box).join(', ') };
  },
};
