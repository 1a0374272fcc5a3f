// Text that is edited in place. With a bar of formatting tools above it, it is a rich text editor, and those tools are part of it.
import { isLaidOut, lineage, textOf } from '../tree';
import type { WidgetKind } from './widget';

const EDITABLE = '[contenteditable]:not([contenteditable=false], [role=spinbutton], [role=combobox])';

const LEVELS = 4;
const FEWEST_TOOLS = 3;

/** Its buttons show an icon or a letter, where a form's or a dialog's have words. */
function isToolbar(element: Element): boolean {
  if (element.querySelector('a[href], input:not([type=file], [type=color], [type=hidden]), textarea, [contenteditable]'))
    return false;
  const buttons = [...element.querySelectorAll('button, [role=button]')].filter(isLaidOut);
  const bare = buttons.filter((button) => textOf(button).length <= 2);
  return bare.length >= FEWEST_TOOLS && bare.length * 2 > buttons.length;
}

export const editor: WidgetKind = {
  seeds: EDITABLE,
  recognise(seed) {
    if (seed.parentElement?.isContentEditable) return undefined;
    const below = lineage(seed)
      .slice(0, LEVELS)
      .find(({ previousElementSibling: above }) => above && isToolbar(above));
    const toolbar = below?.previousElementSibling;
    return {
      kind: 'editor',
      control: seed,
      box: below ?? seed,
      beside: toolbar ?? undefined,
      parts: [...(toolbar?.querySelectorAll('*') ?? [])],
      value: () => (seed instanceof HTMLElement ? seed.innerText.trim() : ''),
    };
  },
};
