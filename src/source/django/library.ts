// Models of the functions of Django that views and template tags call.
import { sessionUser, truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import {
  argumentOf,
  chainOf,
  entriesOf,
  field,
  isCallable,
  namedIn,
  native,
  NOTHING,
  pathOf,
  type Site,
  stringOf,
  stringsOf,
  structOf,
  truthValue,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { SIGNED_IN } from '../gates/formula';
import { atomFor, gateOf } from '../gates/vocabulary';
import { firstArgument } from '../server/jinja';
import { render } from '../server/pages';
import { guarding, pythonLibrary } from '../server/python';
import { findTemplate } from '../server/templates';
import { djangoPage, requestValue, URL_NAMES } from './templates';
import { inheritedMethod, OPEN_TO_ALL, viewFrom } from './views';

/** `user.groups.filter(name='editors')` asks for a role. */
function groupTest(callee: Unknown, args: Value[]): Value | undefined {
  const filter = callee.name === 'exists' ? chainOf(callee).find((link) => link.name === 'filter' && link.args) : undefined;
  if (!filter || args.length > 0 || !pathOf(filter).join().startsWith('currentUser,groups')) return undefined;
  const names = stringsOf(argumentOf(filter.args, 'name') ?? argumentOf(filter.args, 'name__in') ?? NOTHING);
  return names.length > 0 ? truthValue(gateOf({ of: 'role', mode: 'any' }, names)) : undefined;
}

/** What `register.inclusion_tag`, `simple_tag` and `filter` make of a function. */
function registered(machine: Machine, kind: string, args: Value[]): Value {
  const [first = NOTHING] = args;
  if (isCallable(first)) return first;
  const file = kind === 'inclusion_tag' ? findTemplate(machine.project, stringOf(first) ?? '') : undefined;
  const context = field(namedIn(args), 'takes_context') ? [structOf({ request: requestValue(), user: sessionUser() })] : [];
  return native(([own = NOTHING]) =>
    native((given) => {
      const result = machine.invoke(own, [...context, ...given]);
      return file ? djangoPage(machine, file, [result]) : result;
    }),
  );
}

export function djangoLibrary(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const [first = NOTHING] = args;
  if (callee.name === 'as_view') return viewFrom(machine, callee.of ?? callee.parent ?? NOTHING, args, site.place);
  if (callee.of?.kind === 'struct') return inheritedMethod(machine, callee.of, callee.name, args, site.place);
  const modelled = pythonLibrary(callee, args) ?? groupTest(callee, args);
  if (modelled || !callee.library?.startsWith('django') || callee.args) return modelled;

  // Such a decorator is used both bare and with options.
  const decorator = (made: Value): Value => (isCallable(first) ? machine.invoke(made, [first]) : made);
  switch (callee.name) {
    case 'render':
    case 'TemplateResponse':
    case 'render_to_response': {
      const at = callee.name === 'render_to_response' ? 0 : 1;
      const names = stringsOf(argumentOf(args, 'template_name', at) ?? argumentOf(args, 'template') ?? NOTHING);
      return render(machine, names, site.place, (file) =>
        djangoPage(
          machine,
          file,
          entriesOf(argumentOf(args, 'context', at + 1) ?? NOTHING).map(({ value }) => value),
        ),
      );
    }
    case 'reverse':
    case 'reverse_lazy':
      return machine.invoke(machine.recall(URL_NAMES) ?? NOTHING, args);
    case 'login_required':
      return decorator(guarding(machine, () => SIGNED_IN));
    case 'staff_member_required':
      return decorator(guarding(machine, () => atomFor('role', 'staff')));
    case 'permission_required':
      return guarding(machine, () => gateOf({ of: 'permission', mode: 'all' }, stringsOf(first)));
    case 'user_passes_test':
      return guarding(machine, () => truthOf(machine, machine.invoke(first, [sessionUser()])));
    case 'login_not_required':
      return native((given) => (machine.keep(OPEN_TO_ALL, NOTHING), machine.invoke(first, given)));
    case 'require_POST':
      return native(() => NOTHING);
    case 'require_http_methods':
      return stringsOf(first).includes('GET') ? firstArgument : native(() => native(() => NOTHING));
    case 'method_decorator':
      return native(([view = NOTHING]) =>
        entriesOf(first).reduceRight((inner, { value }) => machine.invoke(value, [inner]), view),
      );
    case 'inclusion_tag':
    case 'simple_tag':
    case 'filter':
      return pathOf(callee).includes('Library') ? registered(machine, callee.name, args) : undefined;
    default:
      return undefined;
  }
}
