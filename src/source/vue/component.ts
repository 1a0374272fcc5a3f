import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { invoke, runCallbacks } from '../evaluate/calls';
import { decoration, instantiate } from '../evaluate/classes';
import { noteUndefined } from '../evaluate/jsx';
import { CURRENT_ROUTE, type Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { exported, marked, moduleScope } from '../evaluate/modules';
import { runBlock } from '../evaluate/statements';
import { drawTemplate, type TagResolver } from '../evaluate/template';
import {
  ANY,
  ANY_ARGS,
  constant,
  entriesOf,
  field,
  fieldsOf,
  isCallable,
  listOf,
  native,
  NOTHING,
  Scope,
  stateOf,
  stringOf,
  stringsOf,
  structOf,
  unknown,
  unwrap,
  type Element,
  type Lazy,
  type Struct,
  type Value,
  type Class,
} from '../evaluate/values';
import { not } from '../gates/formula';
import { tagKey } from '../project/marks';
import { namesOf } from '../project/syntax';
import { camelCase, type TemplateNode } from '../project/template-nodes';
import { noteRuleTree } from '../validation/schemas';
import { guardGate, runMiddleware } from './guards';
import { parseComponentFile } from './single-file';

const HOOKS = /^(before[A-Z]\w+|created|mounted|updated|activated|asyncData|fetch)$/;
const STARTS = /^(beforeCreate|created|beforeMount|mounted|asyncData)$/;
/** HTML tags that a script may well have a variable or an import named after. */
const HTML_TAGS = new Set(
  `a p i b div span form input label button select option table header footer main nav menu dialog link template section
  textarea img title summary details search progress text image`.split(/\s+/),
);
export const CURRENT_INSTANCE = 'current instance';

interface Instance {
  self: Struct;
  props: Struct;
  element: Element;
  /** Local components and directives, by `tagKey`. */
  registered: Map<string, Lazy>;
  /** Functions that the framework or a parent may call. */
  entryPoints: Value[];
  /** Those that are sure to be called as it is mounted, and so can keep someone out. */
  starts: Value[];
  /** False when a mixin or a type from elsewhere may add names. */
  complete: boolean;
}

function emitter(machine: Machine, element: Element): Value {
  return native(([event, ...args]) => {
    const listener = element.props.get(camelCase(`on-${stringOf(event) ?? ''}`))?.();
    return listener ? invoke(machine, listener, [...args, ...ANY_ARGS]) : NOTHING;
  });
}

function declareProps(machine: Machine, instance: Instance, declared: Value | undefined): void {
  const specs: [string, Lazy][] = [
    ...fieldsOf(declared),
    ...stringsOf(declared ?? NOTHING).map((name): [string, Lazy] => [name, () => NOTHING]),
  ];
  for (const [key, spec] of specs) {
    const name = camelCase(key);
    const read = machine.lazy(() => {
      const given = instance.element.props.get(name)?.();
      const type = field(spec(), 'type') ?? spec();
      if (given) return stringOf(given) === '' && type.kind === 'unknown' && type.name === 'Boolean' ? constant(true) : given;
      if (instance.element.open || (name === 'value' && instance.element.model !== undefined)) return unknown(name);
      const fallback = field(spec(), 'default') ?? NOTHING;
      return isCallable(fallback) && !(type.kind === 'unknown' && type.name === 'Function')
        ? invoke(machine, fallback, [])
        : fallback;
    }, name);
    instance.props.props.set(name, read);
    instance.self.props.set(name, read);
  }
}

/** A class component: its decorator holds options, and its members are the rest. */
function applyClass(machine: Machine, instance: Instance, owner: Class, file: string, depth: number): void {
  const { node, scope } = owner;
  const base = node.superClass ? machine.evaluate(node.superClass, scope) : NOTHING;
  const options = ['Component', 'Options'].flatMap((name) => decoration(machine, node.decorators, name, scope) ?? []);
  for (const each of [...(base.kind === 'unknown' ? (base.args ?? []) : []), ...options])
    applyOptions(machine, instance, each, file, depth + 1);
  const made = instantiate(machine, owner, []);
  made.rest = (name) => member(machine, instance.self, name);
  for (const entry of node.body.body) {
    const name =
      entry.type === 'PropertyDefinition' && decoration(machine, entry.decorators, 'Prop', scope)
        ? namesOf(entry.key)[0]
        : undefined;
    if (name) made.props.set(name, () => instance.element.props.get(name)?.() ?? unknown(name));
  }
  for (const [name, read] of made.props) {
    instance.self.props.set(name, read);
    if (read().kind === 'closure') (STARTS.test(name) ? instance.starts : instance.entryPoints).push(read());
  }
  applyGuards(machine, instance, made);
}

function applyGuards(machine: Machine, { element }: Instance, options: Struct): void {
  const guard = field(options, 'beforeRouteEnter');
  if (guard) machine.refuse(not(guardGate(machine, guard, machine.recall(CURRENT_ROUTE) ?? ANY)));
  runMiddleware(machine, field(options, 'middleware') ?? NOTHING, element.place);
}

function applyOptions(machine: Machine, instance: Instance, options: Value, file: string, depth = 0): void {
  if (options.kind === 'class' && depth <= 5) return applyClass(machine, instance, options, file, depth);
  if (options.kind !== 'struct' || depth > 5) {
    instance.complete = false;
    return;
  }
  const { self } = instance;
  const bound = (value: Value): Value => (value.kind === 'closure' ? { ...value, self } : value);
  const bases = entriesOf(listOf([field(options, 'extends') ?? NOTHING, field(options, 'mixins') ?? NOTHING]));
  for (const base of bases) applyOptions(machine, instance, base.value, file, depth + 1);
  for (const key of ['components', 'directives']) {
    for (const [name, read] of fieldsOf(field(options, key))) instance.registered.set(`${key} ${tagKey(name)}`, read);
  }
  declareProps(machine, instance, field(options, 'props'));
  const inject = field(options, 'inject') ?? NOTHING;
  for (const name of [...stringsOf(inject), ...fieldsOf(inject).map(([key]) => key)]) {
    self.props.set(name, () => marked(machine, 'provide', name)[0]?.value ?? unknown(name));
  }
  for (const key of ['methods', 'computed']) {
    const group = field(options, key);
    if (group && (group.kind !== 'struct' || group.rest)) instance.complete = false;
    for (const [name, read] of fieldsOf(group)) {
      if (key === 'computed')
        self.props.set(
          name,
          machine.lazy(() => invoke(machine, bound(field(read(), 'get') ?? read()), [self]), name),
        );
      else {
        self.props.set(name, () => bound(read()));
        instance.entryPoints.push(bound(read()));
      }
    }
  }
  const setup = field(options, 'setup');
  const context = structOf({
    emit: emitter(machine, instance.element),
    attrs: unknown('attrs'),
    slots: unknown('slots'),
    expose: unknown('expose'),
  });
  const data = field(options, 'data');
  for (const [maker, args] of [
    [setup, [instance.props, context]],
    [data, [self]],
  ] as const) {
    const made = maker && unwrap(isCallable(maker) ? invoke(machine, bound(maker), [...args]) : maker);
    if (made?.kind === 'closure') self.props.set('render function', () => made);
    else if (made && (made.kind !== 'struct' || made.rest)) instance.complete = false;
    for (const [name, read] of fieldsOf(made)) {
      self.props.set(
        name,
        maker === setup ? read : machine.lazy(() => (read().kind === 'truth' ? read() : stateOf(name, file, read)), name),
      );
    }
  }
  const validations = field(options, 'validations');
  if (validations) noteRuleTree(machine, bound(validations), instance.element.place);
  for (const [name, read] of options.props)
    if (HOOKS.test(name)) (STARTS.test(name) ? instance.starts : instance.entryPoints).push(bound(read()));
  applyGuards(machine, instance, options);
  for (const [, read] of fieldsOf(field(options, 'watch'))) instance.entryPoints.push(bound(field(read(), 'handler') ?? read()));
}

/** The names in `defineProps<T>()`, when `T` is spelled out in the same file. */
function typedNames(type: TSESTree.Node | undefined, body: TSESTree.Node[]): string[] | undefined {
  if (type?.type === 'TSTypeLiteral' || type?.type === 'TSInterfaceBody') {
    const members = type.type === 'TSTypeLiteral' ? type.members : type.body;
    return members.flatMap((entry) => ('key' in entry && entry.key.type === 'Identifier' ? [entry.key.name] : []));
  }
  if (type?.type !== 'TSTypeReference' || type.typeName.type !== 'Identifier') return undefined;
  const { name } = type.typeName;
  for (const statement of body) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'TSInterfaceDeclaration' && node.id.name === name && node.extends.length === 0)
      return typedNames(node.body, body);
    if (node?.type === 'TSTypeAliasDeclaration' && node.id.name === name) return typedNames(node.typeAnnotation, []);
  }
  return undefined;
}

