import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import { decoration } from '../evaluate/classes';
import { sessionUser } from '../evaluate/conditions';
import type { Dialect, Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { lookUp } from '../evaluate/operands';
import {
  ANY,
  type Class,
  entriesOf,
  field,
  NOTHING,
  optionsOf,
  Scope,
  stringOf,
  stringsOf,
  type Value,
} from '../evaluate/values';
import { and, type Formula, not } from '../gates/formula';
import { gateOf } from '../gates/vocabulary';
import { loadGrammars } from '../languages/parsers';
import { namesOf, stringAt, walk } from '../project/syntax';
import type { Framework } from '../reader';
import { joinPaths } from '../routes/paths';
import { TOP, visitRoute } from '../routes/walk';
import { render, serverRoute } from '../server/pages';
import { drawTemplateElement, isScreenTemplate } from '../server/templates';
import { thymeleafPage } from './pages';
import { authorityOf, securityGate, securityName, urlRules } from './security';

interface Handler {
  path: string;
  place: Place;
  /** Calls `show` with each view that it may answer with. */
  serve(show: (view: Value) => void, model: Map<string, Value>): void;
}

type Annotated = { decorators: TSESTree.Decorator[] };
const methodsOf = ({ node }: Class): TSESTree.MethodDefinition[] =>
  node.body.body.filter((entry) => entry.type === 'MethodDefinition');
const typeOf = (parameter: TSESTree.Parameter): string => {
  const type = parameter.type === 'Identifier' ? parameter.typeAnnotation?.typeAnnotation : undefined;
  return type?.type === 'TSTypeReference' ? (namesOf(type.typeName)[0] ?? '') : '';
};

function annotation(machine: Machine, owner: Class, { decorators }: Annotated, name: string): Value | undefined {
  const scope = new Scope(owner.scope.file, owner.scope);
  scope.implicit = (key, line) => (/^[A-Z_\d]+$/.test(key) ? machine.member(owner, key) : owner.scope.implied(key, line));
  return decoration(machine, decorators, name, scope)?.[0];
}

function annotatedGate(machine: Machine, owner: Class, node: Annotated, place: Place): Formula {
  const namesIn = (name: string): string[] => stringsOf(field(annotation(machine, owner, node, name), 'value') ?? NOTHING);
  return and(
    ...namesIn('PreAuthorize').map((code) => securityGate(machine, code, place)),
    gateOf({ of: 'role', mode: 'any' }, [
      ...namesIn('Secured'),
      ...namesIn('RolesAllowed').map((name) => authorityOf('hasRole', name)),
    ]),
    gateOf({ of: 'permission', mode: 'all' }, namesIn('RequiresPermissions')),
    gateOf({ of: 'role', mode: 'all' }, namesIn('RequiresRoles')),
  );
}

function handlersOf(machine: Machine, owner: Class): Handler[] {
  const pathsIn = (mapping: Value | undefined): string[] => {
    const paths = entriesOf(field(mapping, 'value') ?? field(mapping, 'path') ?? NOTHING).map(
      ({ value }) => stringOf(value) ?? ':id',
    );
    return paths.length > 0
      ? paths.map((path) => path.replace(/\{(\w+)[^}]*\}+/g, ':$1').replace(/(?<=\/)\*(?=\/)/g, ':id'))
      : [''];
  };
  const prefixes = pathsIn(annotation(machine, owner, owner.node, 'RequestMapping'));
  return methodsOf(owner).flatMap((method) => {
    const mapping = annotation(machine, owner, method, 'GetMapping') ?? annotation(machine, owner, method, 'RequestMapping');
    const verbs = entriesOf(field(mapping, 'method') ?? NOTHING).map(({ value }) => (value.kind === 'unknown' ? value.name : ''));
    const { value: node } = method;
    if (
      !mapping ||
      (verbs.length > 0 && !verbs.includes('GET')) ||
      annotation(machine, owner, method, 'ResponseBody') ||
      node.type !== 'FunctionExpression'
    )
      return [];
    const place = { file: owner.scope.file, line: method.loc.start.line };
    const serve: Handler['serve'] = (show, model) => {
      machine.refuse(not(and(annotatedGate(machine, owner, owner.node, place), annotatedGate(machine, owner, method, place))));
      const self = machine.invoke(owner, []);
      const scope = new Scope(owner.scope.file, owner.scope);
      scope.implicit = (key, line) => field(self, key) ?? owner.scope.implied(key, line);
      const args = node.params.map((each) =>
        /^(Principal|Authentication)$/.test(typeOf(each)) || annotation(machine, owner, each, 'AuthenticationPrincipal')
          ? sessionUser()
          : ANY,
      );
      const result = machine.watching(
        ({ name }, [first = NOTHING, second]) => {
          if (name === 'ModelAndView' || name === 'setViewName') show(first);
          if (/^add(Attribute|Object)$/.test(name) && second?.kind === 'truth') model.set(stringOf(first) ?? '', second);
        },
        () => machine.invoke({ kind: 'closure', node, scope, name: '', self }, args),
      );
      show(result);
    };
    return prefixes.flatMap((prefix) =>
      pathsIn(mapping).map((path) => ({ path: joinPaths('', `${prefix}/${path}`), place, serve })),
    );
  });
}

