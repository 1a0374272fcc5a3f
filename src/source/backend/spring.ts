// What Spring's annotations and URL rules ask for, in Java and in Kotlin, and which paths share one handler.
import type { Backend } from '../../model/source-report';
import { helperNamed } from '../gates/vocabulary';
import { childrenOf, lineOf, loadGrammars, type SyntaxNode, withTree } from '../languages/parsers';
import { expressionOf } from '../project/snippets';
import { namesOf, stringAt, walk } from '../project/syntax';
import { spel } from '../spring/expressions';

const ANNOTATIONS = /^(PreAuthorize|PostAuthorize|Secured|RolesAllowed|Requires(Permissions|Roles)|SaCheck(Permission|Role))$/;
const CHECK = /^has(Any)?(Authority|Role)$/;
const MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;
const WORTH_PARSING = /Authori|Secured|Role|Permission|Mapping\s*\([^)]*,|(final\s+String|const\s+val)\s+[A-Z_\d]+/;
const ARGUMENTS = ['annotation_argument_list', 'argument_list', 'value_arguments'];

/** A text, or the name of a constant. */
type Piece = { text: string } | { constant: string };

/** An annotation or a call, with the pieces of each of its arguments. */
interface Use {
  name: string;
  args: Piece[][];
  file: string;
  line: number;
}

/** `hasRole('X')` asks for the authority `ROLE_X`. */
const spelled = (check: string, name: string): string =>
  /^has(Any)?Role$/.test(check) && /^[A-Z_]+$/.test(name) && !name.startsWith('ROLE_') ? `ROLE_${name}` : name;

function namesInExpression(code: string): string[] {
  const names: string[] = [];
  walk(expressionOf(spel(code), 1, { problems: [] }), (node) => {
    const check = node.type === 'CallExpression' ? (namesOf(node.callee).at(-1) ?? '') : '';
    if (node.type !== 'CallExpression' || !(helperNamed(check) ?? /^(has|check)/.test(check))) return;
    names.push(...node.arguments.flatMap((arg) => stringAt(arg)?.split(',') ?? []).map((name) => spelled(check, name.trim())));
  });
  return names;
}

const textOf = (literal: SyntaxNode): string => literal.text.slice(1, -1).replace(/\\(.)/g, '$1');

function piecesOf(node: SyntaxNode): Piece[] {
  if (node.type === 'string_literal') return [{ text: textOf(node) }];
  if (/^(produces|consumes|params|headers|name)\s*=/.test(node.text)) return [];
  return node.type === 'identifier' ? [{ constant: node.text }] : childrenOf(node).flatMap(piecesOf);
}

export async function readSpring(files: { file: string; text: string }[]): Promise<Pick<Backend, 'sightings' | 'aliases'>> {
  const constants = new Map<string, string>();
  const uses: Use[] = [];
  for (const { file, text } of files.filter((each) => WORTH_PARSING.test(each.text))) {
    const grammar = file.endsWith('.kt') ? 'kotlin' : 'java';
    await loadGrammars(grammar);
    withTree(grammar, text, (root) => {
      for (const declaration of root.descendantsOfType(['variable_declarator', 'property_declaration'])) {
        const [name, value] = [/\b[A-Z_\d]+(?=\s*[:=])/.exec(declaration.text)?.[0], childrenOf(declaration).at(-1)];
        if (name && value?.type === 'string_literal') constants.set(name, textOf(value));
      }
      for (const list of root.descendantsOfType(ARGUMENTS)) {
        const before = list.previousNamedSibling;
        const name = /\w+$/.exec(before?.text.slice(-40) ?? '')?.[0] ?? '';
        if ([ANNOTATIONS, CHECK, MAPPING].some((pattern) => pattern.test(name)))
          uses.push({ name, args: childrenOf(list).map(piecesOf), file, line: lineOf(list) });
      }
    });
  }
  const textsOf = (pieces: Piece[]): string[] =>
    pieces.flatMap((piece) => ('text' in piece ? piece.text : (constants.get(piece.constant) ?? [])));
  const sightings = uses.flatMap(({ name, args, file, line }) => {
    if (MAPPING.test(name)) return [];
    const names = name.endsWith('Authorize')
      ? args.flatMap((arg) => namesInExpression(textsOf(arg).join('')))
      : textsOf(args.flat()).map((each) => spelled(name, each));
    return names.map((each) => ({ name: each, as: 'enforced' as const, file, line }));
  });
  return {
    sightings,
    aliases: uses
      .filter(({ name }) => MAPPING.test(name))
      .map(({ args }) => textsOf(args.flat()))
      .filter(({ length }) => length > 1),
  };
}