function runScriptSetup(machine: Machine, instance: Instance, body: TSESTree.Node[], scope: Scope): void {
  scope.set(
    'defineProps',
    native(([declared], site) => {
      const names = declared ? [] : typedNames(site.node?.typeArguments?.params[0], body);
      if (!names || (declared && declared.kind !== 'list' && (declared.kind !== 'struct' || declared.rest))) {
        instance.complete = false;
        instance.props.rest = (key) => instance.element.props.get(key)?.() ?? unknown(key);
      }
      declareProps(machine, instance, declared ?? listOf((names ?? [...instance.element.props.keys()]).map(constant)));
      return instance.props;
    }),
  );
  scope.set(
    'withDefaults',
    native(([, defaults]) => {
      const specs = fieldsOf(defaults).map(([name, read]): [string, Lazy] => [name, () => structOf({ default: read() })]);
      declareProps(machine, instance, { kind: 'struct', props: new Map(specs) });
      return instance.props;
    }),
  );
  scope.set(
    'defineEmits',
    native(() => emitter(machine, instance.element)),
  );
  scope.set(
    'defineModel',
    native(([name], site) => {
      const key = stringOf(name) ?? 'modelValue';
      const read = (): Value => instance.element.props.get(key)?.() ?? unknown(site.name ?? key);
      instance.self.props.set(key, read);
      return { kind: 'cell', read };
    }),
  );
  scope.lasting = true;
  runBlock(machine, body, scope, { depth: machine.path.length, returns: [] });
}

