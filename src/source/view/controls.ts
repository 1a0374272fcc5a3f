import { phraseOf } from '../../language/likeness';
import type { SourceControl } from '../../model/inventory';
import { invoke } from '../evaluate/calls';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import {
  ANY_ARGS,
  concatenate,
  constant,
  field,
  type List,
  optionsOf,
  pathOf,
  stringOf,
  unwrap,
  type Value,
} from '../evaluate/values';
import { accessOf, isWildcard } from '../gates/access';
import { and, atomsOf, concernsAccess, type Formula, nameOf, not, or } from '../gates/formula';
import { addressesOf, noteRequest } from '../requests';
import { NAMED } from '../routes/paths';
import { noteFieldRules } from '../validation/fields';
import type { ViewNode } from './expand';
import { isFieldWrapper, isIcon, kindOf, dialogAround } from './kinds';
import { wordingOfControl } from './labels';
import { ancestors, descendants, hasProp, prop, textProp } from './tree';

type Kind = SourceControl['kind'];

/** The `gate` and `conditional` of an inventory item. */
export function gated(machine: Machine, formula: Formula): Pick<SourceControl, 'gate' | 'conditional'> {
  if (concernsAccess(formula)) machine.facts.wildcards.push(...atomsOf(formula).filter(isWildcard).map(nameOf));
  const { gate, conditional } = accessOf(formula);
  return { gate: gate === true ? undefined : gate, conditional: conditional || undefined };
}

/** Runs an element's handlers, and returns the requests that they make. */
function runHandlers(machine: Machine, node: ViewNode): string[] {
  const before = machine.facts.endpoints.length;
  for (const [key, read] of node.element?.props ?? []) {
    if (!/^on[A-Z]/.test(key)) continue;
    for (const { value } of optionsOf(unwrap(read()))) {
      if (value.kind !== 'constant')
        machine.maybe(() => invoke(machine, value, ANY_ARGS, node.element && machine.siteAt(node.element.place)));
    }
  }
  return machine.facts.endpoints.slice(before).map(({ method, path }) => `${method} ${path}`);
}

