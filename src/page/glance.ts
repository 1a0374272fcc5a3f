import { LIMITS } from '../model/limits';
import { isMarked } from '../model/marks';
import type { Glance, List } from '../model/trial';
import { looksBusy } from './busy';
import { openedDialog } from './dialogs';
import { listensToDoublePress } from './hooks';
import { isFarRepeat } from './long-tables';
import { isIgnored } from './read-page';
import { gridOf, hasTwin, HEADER_CELL, HEADING, isHeaderRow, landmarkOf, ROW } from './surroundings';
import { closest, isLaidOut, parentOf, textOf, textsOf, tidy, walk } from './tree';

const NO_LIST = 'nav, [role=menu], [role=listbox], [role=tablist], select';

const elementsOf = (ignoredRegions: string[] = []): Element[] =>
  walk(document.body ?? document.documentElement, (element) => isIgnored(element, ignoredRegions) || isFarRepeat(element)).filter(
    (node) => node instanceof Element,
  );

export function glance(ignoredRegions: string[]): Glance {
  const elements = elementsOf(ignoredRegions);
  const dialog = openedDialog(elements);
  const heading = dialog?.querySelector(HEADING);
  const { backgroundColor, color } = getComputedStyle(document.body ?? document.documentElement);
  return {
    dialog: dialog && {
      title: heading ? textOf(heading) : tidy(dialog.getAttribute('aria-label')),
      text: textOf(dialog).slice(0, 1000),
    },
    lists: listsAmong(elements),
    editable: elements
      .filter((element) => listensToDoublePress(element) && isLaidOut(element))
      .flatMap((element) => textsOf(element).slice(0, 1))
      .slice(0, 5),
    busy: looksBusy(),
    tone: [backgroundColor, color, getComputedStyle(document.documentElement).backgroundColor].join(),
  };
}

function listsAmong(elements: Element[]): List[] {
  const groups = new Map<Element, Element[]>();
  for (const element of elements) {
    const holder = holderOf(element);
    if (!holder || !isLaidOut(element)) continue;
    if (!groups.has(holder)) groups.set(holder, []);
    groups.get(holder)?.push(element);
  }
  return [...groups]
    .filter(([holder]) => landmarkOf(holder) === undefined && !closest(holder, NO_LIST))
    .map(([holder, items]) => ({
      name: items[0]?.matches(ROW)
        ? [...holder.querySelectorAll(HEADER_CELL)].map((cell) => textOf(cell).replace(/\P{L}/gu, '')).join()
        : `${holder.localName}#${holder.id}.${holder.classList[0] ?? ''}`,
      declared: items[0]?.matches(`${ROW}, li, [role=listitem]`) ?? false,
      rows: items.slice(0, LIMITS.rows).map((item) =>
        textsOf(item)
          .slice(0, 16)
          .map((text) => text.slice(0, 120)),
      ),
      total: totalOf(holder, items),
    }));
}

/** The middle of a long table was passed by, so its rows are counted from their parents. */
function totalOf(holder: Element, items: Element[]): number | undefined {
  if (items.length <= LIMITS.rows) return undefined;
  const all = [...new Set(items.map(parentOf))].flatMap((parent) => [...(parent?.children ?? [])]);
  return all.filter((item) => holderOf(item) === holder && isLaidOut(item) && !isMarked(item.textContent)).length;
}

/** The list that an element is a row of, if it is one. */
function holderOf(element: Element): Element | undefined {
  // A row of one cell in a table of several says "No results".
  if (element.matches(ROW)) {
    const isNotice = element.children.length === 1 && element.firstElementChild?.matches('[colspan]');
    return isHeaderRow(element) || element.closest('tfoot') || isNotice ? undefined : gridOf(element);
  }
  const isItem = element.matches('li, [role=listitem]') || (element.matches('div, article, section, a') && hasTwin(element));
  return (isItem && !closest(element, ROW) && parentOf(element)) || undefined;
}

export function elementWithText(text: string): Element | undefined {
  const found = walk(document.body).find((node) => node instanceof Text && tidy(node.data) === text && isLaidOut(node));
  return (found && parentOf(found)) ?? undefined;
}
