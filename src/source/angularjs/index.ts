import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { spreadInto } from '../evaluate/operands';
import { admissionOf } from '../evaluate/refusals';
import {
  field,
  fieldsOf,
  listOf,
  NOTHING,
  type Value,
  structOf,
  truthValue,
  type Guarded,
  native,
  withRest,
  choice,
  unknown,
} from '../evaluate/values';
import type { Formula } from '../gates/formula';
import type { Project } from '../project/project';
import type { Framework } from '../reader';
import type { RouteRecord } from '../routes/records';
import { TOP, visitRoute } from '../routes/walk';
import { invokeInjected, type Locals } from './injector';
import { describedState, lineOfStates, type Listener, listenersOf, pathOfStates, type State, statesOf } from './routes';
import { resolved, Views } from './views';

let views: Views;

const isAbstract = ({ spec }: State): boolean => field(spec, 'abstract') !== undefined;

function viewsOf(machine: Machine, { spec, place }: State, locals: Locals): Value[] {
  const specs = field(spec, 'views') ? fieldsOf(field(spec, 'views')).map(([, read]) => read()) : [spec];
  return specs.map((each) => views.view(machine, each.kind === 'constant' ? structOf({ component: each }) : each, place, locals));
}

function recordOf(machine: Machine, state: State, all: State[], listeners: Listener[], frames: State[]): RouteRecord {
  const line = lineOfStates(state, all);
  const source = describedState(line);
  const target = all.find(({ name }) => name !== '' && name === state.redirect);
  let gate: Formula = true;
  const view = (): Value => {
    let locals: Locals = {};
    const { endpoints, shellEndpoints } = machine.facts;
    ({ gate } = admissionOf(machine, () => {
      const asked = endpoints.length;
      for (const listener of listeners) listener(source);
      locals = resolved(
        machine,
        line.slice(0, -1).map(({ spec }) => spec),
      );
      // What a listener or an outer state fetches is not this page's.
      shellEndpoints.push(...endpoints.splice(asked));
      locals = resolved(machine, [state.spec], locals);
    }));
    machine.maybe(() => invokeInjected(machine, field(state.spec, 'onEnter') ?? NOTHING, locals));
    // A state above it that is a page has its own controls counted there.
    return listOf(
      line
        .filter((each) => each === state || (isAbstract(each) && !frames.includes(each)))
        .flatMap((each) => viewsOf(machine, each, locals)),
    );
  };
  const redirect = target ? pathOfStates(lineOfStates(target, all)) : state.redirect;
  return {
    path: pathOfStates(line),
    name: state.name || undefined,
    place: state.place,
    when: true,
    source,
    redirect,
    view,
    guard: () => gate,
    children: () => [],
  };
}

/** `$q.defer()`. Its promise stands for each value that it was resolved with, but for those of error handlers. */
function deferred(machine: Machine): Value {
  const [depth, { refusals }] = [machine.path.length, machine];
  const options: Guarded[] = [];
  const resolve = native(([value = NOTHING]) => {
    if (machine.refusals === refusals) options.push({ when: machine.since(depth), value });
    return NOTHING;
  });
  const made = withRest({ resolve });
  made.props.set('promise', () => (options.length > 0 ? choice(options) : unknown('promise')));
  return made;
}

const firstPageOf = (project: Project): string | undefined =>
  ['ng-app', 'ng-view', 'ui-view', 'ng-']
    .flatMap((word) => project.filesSaying(/\.html$/, word))
    .find((file) => /<(html|body)\b|\bng-app\b/.test(project.content(file).text));

export const angularJs: Framework = {
  name: 'angularjs',
  async dialect() {
    views = new Views(await import('@angular/compiler'));
    return {
      draw: views.draw,
      directive: (machine, key, value, element) => views.directive(machine, key, value, element),
      library(machine, { name, parent }, args, site) {
        if (/^(open|show|openConfirm)$/.test(name) && /modal|dialog/i.test(parent?.name ?? ''))
          views.dialog(machine, args, site.place);
        const [first, ...others] = parent?.name === 'angular' ? args : [];
        if (first?.kind === 'struct' && /^(extend|merge)$/.test(name))
          for (const other of others) spreadInto(machine, first.props, other);
        if (first && /^(extend|merge|copy)$/.test(name)) return first;
        if (first && name === 'isDefined') return truthValue(truthOf(machine, first));
        if (name === 'defer' && parent?.name === '$q') return deferred(machine);
        // A route whose `resolve` is rejected is not opened.
        if (name === 'reject' && machine.refusals?.byThrowing) machine.refuse();
        return undefined;
      },
    };
  },
  uses: (project) => [...project.reached.keys()].some((file) => /\bangular\s*\.module\(/.test(project.content(file).text)),
  views: (project) => project.filesSaying(/\.html$/, ' ng-', '-ng-', 'ui-sref', 'ui-view'),
  read(machine) {
    const [states, listeners, page] = [statesOf(machine), listenersOf(machine), firstPageOf(machine.project)];
    const place = { file: page ?? states[0]?.place.file ?? '.', line: 1 };
    const pages = states.filter((state) => !isAbstract(state));
    // An abstract state that holds most of the pages is the app's frame.
    const frames = states.filter(
      (state) =>
        isAbstract(state) && pages.filter((each) => lineOfStates(each, states).includes(state)).length > 0.6 * pages.length,
    );
    const view = (): Value =>
      listOf([
        page ? views.file(machine, page, views.newScope(machine, page)) : NOTHING,
        ...frames.flatMap((state) => viewsOf(machine, state, {})),
      ]);
    const records = pages.map((state) => recordOf(machine, state, states, listeners, frames));
    return [visitRoute(machine, { path: '/', place, when: true, view, children: () => records }, TOP)];
  },
};
