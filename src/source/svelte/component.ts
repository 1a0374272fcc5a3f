import { bindPattern } from '../evaluate/bindings';
import { runCallbacks } from '../evaluate/calls';
import { CURRENT_ROUTE, type Dialect, type Machine } from '../evaluate/machine';
import { moduleScope } from '../evaluate/modules';
import { lookUp } from '../evaluate/operands';
import { runBlock } from '../evaluate/statements';
import { drawTemplate, type TagResolver } from '../evaluate/template';
import {
  ANY,
  ANY_ARGS,
  CALLED,
  type Element,
  field,
  listOf,
  native,
  NOTHING,
  type Scope,
  type Site,
  stateOf,
  stringOf,
  type Struct,
  structOf,
  type Unknown,
  unknown,
  type Value,
} from '../evaluate/values';
import type { Node } from '../languages/estree';
import { namesOf } from '../project/syntax';
import { camelCase } from '../project/template-nodes';
import { asServed } from '../server/templates';
import { eventProp } from './single-file';

/** The keys under which SvelteKit's reader keeps the data of the page, and a function that runs one of its actions. */
export const [PAGE_DATA, RUN_ACTION] = ['page data', 'run action'];
const DRAWN_AS = 'svelte element';

function svelteLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = NOTHING, second = NOTHING] = args;
  if (!/^(svelte|@sveltejs\/kit)(\/|$)/.test(callee.library ?? '') || callee.args) return undefined;
  const name = site.name ?? 'store';
  switch (callee.name) {
    case 'writable':
    case 'readable':
      return stateOf(name, `store ${site.place.file}`, () => first);
    case 'derived':
      return { kind: 'cell', read: machine.lazy(() => machine.invoke(second, [first, ANY]), name) };
    case 'get':
      return first;
    case 'onMount':
      return machine.invoke(first, []);
    case 'setContext':
      return machine.keep(`context ${stringOf(first)}`, second);
    case 'getContext':
      return machine.recall(`context ${stringOf(first)}`) ?? unknown(name, { origin: stringOf(first) });
    case 'createEventDispatcher': {
      const element = machine.recall(DRAWN_AS);
      return native(([event]) => machine.invoke(field(element, camelCase(`on-${stringOf(event)}`)) ?? NOTHING, ANY_ARGS));
    }
    case 'sequence':
      return native((given) => listOf(args.map((handle) => machine.invoke(handle, given))));
    default:
      return undefined;
  }
}

function declareRunes(machine: Machine, scope: Scope, props: Struct): void {
  const state = native(([first = NOTHING], site) => stateOf(site.name ?? 'state', scope.file, () => first));
  const run = native(([work = NOTHING]) => machine.invoke(work, []));
  const same = native(([first = NOTHING]) => first);
  scope.set('$props', structOf({ [CALLED]: native(() => props), id: unknown('id') }));
  scope.set('$state', structOf({ [CALLED]: state, raw: state, snapshot: same }));
  scope.set('$derived', structOf({ [CALLED]: same, by: run }));
  scope.set('$effect', structOf({ [CALLED]: run, pre: run }));
  scope.set('$bindable', same);
  for (const name of ['$$props', '$$restProps']) scope.set(name, props);
}

