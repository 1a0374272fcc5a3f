import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { exported, importModule } from '../evaluate/modules';
import { argumentOf, entriesOf, native, NOTHING, stringOf, unknown, type Value } from '../evaluate/values';
import { joinPaths } from '../routes/paths';
import { addressOf } from '../server/templates';
import { URL_NAMES } from './templates';
import { settingsOf, viewFrom } from './views';

interface UrlPattern {
  path: string;
  place: Place;
  name?: string;
  view: Value;
}

/** What `django.contrib.auth.urls` holds: the path, the name and the class of each view. */
const AUTH_URLS = [
  ['login', 'login', 'LoginView'],
  ['logout', 'logout', 'LogoutView'],
  ['password_change', 'password_change', 'PasswordChangeView'],
  ['password_change/done', 'password_change_done', 'PasswordChangeDoneView'],
  ['password_reset', 'password_reset', 'PasswordResetView'],
  ['password_reset/done', 'password_reset_done', 'PasswordResetDoneView'],
  ['reset/:uidb64/:token', 'password_reset_confirm', 'PasswordResetConfirmView'],
  ['reset/done', 'password_reset_complete', 'PasswordResetCompleteView'],
] as const;

/** Each group of a regular expression, and each converter, is a parameter. */
function pathOfPattern(pattern: string, isRegex: boolean): string {
  if (!isRegex) return pattern.replace(/<(?:\w+:)?(\w+)>/g, ':$1');
  const group = /\((\?:|\?P<(\w+)>)?((?:[^()]|\([^()]*\))*)\)(\??)/g;
  const plain = pattern.replace(group, (_, kind?: string, name?: string, inner = '', optional = '') =>
    kind === '?:' ? (optional ? '' : pathOfPattern(String(inner), true)) : `:${name ?? 'id'}`,
  );
  return plain.replace(/^\^|\/?\??\$$|\\/g, '');
}

function included(machine: Machine, args: Value[], base: string, space: string, place: Place, depth: number): UrlPattern[] {
  const [given = NOTHING] = args;
  const [first, second] = given.kind === 'list' ? given.items.map(({ value }) => value) : [];
  const isPair = stringOf(second) !== undefined;
  const source = isPair && first ? first : given;
  if (stringOf(source) === 'django.contrib.auth.urls')
    return AUTH_URLS.map(([path, name, view]) => ({
      path: joinPaths(base, path),
      name: space + name,
      place,
      view: viewFrom(machine, unknown(view, { library: 'django' }), [], place),
    }));
  const module = stringOf(source) === undefined ? source : importModule(machine, stringOf(source), place);
  const isModule = module.kind === 'struct';
  const name = stringOf(
    argumentOf(args, 'namespace', 1) ?? (isPair ? second : isModule ? machine.member(module, 'app_name') : NOTHING),
  );
  return patternsIn(
    machine,
    isModule ? machine.member(module, 'urlpatterns') : module,
    base,
    name ? `${space}${name}:` : space,
    place,
    depth + 1,
  );
}

function patternsIn(machine: Machine, list: Value, base: string, space: string, from: Place, depth = 0): UrlPattern[] {
  return entriesOf(depth < 10 ? list : NOTHING).flatMap(({ value: entry }): UrlPattern[] => {
    if (entry.kind !== 'unknown' || /^static/.test(entry.name)) return [];
    const { name, args = [], place = from } = entry;
    if (name === 'i18n_patterns') return args.flatMap((arg) => patternsIn(machine, arg, base, space, place, depth + 1));
    const view = argumentOf(args, 'view', 1) ?? NOTHING;
    // A prefix that a setting gives is taken to be empty.
    const pattern = stringOf(args[0]) ?? (view.kind === 'unknown' && view.name === 'include' ? '' : undefined);
    if (!/^(path|re_path|url)$/.test(name) || pattern === undefined) return (noteLibrary(machine, entry, base, place), []);
    const path = joinPaths(base, pathOfPattern(pattern, name !== 'path').replace(/^\//, ''));
    if (view.kind === 'unknown' && view.name === 'include') return included(machine, view.args ?? [], path, space, place, depth);
    if (view.kind === 'unknown' && view.name === 'urls') return (noteLibrary(machine, view, path, place), []);
    const title = stringOf(argumentOf(args, 'name', 3));
    return [{ path, place, view, name: title && space + title }];
  });
}

/** A router of the REST framework serves data, and no pages. */
function noteLibrary(machine: Machine, urls: Value, base: string, place: Place): void {
  if (urls.kind !== 'unknown' || !urls.library?.startsWith('rest_framework'))
    machine.hole(place, `The pages under ${base || '/'} come from a library or from code that runs, so they are not read.`);
}

export function patternsOf(machine: Machine): UrlPattern[] {
  const { project } = machine;
  const named = /ROOT_URLCONF\s*=\s*['"]([\w.]+)/.exec(settingsOf(machine))?.[1]?.replaceAll('.', '/');
  const file = [`${named}.py`, `${named}/__init__.py`, 'urls.py'].flatMap((ending) => project.endingIn(ending))[0] ?? '';
  return patternsIn(machine, exported(machine, file, 'urlpatterns') ?? NOTHING, '', '', { file, line: 1 });
}

export function rememberNames(machine: Machine, patterns: UrlPattern[]): void {
  const paths = new Map(patterns.toReversed().map(({ name, path }) => [name, path]));
  machine.keep(
    URL_NAMES,
    native(([name]) => (paths.has(stringOf(name) ?? '') ? addressOf(paths.get(stringOf(name)) ?? '') : unknown('link'))),
  );
}
