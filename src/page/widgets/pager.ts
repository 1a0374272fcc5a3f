// A pager's controls are told by where they stand, since their names are often missing and differ in each library.
import { withPlainDigits } from '../../language/values/digits';
import type { Control } from '../../model/observation';
import { HEADING } from '../surroundings';
import { closest, isLaidOut, lineage, textOf, textsOf, whileStill } from '../tree';
import { widgetOf } from '.';
import { classesOf } from './box';

type Part = Control['pager'];

const PAGER_NAME = /pagina|pager|paging/i;
const PRESSABLE = 'a, button, [role=button], li';
const CURRENT = /(^|[\s_-])(active|current|selected)(\s|$)/i;
const LEVELS = 5;
const MOST_TEXTS = 30;
const TALLEST_BAR = 100;

const numberOn = (element: Element): number => Number(/^\d+$/.exec(withPlainDigits(textOf(element)))?.[0] ?? NaN);

/** What can be pressed in an element, each once. A list item stands for itself only when it holds no button. */
function buttonsIn(holder: Element): Element[] {
  const all = [...holder.querySelectorAll(PRESSABLE)].filter((each) => isLaidOut(each) && !widgetOf(each));
  return all.filter((each) => !each.querySelector(`${PRESSABLE}, input, select`));
}

/** "1–10 of 23" or "Page 1 of 3", in any language. The way back is closed just when that starts with 1. */
function saysPosition(holder: Element, back: Element | undefined): boolean {
  if (holder.querySelector(`td, ${HEADING}`) || holder.closest('form, [role=dialog]')) return false;
  if (holder.getBoundingClientRect().height > TALLEST_BAR) return false;
  const words = textsOf(holder, (inner) => widgetOf(inner) !== undefined).join(' ');
  const numbers = (withPlainDigits(words).match(/\d+/g) ?? []).map(Number);
  return [2, 3].includes(numbers.length) && numbers.includes(1) === back?.matches(':disabled');
}

/** The part that each control in this element plays, if the element is a pager. */
const partsIn = whileStill((holder): Map<Element, Part> | undefined => {
  if (holder.childElementCount < 2 || holder.querySelector('td, form') || textsOf(holder).length > MOST_TEXTS) return undefined;
  const buttons = buttonsIn(holder);
  const pages = buttons.filter((button) => numberOn(button) > 0);
  const isNamed = lineage(holder)
    .slice(0, 3)
    .some((outer) => PAGER_NAME.test(`${classesOf(outer)} ${outer.ariaLabel}`));
  const rises = pages.every((page, at) => at === 0 || numberOn(page) > numberOn(pages[at - 1] ?? page));
  const follow = pages.some((page, at) => numberOn(page) + 1 === numberOn(pages[at + 1] ?? page));
  const isPlain = pages.length === 0 && [2, 4].includes(buttons.length) && buttons.every((each) => each.matches('button'));
  const saysRange = (): boolean => [holder, holder.parentElement ?? holder].some((each) => saysPosition(each, buttons[0]));
  if (pages.length > 0 ? !rises || !(follow || isNamed) : !isPlain || !(isNamed || saysRange())) return undefined;

  const half = buttons.length / 2;
  const before = buttons.slice(0, pages[0] ? buttons.indexOf(pages[0]) : half).toReversed();
  const after = buttons.slice(pages[0] ? buttons.indexOf(pages.at(-1) ?? pages[0]) + 1 : half);
  if (before.length > 2 || after.length > 2) return undefined;
  return new Map<Element, Part>([
    ...pages.map((page) => [page, 'page'] as const),
    ...before.map((button, at) => [button, at === 0 ? 'previous' : 'first'] as const),
    ...after.map((button, at) => [button, at === 0 ? 'next' : 'last'] as const),
  ]);
});

export function pagerPartOf(control: Element): Part {
  if (closest(control, 'td, th, [role=gridcell], [role=tablist], [role=dialog] [role=grid]')) return undefined;
  const shown = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.label : widgetOf(control)?.value();
  if (shown !== undefined) {
    const [size, ...others] = (withPlainDigits(shown).match(/\d+/g) ?? []).map(Number);
    const isSize = size !== undefined && others.length === 0 && size % 5 === 0 && size <= 500;
    return isSize && !control.closest('form, [role=dialog]') ? 'size' : undefined;
  }
  // The numbers may have a list of their own, with the arrows around it.
  const pagers = lineage(control)
    .slice(1, LEVELS)
    .flatMap((holder) => partsIn(holder) ?? []);
  return pagers.map((parts) => parts.get(control)).find(Boolean);
}

export const isCurrentPage = (control: Element): boolean =>
  [control, control.closest('li') ?? control].some((each) => CURRENT.test(classesOf(each)) || each.ariaChecked === 'true');

/** The strip that holds a pager with its captions, such as the total and the label of the page size. */
export function isPagerBar(element: Element): boolean {
  if (element.childElementCount === 0 || element.getBoundingClientRect().height > TALLEST_BAR) return false;
  if (element.querySelector(`td, th, form, ${HEADING}`)) return false;
  const buttons = buttonsIn(element);
  const others = buttons.filter((button) => pagerPartOf(button) === undefined);
  // With one page, some pagers show no more than the choice of its size.
  const hasSize = [...element.querySelectorAll('select, [role=combobox]')].some((each) => pagerPartOf(each) === 'size');
  return (buttons.length > others.length || hasSize) && others.every((button) => !/\p{L}/u.test(textOf(button)));
}
