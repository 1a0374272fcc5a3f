// Class-based views: their mixins, and what Django's own classes do where an app's class leaves it to them.
import type { Place } from '../../model/inventory';
import { lineageOf } from '../evaluate/classes';
import { truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import {
  ANY,
  constant,
  field,
  fieldsOf,
  isCallable,
  KEEPS_STATE,
  MADE_BY,
  namedIn,
  native,
  NOTHING,
  stringsOf,
  type Struct,
  structOf,
  unknown,
  type Value,
} from '../evaluate/values';
import { and, type Formula, not, SIGNED_IN } from '../gates/formula';
import { atomFor, gateOf, wordsOf } from '../gates/vocabulary';
import { render } from '../server/pages';
import { libraryBasesOf } from '../server/python';
import { modelFormOf } from './forms';
import { djangoPage, requestValue } from './templates';

export const OPEN_TO_ALL = 'needs no login';

/** How the name of each generic view's template ends. */
const SUFFIXES: Partial<Record<string, string>> = {
  ListView: '_list',
  DetailView: '_detail',
  CreateView: '_form',
  UpdateView: '_form',
  DeleteView: '_confirm_delete',
};
/** The template and the form of each view of `django.contrib.auth`. */
const AUTH_VIEWS: Partial<Record<string, [string, string?]>> = {
  LoginView: ['login', 'AuthenticationForm'],
  PasswordChangeView: ['password_change_form', 'PasswordChangeForm'],
  PasswordChangeDoneView: ['password_change_done'],
  PasswordResetView: ['password_reset_form', 'PasswordResetForm'],
  PasswordResetDoneView: ['password_reset_done'],
  PasswordResetConfirmView: ['password_reset_confirm', 'SetPasswordForm'],
  PasswordResetCompleteView: ['password_reset_complete'],
};

export function settingsOf({ project }: Machine): string {
  return project
    .filesSaying(/settings[^/]*(\/\w+)?\.py$/, 'MIDDLEWARE', 'ROOT_URLCONF')
    .map((file) => project.read(file).text)
    .join('\n');
}

const basesOf = (machine: Machine, view: Struct): string[] => libraryBasesOf(machine, view).map(({ name }) => name);
const call = (machine: Machine, view: Struct, method: string, ...args: Value[]): Value =>
  machine.invoke(machine.member(view, method), args, undefined, view);

function gateOfMixin(machine: Machine, view: Struct, mixin: string): Formula {
  const named = (key: string): string[] => stringsOf(field(view, key) ?? NOTHING);
  if (/^(LoginRequiredMixin|PasswordChange(Done)?View)$/.test(mixin)) return SIGNED_IN;
  if (mixin === 'PermissionRequiredMixin') return gateOf({ of: 'permission', mode: 'all' }, named('permission_required'));
  if (mixin === 'GroupRequiredMixin') return gateOf({ of: 'role', mode: 'any' }, named('group_required'));
  if (mixin === 'UserPassesTestMixin') return truthOf(machine, call(machine, view, 'test_func'));
  return /^(Staff|Super)userRequiredMixin$/.test(mixin)
    ? atomFor('role', mixin.startsWith('Staff') ? 'staff' : 'superuser')
    : true;
}

function modelOf(view: Struct): Value | undefined {
  const query = field(view, 'queryset');
  let link = query?.kind === 'unknown' ? query : undefined;
  while (link && !link.of) link = link.parent;
  return field(view, 'model') ?? link?.of;
}

function templateNames(machine: Machine, view: Struct): string[] {
  const named = stringsOf(field(view, 'template_name') ?? NOTHING);
  if (named.length > 0) return named;
  const model = modelOf(view);
  return basesOf(machine, view).flatMap((base) => {
    const suffix = SUFFIXES[base] && (stringsOf(field(view, 'template_name_suffix') ?? NOTHING)[0] ?? SUFFIXES[base]);
    if (!suffix || model?.kind !== 'class') return AUTH_VIEWS[base] ? `registration/${AUTH_VIEWS[base][0]}.html` : [];
    const app =
      model.scope.file
        .replace(/\/?models(\/\w+)?\.py$/, '')
        .split('/')
        .at(-1) || '.';
    return [`${app}/`, ''].map((folder) => `${folder}${wordsOf(model.node.id?.name ?? '').join('')}${suffix}.html`);
  });
}

function formOfView(machine: Machine, view: Struct, place: Place): Value {
  const builtIn = basesOf(machine, view).flatMap((base) => AUTH_VIEWS[base]?.[1] ?? [])[0];
  const given =
    field(view, 'form_class') ?? field(view, 'authentication_form') ?? (builtIn && unknown(builtIn, { library: 'django' }));
  if (given) return machine.invoke(given, [], machine.siteAt(place));
  return field(view, 'fields')
    ? modelFormOf(machine, structOf({ model: modelOf(view) ?? NOTHING, fields: field(view, 'fields') ?? NOTHING }))
    : unknown('form');
}

/** A method of one of Django's own views. */
export function inheritedMethod(machine: Machine, view: Struct, name: string, args: Value[], from: Place): Value | undefined {
  const place = view.place ?? from;
  const bases = basesOf(machine, view);
  switch (name) {
    case 'dispatch':
      machine.refuse(not(and(...bases.map((base) => gateOfMixin(machine, view, base)))));
      return call(machine, view, 'get', requestValue(), ANY, ANY);
    case 'get': {
      const hasTemplate = bases.some(
        (base) => SUFFIXES[base] ?? AUTH_VIEWS[base] ?? /^(Template|Form|Filter|\w*Archive\w*|SingleTable)View$/.test(base),
      );
      return hasTemplate ? call(machine, view, 'render_to_response', call(machine, view, 'get_context_data')) : NOTHING;
    }
    case 'get_form':
      return formOfView(machine, view, place);
    case 'get_template_names':
      return { kind: 'list', items: templateNames(machine, view).map((each) => ({ when: true, value: constant(each) })) };
    case 'get_context_data': {
      const form = machine.lazy(() => call(machine, view, 'get_form'));
      const given = [field(view, 'extra_context'), namedIn(args)].flatMap(fieldsOf);
      return {
        kind: 'struct',
        props: new Map([['form', form], ['view', () => view], ...given, ['accepts writes', () => NOTHING]]),
      };
    }
    case 'render_to_response':
      return render(machine, stringsOf(call(machine, view, 'get_template_names')), place, (file) =>
        djangoPage(machine, file, args),
      );
    default:
      return undefined;
  }
}

/** What `View.as_view(...)` gives. */
export function viewFrom(machine: Machine, owner: Value, args: Value[], place: Place): Value {
  return native((given) => {
    const made = owner.kind === 'class' ? machine.invoke(owner, []) : undefined;
    const view: Struct = made?.kind === 'struct' ? made : structOf({ [MADE_BY]: owner, [KEEPS_STATE]: NOTHING });
    view.rest ??= (key) => unknown(key, { of: view });
    view.place = place;
    for (const [key, read] of [...fieldsOf(namedIn(args)), ['request', requestValue] as const]) view.props.set(key, read);
    if (basesOf(machine, view).some((base) => /^(Login|PasswordReset)/.test(base) && AUTH_VIEWS[base]))
      machine.keep(OPEN_TO_ALL, NOTHING);
    const decorators = lineageOf(machine, owner).flatMap((each) => {
      if (each.kind !== 'class') return [];
      const methods = each.node.body.body.filter(
        (entry) =>
          entry.type === 'MethodDefinition' && entry.key.type === 'Identifier' && /^(dispatch|get)$/.test(entry.key.name),
      );
      return [each.node, ...methods]
        .flatMap((node) => ('decorators' in node ? node.decorators : []))
        .map(({ expression }) => machine.evaluate(expression, each.scope));
    });
    const dispatch = native(() => call(machine, view, 'dispatch', ...given));
    return machine.invoke(
      decorators.filter(isCallable).reduceRight<Value>((inner, decorator) => machine.invoke(decorator, [inner]), dispatch),
      given,
    );
  });
}

export function serveView(machine: Machine, view: Value, place: Place): void {
  machine.invoke(view, [requestValue(), ANY, ANY, ANY, ANY], machine.siteAt(place));
  if (view.kind === 'unknown' && !view.args)
    machine.hole(place, `The view ${view.name} is not in this folder, so its page is not read.`);
  if (!machine.recall(OPEN_TO_ALL) && /^[^#\n]*auth\.middleware\.LoginRequiredMiddleware/m.test(settingsOf(machine)))
    machine.refuse(not(SIGNED_IN));
}
