import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import type { Mark, MarkKind } from '../project/marks';
import { namesOf } from '../project/syntax';
import { bindPattern, hoist } from './bindings';
import { instantiate } from './classes';
import type { Machine } from './machine';
import { lookUp, placeOf } from './operands';
import { ANY, constant, listOf, Scope, unknown, type Closure, type Struct, type Value } from './values';

const nameOf = (node: TSESTree.Identifier | TSESTree.StringLiteral): string =>
  node.type === 'Identifier' ? node.name : node.value;

function valueOfData(data: unknown): Value {
  if (Array.isArray(data)) return listOf(data.map(valueOfData));
  if (typeof data !== 'object' || data === null) return constant(data as string | number | boolean | null);
  return { kind: 'struct', props: new Map(Object.entries(data).map(([key, value]) => [key, () => valueOfData(value)])) };
}

/** In Python, what is imported from a package may be one of its files. */
function submodule(machine: Machine, specifier: string, from: string): Value | undefined {
  const target = from.endsWith('.py') ? machine.project.resolve(specifier, from) : undefined;
  return target?.kind === 'file' && target.file !== from ? namespaceOf(machine, target.file) : undefined;
}

function declareImports(machine: Machine, body: TSESTree.Node[], scope: Scope): void {
  for (const node of body) {
    if (node.type !== 'ImportDeclaration') continue;
    for (const specifier of node.specifiers) {
      const local = specifier.local.name;
      scope.names.set(
        local,
        machine.lazy(() => {
          const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : undefined;
          const inner = name && submodule(machine, `${node.source.value.replace(/(?<=\w)$/, '.')}${name}`, scope.file);
          if (inner) return inner;
          const source = importModule(machine, node.source.value, placeOf(node, scope));
          if (source.kind === 'unknown') return { ...source, name: name ?? local, key: `${source.key}#${name ?? local}` };
          return specifier.type === 'ImportNamespaceSpecifier' ? source : machine.member(source, name ?? 'default');
        }, local),
      );
    }
  }
}

/** Declarations only: a module's statements are evaluated when something asks for their result. */
export function moduleScope(machine: Machine, file: string): Scope {
  const parsed = machine.project.parse(file);
  const known = machine.modules.get(file);
  if (known) return known;
  const scope = new Scope(file);
  scope.lasting = true;
  scope.implicit = (name) => {
    if (file.endsWith('.py')) return exported(machine, file, name);
    const provider = machine.project.autoImport(name, file);
    return provider && provider !== file
      ? (exported(machine, provider, name) ?? exported(machine, provider, 'default'))
      : undefined;
  };
  machine.modules.set(file, scope);
  declareImports(machine, [...parsed.body, ...(parsed.setup ?? [])], scope);
  hoist(machine, parsed.body, scope, true);
  return scope;
}

/** What a file hangs on one of its functions, as in `Card.Title = Title`. */
export function attachedMember(machine: Machine, owner: Closure, key: string): Value | undefined {
  if (owner.scope.parent) return undefined;
  for (const statement of machine.project.parse(owner.scope.file).body) {
    const step = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (step?.type === 'AssignmentExpression' && namesOf(step.left).join('.') === `${owner.name}.${key}`)
      return machine.evaluate(step.right, owner.scope, key);
  }
  return undefined;
}

function commonJsExport(statement: TSESTree.Node): TSESTree.Node | undefined {
  const step = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (step?.type !== 'AssignmentExpression' || step.left.type !== 'MemberExpression') return undefined;
  return step.left.object.type === 'Identifier' && step.left.object.name === 'module' ? step.right : undefined;
}

function declaredExport(machine: Machine, file: string, name: string, seen: Set<string>): Value | undefined {
  const scope = moduleScope(machine, file);
  const { body } = machine.project.parse(file);
  for (const node of body) {
    const whole = commonJsExport(node);
    if (whole) return name === 'default' ? machine.evaluate(whole, scope) : machine.member(machine.evaluate(whole, scope), name);
    if (node.type === 'ExportDefaultDeclaration' && name === 'default') {
      const key = node.declaration;
      return machine.recall(key) ?? machine.keep(key, machine.evaluate(key, scope));
    }
    if (node.type === 'ExportAllDeclaration' && node.exported?.name === name)
      return importModule(machine, node.source.value, placeOf(node, scope));
    const specifier = node.type === 'ExportNamedDeclaration' && node.specifiers.find((entry) => nameOf(entry.exported) === name);
    if (!specifier || node.type !== 'ExportNamedDeclaration') continue;
    if (!node.source) return lookUp(scope, nameOf(specifier.local), node.loc.start.line);
    const target = machine.project.resolve(node.source.value, file);
    if (target.kind === 'file') return exported(machine, target.file, nameOf(specifier.local), seen);
    return machine.member(importModule(machine, node.source.value, placeOf(node, scope)), nameOf(specifier.local));
  }
  if (name === 'default') return undefined;
  if (scope.names.has(name)) return lookUp(scope, name, 0);
  for (const node of body) {
    const target = node.type === 'ExportAllDeclaration' ? machine.project.resolve(node.source.value, file) : undefined;
    const found = target?.kind === 'file' ? exported(machine, target.file, name, seen) : undefined;
    if (found) return found;
  }
  return undefined;
}

