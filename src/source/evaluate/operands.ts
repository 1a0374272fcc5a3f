import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { Place } from '../../model/inventory';
import { and } from '../gates/formula';
import type { Machine } from './machine';
import { either, NOTHING, optionsOf, settled, unwrap, type Guarded, type Lazy, type Scope, type Value } from './values';

export const placeOf = (node: TSESTree.Node, scope: Scope): Place => ({ file: scope.file, line: node.loc.start.line });

export function lookUp(scope: Scope, name: string, line: number): Value {
  const declared = scope.owner(name)?.names.get(name)?.();
  if (declared) return declared;
  if (name === 'undefined') return NOTHING;
  return scope.implied(name, line) ?? { kind: 'unknown', name, key: name, library: 'global' };
}

export function keyName(machine: Machine, key: TSESTree.Node, computed: boolean, scope: Scope): string | undefined {
  if (!computed && (key.type === 'Identifier' || key.type === 'PrivateIdentifier')) return key.name;
  const value = unwrap(machine.evaluate(key, scope));
  return value.kind === 'constant' ? String(value.value) : undefined;
}

/** The items that `...value` adds to a list. */
export function spreadItems(value: Value): Guarded[] {
  return optionsOf(unwrap(value)).flatMap((option) => {
    const list = settled(option.value);
    if (list.kind === 'list' && (list.items.length > 0 || option.value.kind === 'list')) {
      return list.items.map((item) => ({ when: and(option.when, item.when), value: item.value }));
    }
    return list.kind === 'constant' ? [] : [option];
  });
}

/** Copies the keys of `value`. Returns false when some are only known at run time. */
export function spreadInto(machine: Machine, props: Map<string, Lazy>, value: Value): boolean {
  let complete = true;
  for (const { when, value: option } of optionsOf(unwrap(value))) {
    const source = settled(option);
    if (option.kind === 'unknown' || (source.kind === 'struct' && source.rest)) complete = false;
    if (source.kind !== 'struct') continue;
    for (const [key, own] of source.props) {
      const read: Lazy = option === source ? own : () => machine.member(option, key);
      const before = props.get(key);
      props.set(key, when === true ? read : () => either(when, read(), before?.() ?? NOTHING));
    }
  }
  return complete;
}
