// The helpers with which a view of Rails draws its links, forms and fields.
import pluralize from 'pluralize';
import type { Machine } from '../evaluate/machine';
import {
  constant,
  field,
  fieldsOf,
  isCallable,
  listOf,
  namedIn,
  native,
  NOTHING,
  orderedIn,
  type Site,
  stringOf,
  type Struct,
  unknown,
  type Value,
} from '../evaluate/values';
import type { Node } from '../languages/estree';
import { namesOf } from '../project/syntax';
import { camelCase } from '../project/template-nodes';
import { humanise } from '../server/forms';
import { addressOf, asServed, htmlElement, sending } from '../server/templates';
import { noteModelRules } from './models';
import type { RailsRoute } from './routes';

/** A record is known by what the template calls it: `user`, `@user`, `current_user` or `User.new`. */
export function recordName(node: Node | undefined): string {
  const names = node?.type === 'ArrayExpression' ? [recordName(node.elements.at(-1) ?? undefined)] : node ? namesOf(node) : [];
  const name = (names.findLast((each) => !/^(new|build)$/.test(each)) ?? '').replace(/^@|^current_/, '');
  return name.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
}

export function argumentNode({ node }: Site, key: string, position: number): Node | undefined {
  const named = node?.arguments.flatMap((arg) => (arg.type === 'ObjectExpression' ? arg.properties : []));
  const property = named?.find((each) => each.type === 'Property' && each.key.type === 'Literal' && each.key.value === key);
  const ordered = node?.arguments[position];
  return property?.type === 'Property' ? property.value : ordered?.type === 'ObjectExpression' ? undefined : ordered;
}

const attributesOf = (args: Value[]): Record<string, Value> =>
  Object.fromEntries(
    [
      ...fieldsOf(namedIn(args)),
      ...fieldsOf(field(namedIn(args), 'aria')).map(([key, read]) => [`aria-${key}`, read] as const),
    ].map(([key, read]) => [camelCase(key), read()]),
  );

function fieldElement(kind: string, args: Value[], site: Site): Value | undefined {
  const [name, second] = orderedIn(args);
  const props = { name, id: name, ...attributesOf(args) };
  if (kind === 'label')
    return htmlElement('label', { for: name, children: second ?? humanise(stringOf(name) ?? '') }, site.place);
  if (kind === 'submit' || kind === 'button')
    return htmlElement('button', { type: 'submit', ...attributesOf(args), children: name ?? unknown('label') }, site.place);
  // Simple Form draws a label with each field.
  if (kind === 'input' || kind === 'association')
    return htmlElement('input', { label: humanise(stringOf(name) ?? ''), ...props }, site.place);
  if (/select$|^collection_/.test(kind)) return htmlElement('select', props, site.place);
  const type =
    /^(\w+)_field$/.exec(kind)?.[1] ??
    {
      text_area: 'text',
      textarea: 'text',
      rich_text_area: 'text',
      check_box: 'checkbox',
      checkbox: 'checkbox',
      radio_button: 'radio',
    }[kind];
  return type === undefined ? undefined : htmlElement('input', { ...props, type }, site.place);
}

export class ViewHelpers {
  constructor(
    private readonly machine: Machine,
    private readonly routes: RailsRoute[],
    /** The action whose view is being drawn. */
    private readonly action: string,
  ) {}

  pathOf(name: string): Value | undefined {
    const route = this.routes.find((each) => each.name === name);
    return route && addressOf(route.path);
  }

  private address(given: Value | undefined, node: Node | undefined): Value {
    const isRecord = given?.kind === 'unknown' || given?.kind === 'list' || given?.kind === 'struct';
    return (isRecord ? this.pathOf(recordName(node)) : given) ?? unknown('link');
  }

  private link(args: Value[], site: Site, isButton: boolean): Value {
    const [block, options] = [args.find(isCallable), namedIn(args)];
    const ordered = orderedIn(args).filter((arg) => arg !== block);
    const at = block ? 0 : 1;
    const url = this.address(ordered[at], site.node?.arguments[at]);
    const method =
      stringOf(
        field(options, 'method') ??
          field(field(options, 'data'), 'turbo_method') ??
          field(field(options, 'data'), 'turbo-method') ??
          field(options, 'data-turbo-method'),
      ) ?? (isButton ? 'post' : 'get');
    const props = { ...attributesOf(args), children: block ?? ordered[0] };
    if (method === 'get') return asServed(this.machine, htmlElement('a', { ...props, href: url }, site.place));
    return htmlElement('button', { ...props, onClick: sending(this.machine, method.toUpperCase(), url, site.place) }, site.place);
  }

  private builder(): Struct {
    const rest = (kind: string): Value =>
      native((args, site) => {
        if (!kind.endsWith('fields_for')) return fieldElement(kind, args, site) ?? unknown(kind);
        noteModelRules(this.machine, pluralize.singular(stringOf(args[0]) ?? ''));
        return this.machine.invoke(args.at(-1) ?? NOTHING, [this.builder()]);
      });
    return { kind: 'struct', props: new Map(), rest };
  }

  private form(helper: string, args: Value[], site: Site): Value {
    const options = namedIn(args);
    const model = recordName(argumentNode(site, 'model', helper.endsWith('_for') ? 0 : -1));
    if (model) noteModelRules(this.machine, model);
    // A record that has not been saved is sent to its collection.
    const isSaved = model !== '' && /^(edit|update)$/.test(this.action);
    const given = field(options, 'url') ?? (helper === 'form_tag' ? orderedIn(args).find((arg) => !isCallable(arg)) : undefined);
    const action = given ?? (model ? (this.pathOf(isSaved ? model : pluralize(model)) ?? unknown('link')) : undefined);
    const method = field(options, 'method') ?? constant(isSaved ? 'patch' : 'post');
    const children = native(() => this.machine.invoke(args.findLast(isCallable) ?? NOTHING, [this.builder()]));
    return asServed(this.machine, htmlElement('form', { action, method, children }, site.place));
  }

  /** The helper of this name, if it is one that draws something. */
  named(name: string): Value | undefined {
    if (name === 'link_to' || name === 'button_to') return native((args, site) => this.link(args, site, name === 'button_to'));
    if (/^(form_(with|for|tag)|simple_form_for)$/.test(name)) return native((args, site) => this.form(name, args, site));
    if (name === 'image_tag') return native((args, site) => htmlElement('img', attributesOf(args), site.place));
    if (name === 'content_tag')
      return native((args, site) =>
        htmlElement(
          stringOf(args[0]) ?? 'div',
          { ...attributesOf(args), children: listOf(orderedIn(args).slice(1)) },
          site.place,
        ),
      );
    if (/^(content_for|provide|cache|turbo_frame_tag|capture)$/.test(name))
      return native((args) => args.find(isCallable) ?? NOTHING);
    const kind = /^(\w+_field|text_area|check_box|radio_button|select|label|submit|button)_tag$/.exec(name)?.[1];
    return kind === undefined ? undefined : native((args, site) => fieldElement(kind, args, site) ?? NOTHING);
  }
}
