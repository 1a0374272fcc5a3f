// The nodes of a tree. Each is one control that its own words name, and a branch has a second one that opens it.
import { DECLARED_CONTROL } from '../control-markup';
import { isClear } from '../ink';
import { isLaidOut, tidy, walk } from '../tree';
import { classesOf } from './box';
import { iconOf, isIconName } from './icon';
import type { WidgetKind } from './widget';

const NODE = '[role=treeitem]';
const TICK = '[role=checkbox], input[type=checkbox]';
const EXPANDER_NAME = /switcher|expand|toggle|arrow|caret|chevron/i;

interface OwnLine {
  elements: Element[];
  label: Text;
}

/** A node's element may hold the nodes below it, which are no part of its own line. */
function ownLineOf(item: Element): OwnLine | undefined {
  const isBelow = (element: Element): boolean => element !== item && element.matches(`${NODE}, [role=group], :has(${NODE})`);
  const nodes = walk(item, isBelow);
  const label = nodes.find(
    (each): each is Text => each instanceof Text && isLaidOut(each) && /[\p{L}\p{N}]/u.test(each.data) && !isIconName(each),
  );
  // A node that is a link is that link.
  if (!label || label.parentElement?.closest('a[href]')) return undefined;
  return { label, elements: nodes.filter((each): each is Element => each instanceof Element && each !== item && !isBelow(each)) };
}

function expanderIn({ elements, label }: OwnLine): Element | undefined {
  return elements.find(
    (element) =>
      EXPANDER_NAME.test(classesOf(element)) &&
      !element.contains(label) &&
      isLaidOut(element) &&
      // A leaf keeps the room for one, and draws it in no colour.
      !isClear(getComputedStyle(element).color) &&
      (iconOf(element) !== undefined || element.textContent.trim() !== ''),
  );
}

export const expander: WidgetKind = {
  seeds: NODE,
  recognise(item) {
    const line = ownLineOf(item);
    const box = line && expanderIn(line);
    return box && { kind: 'expander', name: tidy(line.label.data), control: box, box, value: () => '' };
  },
};

export const node: WidgetKind = {
  seeds: NODE,
  recognise(item) {
    const line = ownLineOf(item);
    if (!line) return undefined;
    const { elements, label } = line;
    const name = tidy(label.data);
    const parts = [item, ...elements.filter((element) => (element.closest(DECLARED_CONTROL) ?? item) === item)];
    const tick = elements.find((element) => element.matches(TICK));
    if (!tick) {
      const holder = label.parentElement ?? item;
      return {
        kind: 'node',
        name,
        control: item,
        box: holder.querySelector(DECLARED_CONTROL) ? item : holder,
        parts,
        value: () => '',
      };
    }
    const isOn = (): boolean => (tick instanceof HTMLInputElement ? tick.checked : tick.ariaChecked === 'true');
    const box = tick instanceof HTMLInputElement ? (tick.parentElement ?? tick) : tick;
    return {
      kind: 'toggle',
      name,
      control: tick,
      box: box.contains(label) ? tick : box,
      parts,
      value: () => (isOn() ? 'on' : 'off'),
    };
  },
};

/** Whether the node that this control belongs to is open. Undefined for a leaf. */
export function isOpenBranch(control: Element): boolean | undefined {
  const item = control.closest(NODE);
  const line = item && ownLineOf(item);
  return item && line && expanderIn(line) ? item.ariaExpanded === 'true' : undefined;
}
