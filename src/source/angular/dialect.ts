import path from 'node:path';
import { invoke, runCallbacks } from '../evaluate/calls';
import { decoration, injected, instantiate } from '../evaluate/classes';
import { noteUndefined } from '../evaluate/jsx';
import type { Dialect, Machine } from '../evaluate/machine';
import { marked } from '../evaluate/modules';
import { keyName } from '../evaluate/operands';
import { drawTemplate } from '../evaluate/template';
import {
  ANY_ARGS,
  field,
  native,
  NOTHING,
  Scope,
  stateOf,
  stringOf,
  structOf,
  unknown,
  unwrap,
  type Class,
  type Element,
  type Lazy,
  type Site,
  type Struct,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { concernsAccess, or, type Formula } from '../gates/formula';
import { tagKey } from '../project/marks';
import { speaksOfAccess } from '../project/project';
import { propertyOf } from '../project/syntax';
import { camelCase } from '../project/template-nodes';
import { PIPES, type AngularCompiler } from './expression';
import { parseAngularTemplate, type AngularTemplate } from './template';

const GIVEN_INPUTS = 'given inputs';

function angularLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  if (!/^(@angular\/core|rxjs)/.test(callee.library ?? '') || callee.args) return undefined;
  const [first = NOTHING] = args;
  const name = site.name ?? 'state';
  const inputs = field(site.scope.self, GIVEN_INPUTS);
  const cell = (read: Lazy): Value => ({ kind: 'cell', read });
  switch (callee.name === 'required' ? callee.parent?.name : callee.name) {
    case 'inject':
      return injected(machine, first);
    case 'signal':
    case 'BehaviorSubject': {
      const state = stateOf(name, site.place.file, () => first);
      return cell(() => state);
    }
    case 'computed':
    case 'linkedSignal':
      return cell(machine.lazy(() => invoke(machine, first, []), name));
    case 'input':
    case 'model':
      return cell(
        machine.lazy(
          () => field(inputs, stringOf(field(args.at(-1), 'alias')) ?? name) ?? stateOf(name, site.place.file, () => first),
        ),
      );
    case 'output':
    case 'EventEmitter':
      return structOf({ emit: native((given) => invoke(machine, field(inputs, camelCase(`on-${name}`)) ?? NOTHING, given)) });
    case 'effect':
      invoke(machine, first, ANY_ARGS);
      return NOTHING;
    case 'combineLatest':
    case 'forkJoin':
      return first.kind === 'list' ? first : undefined;
    case 'of':
    case 'from':
    case 'firstValueFrom':
    case 'lastValueFrom':
      return first;
    case 'toSignal':
      return cell(() => first);
    case 'forwardRef':
      return invoke(machine, first, []);
    case 'map':
    case 'switchMap':
    case 'mergeMap':
    case 'concatMap':
    case 'exhaustMap':
      return { ...unknown(callee.name), args };
    default:
      return undefined;
  }
}

/** Makes a component or a directive, and hands it the inputs that an element gives. */
function create(machine: Machine, owner: Class, given: Map<string, Lazy>): Struct {
  const instance = instantiate(machine, owner, undefined, (made) =>
    made.props.set(GIVEN_INPUTS, () => ({ kind: 'struct', props: given })),
  );
  for (const entry of owner.node.body.body) {
    if (entry.type !== 'PropertyDefinition' && entry.type !== 'MethodDefinition') continue;
    const input = decoration(machine, entry.decorators, 'Input', owner.scope);
    const key = input && keyName(machine, entry.key, entry.computed, owner.scope);
    const read = key ? given.get(stringOf(input[0]) ?? stringOf(field(input[0], 'alias')) ?? key) : undefined;
    if (!key || !read) continue;
    const setter = instance.props.get(`set ${key}`)?.();
    instance.props.set(key, read);
    if (!setter) continue;
    // A setter usually stores its value in a field that other methods read.
    instance.props.set('accepts writes', () => NOTHING);
    invoke(machine, setter, [read()]);
    instance.props.delete('accepts writes');
  }
  return instance;
}

