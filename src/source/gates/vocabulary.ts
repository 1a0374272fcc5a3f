import type { GateHelper } from '../../model/source-options';
import { remembered } from '../remembered';
import { and, type Formula, grant, type Grant, or } from './formula';

/** `hasAnyRole`, `has-any-role` and `HAS_ANY_ROLE` are all `has any role`. */
export const wordsOf = remembered((name): readonly string[] =>
  name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean),
);

const NOUNS: [RegExp, Grant][] = [
  [/^(perms?|permis?|permissions?|privileges?|scopes|abilities|capabilities|grants|rights|entitlements?|acls?)$/, 'permission'],
  [/^(roles?|authority|authorities)$/, 'role'],
  [/^(modules?|features?|addons?)$/, 'module'],
];
const kindOfWord = (word: string): Grant | undefined => NOUNS.find(([pattern]) => pattern.test(word))?.[1];

/** What a variable or key of this name holds: `userPermissions`, `roleKeys`, `enabledModules`. */
export const grantsNamed = remembered((name): Grant | undefined => {
  const words = wordsOf(name).filter((word) => !/^(list|set|keys?|codes?|names?|map|flags?)$/.test(word));
  return kindOfWord(words.at(-1) ?? '');
});

/** What a function, directive or component of this name tests, for one whose definition cannot be read. */
export const helperNamed = remembered((name): GateHelper | undefined => {
  const words = wordsOf(name);
  const mode = words.includes('all') || words.includes('every') || words.at(-1) === 'and' ? 'all' : 'any';
  if (/^(use )?(can|can (any|all|access)|is (granted|allowed|permitted)|has access)$/.test(words.join(' '))) {
    return { name, of: 'permission', mode };
  }
  const of = words.map(kindOfWord).find(Boolean);
  return of && words.some((word) => /^(has|check|require|requires|only|enabled)$/.test(word)) ? { name, of, mode } : undefined;
});

/** A name spelled `ROLE_X` is a role wherever it is kept, and one spelled `a:b` a permission. */
export function atomFor(kind: Grant, name: string): string {
  if (name.startsWith('ROLE_')) return grant('role', name);
  return grant(kind === 'role' && name.includes(':') ? 'permission' : kind, name);
}

export function gateOf({ of, mode }: Pick<GateHelper, 'of' | 'mode'>, names: string[]): Formula {
  const atoms = names.map((name) => atomFor(of, name));
  return mode === 'all' || atoms.length === 0 ? and(...atoms) : or(...atoms);
}

export const looksLikeGrant = (text: string): boolean => /^(ROLE_[A-Z_]+|[a-z][\w-]*([:.][a-z*][\w*-]*)+)$/i.test(text);