function builtInMember(machine: Machine, instance: Instance, name: string): Value | undefined {
  const given = [...instance.element.props];
  switch (name) {
    case '$emit':
      return emitter(machine, instance.element);
    case '$props':
      return instance.props;
    case '$route':
      return machine.recall(CURRENT_ROUTE) ?? unknown('route');
    case '$attrs':
      return {
        kind: 'struct',
        props: new Map(given.filter(([key]) => !instance.props.props.has(key) && !/^(#|children$|v-)/.test(key))),
      };
    case '$slots':
    case '$scopedSlots':
      return {
        kind: 'struct',
        props: new Map(
          given.flatMap(([key, read]) =>
            key === 'children' || key.startsWith('#') ? [[key === 'children' ? 'default' : key.slice(1), read] as const] : [],
          ),
        ),
      };
    default:
      return marked(machine, 'global', name)[0]?.value;
  }
}

function tagResolver(machine: Machine, instance: Instance, outer: Scope, definition: Struct): TagResolver {
  const byName = (tag: string): Value | undefined => {
    const pascal = camelCase(`-${tag}`);
    const [head = '', ...tail] = pascal.split('.');
    const local = [head, ...(/[A-Z-]/.test(tag) ? [camelCase(tag)] : [])]
      .map((name) => outer.owner(name)?.names.get(name))
      .find(Boolean);
    const mayBeComponent = /[A-Z-]/.test(tag) || !HTML_TAGS.has(tag);
    const found = instance.registered.get(`components ${tagKey(tag)}`)?.() ?? (mayBeComponent ? local?.() : undefined);
    if (found) return tail.reduce((owner, key) => member(machine, owner, key), found);
    if (!mayBeComponent) return undefined;
    if (tagKey(stringOf(field(definition, 'name')) ?? '') === tagKey(tag)) return definition;
    const file = machine.project.autoImport(tag);
    return marked(machine, 'component', tagKey(tag))[0]?.value ?? (file ? exported(machine, file, 'default') : undefined);
  };
  return (element) => {
    for (const key of element.props.keys()) {
      const name = key.startsWith('v-') ? key.slice(2) : undefined;
      const own =
        name &&
        (instance.registered.get(`directives ${tagKey(name)}`) ??
          outer.owner(camelCase(`v-${name}`))?.names.get(camelCase(`v-${name}`)));
      if (own) element.props.set(`definition of ${key}`, own);
    }
    if (element.tag === 'slot') {
      const name = stringOf(field(element, 'name')) ?? 'default';
      const content = instance.element.props.get(name === 'default' ? 'children' : `#${name}`) ?? element.props.get('children');
      return native(() => (content ? invoke(machine, content(), [{ kind: 'struct', props: element.props }]) : NOTHING));
    }
    const dynamic = element.tag === 'component' || element.tag === 'Component' ? field(element, 'is') : undefined;
    const named = dynamic ? stringOf(dynamic) : element.tag;
    return named === undefined ? dynamic : (byName(named) ?? (dynamic && constant(named)));
  };
}

function templateOf(machine: Machine, definition: Struct): TemplateNode[] | undefined {
  if (definition.componentFile) return machine.project.parse(definition.componentFile).template;
  const inline = stringOf(field(definition, 'template'));
  return inline === undefined
    ? undefined
    : parseComponentFile(`${'\n'.repeat((definition.place?.line ?? 1) - 1)}<template>${inline}</template>`).template;
}

export function drawVueComponent(machine: Machine, definition: Value, element: Element): Value | undefined {
  if (definition.kind !== 'struct' || definition.componentFile?.endsWith('.vue') === false) return undefined;
  const file = definition.componentFile ?? definition.place?.file;
  if (!file || (!definition.componentFile && !['template', 'render', 'setup'].some((key) => definition.props.has(key))))
    return undefined;
  const self: Struct = { kind: 'struct', props: new Map() };
  const instance: Instance = {
    self,
    props: { kind: 'struct', props: new Map() },
    element,
    registered: new Map(),
    entryPoints: [],
    starts: [],
    complete: true,
  };
  self.rest = (name) => builtInMember(machine, instance, name) ?? unknown(name, { key: `${file} ${name}`, origin: file });
  machine.keep(CURRENT_INSTANCE, self);
  const setup = definition.componentFile ? machine.project.parse(file).setup : undefined;
  const outer = setup ? machine.scope(moduleScope(machine, file)) : new Scope(file);
  applyOptions(machine, instance, definition, file);
  if (setup) runScriptSetup(machine, instance, setup, outer);
  for (const hook of instance.starts) invoke(machine, hook, ANY_ARGS);
  for (const entryPoint of instance.entryPoints) runCallbacks(machine, entryPoint);

  const template = templateOf(machine, definition);
  if (!template) {
    const render = self.props.get('render function')?.() ?? field(definition, 'render');
    const h = unknown('h', { library: 'vue' });
    return render?.kind === 'closure' ? invoke(machine, { ...render, self }, [h, ANY]) : NOTHING;
  }
  const scope = machine.scope(outer);
  scope.self = self;
  scope.implicit = (name, line) => {
    const found =
      self.props.get(name)?.() ??
      (name.startsWith('$') ? self.rest?.(name) : builtInMember(machine, instance, name)) ??
      outer.implied(name, line);
    if (!found && instance.complete && !(machine.project.importsAutomatically && /^(use|navigate)[A-Z]/.test(name)))
      noteUndefined(machine, name, file, line);
    return found;
  };
  return drawTemplate(machine, template, scope, tagResolver(machine, instance, outer, definition));
}
