import type { Backend } from '../../model/source-report';
import { helperNamed } from '../gates/vocabulary';
import { bracketed, isMark, type Token, tokenise } from './tokens';

const ANNOTATIONS = /^(PreAuthorize|PostAuthorize|Secured|RolesAllowed|Requires(Permissions|Roles)|SaCheck(Permission|Role))$/;
const isCheck = (name: string): boolean => /^has(Any)?(Authority|Role)$/.test(name);

/** `hasRole('X')` asks for the authority `ROLE_X`. */
const spelled = (check: string, name: string): string =>
  /^has(Any)?Role$/.test(check) && /^[A-Z_]+$/.test(name) && !name.startsWith('ROLE_') ? `ROLE_${name}` : name;

function namesInExpression(expression: string): string[] {
  const tokens = tokenise(expression.replaceAll('"', "'"), 'expression');
  return tokens.flatMap((token, index) => {
    if (
      token.kind !== 'word' ||
      !isMark(tokens[index + 1], '(') ||
      !(helperNamed(token.value) ?? /^(has|check)/.test(token.value))
    )
      return [];
    const texts = bracketed(tokens, index + 1)
      .parts.flat()
      .filter((part) => part.kind === 'text');
    return texts.flatMap(({ value }) => value.split(',')).map((name) => spelled(token.value, name.trim()));
  });
}

/** What annotations and URL rules ask for. Constants are looked up across all the files. */
export function enforcedInJava(files: { file: string; text: string }[]): Backend['sightings'] {
  const sources = files.map(({ file, text }) => ({ file, tokens: tokenise(text, 'java') }));
  const constants = new Map<string, string>();
  for (const { tokens } of sources) {
    tokens.forEach((token, index) => {
      const value = tokens[index + 2];
      if (token.kind === 'word' && /^[A-Z_\d]+$/.test(token.value) && isMark(tokens[index + 1], '=') && value?.kind === 'text')
        constants.set(token.value, value.value);
    });
  }
  const piecesOf = (part: Token[]): string[] =>
    part.flatMap((token) => (token.kind === 'text' ? token.value : (constants.get(token.value) ?? [])));
  return sources.flatMap(({ file, tokens }) =>
    tokens.flatMap((token, index) => {
      const annotates = ANNOTATIONS.test(token.value) && isMark(tokens[index - 1], '@');
      if (token.kind !== 'word' || !isMark(tokens[index + 1], '(') || !(annotates || isCheck(token.value))) return [];
      const pieces = bracketed(tokens, index + 1).parts.map(piecesOf);
      const names = token.value.endsWith('Authorize')
        ? pieces.flatMap((part) => namesInExpression(part.join('')))
        : pieces.flat().map((name) => spelled(token.value, name));
      return names.map((name) => ({ name, as: 'enforced' as const, file, line: token.line }));
    }),
  );
}
