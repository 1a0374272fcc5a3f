// Runs `config/routes.rb` against a model of the router's language.
import pluralize from 'pluralize';
import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import {
  ANY,
  field,
  fieldsOf,
  isCallable,
  namedIn,
  native,
  NOTHING,
  orderedIn,
  Scope,
  stringOf,
  stringsOf,
  type Struct,
  unknown,
  type Value,
  constant,
} from '../evaluate/values';
import { and, type Formula, not, SIGNED_IN } from '../gates/formula';
import { joinPaths } from '../routes/paths';

export interface RailsRoute {
  method: string;
  path: string;
  /** What its helpers are called, without `_path`. */
  name: string;
  controller: string;
  action: string;
  gate: Formula;
  place: Place;
}

interface Nesting {
  path: string;
  name: string[];
  module: string[];
  controller?: string;
  gate: Formula;
  /** Inside `resources`: where its member and its collection routes go. */
  places?: Record<string, Pick<Nesting, 'path' | 'name'>>;
  /** Inside `member` or `collection`, an action's name comes first in the name of its route. */
  isOn?: boolean;
}

const ACTIONS = [
  ['index', 'GET', 'collection', ''],
  ['create', 'POST', 'collection', ''],
  ['new', 'GET', 'new', 'new'],
  ['edit', 'GET', 'member', 'edit'],
  ['show', 'GET', 'member', ''],
  ['update', 'PATCH', 'member', ''],
  ['destroy', 'DELETE', 'member', ''],
] as const;

class Router {
  readonly routes: RailsRoute[] = [];
  private at: Nesting = { path: '', name: [], module: [], gate: true };
  private readonly concerns = new Map<string, Value>();

  constructor(private readonly machine: Machine) {}

  private within(more: Partial<Nesting>, args: Value[]): void {
    const outer = this.at;
    this.at = { ...outer, ...more };
    for (const name of stringsOf(field(namedIn(args), 'concerns') ?? NOTHING))
      this.machine.invoke(this.concerns.get(name) ?? NOTHING, []);
    this.machine.invoke(args.findLast(isCallable) ?? NOTHING, [ANY]);
    this.at = outer;
  }

  private add(method: string, path: string, name: string[], controller: string, action: string, place: Place): void {
    const whole = controller.startsWith('/') ? controller.slice(1) : [...this.at.module, controller].join('/');
    const plain = joinPaths('', path.replace(/\([^()]*\)/g, '').replace(/\*(\w+)/g, ':$1'));
    this.routes.push({
      method,
      path: plain,
      name: name.filter(Boolean).join('_'),
      controller: whole,
      action,
      gate: this.at.gate,
      place,
    });
  }

  private resources(name: string, isPlural: boolean, args: Value[], place: Place): void {
    const option = (key: string): string | undefined => stringOf(field(namedIn(args), key));
    const [title, { at }] = [option('as') ?? name, this];
    const [one, path] = [isPlural ? pluralize.singular(title) : title, `${at.path}/${option('path') ?? name}`];
    const member = { path: isPlural ? `${path}/:${option('param') ?? 'id'}` : path, name: [...at.name, one] };
    const places = {
      member,
      collection: { path, name: [...at.name, isPlural && one === title ? `${title}_index` : title] },
      new: { path, name: member.name },
    };
    const controller = [option('module') ?? [], option('controller') ?? pluralize(name)].flat().join('/');
    const [only, except] = [field(namedIn(args), 'only'), stringsOf(field(namedIn(args), 'except') ?? NOTHING)];
    for (const [action, method, on, suffix] of ACTIONS) {
      if ((only && !stringsOf(only).includes(action)) || except.includes(action) || (!isPlural && action === 'index')) continue;
      this.add(method, `${places[on].path}/${suffix}`, [suffix, ...places[on].name], controller, action, place);
    }
    this.within({ path: isPlural ? `${path}/:${one}_id` : path, name: member.name, controller, places, isOn: false }, args);
  }

