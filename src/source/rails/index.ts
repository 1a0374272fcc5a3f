import { sessionUser } from '../evaluate/conditions';
import type { Dialect, Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import {
  field,
  isCallable,
  namedIn,
  native,
  NOTHING,
  orderedIn,
  type Site,
  stringOf,
  stringsOf,
  type Struct,
  structOf,
  truthValue,
  unknown,
  type Value,
  type Unknown,
  fieldsOf,
  chainOf,
} from '../evaluate/values';
import { not, SIGNED_IN } from '../gates/formula';
import { atomFor } from '../gates/vocabulary';
import { loadGrammars } from '../languages/parsers';
import type { Framework } from '../reader';
import { TOP, visitRoute } from '../routes/walk';
import { respondWith, serverRoute } from '../server/pages';
import { drawTemplateElement, isScreenTemplate } from '../server/templates';
import { recordName, ViewHelpers } from './helpers';
import { macrosOf } from './macros';
import { type RailsRoute, routesOf } from './routes';
import { viewFile, Views } from './views';

/** A permission of CanCanCan or Pundit is taken at its arguments. */
const permission = (record: string, action: string): string => atomFor('permission', `${record}:${action.replace(/\?$/, '')}`);
const recordAt = ({ node }: Site, position: number): string => recordName(node?.arguments[position]);

/** What Rails and its usual libraries give to both controllers and views. */
function builtIn(machine: Machine, name: string, helpers: ViewHelpers, action: string): Value | undefined {
  if (name === 'session' || name === 'cookies') return unknown('session', { key: 'session', origin: 'session' });
  if (/^authenticate_\w+!$/.test(name)) return native(() => (machine.refuse(not(SIGNED_IN)), NOTHING));
  if (name === 'can?' || name === 'cannot?')
    return native(([verb], site) => {
      const atom = permission(recordAt(site, 1), stringOf(verb) ?? '');
      return truthValue(name === 'can?' ? atom : not(atom));
    });
  if (name === 'policy')
    return native((_, site) => ({ ...structOf({}), rest: (verb) => truthValue(permission(recordAt(site, 0), verb)) }));
  if (name === 'authorize')
    return native(([, verb], site) => (machine.refuse(not(permission(recordAt(site, 0), stringOf(verb) ?? action))), NOTHING));
  if (name === 'authorize!')
    return native(([verb], site) => (machine.refuse(not(permission(recordAt(site, 1), stringOf(verb) ?? ''))), NOTHING));
  const address = helpers.pathOf(name.replace(/_(path|url)$/, ''));
  return address && /_(path|url)$/.test(name) ? native(() => address) : undefined;
}

/** The filters that run before an action, in their order. */
function filtersOf(machine: Machine, owner: Value, self: Struct, action: string): Value[] {
  let filters: Value[] = [];
  for (const { name, args } of macrosOf(machine, owner, /^(\w+_)?before_(action|filter)$|^allow_unauthenticated_access$/, self)) {
    const [only, except] = ['only', 'except'].map((key) => field(namedIn(args), key));
    const isConditional = field(namedIn(args), 'if') ?? field(namedIn(args), 'unless');
    if ((only && !stringsOf(only).includes(action)) || (except && stringsOf(except).includes(action)) || isConditional) continue;
    const skipped = name.startsWith('allow')
      ? ['require_authentication']
      : name.startsWith('skip')
        ? orderedIn(args).flatMap(stringsOf)
        : undefined;
    filters = skipped ? filters.filter((filter) => !skipped.includes(stringOf(filter) ?? '')) : [...filters, ...orderedIn(args)];
  }
  return filters.map((filter) => (isCallable(filter) ? filter : machine.member(self, stringOf(filter) ?? '')));
}

function serve(machine: Machine, { controller, action, gate, place }: RailsRoute, routes: RailsRoute[]): void {
  const [file] = machine.project.endingIn(`app/controllers/${controller}_controller.rb`);
  const owner = file ? exported(machine, file, 'default') : undefined;
  const self = owner?.kind === 'class' ? machine.invoke(owner, []) : undefined;
  if (!owner || self?.kind !== 'struct')
    return controller.startsWith('rails/')
      ? undefined
      : machine.hole(place, `The controller ${controller} is not in this folder.`);

  const helpers = new ViewHelpers(machine, routes, action);
  const views = new Views(
    machine,
    helpers,
    (name) => self.props.get(name)?.() ?? builtIn(machine, name, helpers, action),
    controller,
  );
  const named = macrosOf(machine, owner, /^layout$/, self).at(-1)?.args[0];
  const layout = [stringOf(named) ?? controller, 'application'].map((name) => viewFile(machine, `layouts/${name}`)).find(Boolean);
  let [isInAction, hasRendered] = [false, false];
  const show = (name: string): void => {
    const view = viewFile(machine, name.includes('/') ? name : `${controller}/${name}`);
    if (view) respondWith(machine, views.page(view, layout));
  };
  const render = native((args) => {
    const options = namedIn(args);
    const name = stringOf(orderedIn(args)[0] ?? field(options, 'action') ?? field(options, 'template'));
    if (!isInAction) machine.refuse();
    else if (name) show(name);
    hasRendered ||= name !== undefined && machine.since(depth) === true;
    return NOTHING;
  });
  const depth = machine.path.length;
  const leave = native(() => (machine.refuse(), NOTHING));
  const { rest } = self;
  self.rest = (name) =>
    name === 'render'
      ? render
      : /^(redirect_(to|back\w*)|head)$/.test(name)
        ? leave
        : (builtIn(machine, name, helpers, action) ?? rest?.(name));
  // However an app finds its user, that is who is signed in.
  for (const name of ['current_user', '@current_user']) self.props.set(name, sessionUser);

  machine.refuse(not(gate));
  for (const filter of filtersOf(machine, owner, self, action)) machine.invoke(filter, [], machine.siteAt(place));
  isInAction = true;
  machine.invoke(field(self, action) ?? NOTHING, []);
  if (!hasRendered) show(action);
}

/** A record that is looked up by what the session holds is the user. */
function foundBySession({ name }: Unknown, args: Value[]): Value | undefined {
  const given = args.flatMap((arg) => [arg, ...fieldsOf(arg).map(([, read]) => read())]);
  return /^(find(_by\w*)?|where)$/.test(name) && given.some((arg) => arg.kind === 'unknown' && chainOf(arg)[0]?.key === 'session')
    ? sessionUser()
    : undefined;
}

const dialect: Dialect = { draw: drawTemplateElement, library: (_machine, callee, args) => foundBySession(callee, args) };

export const rails: Framework = {
  name: 'rails',
  isServer: true,
  dialect: () => loadGrammars('ruby', 'erb').then(() => dialect),
  uses: (project) => project.endingIn('config/routes.rb').length > 0,
  views: (project) =>
    project.files.filter((file) => /(^|\/)app\/views\/(?!pwa\/).+\.(erb|haml|slim)$/.test(file) && isScreenTemplate(file)),
  read(machine) {
    const routes = routesOf(machine, machine.project.endingIn('config/routes.rb')[0] ?? '');
    return routes
      .filter(({ method }) => method === 'GET')
      .map((route) =>
        visitRoute(
          machine,
          serverRoute(machine, { path: route.path, place: route.place, name: route.name }, () => serve(machine, route, routes)),
          TOP,
        ),
      );
  },
};