/** `addViewController("/about").setViewName("about")`. */
function viewControllersIn(machine: Machine, file: string): Handler[] {
  const handlers: Handler[] = [];
  for (const statement of machine.project.parse(file).body)
    walk(statement, (node) => {
      const added = node.type === 'CallExpression' && node.callee.type === 'MemberExpression' ? node.callee.object : undefined;
      if (
        node.type !== 'CallExpression' ||
        added?.type !== 'CallExpression' ||
        namesOf(node).slice(-2).join() !== 'addViewController,setViewName'
      )
        return;
      const [path, value] = [stringAt(added.arguments[0]), stringAt(node.arguments[0])];
      if (path)
        handlers.push({ path, place: { file, line: node.loc.start.line }, serve: (show) => show({ kind: 'constant', value }) });
    });
  return handlers;
}

/** The classes of the objects that handlers have validated, by the names that templates know them under. */
function validatedIn(machine: Machine, controllers: Class[]): Map<string, () => Value> {
  const entries = controllers.flatMap((owner) =>
    methodsOf(owner).flatMap(({ value }) =>
      value.params.flatMap((each): [string, () => Value][] => {
        if (!['Valid', 'Validated'].some((name) => annotation(machine, owner, each, name))) return [];
        const name =
          stringOf(field(annotation(machine, owner, each, 'ModelAttribute'), 'value')) ??
          typeOf(each).replace(/^./, (first) => first.toLowerCase());
        return [[name, () => lookUp(owner.scope, typeOf(each), 1)]];
      }),
    ),
  );
  return new Map(entries);
}

const dialect: Dialect = {
  draw: drawTemplateElement,
  library: (machine, { name }, args) =>
    name === 'isUserInRole' ? machine.invoke(securityName(machine, name) ?? NOTHING, args) : undefined,
};

const isTemplate = (file: string): boolean => /(^|\/)(templates|WEB-INF)\/.+\.(html|jsp)$/.test(file) && isScreenTemplate(file);

export const spring: Framework = {
  name: 'spring',
  isServer: true,
  dialect: () => loadGrammars('java').then(() => dialect),
  uses: (project) =>
    project.filesSaying(/\.html$/, ' th:', 'data-th-').some(isTemplate) &&
    project.filesSaying(/\.java$/, '@Controller').length > 0,
  views: (project) => project.files.filter(isTemplate),
  read(machine) {
    const { project } = machine;
    const controllers = project
      .filesSaying(/\.java$/, '@Controller')
      .map((file) => exported(machine, file, 'default'))
      .filter(
        (owner): owner is Class => owner?.kind === 'class' && annotation(machine, owner, owner.node, 'Controller') !== undefined,
      );
    const [gateAt, validated] = [urlRules(machine), validatedIn(machine, controllers)];
    const handlers = [
      ...controllers.flatMap((owner) => handlersOf(machine, owner)),
      ...project.filesSaying(/\.java$/, 'addViewController').flatMap((file) => viewControllersIn(machine, file)),
    ];
    return handlers.map(({ path, place, serve }) => {
      const model = new Map<string, Value>();
      const show = (view: Value): void => {
        for (const { when, value } of optionsOf(view)) {
          const name = value.kind === 'text' ? String(value.parts[0]) : stringOf(value);
          if (name === undefined || /^(redirect|forward):/.test(name)) continue;
          const names = value.kind === 'text' ? spelledOut(value) : [`${name.replace(/\s*::.*|\.html$/, '')}.html`];
          machine.under(when, () =>
            render(machine, names, place, (file) => thymeleafPage(machine, file, model, (key) => validated.get(key)?.())),
          );
        }
      };
      return visitRoute(
        machine,
        serverRoute(machine, { path, place }, () => (machine.refuse(not(gateAt(path))), serve(show, model))),
        TOP,
      );
    });
  },
};

/** A name that is put together from fields, which are taken as they start. */
function spelledOut({ parts }: Value & { kind: 'text' }): string[] {
  const pieces = parts.map((part) => (typeof part === 'string' ? part : stringOf(part)));
  return pieces.includes(undefined) ? [] : [`${pieces.join('')}.html`];
}