function targetOf(node: ViewNode): string | undefined {
  const given = prop(node, 'to', 'routerLink', 'href');
  if (!given) return undefined;
  const name = stringOf(field(given, 'name'));
  if (name) return NAMED + name;
  const segments = ({ items }: List): Value =>
    concatenate(items.flatMap(({ value }, index) => (index > 0 ? [constant('/'), value] : [value])));
  const [address] = addressesOf(
    field(given, 'path') ?? field(given, 'pathname') ?? (given.kind === 'list' ? segments(given) : given),
    false,
  );
  return address && !/^(javascript:|#?$)/.test(address) ? address.replace(/^\/?#!?\//, '/') : undefined;
}

function fieldOf(node: ViewNode, usage: ViewNode | undefined): string | undefined {
  const wrapper = ancestors(node).slice(0, 8).find(isFieldWrapper);
  const bound = prop(node, 'formControl', 'value', 'checked');
  const state =
    bound?.kind === 'unknown' && !bound.args ? pathOf(bound).findLast((name) => name !== 'value' && name !== '[]') : undefined;
  return (
    textProp(node, 'formControlName', 'name') ??
    textProp(usage, 'formControlName', 'name') ??
    (usage?.element?.model || node.element?.model || undefined) ??
    textProp(wrapper, 'prop', 'name') ??
    state ??
    textProp(node, 'id')
  );
}

function iconOf(node: ViewNode): string | undefined {
  const icon = [node, ...descendants(node)].find(isIcon);
  const named = prop(node, 'icon') ?? prop(icon, 'icon', 'iconClass', 'name');
  return named?.kind === 'unknown'
    ? named.name
    : (stringOf(named) ?? (icon && !/^(i|svg)$/.test(icon.tag) ? icon.tag : undefined));
}

function isAuxiliary(node: ViewNode): boolean {
  const keys = [...(node.element?.props.keys() ?? [])];
  if (
    keys.some((key) =>
      /^(ariaHaspopup|ariaExpanded|data(Bs)?Toggle|matMenuTriggerFor|data(Bs)?Dismiss)$|[dD]ropdownToggle$/.test(key),
    ) ||
    /toggler?$/.test(node.tag)
  )
    return true;
  const holder = ancestors(node).find((outer) => outer.element && outer.tag !== 'template');
  return holder !== undefined && !holder.own && /dropdown$|trigger$|popover$/.test(holder.tag) && !/item/.test(node.tag);
}

/** The cross in a dialog's header, or its only button. */
function closesDialog(node: ViewNode, label: string | undefined, counts: Map<ViewNode, number>): boolean {
  const dialog = dialogAround(node);
  if (!dialog) return false;
  const isHeader = (outer: ViewNode): boolean => /header/.test(`${outer.tag} ${textProp(outer, 'class', 'className')}`);
  const inside = ancestors(node).slice(0, ancestors(node).indexOf(dialog) + 1);
  return inside.some(isHeader) || counts.get(dialog) === 1 || phraseOf(label ?? '').verbs.has('close');
}

const submits = (node: ViewNode): boolean => {
  const type = textProp(node, 'type', 'htmlType', 'nativeType');
  return type === 'submit' || (type === undefined && node.tag === 'button' && !node.element?.props.has('onClick'));
};

function usable(machine: Machine, nodes: (ViewNode | undefined)[]): Formula {
  const flags = nodes.flatMap((node) => prop(node, 'disabled', 'isDisabled', 'readonly', 'readOnly') ?? []);
  return not(or(...flags.map((flag) => truthOf(machine, flag)).filter(concernsAccess)));
}

function findControls(node: ViewNode, found: Map<ViewNode, Kind>): number {
  const inside = node.children.reduce((count, child) => count + findControls(child, found), 0);
  let kind = kindOf(node);
  // A plain tag with a click handler is a control, unless it is a backdrop or holds controls itself.
  if (!kind && inside === 0 && !node.own && node.element?.props.has('onClick') && !/^(tr|dialog|table-row)$/.test(node.tag)) {
    if (isIcon(node) || node.children.length > 0) kind = 'button';
  }
  if (!kind) return inside;
  const nested = inside > 0 ? descendants(node).filter((inner) => found.has(inner)) : [];
  const [only] = nested;
  if (kind === 'field' && nested.some((inner) => found.get(inner) === 'field') && node.element?.model === undefined)
    return inside;
  const wraps =
    nested.length === 1 &&
    only &&
    /button|link/.test(found.get(only) ?? '') &&
    /button|link|column/.test(kind) &&
    !/-column$|^column$|pane$/.test(node.tag);
  if (wraps) {
    found.delete(only);
    node.gate = only.gate;
    if (only.element && node.element)
      node.element = {
        ...only.element,
        place: node.element.place,
        props: new Map([...only.element.props, ...node.element.props]),
      };
    if (kind === 'button' && kindOf(only) === 'link') kind = 'link';
  }
  found.set(node, kind);
  return wraps ? inside : inside + 1;
}

/** The outermost of the app's own components that draws this control and no other. */
function usageOf(node: ViewNode, counts: Map<ViewNode, number>): ViewNode | undefined {
  return ancestors(node).findLast(
    (outer) =>
      outer.own &&
      counts.get(outer) === 1 &&
      outer.tag !== 'slot' &&
      (outer.element?.props.size ?? 0) > 0 &&
      outer.element?.place.file !== node.element?.place.file &&
      isGiven(node, outer),
  );
}

/** A control handed to a wrapper as its content is at home where it is written. */
function isGiven(node: ViewNode, outer: ViewNode): boolean {
  return !ancestors(node).some(
    (between) =>
      between !== outer && between.element?.place.file === outer.element?.place.file && ancestors(between).includes(outer),
  );
}

function isPreselected(node: ViewNode): boolean {
  const options = descendants(node).filter((inner) => inner.tag === 'option');
  return (
    node.element?.model === undefined &&
    options.length > 0 &&
    options.every((option) => hasProp(option, 'value') && stringOf(prop(option, 'value')) !== '')
  );
}

function isSortable(node: ViewNode): boolean {
  const keys = [node, ...(node.tag === 'th' ? descendants(node) : [])].flatMap((inner) => [
    ...(inner.element?.props.keys() ?? []),
  ]);
  const flag = prop(node, 'sortable');
  return (
    keys.some((key) => key === 'onClick' || (/sort/i.test(key) && key !== 'sortable')) ||
    (flag !== undefined && !(flag.kind === 'constant' && flag.value === false))
  );
}

/** Adds the controls under `root`, with their rules and requests, to the current facts. */
export function collectControls(machine: Machine, root: ViewNode, pageGate: Formula): void {
  const found = new Map<ViewNode, Kind>();
  findControls(root, found);
  const counts = new Map<ViewNode, number>();
  for (const [node, kind] of found) {
    if (kind !== 'option') for (const outer of ancestors(node)) counts.set(outer, (counts.get(outer) ?? 0) + 1);
  }
  const sentBy = new Map<ViewNode, string[]>();
  for (const node of descendants(root)) {
    const kind = found.get(node);
    if (!node.element) continue;
    const calls = runHandlers(machine, node);
    if (/(^|-)form$/.test(node.tag)) sentBy.set(node, calls);
    // What a form sends is what its button does.
    if (kind === 'button' && submits(node))
      calls.push(
        ...(ancestors(node)
          .map((outer) => sentBy.get(outer))
          .find((own) => own?.length) ?? []),
      );
    const upload = node.own ? undefined : prop(node, 'action');
    if (
      upload &&
      /upload$|^form$/.test(node.tag) &&
      stringOf(upload) !== '#' &&
      stringOf(upload) !== '' &&
      upload.kind !== 'closure'
    ) {
      noteRequest(machine, textProp(node, 'method') ?? (node.tag === 'form' ? 'GET' : 'POST'), upload, node.element.place);
    }
    if (!kind) continue;
    const usage = kind === 'option' ? undefined : usageOf(node, counts);
    const { file, line } = usage?.element?.place ?? node.element.place;
    const { label, aliases } = wordingOfControl(machine, node, kind, usage);
    const to = kind === 'link' ? targetOf(node) : undefined;
    if (to && (hasProp(node, 'download') || to.startsWith('/api/'))) noteRequest(machine, 'GET', constant(to), { file, line });
    const owner = kind === 'option' ? ancestors(node).find((outer) => found.get(outer) === 'field') : undefined;
    const name =
      kind === 'field'
        ? fieldOf(node, usage)
        : owner
          ? fieldOf(owner, usageOf(owner, counts))
          : kind === 'column'
            ? textProp(node, 'prop', 'dataIndex', 'field', 'accessorKey')
            : undefined;
    const control: SourceControl = {
      kind,
      file,
      line,
      label,
      field: name,
      to,
      routes: [],
      aliases: aliases.length > 0 ? aliases : undefined,
      testId: [node, usage]
        .map((holder) => textProp(holder, 'dataTestid', 'dataCy', 'dataTest', 'dataTestId', 'dataQa'))
        .find(Boolean),
      handler: usage?.element?.handler ?? node.element.handler ?? textProp(node, 'command'),
      icon: label ? undefined : iconOf(node),
      calls: calls.length > 0 ? [...new Set(calls)].sort() : undefined,
      repeated:
        node.repeated || (kind !== 'column' && ancestors(node).some((outer) => outer.tag.endsWith('-column'))) || undefined,
      auxiliary: (kind !== 'field' && isAuxiliary(node)) || undefined,
      closes: (kind === 'button' && calls.length === 0 && closesDialog(node, label, counts)) || undefined,
      definedAt: usage && label !== undefined && !hasProp(usage, 'children', 'label') ? node.element.place : undefined,
      preselected: (kind === 'field' && isPreselected(node)) || undefined,
      sortable: (kind === 'column' && isSortable(node)) || undefined,
      ...gated(machine, and(pageGate, node.gate, usable(machine, [node, usage]))),
    };
    if (control.gate === false) continue;
    machine.facts.controls.push(control);
    if (kind === 'field') noteFieldRules(machine, node, usage, control);
  }
}