  private match(verb: string, args: Value[], place: Place): void {
    const option = (key: string): string | undefined => stringOf(field(namedIn(args), key));
    // `get 'about' => 'pages#about'` gives its path as a key.
    const [arrow] = orderedIn(args).length === 0 ? fieldsOf(namedIn(args)) : [];
    const given = stringOf(orderedIn(args)[0]) ?? '';
    const [path, target] =
      verb === 'root' ? ['', given || option('to') || ''] : [arrow?.[0] ?? given, option('to') ?? stringOf(arrow?.[1]())];
    if (target === undefined && (field(namedIn(args), 'to') ?? arrow)) return;
    const words = path
      .split('/')
      .filter((segment) => /^[\w-]+$/.test(segment))
      .map((segment) => segment.replaceAll('-', '_'));
    const [own, action = words.at(-1) ?? ''] = target?.includes('#')
      ? target.split('#')
      : [undefined, option('action') ?? target];
    const on = this.at.places?.[option('on') ?? ''];
    const [base, title] = [on ?? this.at, option('as') ?? (verb === 'root' ? verb : words.join('_'))];
    const name = (on ?? this.at.isOn) ? [title, ...base.name] : [...base.name, title];
    const methods = verb === 'match' ? stringsOf(field(namedIn(args), 'via') ?? NOTHING) : [verb];
    const controller = own || (option('controller') ?? this.at.controller ?? words.slice(0, -1).join('/'));
    for (const method of methods)
      this.add(
        /^(root|all)$/.test(method) ? 'GET' : method.toUpperCase(),
        `${base.path}/${path}`,
        name,
        controller,
        action,
        place,
      );
  }

  call(word: string, args: Value[], place: Place): void {
    const { at } = this;
    const option = (key: string): string[] => stringsOf(field(namedIn(args), key) ?? NOTHING);
    const given = orderedIn(args).flatMap(stringsOf);
    if (/^(root|match|get|post|put|patch|delete)$/.test(word))
      // `get :following, :followers` is two routes.
      for (const each of given.length > 1 ? given.map((path) => [constant(path), ...args.slice(given.length)]) : [args])
        this.match(word, each, place);
    else if (/^resources?$/.test(word)) for (const name of given) this.resources(name, word.endsWith('s'), args, place);
    else if (word === 'member' || word === 'collection') this.within({ ...at.places?.[word], isOn: true }, args);
    else if (word === 'namespace' || word === 'scope') {
      const own = (key: string): string[] =>
        option(key).length > 0 || (word === 'scope' && key !== 'path') ? option(key) : given;
      const controller = option('controller')[0] ?? at.controller;
      this.within(
        {
          path: [at.path, ...own('path')].join('/'),
          name: [...at.name, ...own('as')],
          module: [...at.module, ...own('module')],
          controller,
        },
        args,
      );
    } else if (word === 'controller') this.within({ controller: given[0] }, args);
    else if (word === 'concern') this.concerns.set(given[0] ?? '', args.at(-1) ?? NOTHING);
    else if (word === 'concerns') for (const name of given) this.machine.invoke(this.concerns.get(name) ?? NOTHING, []);
    else if (/^(un)?authenticated?$/.test(word))
      this.within({ gate: and(at.gate, word.startsWith('un') ? not(SIGNED_IN) : SIGNED_IN) }, args);
    else if (/^(mount|devise_for|draw)$/.test(word)) this.machine.hole(place, `The pages that "${word}" adds are not read.`);
    else if (!/^(direct|resolve)$/.test(word)) this.within({}, args);
  }
}

export function routesOf(machine: Machine, file: string): RailsRoute[] {
  const router = new Router(machine);
  const { body, problems } = machine.project.parse(file);
  for (const { line, reason } of problems) machine.hole({ file, line }, reason, true);
  const language: Struct = {
    kind: 'struct',
    props: new Map(),
    rest: (word) => native((args, site) => (router.call(word, args, site.place), unknown(word))),
  };
  const scope = new Scope(file);
  scope.self = language;
  for (const statement of body) {
    const block =
      statement.type === 'ExpressionStatement' && statement.expression.type === 'CallExpression'
        ? statement.expression.arguments.at(-1)
        : undefined;
    if (block?.type === 'ArrowFunctionExpression') machine.invoke(machine.evaluate(block, scope), []);
  }
  return router.routes;
}
