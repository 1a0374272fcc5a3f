// Spring Security's expressions, which are the same in annotations, URL rules and templates, and its rules for URLs.
import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import { sessionUser, truthOf } from '../evaluate/conditions';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import {
  constant,
  native,
  NOTHING,
  Scope,
  stringOf,
  stringsOf,
  type Struct,
  structOf,
  truthValue,
  unknown,
  type Value,
} from '../evaluate/values';
import { type Formula, not, SIGNED_IN, unreadGate } from '../gates/formula';
import { gateOf } from '../gates/vocabulary';
import { expressionOf } from '../project/snippets';
import { namesOf } from '../project/syntax';
import { spel } from './expressions';

const CONSTANT_TESTS: Partial<Record<string, Formula>> = {
  permitAll: true,
  denyAll: false,
  authenticated: SIGNED_IN,
  isAuthenticated: SIGNED_IN,
  fullyAuthenticated: SIGNED_IN,
  isFullyAuthenticated: SIGNED_IN,
  anonymous: not(SIGNED_IN),
  isAnonymous: not(SIGNED_IN),
};

/** `hasRole('X')` asks for the authority `ROLE_X`. */
export const authorityOf = (test: string, name: string): string =>
  /^(has(Any)?Role|isUserInRole)$/.test(test) && !name.startsWith('ROLE_') ? `ROLE_${name}` : name;

/** What a name means in an expression of Spring Security, if it is one of its own. */
export function securityName(machine: Machine, name: string): Value | undefined {
  const test = Object.hasOwn(CONSTANT_TESTS, name) ? CONSTANT_TESTS[name] : undefined;
  if (test !== undefined) return native(() => truthValue(test));
  if (/^(has(Any)?(Role|Authority)|isUserInRole)$/.test(name))
    return native((args) => {
      const names = args.flatMap(stringsOf).map((each) => authorityOf(name, each));
      return truthValue(names.length > 0 ? gateOf({ of: 'role', mode: 'any' }, names) : unreadGate(name));
    });
  if (/^\$?(principal|authentication)$/.test(name)) return sessionUser();
  const expression = native(([code], site) => truthValue(securityGate(machine, stringOf(code) ?? '', site.place)));
  const withRest = (struct: Struct): Struct => ({ ...struct, rest: (key) => securityName(machine, key) ?? unknown(key) });
  if (/^\$(request|httpServletRequest)$/.test(name))
    return withRest(structOf({ remoteUser: sessionUser(), userPrincipal: sessionUser() }));
  return name === '$authorization'
    ? withRest(structOf({ expression, expr: expression }))
    : name === 'access'
      ? expression
      : undefined;
}

export function securityGate(machine: Machine, code: string, place: Place): Formula {
  const scope = new Scope(place.file);
  scope.implicit = (name) => securityName(machine, name);
  const notes = { problems: [] };
  const value = machine.evaluate(expressionOf(spel(code), place.line, notes), scope);
  if (notes.problems.length > 0 || code === '') return unreadGate(code);
  return truthOf(machine, value.kind === 'native' ? machine.invoke(value, []) : value);
}

const MATCHERS = /^((ant|mvc|request|path)Matchers|any(Request|Exchange))$/;

const antPattern = (pattern: string): RegExp =>
  new RegExp(
    `^/?${pattern.replace(/^\/|\/$/g, '').replace(/\/?\*\*|\*|\{[^}]*\}|[^\w/]/g, (part) => (part.endsWith('**') ? '(/.*)?' : /^[*{]/.test(part) ? '[^/]*' : `\\${part}`))}$`,
  );

/** In the order in which they run, which for a chain is from its start. */
function callsIn(node: unknown, found: TSESTree.CallExpression[] = []): TSESTree.CallExpression[] {
  if (typeof node !== 'object' || node === null) return found;
  const isCall = 'type' in node && node.type === 'CallExpression';
  for (const [key, inner] of Object.entries(node)) if (key !== 'loc') callsIn(inner, found);
  if (isCall) found.push(node as TSESTree.CallExpression);
  return found;
}

/** Who may open a path, by the first rule that fits it. The login page is open to all. */
export function urlRules(machine: Machine): (path: string) => Formula {
  const rules = machine.project.filesSaying(/\.java$/, 'HttpSecurity').flatMap((file) => {
    const owner = exported(machine, file, 'default');
    if (owner?.kind !== 'class') return [];
    const scope = machine.scope(owner.scope);
    scope.implicit = (name, line) => (/^[A-Z_]+$/.test(name) ? machine.member(owner, name) : owner.scope.implied(name, line));
    const valuesOf = (call: TSESTree.CallExpression): Value[] =>
      call.arguments.flatMap((arg) => (arg.type === 'CallExpression' ? valuesOf(arg) : machine.evaluate(arg, scope)));
    return callsIn(owner.node).flatMap((call) => {
      const [test = '', matcher = ''] = namesOf(call.callee).toReversed();
      if (test === 'loginPage') return { patterns: valuesOf(call).flatMap(stringsOf).map(antPattern), gate: true, isFirst: true };
      const matched = call.callee.type === 'MemberExpression' ? call.callee.object : undefined;
      const check = matched?.type === 'CallExpression' && MATCHERS.test(matcher) ? securityName(machine, test) : undefined;
      if (!check || matched?.type !== 'CallExpression') return [];
      const given = valuesOf(matched);
      if (given.some((value) => value.kind === 'unknown' && /^(POST|PUT|PATCH|DELETE|OPTIONS)$/.test(value.name))) return [];
      const patterns = (matcher.startsWith('any') ? [constant('/**')] : given).flatMap(stringsOf).map(antPattern);
      return {
        patterns,
        gate: truthOf(
          machine,
          machine.invoke(check, valuesOf(call), machine.siteAt({ file, line: call.loc.start.line })) ?? NOTHING,
        ),
        isFirst: false,
      };
    });
  });
  rules.sort((a, b) => Number(b.isFirst) - Number(a.isFirst));
  return (path) => rules.find(({ patterns }) => patterns.some((pattern) => pattern.test(path)))?.gate ?? true;
}
