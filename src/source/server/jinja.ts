// Draws Django's and Jinja's templates: their blocks, includes, macros and filters.
import type { Machine } from '../evaluate/machine';
import {
  concatenate,
  type Element,
  fieldsOf,
  listOf,
  namedIn,
  native,
  NOTHING,
  orderedIn,
  Scope,
  type Site,
  stringOf,
  stringsOf,
  type Struct,
  structOf,
  unknown,
  type Value,
} from '../evaluate/values';
import { FILTERS } from '../languages/python-expressions';
import { type Flavour, parseJinja, TAGS } from './jinja-syntax';
import { drawServed, findTemplate, templateElement, templateLoader } from './templates';

/** What a framework puts into its templates. Each gives nothing for a name that is not its own. */
interface Environment {
  flavour: Flavour;
  global(name: string): Value | undefined;
  /** A tag or a filter. */
  helper(name: string): Value | undefined;
  /** Makes of a value what a template sees, as of an instance of a form. */
  exposed(value: Value): Value;
}

const LOADERS = {
  django: templateLoader((text) => parseJinja(text, 'django')),
  jinja: templateLoader((text) => parseJinja(text, 'jinja')),
};
const KEEPS_GIST =
  /^(safe|e|escape|trim|striptags|default|d|default_if_none|title|capfirst|capitalize|upper|lower|string|list|sort|reverse|urlencode|trans|translate|_|gettext|static)$/;
const DEEPEST = 10;

export const firstArgument = native(([first = NOTHING]) => first);

export class Jinja {
  constructor(
    private readonly machine: Machine,
    private readonly environment: Environment,
  ) {}

  page(file: string, context: Value[]): Element {
    return templateElement(file, () => this.draw(file, this.scopeOf(context), new Map()));
  }

  private scopeOf(context: Value[], outer?: Scope): Scope {
    const { machine, environment } = this;
    const scope = new Scope('', outer, machine.path.length);
    for (const [name, read] of context.flatMap(fieldsOf))
      scope.names.set(
        name,
        machine.lazy(() => environment.exposed(read()), name),
      );
    if (outer) return scope;
    scope.implicit = (name) =>
      environment.global(name) ?? (/^(_|gettext)$/.test(name) ? firstArgument : unknown(name, { key: `context ${name}` }));
    scope.set(FILTERS, this.helpers({ add: native((args) => concatenate(args)) }));
    return scope;
  }

  private helpers(own: Record<string, Value>): Struct {
    return {
      ...structOf(own),
      rest: (name) => this.environment.helper(name) ?? (KEEPS_GIST.test(name) ? firstArgument : unknown(name)),
    };
  }

  /** A template that is not in the folder is a library's, unless its name is only known at run time. */
  private filesOf(name: Value, site: Site): string[] {
    const names = stringsOf(name);
    if (names.length === 0) this.machine.hole(site.place, 'The name of this template is only known at run time.');
    return names.flatMap((each) => findTemplate(this.machine.project, each) ?? []);
  }

  private draw(file: string, outer: Scope, blocks: Map<string, Value[]>, depth = 0): Value {
    const { machine } = this;
    const { nodes, parent } = LOADERS[this.environment.flavour](machine, file);
    const scope = machine.scope(outer, file);
    // Until its parent is drawn, the blocks of a template are only put aside.
    let isDrawing = parent === undefined;
    const drawBlock = ([body, ...inherited]: Value[]): Value => {
      const above = native(() => drawBlock(inherited));
      return body ? machine.invoke(body, [above, structOf({ super: above })]) : NOTHING;
    };
    const block = native(([title, body = NOTHING]) => {
      const name = stringOf(title) ?? '';
      const bodies = [...(blocks.get(name) ?? []), body];
      if (!isDrawing) blocks.set(name, bodies);
      return isDrawing ? drawBlock(bodies) : NOTHING;
    });
    const include = native((args, site) =>
      listOf(
        this.filesOf(orderedIn(args)[0] ?? NOTHING, site).map((each) =>
          templateElement(each, () => this.draw(each, this.scopeOf([namedIn(args) ?? NOTHING], site.scope), new Map())),
        ),
      ),
    );
    scope.set(
      TAGS,
      this.helpers({
        block,
        include,
        import: native(([name = NOTHING], site) => this.macrosOf(this.filesOf(name, site)[0], outer, depth)),
      }),
    );
    if (depth === 0) machine.keep(`scope of ${file}`, { kind: 'struct', props: scope.names });

    const drawn = drawServed(machine, nodes, scope);
    if (!parent) return drawn;
    isDrawing = true;
    const [above] = this.filesOf(machine.evaluate(parent, scope), machine.siteAt({ file, line: parent.loc.start.line })).filter(
      (each) => each !== file,
    );
    return above && depth < DEEPEST ? this.draw(above, scope, blocks, depth + 1) : listOf([...blocks.values()].map(drawBlock));
  }

  private macrosOf(file: string | undefined, outer: Scope, depth: number): Value {
    if (file === undefined || depth > DEEPEST) return unknown('macros');
    if (!this.machine.recall(`scope of ${file}`)) this.draw(file, outer, new Map());
    return this.machine.recall(`scope of ${file}`) ?? NOTHING;
  }
}
