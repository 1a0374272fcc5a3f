// A switch, a checkbox or a radio button that is drawn by its library, with a hidden input in it or beside it.
import type { WidgetKind } from './widget';

export const toggle: WidgetKind = {
  seeds: ':is([role=switch], [role=checkbox], [role=radio]):not(input)',
  recognise(seed) {
    const isOn = (): boolean =>
      seed.hasAttribute('aria-checked') ? seed.ariaChecked === 'true' : seed.querySelector('input:checked') !== null;
    return { kind: 'toggle', control: seed, box: seed, value: () => (isOn() ? 'on' : 'off') };
  },
};
