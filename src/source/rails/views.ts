// Draws a view of Rails in its layout, with its partials and the app's own helpers.
import path from 'node:path';
import pluralize from 'pluralize';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import {
  type Element,
  field,
  fieldsOf,
  isCallable,
  type Lazy,
  listOf,
  namedIn,
  native,
  NOTHING,
  orderedIn,
  Scope,
  type Site,
  stringOf,
  type Struct,
  unknown,
  type Value,
} from '../evaluate/values';
import { drawServed, templateElement, templateLoader } from '../server/templates';
import { parseErb } from './erb';
import { argumentNode, recordName, type ViewHelpers } from './helpers';

const load = templateLoader(parseErb);

export const viewFile = ({ project }: Machine, name: string): string | undefined =>
  ['html.erb', 'erb', 'html.haml', 'html.slim'].flatMap((ending) => project.endingIn(`app/views/${name}.${ending}`))[0];

export class Views {
  private readonly own: Struct[];

  constructor(
    private readonly machine: Machine,
    private readonly helpers: ViewHelpers,
    /** What a view gets from its controller: its variables and its methods. */
    private readonly fromController: (name: string) => Value | undefined,
    private readonly controller: string,
  ) {
    const modules = machine.project.files
      .filter((file) => /(^|\/)app\/helpers\/.+\.rb$/.test(file))
      .map((file) => exported(machine, file, 'default'));
    this.own = modules
      .flatMap((module) => (module?.kind === 'class' ? machine.invoke(module, []) : []))
      .filter((made) => made.kind === 'struct');
    for (const made of this.own) made.rest = (name) => this.member(name, '');
  }

  page(file: string, layout: string | undefined): Element {
    const content = this.template(file, []);
    if (!layout) return content;
    // A layout holds the page, and so is not taken for it.
    const frame = this.template(layout, [['yield', () => native(([name]) => (name ? NOTHING : content))]]);
    frame.props.set('children', () => content);
    return frame;
  }

  private member(name: string, file: string): Value {
    if (name === 'render') return native((args, site) => this.partial(args, site));
    if (name === 't')
      return native(([key]) => {
        const prefix = file.replace(/^.*app\/views\/|\..*$/g, '').replace(/\/_?/g, '.');
        return this.machine.translations?.text(prefix + stringOf(key)) ?? unknown('text');
      });
    return (
      this.fromController(name) ??
      this.own.map((made) => field(made, name)).find(Boolean) ??
      this.helpers.named(name) ??
      unknown(name, { key: `view ${name}` })
    );
  }

  private template(file: string, locals: [string, Lazy][]): Element {
    const { machine } = this;
    return templateElement(file, () => {
      if (!file.endsWith('.erb')) return (machine.hole({ file, line: 1 }, 'Only templates in ERB are read.'), NOTHING);
      const scope = new Scope(file, new Scope(file), machine.path.length);
      scope.self = { kind: 'struct', props: new Map(locals), rest: (name) => this.member(name, file) };
      return drawServed(machine, load(machine, file).nodes, scope);
    });
  }

  /** `render 'form', user: @user`, `render partial: 'row', collection: @rows`, or `render @users`. */
  private partial(args: Value[], site: Site): Value {
    const [options, block] = [namedIn(args), args.find(isCallable)];
    const named = stringOf(field(options, 'partial') ?? field(options, 'layout') ?? orderedIn(args)[0]);
    const records = named ? undefined : recordName(argumentNode(site, '', 0));
    const name = named ?? `${pluralize(records ?? '')}/${pluralize.singular(records ?? '')}`;
    const [folder, base] = [path.posix.dirname(name), path.posix.basename(name)];
    const folders =
      folder === '.' ? [this.controller, site.place.file.replace(/^.*app\/views\/|\/[^/]*$/g, ''), 'application'] : [folder];
    const file = folders.map((each) => viewFile(this.machine, `${each}/_${base}`)).find(Boolean);
    if (!file) return (this.machine.hole(site.place, 'The template that is rendered here is only known at run time.'), NOTHING);
    const isRepeated = field(options, 'collection') !== undefined || (records !== undefined && pluralize.isPlural(records));
    const locals: [string, Lazy][] = [
      [stringOf(field(options, 'as')) ?? base, () => unknown(base, { row: isRepeated })],
      ['yield', () => block ?? NOTHING],
      ...fieldsOf(field(options, 'locals') ?? options),
    ];
    return { ...listOf([this.template(file, locals)]), repeated: isRepeated };
  }
}