/** Declares what a statement means only in Svelte, and returns what is left to run. */
function declare(machine: Machine, statement: Node, scope: Scope, props: Struct): Node[] {
  if (statement.type === 'ImportDeclaration' && /^\$app\/(stores|state)$/.test(statement.source.value)) {
    const url = {
      ...structOf({ pathname: field(machine.recall(CURRENT_ROUTE), 'path') ?? unknown('pathname') }),
      rest: (key: string) => unknown(key),
    };
    for (const each of statement.specifiers)
      if (each.type === 'ImportSpecifier' && namesOf(each.imported)[0] === 'page')
        scope.set(each.local.name, {
          ...structOf({ data: machine.recall(PAGE_DATA) ?? unknown('data'), url }),
          rest: (key) => unknown(key, { key: `page.${key}` }),
        });
  }
  if (
    statement.type === 'ExportNamedDeclaration' &&
    statement.declaration?.type === 'VariableDeclaration' &&
    statement.declaration.kind !== 'const'
  ) {
    for (const { id, init } of statement.declaration.declarations) {
      const name = namesOf(id)[0] ?? '';
      bindPattern(
        machine,
        id,
        () =>
          props.props.get(name)?.() ??
          props.rest?.(name) ??
          stateOf(name, scope.file, () => (init ? machine.evaluate(init, scope) : NOTHING)),
        scope,
      );
    }
    return [];
  }
  const derived =
    statement.type === 'LabeledStatement' && statement.body.type === 'ExpressionStatement'
      ? statement.body.expression
      : undefined;
  if (derived?.type !== 'AssignmentExpression' || derived.left.type === 'MemberExpression') return [statement];
  bindPattern(machine, derived.left, () => machine.evaluate(derived.right, scope), scope);
  return [];
}

function tagResolver(machine: Machine, outer: Element): TagResolver {
  return (element, scope) => {
    const { tag, props } = element;
    if (tag === 'slot') {
      const name = stringOf(field(element, 'name'));
      const content = outer.props.get(name ? `#${name}` : 'children') ?? props.get('children');
      return native(() => (content ? machine.invoke(content(), [{ kind: 'struct', props }]) : NOTHING));
    }
    if (tag === 'svelte:component') return field(element, 'this');
    const [head = '', ...tail] = tag.split('.');
    if (/^[A-Z]/.test(head) || tail.length > 0)
      return tail.reduce((owner, key) => machine.member(owner, key), lookUp(scope, head, element.place.line));

    const runAction = machine.recall(RUN_ACTION);
    const action = field(element, tag === 'form' ? 'action' : 'formaction');
    if (runAction && (tag === 'form' ? /^post$/i.test(stringOf(field(element, 'method')) ?? '') : action)) {
      const own = field(element, 'onSubmit');
      const posted = field(asServed(machine, element), 'onSubmit');
      const handlers = [own, posted, runAction].flatMap((handler) => handler ?? []);
      props.set('onSubmit', () => native(() => listOf(handlers.map((handler) => machine.invoke(handler, [action ?? ANY])))));
    }
    return undefined;
  };
}

function drawSvelteComponent(machine: Machine, component: Value, element: Element): Value | undefined {
  const file = component.kind === 'struct' ? component.componentFile : undefined;
  if (!file?.endsWith('.svelte')) return undefined;
  const { setup = [], template = [] } = machine.project.parse(file);
  const outer = moduleScope(machine, file);
  const scope = machine.scope(outer);
  scope.lasting = true;
  // `$name` is the value of the store `name`.
  scope.implicit = (name, line) => (/^\$\w/.test(name) ? lookUp(scope, name.slice(1), line) : outer.implied(name, line));
  const given = (key: string): Value | undefined => (element.props.get(`#${key}`) ?? element.props.get(eventProp(key)))?.();
  const props: Struct = {
    kind: 'struct',
    props: element.props,
    rest: (key) => given(key) ?? (element.open ? unknown(key) : undefined),
  };
  machine.keep(DRAWN_AS, element);
  declareRunes(machine, scope, props);
  const body = setup.flatMap((statement) => declare(machine, statement, scope, props));
  runBlock(machine, body, scope, { depth: machine.path.length, returns: [] });
  // What `$:` keeps up to date may also have been declared.
  for (const statement of setup) if (statement.type === 'LabeledStatement') declare(machine, statement, scope, props);
  for (const node of body) if (node.type === 'FunctionDeclaration') runCallbacks(machine, machine.evaluate(node, scope));
  return drawTemplate(machine, template, scope, tagResolver(machine, element));
}

export const svelteDialect: Dialect = { library: svelteLibrary, draw: drawSvelteComponent };
