import { computeAccessibleName } from 'dom-accessibility-api';
import type { Control } from '../model/observation';
import { FIELD } from './control-markup';
import { isUnmarked } from './find-controls';
import { signsOf } from './signs';
import { HEADER_CELL, headerText, nearbyLabel } from './surroundings';
import { closest, isLaidOut, lineage, parentOf, textOf, textsOf, tidy, whileStill, withoutDirectionMarks, walk } from './tree';
import { widgetOf } from './widgets';
import { standInOf } from './widgets/box';
import { withoutIconNames, iconOf } from './widgets/icon';
import { labelOfWidget } from './widgets/label';
import { isCurrentPage, pagerPartOf } from './widgets/pager';
import { isOpenBranch } from './widgets/tree';
import type { Widget } from './widgets/widget';

type Description = Pick<
  Control,
  | 'name'
  | 'aliases'
  | 'field'
  | 'type'
  | 'testId'
  | 'destination'
  | 'opens'
  | 'serves'
  | 'chooses'
  | 'widget'
  | 'unmarked'
  | 'icon'
  | 'pager'
  | 'downloads'
  | 'signs'
  | 'language'
  | 'rules'
  | 'state'
  | 'options'
>;

const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
const RULES = ['minLength', 'maxLength', 'min', 'max', 'step', 'pattern'];
const LONGEST_NAME = 160;

export function describeControl(element: Element): Description {
  const widget = widgetOf(element);
  if (widget && widget.kind !== 'number') return describeWidget(widget);
  if (!('labels' in element) || element.id !== '' || element.closest('label')) return describe(element);
  // It can have no label, and the browser would search the whole document for one, once for each row of a table.
  Object.defineProperty(element, 'labels', { value: [], configurable: true });
  try {
    return describe(element);
  } finally {
    Reflect.deleteProperty(element, 'labels');
  }
}

/** The type of the browser's own field that takes the same values. */
const WIDGET_TYPES: Partial<Record<Widget['kind'], string>> = {
  date: 'date',
  range: 'daterange',
  time: 'time',
  editor: 'textarea',
};

function describeTreePart({ kind, control, name = '', value }: Widget): Description {
  const plain = describe(control);
  const expanded = isOpenBranch(control);
  const checked = kind === 'toggle' ? value() === 'on' : undefined;
  const state = { ...plain.state, checked, expanded, selected: kind === 'node' ? plain.state.selected : undefined };
  return { ...plain, name, aliases: [], icon: undefined, opens: kind === 'expander' && !expanded, state };
}

function describeWidget(widget: Widget): Description {
  if (widget.name !== undefined) return describeTreePart(widget);
  const { kind, control, box } = widget;
  const plain = describe(control);
  const standIn = standInOf(box);
  const name = labelOfWidget(widget).slice(0, LONGEST_NAME);
  // What stands before a page size is as often the total.
  const label =
    name || (plain.pager === 'size' ? '' : nearbyLabel(kind === 'editor' && widget.beside ? (box.parentElement ?? box) : box));
  // A prompt such as "Select" stands in every such field, so it names one only where nothing else does.
  const aliases = [label || (plain.pager ? '' : tidy(control.getAttribute('placeholder'))), tidy(box.getAttribute('title'))];
  const field = [control, standIn, box].map((each) => each?.getAttribute('name') ?? each?.getAttribute('formcontrolname'));
  const described = {
    ...plain,
    name: name || (kind === 'toggle' ? plain.name : tidy(control.getAttribute('placeholder')) && (aliases[0] ?? '')),
    aliases: aliases.filter((alias) => alias !== '' && alias !== name),
    field: field.find(Boolean) ?? '',
    serves: undefined,
  };
  if (kind === 'toggle') return { ...described, state: { ...plain.state, checked: widget.value() === 'on' } };
  const required = [control, standIn].some((each) => each?.matches('[required], [aria-required=true]'));
  return {
    ...described,
    widget: widgetNameOf(widget),
    type: WIDGET_TYPES[kind] ?? '',
    icon: undefined,
    chooses: kind === 'select' || undefined,
    opens: kind === 'select' && plain.opens,
    signs: undefined,
    state: { ...plain.state, readonly: false, required, value: withoutDirectionMarks(widget.value()) },
  };
}