export function exported(machine: Machine, file: string, name: string, seen = new Set<string>()): Value | undefined {
  if (seen.has(`${file}#${name}`)) return undefined;
  seen.add(`${file}#${name}`);
  const parsed = machine.project.parse(file);
  for (const { line, reason } of parsed.problems) machine.hole({ file, line }, reason);
  if (parsed.data !== undefined)
    return name === 'default' ? valueOfData(parsed.data) : machine.member(valueOfData(parsed.data), name);
  if (name === 'default' && file.endsWith('.svelte')) return { kind: 'struct', props: new Map(), componentFile: file };
  if (name !== 'default' || !file.endsWith('.vue')) return declaredExport(machine, file, name, seen);
  const script = parsed.scriptSource ? machine.project.resolve(parsed.scriptSource, file) : undefined;
  // The script is a part of this component, which is a gap of its own if nothing draws it.
  if (script?.kind === 'file') machine.facts.views.push(script.file);
  const options =
    script?.kind === 'file' ? exported(machine, script.file, name, seen) : declaredExport(machine, file, name, seen);
  if (options?.kind === 'struct') return { ...options, componentFile: file };
  return { kind: 'struct', props: new Map(options ? [['extends', () => options]] : []), componentFile: file };
}

function namespaceOf(machine: Machine, file: string): Struct {
  return {
    kind: 'struct',
    props: new Map([['module file', () => constant(file)]]),
    rest: (name) => exported(machine, file, name) ?? submodule(machine, `.${name}`, file) ?? unknown(name),
  };
}

export function importModule(machine: Machine, specifier: string | undefined, from: Place): Value {
  if (specifier === undefined) return unknown('module');
  const target = machine.project.resolve(specifier, from.file);
  if (target.kind === 'file') return namespaceOf(machine, target.file);
  if (target.kind === 'missing') machine.hole(from, `The import "${specifier}" leads to no file.`);
  return { kind: 'unknown', name: specifier, key: specifier, library: target.kind === 'package' ? specifier : undefined };
}

/** For `const start = (App) => ...; start(Main)`, the arguments that the file itself gives. */
function argumentsOfOnlyCall(body: TSESTree.Node[], callee: TSESTree.Node): TSESTree.Node[] | undefined {
  const declared = body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .find(({ init }) => init === callee)?.id;
  const id = callee.type === 'FunctionDeclaration' ? callee.id : declared;
  for (const node of id?.type === 'Identifier' ? body : []) {
    const call = node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (
      call?.type === 'CallExpression' &&
      call.callee.type === 'Identifier' &&
      id?.type === 'Identifier' &&
      call.callee.name === id.name
    )
      return call.arguments;
  }
  return undefined;
}

/** The scope around a marked node, as if its enclosing functions had been called with unknown arguments. */
export function scopeAround(machine: Machine, file: string, mark: Mark): Scope {
  let scope = moduleScope(machine, file);
  const { setup } = machine.project.parse(file);
  if (setup) hoist(machine, setup, (scope = machine.scope(scope)), true);
  for (const node of mark.enclosing) {
    const outer = scope;
    scope = machine.scope(outer);
    if (node.type === 'BlockStatement') hoist(machine, node.body, scope, true);
    else if ('params' in node) {
      const args = argumentsOfOnlyCall(machine.project.parse(file).body, node);
      const top = moduleScope(machine, file);
      for (const [index, parameter] of node.params.entries()) {
        bindPattern(machine, parameter, () => (args?.[index] ? machine.evaluate(args[index], top) : ANY), scope);
      }
    } else scope.self = instantiate(machine, { kind: 'class', node, scope: outer });
  }
  return scope;
}

/** The values at the marks of one kind, across the files that the app reaches. */
export function marked(machine: Machine, kind: MarkKind, name?: string): { value: Value; place: Place }[] {
  return machine.project.filesMarked(kind, name).flatMap((file) =>
    machine.project
      .parse(file)
      .marks.filter((mark) => mark.kind === kind && (name === undefined || mark.name === name))
      .map((mark) => ({
        value:
          machine.recall(mark) ?? machine.keep(mark, machine.evaluate(mark.node, scopeAround(machine, file, mark), mark.name)),
        place: { file, line: mark.node.loc.start.line },
      })),
  );
}
