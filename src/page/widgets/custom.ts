// The widgets that a user's config describes.
import { textOf } from '../tree';
import { inputIn } from './box';
import type { WidgetKind } from './widget';

/** The element that a config's selector names is one control, and holds the text that it shows. */
export const customKind = ({ selector, value }: { selector: string; value?: string }): WidgetKind => ({
  seeds: selector,
  recognise: (box) => ({
    kind: 'custom',
    control: box,
    box,
    value: () =>
      value === undefined ? (inputIn(box)?.value ?? textOf(box)) : [...box.querySelectorAll(value)].map(textOf).join(', '),
  }),
});
