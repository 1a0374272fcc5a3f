// Flask's routes are decorators, which may stand anywhere, and a blueprint's prefix may be given where it is registered.
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { scopeAround } from '../evaluate/modules';
import {
  argumentOf,
  type Lazy,
  native,
  NOTHING,
  stringOf,
  stringsOf,
  type Unknown,
  unknown,
  type Value,
} from '../evaluate/values';
import { encloses } from '../project/marks';
import { namesOf, walk } from '../project/syntax';
import { joinPaths } from '../routes/paths';
import { addressOf } from '../server/templates';

interface FlaskRoute {
  path: string;
  place: Place;
  /** Its endpoint, as `url_for` takes it. */
  name: string;
  view: Lazy;
  answersGet: boolean;
  before: Lazy[];
}

/** A call of a method of the app or of a blueprint. `target` is the function that its result decorates. */
interface Use {
  owner: Unknown;
  method: string;
  args: Value[];
  target?: { name: string; read: Lazy };
  place: Place;
}

const METHODS = /^(route|get|post|put|patch|delete|add_url_rule|register_blueprint|before_(app_)?request)$/;

function functionName(node: TSESTree.Node | undefined): string | undefined {
  return node?.type === 'CallExpression'
    ? functionName(node.arguments[0])
    : node?.type === 'FunctionExpression'
      ? node.id?.name
      : undefined;
}

function usesIn(machine: Machine, file: string): Use[] {
  const uses: Use[] = [];
  const { body, problems } = machine.project.parse(file);
  for (const { line, reason } of problems) machine.hole({ file, line }, reason, true);
  const visit = (node: TSESTree.Node, ancestors: TSESTree.Node[]): void => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return;
    const [method = '', parent] = [namesOf(node.callee).at(-1), ancestors.at(-1)];
    const decorated =
      parent?.type === 'CallExpression' && parent.callee === node
        ? parent.arguments[0]
        : method.startsWith('before')
          ? node.arguments[0]
          : undefined;
    if (!METHODS.test(method) || (!decorated && !method.includes('_'))) return;
    const scope = scopeAround(machine, file, { kind: 'router', name: '', node, enclosing: ancestors.filter(encloses) });
    const owner = machine.evaluate(node.callee.object, scope);
    if (owner.kind !== 'unknown') return;
    const target = decorated && { name: functionName(decorated) ?? '', read: () => machine.evaluate(decorated, scope) };
    const args = method.startsWith('before') ? [] : node.arguments.map((arg) => machine.evaluate(arg, scope));
    uses.push({ owner, method, args, target, place: { file, line: node.loc.start.line } });
  };
  for (const statement of body) walk(statement, visit);
  return uses;
}

export function routesOf(machine: Machine): FlaskRoute[] {
  const files = machine.project.filesSaying(
    /\.py$/,
    '.route(',
    'render_template',
    'register_blueprint',
    'add_url_rule',
    '_request',
  );
  const uses = files.flatMap((file) => usesIn(machine, file));
  const isBlueprint = ({ name }: Unknown): boolean => name === 'Blueprint';
  const isSame = (one: Value | undefined, other: Unknown): boolean =>
    one?.kind === 'unknown' && JSON.stringify(one.place) === JSON.stringify(other.place);
  const prefixOf = (owner: Unknown, depth = 0): string => {
    if (!isBlueprint(owner) || depth > 5) return '';
    const registration = uses.find(({ method, args }) => method === 'register_blueprint' && isSame(args[0], owner));
    const own = stringOf(argumentOf(registration?.args, 'url_prefix') ?? argumentOf(owner.args, 'url_prefix')) ?? '';
    return `${registration ? prefixOf(registration.owner, depth + 1) : ''}/${own}`;
  };

  return uses.flatMap(({ owner, method, args, target, place }): FlaskRoute[] => {
    if (/^(register|before)/.test(method)) return [];
    const [rule, view] = [stringOf(argumentOf(args, 'rule', 0)), argumentOf(args, 'view_func', 2)];
    if (rule === undefined) return (machine.hole(place, 'The path of this route is only known at run time.', true), []);
    if (!target && view?.kind === 'unknown') machine.hole(place, 'This view is a class, which is not read.', true);
    const endpoint =
      stringOf(argumentOf(args, 'endpoint', target ? -1 : 1)) ?? target?.name ?? (view?.kind === 'closure' ? view.name : '');
    const methods = stringsOf(argumentOf(args, 'methods') ?? NOTHING).map((each) => each.toUpperCase());
    const hooks = uses.filter(
      (use) =>
        use.method === 'before_app_request' ||
        (use.method === 'before_request' && (!isBlueprint(use.owner) || isSame(use.owner, owner))),
    );
    return [
      {
        path: joinPaths('', `${prefixOf(owner)}/${rule.replace(/<(?:[^>]*:)?(\w+)>/g, ':$1')}`),
        place,
        name: isBlueprint(owner) ? `${stringOf(owner.args?.[0])}.${endpoint}` : endpoint,
        view: target?.read ?? (() => view ?? NOTHING),
        answersGet: /^(route|get|add_url_rule)$/.test(method) && (methods.length === 0 || methods.includes('GET')),
        before: hooks.flatMap((hook) => hook.target?.read ?? []),
      },
    ];
  });
}

/** An endpoint that starts with a dot is in the blueprint of the `current` one. */
export const urlFor = (routes: FlaskRoute[], current: string): Value =>
  native((args) => {
    const endpoint = (stringOf(args[0]) ?? '').replace(/^\./, current.replace(/[^.]*$/, ''));
    const path = routes.findLast(({ name }) => name === endpoint)?.path;
    return path === undefined
      ? ((endpoint === 'static' ? argumentOf(args, 'filename') : undefined) ?? unknown('link'))
      : addressOf(path);
  });