function widgetNameOf({ kind, beside }: Widget): Control['widget'] {
  if (kind === 'editor') return beside && 'rich-text';
  return kind === 'number' || kind === 'toggle' || kind === 'node' || kind === 'expander' ? undefined : kind;
}

/** A hidden copy of a label, which keeps room for its bold state, is no part of a name. */
function shownStyle(element: Element, pseudo?: string | null): CSSStyleDeclaration {
  const style = getComputedStyle(element, pseudo);
  return pseudo && style.visibility === 'hidden' ? getComputedStyle(document.documentElement, pseudo) : style;
}

function describe(element: Element): Description {
  const isField = element.matches(FIELD);
  const options = {
    hidden: !isLaidOut(element),
    computedStyleSupportsPseudoElements: !element.matches('input'),
    getComputedStyle: shownStyle,
  };
  const accessible = withoutIconNames(tidy(computeAccessibleName(element, options)), element) || hiddenLabelOf(element);
  const text = element.matches('tr, li, [role=row]')
    ? (textsOf(element).find((part) => /\p{L}{3}/u.test(part)) ?? textOf(element))
    : textOf(element);
  const name = isField
    ? accessible || tidy(element.getAttribute('placeholder'))
    : element.matches('tr, [role=row]')
      ? text
      : accessible || text;
  const pager = pagerPartOf(element);
  const labels = labelsOf(element);
  const aliases = [
    ...labels,
    isField && labels.length === 0 ? nearbyLabel(element) : '',
    element.getAttribute('placeholder'),
    element.getAttribute('title') ?? parentOf(element)?.getAttribute('title'),
    isField ? '' : text,
    // A library adds words of its own to the name of a column's sort button.
    [closest(element, HEADER_CELL) ?? []]
      .flat()
      .map(headerText)
      .find((column) => name.includes(column)),
    ...(/\p{L}/u.test(name) || isField ? [] : iconWords(element)),
  ].map((alias) => tidy(alias).slice(0, LONGEST_NAME));
  return {
    name: name.slice(0, LONGEST_NAME),
    aliases: [...new Set(aliases)].filter((alias) => alias !== '' && alias !== name),
    field: isField ? (element.getAttribute('name') ?? element.getAttribute('formcontrolname') ?? '') : '',
    type: typeOf(element),
    testId: TEST_IDS.map((attribute) => element.getAttribute(attribute)).find(Boolean) ?? '',
    destination: destinationOf(element),
    opens: element.matches(
      '[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded=false], details:not([open]) > summary, ' +
        '[role=tab]:not([aria-selected=true]), [popovertarget], [data-toggle], [data-bs-toggle]',
    ),
    serves: isField || closest(element, 'tr') ? undefined : servedField(element),
    chooses: element.matches('select, [role=combobox], [role=listbox], [aria-haspopup=listbox]') || undefined,
    pager,
    unmarked: (!pager && isUnmarked(element)) || undefined,
    icon: isField || [name, ...aliases].some((words) => /[\p{L}\p{N}]/u.test(words)) ? undefined : iconOf(element),
    downloads: closest(element, 'a[download]') && true,
    ...(isField ? {} : signsOf(element, destinationOf(element))),
    rules: isField ? rulesOf(element) : undefined,
    state: { ...stateOf(element), ...(pager === 'page' && isCurrentPage(element) && { current: true }) },
    options: listedOptions(element),
  };
}

/** What an icon stands for: the text that a narrow screen hides beside it, or the name that its library gives it. */
function iconWords(element: Element): (string | null | undefined)[] {
  const texts = walk(element, (inner) => inner.matches('style, script')).flatMap((node) =>
    node instanceof Text ? node.data : [],
  );
  return [texts.join(''), element.querySelector('[data-icon]')?.getAttribute('data-icon')];
}

const fieldsIn = whileStill((wrapper) => [...wrapper.querySelectorAll(FIELD)].slice(0, 5).filter(isLaidOut));

function servedField(button: Element): string | undefined {
  const wrapper = lineage(button)
    .slice(1, 5)
    .find((ancestor) => fieldsIn(ancestor).length > 0);
  const [field, ...others] = wrapper ? fieldsIn(wrapper) : [];
  if (!field || others.length > 0 || field.matches('[type=checkbox], [type=radio]')) return undefined;
  const [own, its] = [button.getBoundingClientRect(), field.getBoundingClientRect()];
  const touches = own.left <= its.right + 2 && own.right >= its.left - 2 && own.top < its.bottom && own.bottom > its.top;
  return (touches && (labelsOf(field)[0] || tidy(computeAccessibleName(field)) || field.getAttribute('name'))) || undefined;
}

