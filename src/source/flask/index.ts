import { sessionUser } from '../evaluate/conditions';
import type { Dialect, Machine } from '../evaluate/machine';
import {
  ANY_ARGS,
  argumentOf,
  isCallable,
  mapOptions,
  namedIn,
  NOTHING,
  pathOf,
  settled,
  type Site,
  stringsOf,
  type Unknown,
  unknown,
  type Value,
  optionsOf,
  isNothing,
} from '../evaluate/values';
import { SIGNED_IN } from '../gates/formula';
import { gateOf } from '../gates/vocabulary';
import { loadGrammars } from '../languages/parsers';
import type { Framework } from '../reader';
import { TOP, visitRoute } from '../routes/walk';
import { Jinja } from '../server/jinja';
import { render, serverRoute } from '../server/pages';
import { guarding, pythonLibrary } from '../server/python';
import { drawTemplateElement, isScreenTemplate } from '../server/templates';
import { formOf } from './forms';
import { routesOf, urlFor } from './routes';

const URL_FOR = 'url for';
const GUARDS: Partial<Record<string, Parameters<typeof gateOf>[0]>> = {
  roles_required: { of: 'role', mode: 'all' },
  roles_accepted: { of: 'role', mode: 'any' },
  permissions_required: { of: 'permission', mode: 'all' },
  permissions_accepted: { of: 'permission', mode: 'any' },
};

function flaskPage(machine: Machine, file: string, context: Value[]): Value {
  return new Jinja(machine, {
    flavour: 'jinja',
    global(name) {
      if (name === 'g' || name === 'session') return unknown(name, { key: name, origin: 'session' });
      return name === 'current_user' ? sessionUser() : name === 'url_for' ? machine.recall(URL_FOR) : undefined;
    },
    helper: () => undefined,
    exposed: (value) => mapOptions(value, (option) => formOf(machine, settled(option)) ?? option),
  }).page(file, context);
}

function flaskLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = NOTHING] = args;
  const modelled = pythonLibrary(callee, args);
  if (modelled || !callee.library?.startsWith('flask')) return modelled;
  // `route(...)` gives a decorator, which leaves its function as it is.
  if (callee.args) return isCallable(first) ? first : undefined;
  const guard = GUARDS[callee.name];
  if (guard) return guarding(machine, () => gateOf(guard, args.flatMap(stringsOf)));
  switch (callee.name) {
    case 'render_template':
      // Mail is made from templates too.
      return stringsOf(first).every(isScreenTemplate) && !/mail[^/]*$/.test(site.place.file)
        ? render(machine, stringsOf(first), site.place, (file) => flaskPage(machine, file, [namedIn(args) ?? NOTHING]))
        : unknown('text');
    case 'abort':
      return (machine.refuse(), NOTHING);
    case 'url_for':
      return machine.invoke(machine.recall(URL_FOR) ?? NOTHING, args);
    case 'login_required':
    case 'fresh_login_required':
    case 'auth_required': {
      const decorator = guarding(machine, () => SIGNED_IN);
      return isCallable(first) ? machine.invoke(decorator, [first]) : decorator;
    }
    case 'get':
      return pathOf(callee).join() === 'session,get'
        ? machine.member(callee.parent ?? NOTHING, stringsOf(argumentOf(args, 'key', 0) ?? NOTHING)[0] ?? '')
        : undefined;
    default:
      return undefined;
  }
}

const dialect: Dialect = { library: flaskLibrary, draw: drawTemplateElement };

export const flask: Framework = {
  name: 'flask',
  isServer: true,
  dialect: () => loadGrammars('python').then(() => dialect),
  uses: (project) =>
    project.filesSaying(/\.py$/, 'from flask import', 'import flask').length > 0 &&
    project.filesSaying(/\.py$/, 'render_template').length > 0,
  views: (project) =>
    project.files.filter((file) => /(^|\/)templates\/.+\.(html|jinja2?|j2)$/.test(file) && isScreenTemplate(file)),
  read(machine) {
    const routes = routesOf(machine);
    return routes
      .filter(({ answersGet }) => answersGet)
      .map(({ path, place, name, view, before }) => {
        const serve = (): void => {
          machine.keep(URL_FOR, urlFor(routes, name));
          // A function that runs before the request ends it by returning anything.
          for (const hook of before)
            for (const { when, value } of optionsOf(machine.invoke(hook(), []))) if (!isNothing(value)) machine.refuse(when);
          machine.invoke(view(), ANY_ARGS, machine.siteAt(place));
        };
        return visitRoute(machine, serverRoute(machine, { path, place, name }, serve), TOP);
      });
  },
};
