import path from 'node:path';
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Backend } from '../../model/source-report';
import { getOrMake } from '../../text/collections';
import { newMachine } from '../evaluate';
import { evaluate } from '../evaluate/expressions';
import { moduleScope } from '../evaluate/modules';
import { entriesOf, field, stringOf, type Value } from '../evaluate/values';
import { grantsNamed, helperNamed, looksLikeGrant, wordsOf } from '../gates/vocabulary';
import { SCRIPT } from '../project/files';
import { Project } from '../project/project';
import { keyOf, namesOf, walk, stringAt } from '../project/syntax';

type Sighting = Backend['sightings'][number];

const WORTH_PARSING = /perm|role|authori|privilege|scope|\bcan\(|[.@](get|post|put|patch|delete)\(\s*\[|router|express/i;
const SEED_FILE = /seed|migration|fixture|bootstrap|initial/i;

const namesIn = (value: Value): string[] =>
  entriesOf(value).flatMap(
    (entry) =>
      stringOf(entry.value) ||
      stringOf(field(entry.value, 'key') ?? field(entry.value, 'code') ?? field(entry.value, 'name')) ||
      [],
  );

function enforcedBy(node: TSESTree.Node, parent: TSESTree.Node | undefined): TSESTree.Node[] {
  if (node.type !== 'CallExpression' || node.callee.type === 'CallExpression') return [];
  const name = namesOf(node.callee).at(-1) ?? '';
  const decorates = parent?.type === 'Decorator' && (grantsNamed(name) ?? /^Auth(orized?)?$/.test(name));
  return decorates || helperNamed(name) || /^(authori[sz]e|permit|restrictTo)$/.test(name) ? node.arguments : [];
}

/** What a declaration hands out: the `permissions` of a role, or a seeded role or permission. A constant alone issues nothing. */
function issuedAt(node: TSESTree.Node, seeds: boolean): TSESTree.Node | undefined {
  if (node.type === 'Property' && grantsNamed(keyOf(node) ?? ''))
    return seeds || node.value.type === 'ArrayExpression' ? node.value : undefined;
  if (node.type === 'AssignmentExpression') return grantsNamed(namesOf(node.left).at(-1) ?? '') ? node.right : undefined;
  if (
    node.type === 'VariableDeclarator' &&
    node.init?.type === 'ObjectExpression' &&
    wordsOf(namesOf(node.id)[0] ?? '').some((word) => /^roles?$/.test(word))
  ) {
    return node.init.properties.every((entry) => entry.type === 'Property' && entry.value.type === 'ArrayExpression')
      ? node.init
      : undefined;
  }
  const declared =
    node.type === 'VariableDeclarator' ? [node.id, node.init] : node.type === 'PropertyDefinition' ? [node.key, node.value] : [];
  const [id, value] = declared;
  return seeds && id && value && grantsNamed((namesOf(id)[0] ?? '').replace(/\d+$/, '')) ? value : undefined;
}

/** `app.get(['/a', '/b'], list)` or `@Get(['a', 'b'])`. Two calls with one named function have one handler. */
function mappingAt(node: TSESTree.Node): { handler: string; paths: string[] } | undefined {
  const verb =
    node.type === 'CallExpression'
      ? /^(get|post|put|patch|delete|all|use)$/i.exec(namesOf(node.callee).at(-1) ?? '')?.[0]
      : undefined;
  if (node.type !== 'CallExpression' || !verb) return undefined;
  const [first, last] = [node.arguments[0], node.arguments.slice(1).at(-1)];
  const paths = (first?.type === 'ArrayExpression' ? first.elements : [first]).flatMap((each) => stringAt(each) ?? []);
  const isNamed = last?.type === 'Identifier' || last?.type === 'MemberExpression';
  return { handler: `${verb} ${isNamed ? namesOf(last).join('.') : `${node.loc.start.line} ${paths.join()}`}`, paths };
}

function issuedIn(value: Value): string[] {
  const grouped = value.kind === 'struct' && [...value.props.values()].every((read) => read().kind === 'list');
  return grouped ? [...value.props].flatMap(([role, read]) => [role, ...namesIn(read())]) : namesIn(value);
}

/** Express middleware, NestJS decorators and seeds written in JavaScript or TypeScript. */
export function readScripts(folder: string): Pick<Backend, 'sightings' | 'aliases'> {
  const project = new Project(folder);
  const machine = newMachine(project, [], []);
  const clients = project
    .entries()
    .map((entry) => `${path.posix.dirname(entry)}/`)
    .filter((folder) => !folder.startsWith('.'));
  const isClientCode = (file: string): boolean => clients.some((client) => file.startsWith(client));
  const sightings: Sighting[] = [];
  const served = new Map<string, string[]>();
  for (const file of project.files) {
    if (
      !SCRIPT.test(file) ||
      /\.(vue|[jt]sx)$/.test(file) ||
      isClientCode(file) ||
      !WORTH_PARSING.test(project.content(file).text)
    )
      continue;
    machine.inTask(() => {
      const scope = moduleScope(machine, file);
      const note = (as: Sighting['as'], node: TSESTree.Node, read: (value: Value) => string[]): void => {
        for (const name of read(evaluate(machine, node, scope))) {
          if (looksLikeGrant(name) || /^[\w-]+$/.test(name)) sightings.push({ name, as, file, line: node.loc.start.line });
        }
      };
      for (const statement of project.parse(file).body) {
        walk(statement, (node, ancestors) => {
          const mapping = mappingAt(node);
          if (mapping) getOrMake(served, `${file} ${mapping.handler}`, () => []).push(...mapping.paths);
          for (const argument of enforcedBy(node, ancestors.at(-1))) note('enforced', argument, namesIn);
          const given = issuedAt(node, SEED_FILE.test(file));
          if (given && !ancestors.some((outer) => outer.type === 'Decorator')) note('issued', given, issuedIn);
        });
      }
    });
  }
  return { sightings, aliases: [...served.values()].filter(({ length }) => length > 1) };
}
