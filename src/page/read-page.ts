import { LIMITS } from '../model/limits';
import type { Column, Control, Screen } from '../model/observation';
import type { Messages } from '../model/trial';
import { boxOf, rectOf } from './clipping';
import { cutOf } from './cut-text';
import { describeControl } from './describe-control';
import { openedDialog } from './dialogs';
import { digestOf } from './digest';
import { hasNumberedAny, numberOf } from './element-numbers';
import { faceOf, findControls, roleOf } from './find-controls';
import { listensToDoublePress, shadowRootOf } from './hooks';
import { isFarRepeat } from './long-tables';
import { isClipped, Measurer, openModal } from './measure';
import { messagesAmong } from './messages';
import { hasTicked, isTicking } from './mutations';
import {
  cellAt,
  columnHeadedBy,
  columnIndex,
  columnOf,
  gridOf,
  HEADER_CELL,
  headerText,
  HEADING,
  isHeaderRow,
  landmarkOf,
  ROW,
  RowFinder,
  sectionOf,
} from './surroundings';
import { closest, encloses, isLaidOut, lineage, parentOf, textOf, tidy, walk } from './tree';
import { isVeil } from './veils';
import { widgetOf } from './widgets';
import { optionsOf } from './widgets/popup';

/** Messages are read with the screen's text, since a toast can go between two calls into the page. */
export interface PageReading extends Messages {
  controls: Control[];
  screen: Screen;
  /** The options on show in any list box, wherever in the document it was put. */
  options: string[];
}

/** Hit testing scrolls the page, which is slow; later rows are still measured for clipping and size. */
const ROWS_HIT_TESTED = 100;
const ROWS_HIT_TESTED_IN_ACTION = 8;
const FORM = 'form, [role=form], [role=search], dialog, [role=dialog], [role=alertdialog]';
const MAIN = 'main, [role=main]';

export const isIgnored = (element: Element, regions: string[]): boolean => regions.some((region) => element.matches(region));

/**
 * `changes` leaves to the plain page load what costs most: cut text, what lies behind a dialog, controls that have not moved,
 * and the middle of a long table.
 */
export type Depth = 'whole' | 'changes';

