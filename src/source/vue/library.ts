import { invoke, runCallbacks } from '../evaluate/calls';
import { noteStoredGate } from '../evaluate/conditions';
import { CURRENT_ROUTE, type Dialect, type Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { marked } from '../evaluate/modules';
import {
  ANY,
  ANY_ARGS,
  constant,
  field,
  fieldsOf,
  isCallable,
  native,
  NOTHING,
  pathOf,
  stateOf,
  stringOf,
  stringsOf,
  structOf,
  unknown,
  unwrap,
  type Cell,
  type Element,
  type Lazy,
  type Site,
  type Struct,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { not, or, type Formula } from '../gates/formula';
import { tagKey } from '../project/marks';
import { camelCase } from '../project/template-nodes';
import { createElement } from '../view/create-element';
import { CURRENT_INSTANCE, drawVueComponent } from './component';
import { runMiddleware } from './guards';

const cell = (read: Lazy): Cell => ({ kind: 'cell', read });

function piniaStore(machine: Machine, definition: Value, site: Site): Value {
  const store = machine.lazy(() => {
    if (isCallable(definition)) return invoke(machine, definition, [ANY]);
    const self: Struct = { kind: 'struct', props: new Map(), rest: (key) => unknown(key, { origin: site.place.file }) };
    const bound = (value: Value): Value => (value.kind === 'closure' ? { ...value, self } : value);
    const state = field(definition, 'state');
    for (const [key, read] of fieldsOf(state && invoke(machine, state, []))) {
      self.props.set(
        key,
        machine.lazy(() => stateOf(key, `store ${site.place.file}`, read)),
      );
    }
    for (const [key, read] of fieldsOf(field(definition, 'getters')))
      self.props.set(
        key,
        machine.lazy(() => invoke(machine, bound(read()), [self]), key),
      );
    for (const [key, read] of fieldsOf(field(definition, 'actions'))) self.props.set(key, () => bound(read()));
    return self;
  });
  return native(store);
}

const vuexState = (): Unknown => unknown('state', { key: 'vuex state', origin: 'store' });

function vuexGetter(machine: Machine, name: string): Value {
  const key = name.split('/').at(-1) ?? name;
  const getter = marked(machine, 'store-getter', key)[0];
  return getter
    ? invoke(machine, getter.value, [{ ...vuexState(), origin: getter.place.file }, ...ANY_ARGS])
    : member(machine, vuexState(), key);
}

function vuexAction(machine: Machine, name: string, args: Value[]): Value {
  const [key = '', space] = name.split('/').toReversed();
  const actions = marked(machine, 'store-action', key);
  const action = actions.find(({ place }) => space && place.file.includes(space)) ?? actions[0];
  if (action) machine.maybe(() => invoke(machine, action.value, [ANY, ...args]));
  return unknown('result');
}

/** `mapGetters(['a'])`, `mapState({ a: (state) => state.b })` and their kin. */
function vuexMapping(machine: Machine, helper: string, args: Value[]): Value {
  const wanted = args.at(-1) ?? NOTHING;
  const owner = args.length > 1 && args[0] && isCallable(args[0]) ? invoke(machine, args[0], []) : undefined;
  const entries = [...stringsOf(wanted).map((name): [string, Lazy] => [name, () => constant(name)]), ...fieldsOf(wanted)];
  return {
    kind: 'struct',
    props: new Map(
      entries.map(([name, read]) => [
        name,
        () =>
          native((given) => {
            const source = stringOf(read());
            if (source === undefined) return invoke(machine, read(), [owner ?? vuexState(), ...ANY_ARGS]);
            if (owner)
              return helper === 'mapActions'
                ? invoke(machine, member(machine, owner, source), given)
                : member(machine, owner, source);
            if (helper === 'mapActions') return vuexAction(machine, source, given);
            return helper === 'mapGetters' ? vuexGetter(machine, source) : member(machine, vuexState(), source);
          }),
      ]),
    ),
  };
}

function vueLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = NOTHING, second] = args;
  const name = site.name ?? 'state';
  const action = callee.name === 'dispatch' ? stringOf(first) : undefined;
  if (action) return vuexAction(machine, action, args.slice(1));
  if (
    pathOf(callee).at(-2) === 'getters' &&
    !callee.args &&
    machine.project.filesMarked('store-getter', callee.name).length > 0
  ) {
    return invoke(machine, vuexGetter(machine, callee.name), args, site);
  }
  if (!/^(global|vue|vuex|pinia|vue-router|vue-demi|@vue\/.*|#app|#imports)$/.test(callee.library ?? '') || callee.args)
    return undefined;
  switch (callee.name) {
    case 'ref':
    case 'shallowRef':
    case 'useState': {
      const state = stateOf(name, site.place.file, () => first);
      noteStoredGate(machine, state, first.kind === 'constant' ? NOTHING : first);
      return cell(() => state);
    }
    case 'reactive':
    case 'shallowReactive':
    case 'observable':
      return stateOf(name, site.place.file, () => first);
    case 'computed':
      return cell(machine.lazy(() => invoke(machine, field(first, 'get') ?? first, []), name));
    case 'toRefs':
    case 'storeToRefs': {
      const refOf = (key: string): Value => cell(() => member(machine, first, key));
      return {
        kind: 'struct',
        props: new Map(fieldsOf(first).map(([key]) => [key, () => refOf(key)])),
        rest: fieldsOf(first).length > 0 ? undefined : refOf,
      };
    }
    case 'toRef':
      return cell(() => (second ? member(machine, first, stringOf(second) ?? '') : invoke(machine, first, [])));
    case 'unref':
    case 'toValue':
      return isCallable(first) ? invoke(machine, first, []) : unwrap(first);
    case 'readonly':
    case 'markRaw':
    case 'toRaw':
    case 'defineNuxtComponent':
    case 'defineNuxtRouteMiddleware':
    case 'extend':
      return first;
    case 'defineComponent':
      return isCallable(first) ? { ...structOf({ setup: first }), place: site.place } : first;
    case 'defineAsyncComponent':
      return field(first, 'loader') ?? first;
    case 'defineStore':
      return piniaStore(machine, second ?? first, site);
    case 'provide':
      return machine.keep(`provided ${stringOf(first)}`, second ?? NOTHING);
    case 'inject': {
      const key = stringOf(first) ?? '';
      const provided = machine.recall(`provided ${key}`) ?? marked(machine, 'provide', key)[0]?.value;
      if (provided || !second || second.kind === 'constant') return provided ?? unknown(name, { origin: key });
      return args.length > 2 ? invoke(machine, second, []) : second;
    }
    case 'getCurrentInstance':
      return structOf({ proxy: machine.recall(CURRENT_INSTANCE) ?? unknown('proxy') });
    case 'useRoute':
      return machine.recall(CURRENT_ROUTE) ?? unknown('route');
    case 'useAttrs':
    case 'useSlots':
      return member(machine, machine.recall(CURRENT_INSTANCE) ?? ANY, `$${callee.name.slice(3).toLowerCase()}`);
    case 'mapGetters':
    case 'mapState':
    case 'mapActions':
    case 'mapMutations':
      return vuexMapping(machine, callee.name, args);
    case 'h':
    case 'createVNode':
      return createElement(machine, args, site);
    case 'createRouter':
    case 'createApp':
    case 'createStore':
    case 'Store':
    case 'defineOptions':
      return unknown(name);
    case 'definePageMeta':
      runMiddleware(machine, field(first, 'middleware') ?? NOTHING, site.place);
      return NOTHING;
    case 'onMounted':
    case 'onBeforeMount':
      return invoke(machine, first, []);
    case 'defineExpose':
      for (const [, read] of fieldsOf(first)) runCallbacks(machine, read());
      return NOTHING;
    default:
      return undefined;
  }
}

/** Runs a directive's hooks on a stand-in element, and notes when they remove, hide or disable it. */
function vueDirective(machine: Machine, key: string, value: Value, element: Element): Formula | undefined {
  if (!key.startsWith('v-')) return undefined;
  const definition =
    element.props.get(`definition of ${key}`)?.() ?? marked(machine, 'directive', tagKey(key.slice(2)))[0]?.value;
  if (!definition || definition.kind === 'unknown') return undefined;
  const depth = machine.path.length;
  const denials: Formula[] = [];
  const denyIf = (applies: (given: Value) => Formula): Value =>
    native(([given = NOTHING]) => {
      denials.push({ and: [machine.since(depth), applies(unwrap(given))] });
      return NOTHING;
    });
  const isSet =
    (wanted: string | boolean) =>
    (given: Value): Formula => {
      if (given.kind === 'choice')
        return or(...given.options.map((option) => ({ and: [option.when, isSet(wanted)(option.value)] })));
      return given.kind === 'truth' ? given.formula : given.kind === 'constant' && given.value === wanted;
    };
  const deny = denyIf(() => true);
  const parent = structOf({ removeChild: deny, replaceChild: deny });
  const target: Struct = {
    ...structOf({
      parentNode: parent,
      parentElement: parent,
      remove: deny,
      setAttribute: denyIf(isSet('disabled')),
      style: structOf({ 'set display': denyIf(isSet('none')) }),
      'set disabled': denyIf(isSet(true)),
      'set hidden': denyIf(isSet(true)),
    }),
    rest: (name) => unknown(name),
  };
  const flags = stringOf(field(element, `modifiers of ${key}`))?.split('.') ?? [];
  const modifiers = structOf(Object.fromEntries(flags.map((flag) => [camelCase(flag), constant(true)])));
  const binding = structOf({ value, arg: constant(flags[0]), modifiers });
  const hooks = isCallable(definition)
    ? [definition]
    : ['bind', 'inserted', 'created', 'beforeMount', 'mounted'].flatMap((hook) => field(definition, hook) ?? []);
  for (const hook of hooks) invoke(machine, hook, [target, binding, ANY]);
  return not(or(...denials));
}

export const vueDialect: Dialect = { library: vueLibrary, draw: drawVueComponent, directive: vueDirective };
