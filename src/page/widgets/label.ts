// What a widget is called. Its value often stands where a name is looked for, and is none.
import { textOf, textsOf, tidy } from '../tree';
import { isInnerLabel, standInOf } from './box';
import type { Widget } from './widget';

export function labelOfWidget(widget: Widget): string {
  const { control, box, kind } = widget;
  const value = widget.value();
  const isOutside = (label: Element): boolean => !box.contains(label) || isInnerLabel(label);
  const tied = [control, standInOf(box)].flatMap((field) => [
    ...(field?.getAttribute('aria-labelledby')?.split(/\s+/) ?? []).flatMap((id) => document.getElementById(id) ?? []),
    ...(field?.id ? document.querySelectorAll(`label[for="${CSS.escape(field.id)}"]`) : []),
  ]);
  const wordsIn = (label: Element): string => textsOf(label, (inner) => inner === box).join(' ');
  const names = [
    ...tied.filter(isOutside).map(wordsIn),
    ...[...box.querySelectorAll('*')].filter(isInnerLabel).map(textOf),
    ...[control, standInOf(box)].map((field) => tidy(field?.getAttribute('aria-label'))),
    kind === 'toggle' ? textOf(box) : '',
    kind === 'editor' ? '' : wordsIn(box.closest('label') ?? box),
  ];
  return names.map((name) => name.replace(/\s*\*$/, '')).find((name) => name !== '' && name !== value) ?? '';
}
