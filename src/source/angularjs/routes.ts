// Runs an app's config and run blocks against models of ngRoute and UI-Router.
import type { Formula } from '../../model/gate';
import type { Place } from '../../model/inventory';
import { runCallbacks } from '../evaluate/calls';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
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
  optionsOf,
  stringOf,
  type Struct,
  structOf,
  type Value,
  withRest,
} from '../evaluate/values';
import { and, not } from '../gates/formula';
import { inject, invokeInjected } from './injector';

export interface State {
  /** Empty for a route of ngRoute. */
  name: string;
  url?: string;
  redirect?: string;
  spec: Value;
  place: Place;
}

/** Asks whoever listens whether the user may go on to a state. One who may not is refused. */
export type Listener = (state: Struct) => void;

export function statesOf(machine: Machine): State[] {
  const states: State[] = [];
  const add = (name: string, url: Value | undefined, spec: Value, place: Place): Value => {
    const redirect = stringOf(spec) ?? stringOf(field(spec, 'redirectTo'));
    if (url && stringOf(url) === undefined) machine.hole(place, 'The path of this route is only known at run time.', true);
    else if (spec.kind === 'struct' || redirect !== undefined)
      states.push({ name, url: stringOf(url), redirect, spec, place: (spec.kind === 'struct' && spec.place) || place });
    else if (spec.kind === 'unknown') machine.hole(place, 'Some of these routes are only known at run time.', true);
    return provider;
  };
  const state = native(([first = NOTHING, second], { place }) =>
    add(stringOf(second ? first : field(first, 'name')) ?? '', field(second ?? first, 'url'), second ?? first, place),
  );
  const provider: Struct = withRest({
    state,
    register: state,
    when: native(([url, spec = NOTHING], { place }) => (url?.kind === 'pattern' ? provider : add('', url, spec, place))),
    otherwise: native(([spec = NOTHING], { place }) => add('', constant('*'), spec, place)),
  });
  const locals = Object.fromEntries(
    ['$routeProvider', '$stateProvider', '$urlRouterProvider', '$stateRegistry'].map((name) => [name, provider]),
  );
  for (const { value, place } of marked(machine, 'injectable', 'config')) {
    machine.facts.drawn.push({ file: place.file, routes: [] });
    invokeInjected(machine, value, locals);
  }
  return states;
}

function fits(machine: Machine, criterion: Value | undefined, state: Struct): Formula {
  if (criterion && isCallable(criterion)) return truthOf(machine, machine.invoke(criterion, [state]));
  const pattern = stringOf(criterion)?.replace(
    /\.\*\*|\*\*|\*|\./g,
    (part) => ({ '.**': '(\\..*)?', '**': '.*', '*': '[^.]*' })[part] ?? '\\.',
  );
  return pattern === undefined || new RegExp(`^${pattern}$`).test(stringOf(field(state, 'name')) ?? '');
}

export function listenersOf(machine: Machine): Listener[] {
  const listeners: Listener[] = [];
  const event = withRest({ preventDefault: native(() => (machine.refuse(), NOTHING)) });
  const rootScope = inject(machine, '$rootScope');
  const on = native(([name, listener = NOTHING]) => {
    if (/^\$(state|route|location)ChangeStart$/.test(stringOf(name) ?? ''))
      listeners.push((state) => machine.invoke(listener, [event, state, ...ANY_ARGS]));
    else runCallbacks(machine, listener);
    return NOTHING;
  });
  if (rootScope.kind === 'struct') rootScope.props.set('$on', () => on);
  const hook = native(([criteria, listener = NOTHING]) => {
    listeners.push((state) => {
      const router = structOf({ stateService: inject(machine, '$state') });
      const transition = withRest({
        to: native(() => state),
        $to: native(() => state),
        injector: native(() => inject(machine, '$injector')),
        router,
        abort: field(event, 'preventDefault') ?? ANY,
      });
      machine.under(fits(machine, field(criteria, 'to') ?? field(criteria, 'entering'), state), () => {
        for (const { when, value } of optionsOf(machine.invoke(listener, [transition])))
          if (value.kind === 'truth' || (value.kind === 'constant' && value.value === false))
            machine.refuse(and(when, not(truthOf(machine, value))));
      });
    });
    return NOTHING;
  });
  machine.keep('service $transitions', withRest({ onBefore: hook, onStart: hook, onEnter: hook }));
  for (const { value, place } of marked(machine, 'injectable', 'run')) {
    machine.facts.drawn.push({ file: place.file, routes: [] });
    invokeInjected(machine, value);
  }
  return listeners;
}

/** A state and those above it, outermost first. */
export function lineOfStates(state: State, all: State[], depth = 0): State[] {
  const given = field(state.spec, 'parent');
  const name = stringOf(field(given, 'name') ?? given) ?? state.name.replace(/\.?[^.]*$/, '');
  const parent = name === '' || depth > 12 ? undefined : all.find((other) => other.name === name);
  return [...(parent ? lineOfStates(parent, all, depth + 1) : []), state];
}

export const pathOfStates = (line: State[]): string =>
  line.reduce(
    (path, { url = '' }) =>
      (url.startsWith('^') ? '' : path) + url.replace(/^\^|(?<!:\w+)\?.*|\?\w.*/g, '').replace(/\{(\w+)[^}]*\}+/g, ':$1'),
    '',
  ) || '/';

/** A state as listeners see it, with the data that it inherits. */
export function describedState(line: State[]): Struct {
  const own = line.at(-1);
  const data = line.flatMap(({ spec }) => fieldsOf(field(spec, 'data')));
  const described: Struct = {
    kind: 'struct',
    props: new Map([...fieldsOf(own?.spec), ['name', () => constant(own?.name)], ['originalPath', () => constant(own?.url)]]),
  };
  if (data.length > 0) described.props.set('data', () => ({ kind: 'struct', props: new Map(data) }));
  described.props.set('$$route', () => described);
  return described;
}
