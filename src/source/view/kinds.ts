import type { SourceControl } from '../../model/inventory';
import type { ViewNode } from './expand';
import { ancestors, hasProp, prop, textProp } from './tree';

const FIELD_NAMES = `input input-(number|text|password|search) textarea text-area field (tree|multi)?select auto-?complete combobox
  cascader check(box)? switch slide-toggle (radio|checkbox)-group slider rate upload (date|time)?picker calendar`;
const FIELD = new RegExp(`(^|-)(${FIELD_NAMES.split(/\s+/).join('|')})$`);
const OPTION = /(^|-)(option|radio|radio-button|select-item)$/;
const COLUMN = /^th$|(^|-)(table-column|header-cell|column-header|table-head-cell)$|^(p-|vxe-)?column$/;
const BUTTON = /(^|-)(button|btn|fab|tab|tab-pane|(dropdown|menu|nav)-?item(-button)?|dropdown-toggle|toggler|link)$/;
const OVERLAY = /dialog|modal|drawer|popover|popup|sheet|collapse|tabs|pagination|menu|tooltip|snackbar|alert|overlay|dropdown$/;

/** Words in the names of components that only show something. */
const PASSIVE = new Set(
  `outlet router route navigate redirect ng slot template divider separator spacer skeleton progress loader loading avatar badge
  tag image img toast toaster alert head translate trans format formatted message text typography label empty col column box
  count overlay backdrop thumb indicator arrow chart viewport devtools grid stack container`.split(/\s+/),
);

export const isIcon = (node: ViewNode): boolean =>
  (/(^|-)(icon|svg|spinner)(-|$)|^i$/.test(node.tag) && !/button|btn/.test(node.tag)) || /icon|lucide/.test(node.library ?? '');

const WRAPPER = /form-(model-)?(item|field|group|control)$|^(validation-provider|controller)$/;

/** It names, labels or validates the field inside it. A form library's `<Field>` does when it is given a render function. */
export const isFieldWrapper = (node: ViewNode): boolean =>
  !node.own && (WRAPPER.test(node.tag) || (node.tag === 'field' && prop(node, 'children')?.kind === 'closure'));

const within = (node: ViewNode, pattern: RegExp): boolean =>
  ancestors(node).some((outer) => !outer.own && pattern.test(outer.tag));

/** What kind of control a tag is, by the names that HTML and component kits have in common. */
export function kindOf(node: ViewNode): SourceControl['kind'] | undefined {
  const { tag, element } = node;
  if (!element || node.own || (tag === 'switch' && /router|wouter/.test(node.library ?? ''))) return undefined;
  const [type, role] = [textProp(node, 'type'), textProp(node, 'role')];
  if (tag === 'input' && type === 'hidden') return undefined;
  if (tag === 'input' && /^(submit|button|reset)$/.test(type ?? '')) return 'button';
  if (
    role === 'option' ||
    (OPTION.test(tag) && element.model === undefined) ||
    (/item$|checkbox$/.test(tag) && within(node, /select$|checkbox-group$/))
  ) {
    return 'option';
  }
  if (
    COLUMN.test(tag) ||
    role === 'columnheader' ||
    (/^table-(cell|head)$/.test(tag) && within(node, /^table-head(er)?$/) && !hasCells(node))
  ) {
    return /^(selection|expand)$/.test(type ?? '') || (textProp(node, 'scope') === 'row' && !within(node, /^thead$/))
      ? undefined
      : 'column';
  }
  const bound = (element.model !== undefined && !OVERLAY.test(tag)) || hasProp(node, 'formControlName', 'formControl');
  const bareControl = tag.endsWith('form-control') && node.children.length === 0;
  if (
    bound ||
    bareControl ||
    (FIELD.test(tag) && !isFieldWrapper(node) && !isIcon(node)) ||
    role === 'combobox' ||
    role === 'switch'
  )
    return 'field';
  if (/^(navigate|redirect|link|base|use|route)$/.test(tag) && (tag !== 'link' || element.tag === 'link')) return undefined;
  if (tag.endsWith('dropdown')) return undefined;
  if (hasProp(node, 'href', 'routerLink') || (hasProp(node, 'to') && !/teleport|portal/.test(tag))) return 'link';
  return BUTTON.test(tag) || tag === 'a' || tag === 'summary' || /^(button|tab|menuitem\w*)$/.test(role ?? '')
    ? 'button'
    : undefined;
}

const hasCells = (node: ViewNode): boolean => node.children.some((child) => child.tag === 'table-row');

/** A library component that may draw controls of its own, which source cannot see. */
export function isWidget(node: ViewNode): boolean {
  if (!node.element || node.own || isIcon(node) || kindOf(node)) return false;
  if (/pagina|pager|(data|pro)-?(table|grid)/.test(node.tag)) return true;
  const custom = node.library !== undefined || node.element.tag.includes('-') || /^\p{Lu}/u.test(node.element.tag);
  return (
    custom && node.children.length === 0 && node.element.props.size > 0 && !node.tag.split('-').some((word) => PASSIVE.has(word))
  );
}

const DIALOG = /(^|-)(dialog|modal|drawer)$/;

/** Headless kits leave the button that closes a dialog to the app. Those that take a title draw it themselves. */
export const isLibraryDialog = (node: ViewNode): boolean =>
  (!node.own &&
    node.tag !== 'dialog' &&
    DIALOG.test(node.tag) &&
    (hasProp(node, 'title', 'header', 'closable', 'onCancel') ||
      node.children.some(({ tag }) => /^#(title|header)$/.test(tag)))) ||
  hasProp(node, 'closeButton');

export const dialogAround = (node: ViewNode): ViewNode | undefined =>
  ancestors(node).find(
    (outer) =>
      DIALOG.test(outer.tag) ||
      /dialog/.test(textProp(outer, 'role') ?? '') ||
      /\b(modal|dialog)\b/.test(textProp(outer, 'class', 'className') ?? ''),
  );