// A label names its field to assistive technology even while it is hidden.
const hiddenLabelOf = (element: Element): string =>
  element instanceof HTMLInputElement ? tidy(element.labels?.[0]?.textContent) : '';

function labelsOf(element: Element): string[] {
  const labelled =
    element instanceof HTMLInputElement || element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement;
  return labelled ? [...(element.labels ?? [])].map((label) => textsOf(label, (inner) => inner === element).join(' ')) : [];
}

function rulesOf(field: Element): Control['rules'] {
  const rules = RULES.flatMap((rule) => (field.getAttribute(rule) ? [[rule, field.getAttribute(rule)]] : []));
  return rules.length > 0 ? Object.fromEntries(rules) : undefined;
}

function typeOf(element: Element): string {
  if (element instanceof HTMLInputElement) return element.type;
  if (element instanceof HTMLButtonElement) return element.form && element.type === 'submit' ? 'submit' : '';
  return element.matches('select, textarea') ? element.localName : '';
}

function destinationOf(element: Element): string {
  const href = closest(element, 'a[href], area[href]')?.getAttribute('href')?.trim() ?? '';
  // `#`, `#section` and `javascript:` lead nowhere; `#/users` is a route.
  if (/^(javascript:|#(?!!?\/)|$)/i.test(href)) return '';
  return URL.canParse(href, document.baseURI) ? new URL(href, document.baseURI).href : '';
}

function stateOf(element: Element): Control['state'] {
  const flag = (attribute: string): boolean | undefined =>
    element.hasAttribute(attribute) ? element.getAttribute(attribute) === 'true' : undefined;
  const state = {
    disabled: element.matches(':disabled') || closest(element, '[aria-disabled=true]') !== undefined || isDeadened(element),
    checked: flag('aria-checked'),
    selected: flag('aria-selected') ?? flag('aria-pressed'),
    expanded: flag('aria-expanded'),
    focused: element.matches(':focus') || undefined,
    current:
      closest(element, '[aria-current]:not([aria-current=false])') !== undefined || leadsToWhatIsShown(element) || undefined,
  };
  if (element instanceof HTMLSelectElement) {
    return {
      ...state,
      required: element.required || flag('aria-required') === true,
      value: [...element.selectedOptions].map((option) => tidy(option.label)).join(', '),
    };
  }
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) || !element.matches(FIELD)) return state;
  if (element instanceof HTMLInputElement && element.matches('[type=checkbox], [type=radio]'))
    return { ...state, checked: element.checked };
  return {
    ...state,
    readonly: element.readOnly,
    required: element.required || flag('aria-required') === true,
    value: element.type === 'password' ? undefined : withoutDirectionMarks(element.value),
  };
}

/** A link to the section that is in view has nowhere to scroll to. */
function leadsToWhatIsShown(link: Element): boolean {
  const href = link.getAttribute('href') ?? '';
  const section = href.startsWith('#') ? document.getElementById(href.slice(1)) : null;
  const top = section && isLaidOut(section) ? section.getBoundingClientRect().top : -1;
  return top >= 0 && top < innerHeight;
}

// A link has no `disabled`, so style sheets take its pointer events away. An open menu may take those of the whole page.
const isDeadened = (element: Element): boolean =>
  !element.matches(FIELD) &&
  isLaidOut(element) &&
  getComputedStyle(element).pointerEvents === 'none' &&
  getComputedStyle(document.body).pointerEvents !== 'none';

function listedOptions(element: Element): Control['options'] {
  if (element instanceof HTMLSelectElement)
    return [...element.options].map((option) => ({ label: tidy(option.label), value: option.value }));
  if (!element.matches('[role=listbox]') && !widgetOf(element)) return undefined;
  const list =
    document.getElementById(element.getAttribute('aria-controls') ?? element.getAttribute('aria-owns') ?? '') ?? element;
  // Some libraries keep a list without size for screen readers, which has only the options next to the chosen one.
  if (isLaidOut(list) && list.getBoundingClientRect().height <= 1) return undefined;
  const options = [...list.querySelectorAll('[role=option]')].map((option) => ({ label: tidy(option.textContent), value: '' }));
  return options.length > 0 ? options : undefined;
}
