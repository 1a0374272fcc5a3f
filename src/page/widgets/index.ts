// Finds the widgets of a page. Where two kinds claim an element, the earlier one has it.
import { closest, isLaidOut, whileStill } from '../tree';
import { isStandIn, standInOf } from './box';
import { customKind } from './custom';
import { date } from './date';
import { editor } from './editor';
import { number } from './number';
import { range } from './range';
import { select } from './select';
import { time } from './time';
import { toggle } from './toggle';
import { expander, node } from './tree';
import type { Widget, WidgetKind } from './widget';

const kinds: WidgetKind[] = [editor, range, time, date, select, number, expander, node, toggle];

export function addWidgets(described: { selector: string; value?: string }[]): void {
  kinds.unshift(...described.map(customKind));
}

/** The widgets of one document or shadow root, by each element that belongs to one. */
const widgetsUnder = whileStill((root: Node): Map<Element, Widget> => {
  const widgets = new Map<Element, Widget>();
  if (!(root instanceof Document || root instanceof ShadowRoot)) return widgets;
  for (const kind of kinds)
    for (const seed of root.querySelectorAll(kind.seeds)) {
      const widget = widgets.has(seed) || !isLaidOut(seed) || isStandIn(seed) ? undefined : kind.recognise(seed);
      if (!widget) continue;
      const { box } = widget;
      for (const part of [
        box,
        ...box.querySelectorAll('*'),
        standInOf(box) ?? box,
        widget.beside ?? box,
        ...(widget.parts ?? []),
      ])
        if (!widgets.has(part)) widgets.set(part, widget);
    }
  return widgets;
});

/** The widget that an element is, or is a part of. */
export const widgetOf = (element: Element): Widget | undefined => widgetsUnder(element.getRootNode()).get(element);

/** The node and the tree that a control of a tree lies in. Empty for any other control. */
export const nodeHoldersOf = (control: Element): Element[] =>
  widgetOf(control)?.name === undefined ? [] : ['[role=treeitem]', '[role=tree]'].flatMap((role) => closest(control, role) ?? []);
