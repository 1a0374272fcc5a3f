import { isGrant, not, or } from '../gates/formula';
import { grantsNamed } from '../gates/vocabulary';
import { staticMember } from './classes';
import { equals, truthOf } from './conditions';
import type { Machine } from './machine';
import { attachedMember } from './modules';
import {
  choice,
  constant,
  either,
  isBlank,
  mapOptions,
  NOTHING,
  settled,
  unknown,
  unwrap,
  type Struct,
  type Unknown,
  type Value,
} from './values';

const memberOfUnknown = (parent: Unknown, name: string): Unknown => ({
  kind: 'unknown',
  name,
  key: `${parent.key}.${name}`,
  parent,
  library: parent.library,
});

function memberOfStruct(owner: Struct, key: string): Value {
  const value = owner.props.get(key)?.() ?? owner.rest?.(key) ?? NOTHING;
  // `const session = { user: null }` is filled in after login, whatever its literal says.
  const filledLater = owner.props.has('user') || owner.props.has('token');
  if (filledLater && owner.props.has(key) && isBlank(value) && (grantsNamed(key) || key === 'user' || key === 'token')) {
    return unknown(key, { key: `${owner.place?.file}:${owner.place?.line}.${key}`, origin: owner.place?.file });
  }
  return value;
}

export function member(machine: Machine, owner: Value, key: string): Value {
  switch (owner.kind) {
    case 'cell':
      return key === 'value' ? unwrap(owner) : member(machine, unwrap(owner), key);
    case 'choice':
      return mapOptions(owner, (option) => member(machine, option, key));
    case 'struct':
      return memberOfStruct(owner, key);
    case 'class':
      return staticMember(machine, owner, key);
    case 'closure':
      return attachedMember(machine, owner, key) ?? unknown(key);
    case 'element':
      return key === 'props' ? { kind: 'struct', props: owner.props } : unknown(key);
    case 'pattern':
      return key === 'source' ? constant(owner.source) : unknown(key);
    case 'constant':
      if (typeof owner.value === 'string' && key === 'length') return constant(owner.value.length);
      return owner.value ? unknown(key) : NOTHING;
    case 'list': {
      const certain = !owner.repeated && owner.items.every((item) => item.when === true);
      if (key === 'length' && certain) return constant(owner.items.length);
      if (key === 'length' && !owner.repeated) {
        return either({ or: owner.items.map((item) => item.when) }, constant(owner.items.length), constant(0));
      }
      return /^\d+$/.test(key) && certain ? (owner.items[Number(key)]?.value ?? NOTHING) : unknown(key);
    }
    case 'unknown': {
      // A query for the current user holds them in `data`.
      if (owner.name === 'currentUser' && key === 'data') return owner;
      const child = memberOfUnknown(owner, key);
      if (!owner.initial) return child;
      child.initial = () => {
        const start = settled(owner);
        return start.kind === 'unknown' ? unknown(key) : member(machine, start, key);
      };
      return child;
    }
    default:
      return unknown(key);
  }
}

/** `owner[key]`. An unknown key into a small table may give any of its values. */
export function indexed(machine: Machine, owner: Value, key: Value): Value {
  return mapOptions(unwrap(key), (index) => {
    if (index.kind === 'constant') return member(machine, owner, String(index.value));
    const table = unwrap(owner);
    if (table.kind === 'unknown') return { ...memberOfUnknown(table, '[]'), key: unknown('').key };
    if (table.kind !== 'struct' || table.props.size > 12) return unknown('entry');
    // A table by role, as in `RIGHTS[user.role]`.
    const byRole = [...table.props].map(([name, read]) => ({ when: equals(machine, index, constant(name)), value: read() }));
    if (byRole.some(({ when }) => typeof when === 'string' && isGrant(when))) {
      return choice([...byRole, { when: not(or(...byRole.map(({ when }) => when))), value: NOTHING }]);
    }
    const values = [...table.props.values()].map((read) => read());
    if (!values.some((value) => value.kind !== 'constant')) return unknown('entry');
    return values.reduceRight((others, value) => either(truthOf(machine, unknown('key')), value, others));
  });
}
