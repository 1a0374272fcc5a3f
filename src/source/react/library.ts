import { invoke, runCallbacks } from '../evaluate/calls';
import { instantiate } from '../evaluate/classes';
import { noteStoredGate } from '../evaluate/conditions';
import { CURRENT_ROUTE, type Dialect, type Machine } from '../evaluate/machine';
import { member } from '../evaluate/members';
import { spreadInto } from '../evaluate/operands';
import {
  ANY,
  ANY_ARGS,
  constant,
  entriesOf,
  field,
  fieldsOf,
  isCallable,
  listOf,
  mapOptions,
  native,
  NOTHING,
  stateOf,
  structOf,
  unknown,
  unwrap,
  type Element,
  type Site,
  type Struct,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { noteAssignedFault } from '../validation/hand-written';
import { createElement, propsOf } from '../view/create-element';

export const ROUTE_TABLE = 'route-table';
export const LOADER_DATA = 'loader data';

const storeState = (): Unknown => unknown('state', { key: 'store state', origin: 'store' });

function createContext(machine: Machine, fallback: Value, site: Site): Value {
  const key = `context ${site.place.file}:${site.place.line}`;
  const current = (): Value => machine.recall(key) ?? stateOf(site.name ?? 'context', site.place.file, () => fallback);
  const provider = native(([props = NOTHING]) => {
    machine.keep(key, member(machine, props, 'value'));
    return member(machine, props, 'children');
  });
  const consumer = native(([props = NOTHING]) => invoke(machine, member(machine, props, 'children'), [current()]));
  return structOf({ Provider: provider, Consumer: consumer, 'current value': native(current) });
}

/** A Zustand store: its data is state, and its functions are followed. */
function hookStore(machine: Machine, initialiser: Value, site: Site): Value {
  const store: Struct = { kind: 'struct', props: new Map() };
  const maker = initialiser.kind === 'unknown' ? (initialiser.args?.find(isCallable) ?? initialiser) : initialiser;
  for (const [key, read] of fieldsOf(invoke(machine, maker, [unknown('set'), native(() => store), ANY]))) {
    store.props.set(
      key,
      machine.lazy(() => (isCallable(read()) ? read() : stateOf(key, `store ${site.place.file}`, read))),
    );
  }
  store.rest = (key) => unknown(key, { origin: `store ${site.place.file}` });
  return native(([selector]) => (selector ? invoke(machine, selector, [store]) : store));
}

/** RTK Query makes a hook of each endpoint. */
function queryApi(machine: Machine, options: Value, base: Value | undefined): Value {
  const builder = structOf({ query: native(([spec]) => spec ?? NOTHING), mutation: native(([spec]) => spec ?? NOTHING) });
  const endpoints = invoke(machine, field(options, 'endpoints') ?? NOTHING, [builder]);
  const baseQuery = base ?? field(options, 'baseQuery');
  const client: Unknown = {
    ...unknown('create', { library: 'axios' }),
    args: baseQuery?.kind === 'unknown' ? (baseQuery.args ?? []) : [],
  };
  const inject = native(([more = NOTHING]) => queryApi(machine, more, baseQuery));
  return {
    ...structOf({ injectEndpoints: inject }),
    rest: (key) => {
      const name = /^use(?:Lazy)?(\w+?)(?:Query|Mutation)$/.exec(key)?.[1];
      const query = name && field(field(endpoints, name.charAt(0).toLowerCase() + name.slice(1)), 'query');
      if (!query) return unknown(key);
      return native((_, site) => invoke(machine, client, [invoke(machine, query, ANY_ARGS)], site));
    },
  };
}

function reactLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = NOTHING, second] = args;
  const name = site.name ?? 'state';
  const library = callee.library ?? '';
  if (!library) return undefined;
  if (/^use\w*Selector$|^withTypes$/.test(callee.name) && isCallable(first)) return invoke(machine, first, [storeState()]);
  if (library.startsWith('zustand') && /^create/.test(callee.name) && args.length > 0) return hookStore(machine, first, site);
  if (callee.name === 'register' && library === 'react-hook-form') return structOf({ name: first, rules: second ?? NOTHING });
  if (callee.name === 'getFieldProps' || callee.name === 'getInputProps') return structOf({ name: first });
  if (callee.args) return undefined;
  if (/^(react-loadable|@loadable\/component|next\/dynamic)$/.test(library)) return field(first, 'loader') ?? first;
  if (!/^(p?react|@reduxjs|reselect|@remix-run|global$)/.test(library)) return undefined;
  switch (callee.name) {
    case 'useState':
    case 'useReducer': {
      const start = callee.name === 'useState' ? first : (second ?? NOTHING);
      const state = stateOf(name, site.place.file, () => (isCallable(start) ? invoke(machine, start, []) : start));
      noteStoredGate(machine, state, start.kind === 'constant' ? NOTHING : start);
      return listOf([
        state,
        native(([value = NOTHING], at) => {
          noteStoredGate(machine, state, value);
          noteAssignedFault(machine, name, undefined, value, at.place);
          runCallbacks(machine, value.kind === 'closure' ? value : NOTHING);
          return NOTHING;
        }),
      ]);
    }
    case 'useEffect':
    case 'useLayoutEffect':
      runCallbacks(machine, invoke(machine, first, []));
      return NOTHING;
    case 'useLoaderData':
      return machine.recall(LOADER_DATA);
    case 'useMemo':
      return invoke(machine, first, []);
    case 'useCallback':
    case 'memo':
    case 'forwardRef':
    case 'lazy':
    case 'createPortal':
    case 'createRoutesFromElements':
    case 'only':
      return first;
    case 'toArray':
      return { kind: 'list', items: entriesOf(first) };
    case 'createContext':
      return createContext(machine, first, site);
    case 'useContext':
    case 'use':
      return invoke(machine, field(first, 'current value') ?? unknown(name), []);
    case 'createElement':
      return callee.library === 'global' ? undefined : createElement(machine, args, site);
    case 'cloneElement':
      return mapOptions(unwrap(first), (element) => {
        if (element.kind !== 'element') return element;
        const props = new Map(element.props);
        spreadInto(machine, props, second ?? NOTHING);
        return { ...element, props };
      });
    case 'isValidElement':
      return first.kind === 'unknown' ? undefined : constant(first.kind === 'element');
    case 'useRoutes':
    case 'createBrowserRouter':
    case 'createHashRouter':
    case 'createMemoryRouter':
      return { kind: 'element', tag: ROUTE_TABLE, props: new Map([['routes', () => first]]), place: site.place };
    case 'useMatches':
      return field(machine.recall(CURRENT_ROUTE), 'matched');
    case 'createSelector': {
      const inputs = entriesOf(listOf(args.slice(0, -1)));
      return native((given) =>
        invoke(
          machine,
          args.at(-1) ?? NOTHING,
          inputs.map(({ value }) => invoke(machine, value, given)),
        ),
      );
    }
    case 'createAsyncThunk':
      return native(([argument = NOTHING]) => {
        machine.maybe(() => invoke(machine, second ?? NOTHING, [argument, ANY]));
        return unknown('result');
      });
    case 'createApi':
      return queryApi(machine, first, undefined);
    case 'connect':
      return native(([inner = NOTHING]) => native(([props = NOTHING], at) => connected(machine, inner, props, args, at)));
    default:
      return undefined;
  }
}