function runLifecycle(machine: Machine, instance: Struct): void {
  for (const hook of ['constructor', 'ngOnChanges', 'ngOnInit'])
    invoke(machine, instance.props.get(hook)?.() ?? NOTHING, ANY_ARGS);
}

/** A structural directive shows its content when it creates a view. */
function angularDirective(machine: Machine, key: string, _value: Value, element: Element): Formula | undefined {
  const owner = key.startsWith('*') ? marked(machine, 'selector', `[${tagKey(key.slice(1))}]`)[0]?.value : undefined;
  if (owner?.kind !== 'class') return undefined;
  const depth = machine.path.length;
  const shown: Formula[] = [];
  machine.watching(
    (callee) => callee.name === 'createEmbeddedView' && shown.push(machine.since(depth)),
    () => {
      runLifecycle(
        machine,
        create(machine, owner, new Map([...element.props].map(([name, read]) => [name.replace('*', ''), read]))),
      );
    },
  );
  return concernsAccess(or(...shown)) ? or(...shown) : true;
}

export function angularDialect(ng: AngularCompiler): Dialect {
  const templates = new WeakMap<object, AngularTemplate>();

  function templateOf(machine: Machine, owner: Class, options: Value | undefined): { file: string; template: AngularTemplate } {
    const url = stringOf(field(options, 'templateUrl'));
    const file = url ? path.posix.join(path.posix.dirname(owner.scope.file), url) : owner.scope.file;
    const { text, problem } = machine.project.read(file);
    const call = owner.node.decorators.map(({ expression }) => expression).find((node) => node.type === 'CallExpression');
    const firstLine = url ? 1 : (propertyOf(call?.arguments[0], 'template')?.loc.start.line ?? 1);
    const template =
      templates.get(owner.node) ??
      parseAngularTemplate(ng, url ? text : (stringOf(field(options, 'template')) ?? ''), file, firstLine);
    templates.set(owner.node, template);
    for (const { line, reason } of [...template.problems, ...(problem ? [{ line: 1, reason: problem }] : [])])
      machine.hole({ file, line }, reason);
    machine.facts.accessComments.push(
      ...template.comments.filter((comment) => speaksOfAccess(comment.text)).map((comment) => ({ ...comment, file })),
    );
    return { file, template };
  }

  function draw(machine: Machine, owner: Value, element: Element): Value | undefined {
    const options = owner.kind === 'class' ? decoration(machine, owner.node.decorators, 'Component', owner.scope) : undefined;
    if (owner.kind !== 'class' || !options) return undefined;
    const instance = create(machine, owner, element.props);
    runLifecycle(machine, instance);
    for (const [key, read] of instance.props) {
      const value = read();
      if (value.kind === 'closure' && key !== 'ngOnInit') runCallbacks(machine, value);
    }
    const { file, template } = templateOf(machine, owner, options[0]);
    const scope = new Scope(file, new Scope(file), machine.path.length);
    scope.self = instance;
    scope.set(
      '$any',
      native(([value = NOTHING]) => value),
    );
    scope.set(PIPES, {
      kind: 'struct',
      props: new Map([['async', () => native(([value = NOTHING]) => unwrap(value))]]),
      rest: (name) => unknown(name),
    });
    for (const name of template.references) scope.set(name, unknown(name));
    scope.implicit = (name, line) => {
      const found = instance.props.get(name)?.();
      if (!found && !instance.props.has('unknown base')) noteUndefined(machine, name, file, line);
      return found ?? unknown(name);
    };
    let projected = false;
    return drawTemplate(machine, template.nodes, scope, (inner) => {
      if (inner.tag !== 'ng-content') return marked(machine, 'selector', tagKey(inner.tag))[0]?.value;
      const content = projected ? undefined : element.props.get('children');
      projected = true;
      return native(() => content?.() ?? NOTHING);
    });
  }

  return { library: angularLibrary, directive: angularDirective, draw };
}