export function readPage(ignoredRegions: string[], depth: Depth = 'whole'): PageReading {
  const isFirst = !hasNumberedAny();
  const nodes = walk(
    document.body ?? document.documentElement,
    (element) => isIgnored(element, ignoredRegions) || (depth === 'changes' && isFarRepeat(element)),
  );
  const elements = nodes.filter((node) => node instanceof Element);
  const headings = elements.filter((element) => element.matches(HEADING) && isLaidOut(element));
  const modal = openModal(elements);
  const measurer = new Measurer(modal, depth === 'whole' ? elements.filter(isVeil) : []);
  const rows = new RowFinder();
  const faces = new Set<Element>();
  const dialog = openedDialog(elements);

  const controls = findControls(elements).flatMap((element): Control[] => {
    const face = faceOf(element);
    if (depth === 'changes' && dialog && modal && !encloses(modal, face) && !encloses(dialog, face)) return [];
    const row = rows.rowOf(face);
    const index = row?.index ?? 0;
    const measurement =
      depth === 'whole'
        ? measurer.measure(face, index < ROWS_HIT_TESTED)
        : measurer.measureChange(face, !isFirst && index < ROWS_HIT_TESTED_IN_ACTION);
    if (measurement.presence === 'hidden' && !element.matches('a[href]')) return [];
    faces.add(face);
    const form = ('form' in element && element.form instanceof HTMLFormElement && element.form) || closest(element, FORM);
    const heads = columnHeadedBy(element);
    return [
      {
        role: roleOf(element),
        ...describeControl(element),
        ...measurement,
        section: sectionOf(element, headings),
        column: columnOf(element),
        landmark: landmarkOf(element),
        ticking: isTicking(face),
        inHeader: heads !== undefined || undefined,
        heads,
        inDialog: (dialog && encloses(dialog, element)) || undefined,
        ofContent: closest(element, MAIN) !== undefined || (form && !landmarkOf(form)) || undefined,
        form: form && numberOf(form),
        row,
        ref: [0, numberOf(face)],
      },
    ];
  });

  const inPanel = (node: Element | Text): boolean => {
    const element = node instanceof Text ? parentOf(node) : node;
    return element !== null && isLaidOut(node) && landmarkOf(element) === undefined;
  };
  const texts = nodes.filter((node): node is Text => node instanceof Text && inPanel(node));
  const said = texts.map((text) => tidy(text.data)).join('\n');
  const clocks = texts.filter(hasTicked).map((text) => tidy(text.data));
  const inControl = (text: Text): boolean => lineage(parentOf(text) ?? document.body).some((element) => faces.has(element));
  const root = document.scrollingElement ?? document.documentElement;
  const scrollsSideways = ![document.documentElement, document.body].some(
    (page) => page && /hidden|clip/.test(getComputedStyle(page).overflowX),
  );
  return {
    controls,
    ...messagesAmong(elements),
    options: optionsOnShow(elements).map(textOf),
    screen: {
      title: document.title,
      headings: headings.filter(inPanel).map(textOf),
      text: said.slice(0, LIMITS.text),
      rest: said.length > LIMITS.text ? digestOf(said.slice(LIMITS.text)) : undefined,
      clocks: clocks.length > 0 ? clocks.filter((line) => said.lastIndexOf(line, LIMITS.text) >= 0) : undefined,
      pictures: elements.filter((element) => element.matches('img, canvas, video, embed, object') && inPanel(element)).length,
      columns: elements.filter((element) => element.matches(`${HEADER_CELL}, dt`) && inPanel(element)).flatMap(columnAt),
      cutTexts: (depth === 'whole' ? texts : [])
        .flatMap((text) => (inControl(text) ? [] : (cutOf(text) ?? [])))
        .sort((a, b) => Number(a.ellipsis) - Number(b.ellipsis))
        .slice(0, LIMITS.cutTexts),
      overflowX: scrollsSideways ? Math.max(0, root.scrollWidth - innerWidth) : 0,
      editable: elements.some((element) => listensToDoublePress(element) && isLaidOut(element)) || undefined,
      clipsFrame: elements.some((element) => element.matches('iframe') && isLaidOut(element) && isClipped(element)) || undefined,
      large: document.getElementsByTagName('*').length > LIMITS.elements || undefined,
      unreadable: elements.filter(isSealed).map((element) => `<${element.localName}> has a closed shadow root`),
    },
  };
}

function optionsOnShow(elements: Element[]): Element[] {
  const open = document.activeElement && widgetOf(document.activeElement);
  return open?.kind === 'select'
    ? optionsOf(open.box)
    : elements.filter((element) => element.matches('[role=option]') && isLaidOut(element));
}

function columnAt(header: Element): Column[] {
  const name = headerText(header);
  const row = closest(header, ROW);
  const box = boxOf(rectOf(header));
  if (name === '') return [];
  if (header.localName === 'dt' || !row || !isHeaderRow(row)) {
    // The first cell of a data row is data; only a table without a header row pairs terms with values.
    if (header.localName !== 'dt' && header.closest('table')?.querySelector('thead')) return [];
    return [{ kind: 'term', name, values: header.nextElementSibling ? [textOf(header.nextElementSibling)] : [], box }];
  }
  const rows = [...(gridOf(row)?.querySelectorAll(ROW) ?? [])]
    .slice(0, 12)
    .filter((other) => !isHeaderRow(other) && other.children.length > 1);
  const values = rows.flatMap((other) => cellAt(other, columnIndex(header)) ?? []).map((cell) => textOf(cell).slice(0, 120));
  return [{ kind: 'column', name, values, box }];
}

// Closed roots made by script are noted as they are attached. One that the HTML declares cannot be reached.
function isSealed(element: Element): boolean {
  const canHost = element.localName.includes('-') || element.matches('div, span, section');
  if (!canHost || element.childElementCount > 0 || tidy(element.textContent) || shadowRootOf(element) || !isLaidOut(element))
    return false;
  const { width, height } = element.getBoundingClientRect();
  if (width < 24 || height < 12) return false;
  // A child of a shadow host is not rendered unless a slot takes it.
  const probe = element.appendChild(Object.assign(document.createElement('span'), { slot: 'no such slot' }));
  probe.style.setProperty('display', 'inline', 'important');
  const swallowed = !probe.checkVisibility() && getComputedStyle(element).contentVisibility !== 'hidden';
  probe.remove();
  return swallowed;
}