function connected(machine: Machine, inner: Value, own: Value, [fromState, actions]: Value[], site: Site): Element {
  const element: Element = {
    kind: 'element',
    tag: 'Connected',
    component: () => inner,
    props: new Map(),
    open: true,
    place: site.place,
  };
  const mapped = [
    own,
    fromState && invoke(machine, fromState, [storeState(), own]),
    actions && (isCallable(actions) ? invoke(machine, actions, ANY_ARGS) : actions),
  ];
  for (const props of mapped) if (props) spreadInto(machine, element.props, props);
  return element;
}

function drawReactComponent(machine: Machine, component: Value, element: Element): Value | undefined {
  const props = propsOf(element);
  const provider = component.kind === 'struct' ? field(component, 'Provider') : undefined;
  if (provider ?? isCallable(component))
    return invoke(machine, provider ?? component, [props, ANY], machine.siteAt(element.place));
  if (component.kind !== 'class' || component.node.decorators.length > 0) return undefined;
  const instance = instantiate(machine, component, [props]);
  const start = instance.props.get('state');
  const state = stateOf('local', component.scope.file, start ?? (() => NOTHING));
  instance.props.set('props', () => props).set('state', () => state);
  for (const hook of ['componentWillMount', 'componentDidMount']) invoke(machine, field(instance, hook) ?? NOTHING, []);
  runCallbacks(machine, field(instance, 'componentDidUpdate') ?? NOTHING);
  return invoke(machine, field(instance, 'render') ?? NOTHING, []);
}

export const reactDialect: Dialect = { library: reactLibrary, draw: drawReactComponent };
