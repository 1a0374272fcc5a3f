// A number field with its own buttons for one step up and down, which typing does as well.
import { lineage, textOf } from '../tree';
import type { WidgetKind } from './widget';

export const number: WidgetKind = {
  seeds: 'input[role=spinbutton]',
  recognise(seed) {
    const isStepper = (button: Element): boolean => textOf(button) === '' && button instanceof HTMLElement && button.tabIndex < 0;
    const box = lineage(seed)
      .slice(1, 4)
      .find((outer) => outer.querySelector('button, [role=button]'));
    const buttons = [...(box?.querySelectorAll('button, [role=button]') ?? [])];
    if (!box || box.querySelectorAll('input').length > 1 || buttons.length > 2 || !buttons.every(isStepper)) return undefined;
    return { kind: 'number', control: seed, box, value: () => (seed instanceof HTMLInputElement ? seed.value : '') };
  },
};
