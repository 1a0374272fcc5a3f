// What an element makes of the facts within it.
import type { Fact } from '../../model/content';
import { digestOf } from '../digest';
import { DECLARED_CONTROL } from '../control-markup';
import { isMessageHolder } from '../messages';
import { numberOf } from '../element-numbers';
import { HEADING, ROW } from '../surroundings';
import { parentOf, textsOf } from '../tree';
import { isTermRow } from './lists';

const CURRENT = '[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true]';
/** A class is only a hint that it is the current one. Where there is none, its style shows that. */
const CURRENT_CLASS = /(^|[\s_-])(active|selected|current)(\s|$)/i;
const CHOICE_STYLES = [
  'color',
  'background-color',
  'font-weight',
  'border-bottom',
  'border-left',
  'box-shadow',
  'text-decoration-line',
];
/** A link around a whole card is a record, and no label of a control. */
const MOST_TEXTS_OF_CONTROL = 2;

/** A row may be made to open its record by the same link in each of its cells. */
function opensItsRow(element: Element): boolean {
  const row = element instanceof HTMLAnchorElement && element.closest('tr');
  return row
    ? [...row.cells].filter((cell) => cell.querySelector('a')?.getAttribute('href') === element.getAttribute('href')).length >
        Math.max(2, row.cells.length / 2)
    : false;
}

export function isControl(element: Element, pointsHere: boolean): boolean {
  const isLabel = element instanceof HTMLLabelElement && element.control !== null;
  const takesClicks = element.matches(DECLARED_CONTROL) || (pointsHere && !element.matches(`${ROW}, td`));
  return isLabel || (takesClicks && !opensItsRow(element) && textsOf(element).length <= MOST_TEXTS_OF_CONTROL);
}

export function roleOf(element: Element): Fact['role'] {
  if (element.matches(HEADING)) return element.matches('h1, [aria-level="1"]') ? 'title' : 'heading';
  if (element.matches('dt, th, label, legend, caption')) return 'label';
  if (element.matches('dd')) return 'value';
  if (element.matches('td') && element.parentElement && isTermRow(element.parentElement))
    return element.matches(':first-child') ? 'label' : 'value';
  return isMessageHolder(element) ? 'message' : undefined;
}

/** For one of several links, tabs or buttons that stand side by side. */
export function choiceOf(control: Element, holder: Element): Fact['choice'] {
  const parent = parentOf(control);
  const item = parent && parent.childElementCount === 1 ? parent : control;
  const group = parentOf(item);
  if (!group || [...group.children].filter(({ localName }) => localName === item.localName).length < 2) return undefined;
  const looks = [item, control, holder].flatMap((element) =>
    [null, '::before', '::after'].map((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      return pseudo && style.content === 'none' ? '' : CHOICE_STYLES.map((name) => style.getPropertyValue(name));
    }),
  );
  const current = [item, control].some(
    (element) => element.matches(CURRENT) || CURRENT_CLASS.test(element.getAttribute('class') ?? ''),
  );
  return { group: numberOf(group), look: digestOf(looks.join()), current };
}

/** A user can open it, so what it holds has only moved. */
export function isFolded(element: Element): boolean {
  const opener = `[aria-controls~="${CSS.escape(element.id)}"], [href="#${CSS.escape(element.id)}"]`;
  const isBesideOpener = element.previousElementSibling?.matches('[aria-expanded=false], :has(> [aria-expanded=false])') ?? false;
  return (
    isBesideOpener ||
    element.matches('[role=tabpanel], [role=menu], details > *') ||
    (element.id !== '' && document.querySelector(opener) !== null)
  );
}
