import { and, condition, not, or, type Formula } from '../gates/formula';
import { atomFor } from '../gates/vocabulary';
import { equals, heldKind, truthOf } from './conditions';
import type { Machine } from './machine';
import { spreadItems } from './operands';
import {
  ANY,
  choice,
  concatenate,
  constant,
  freshKey,
  isNothing,
  listOf,
  NOTHING,
  optionsOf,
  settled,
  stringOf,
  truthValue,
  unknown,
  unwrap,
  type Guarded,
  type List,
  type Unknown,
  type Value,
  field,
  ITEMS,
} from './values';

const MOST_ITEMS = 2000;

/** Hundreds of icons or countries are data, though they are written in the source. */
const isBulk = (list: List): boolean => list.items.length > 150 && list.items.every((item) => item.value.kind === 'constant');

/** What a loop over this value visits: its items where they are known, or else one row that stands for all. */
export function itemsOf(value: Value): List {
  const source = unwrap(value);
  if (source.kind === 'struct' && source.props.has(ITEMS)) return itemsOf(field(source, ITEMS) ?? NOTHING);
  if (source.kind === 'list') return isBulk(source) ? { ...listOf([unknown('item', { row: true })]), repeated: true } : source;
  if (source.kind === 'choice') {
    const lists = source.options.map((option) => ({ when: option.when, list: itemsOf(option.value) }));
    const items = lists.flatMap(({ when, list }) =>
      list.items.map((item) => ({ when: and(when, item.when), value: item.value })),
    );
    return { kind: 'list', items: items.slice(0, MOST_ITEMS), repeated: lists.some(({ list }) => list.repeated) };
  }
  if (isNothing(source) || (source.kind === 'constant' && source.value === false)) return listOf([]);
  const held = heldKind(source);
  const start = settled(source);
  if (!held && start.kind === 'list' && start.items.length > 0) return itemsOf(start);
  return { ...listOf([unknown('item', held ? { held } : { row: true })]), repeated: true };
}

function contains(machine: Machine, list: List, wanted: Value): Formula {
  const found = or(...list.items.map((item) => and(item.when, equals(machine, item.value, wanted))));
  return list.repeated && found === false ? condition(freshKey()) : found;
}

const position = (found: Formula): Value => (found === false ? constant(-1) : unknown('index', { found }));

/** Methods that visit a list. They also serve for a list that is only known at run time. */
export function visitList(machine: Machine, source: Value, method: string, args: Value[]): Value | undefined {
  const [callback] = args;
  if (!callback || !/^(map|flatMap|forEach|filter|some|every|find|findIndex)$/.test(method)) return undefined;
  const list = itemsOf(source);
  const results = list.items.map((item, index) => ({
    ...item,
    result: machine.under(and(item.when, list.repeated ? condition(freshKey()) : true), () =>
      machine.invoke(callback, [item.value, list.repeated ? ANY : constant(index), source]),
    ),
  }));
  const passing = (): Guarded[] =>
    results.map(({ when, value, result }) => ({ when: and(when, truthOf(machine, result)), value }));
  const any = (): Formula => or(...passing().map((item) => item.when));
  switch (method) {
    case 'map':
      return { ...list, items: results.map(({ when, result }) => ({ when, value: result })) };
    case 'flatMap':
      return {
        ...list,
        items: results.flatMap(({ when, result }) =>
          spreadItems(result).map((item) => ({ ...item, when: and(when, item.when) })),
        ),
      };
    case 'filter':
      return { ...list, items: passing().filter((item) => item.when !== false) };
    case 'some':
      return truthValue(any());
    case 'every':
      return truthValue(and(...results.map(({ when, result }) => or(not(when), truthOf(machine, result)))));
    case 'findIndex':
      return position(any());
    case 'find': {
      if (list.repeated) return heldKind(unwrap(source)) ? truthValue(any()) : unknown('found', { row: true });
      let none: Formula = true;
      const first = passing().map(({ when, value }) => {
        const option = { when: and(none, when), value };
        none = and(none, not(when));
        return option;
      });
      return choice([...first, { when: none, value: NOTHING }]);
    }
    default:
      return NOTHING;
  }
}

/** `added` is the condition under which a change happens, or undefined for a list whose changes are not followed. */
export function listMethod(machine: Machine, list: List, method: string, args: Value[], added?: Formula): Value {
  const [first = NOTHING, second] = args;
  switch (method) {
    case 'includes':
    case 'has':
      return truthValue(contains(machine, list, first));
    case 'indexOf':
      return position(contains(machine, list, first));
    case 'concat':
      return { ...list, items: [...list.items, ...args.flatMap(spreadItems)] };
    case 'flat':
      return {
        ...list,
        items: list.items.flatMap(({ when, value }) =>
          spreadItems(listOrOne(value)).map((item) => ({ ...item, when: and(when, item.when) })),
        ),
      };
    case 'push':
    case 'unshift':
    case 'add':
      if (added !== undefined && list.items.length < MOST_ITEMS)
        list.items.push(...args.map((value) => ({ when: added, value })));
      return NOTHING;
    case 'slice':
    case 'sort':
    case 'toSorted':
    case 'reverse':
    case 'toReversed':
    case 'values':
      return list;
    case 'join':
      if (list.repeated) return unknown('text');
      return concatenate(list.items.flatMap((item, index) => (index > 0 ? [stringOf(first) ?? ',', item.value] : [item.value])));
    case 'reduce':
      if (list.repeated || !second) return machine.maybe(() => machine.invoke(first, [ANY, list.items[0]?.value ?? ANY]));
      return list.items.reduce((sum, item) => machine.under(item.when, () => machine.invoke(first, [sum, item.value])), second);
    default:
      return visitList(machine, list, method, args) ?? unknown(method);
  }
}

const listOrOne = (value: Value): Value => (value.kind === 'list' ? value : listOf([value]));

/** A search in the user's own permissions, roles or modules is a gate. */
export function searchHeld(collection: Unknown, method: string, [wanted]: Value[]): Value | undefined {
  if (!wanted || !/^(includes|has|contains|indexOf)$/.test(method)) return undefined;
  const kind = heldKind(collection);
  if (!kind) return undefined;
  const found = or(
    ...optionsOf(unwrap(wanted)).map(({ when, value }) => {
      if (value.kind !== 'constant') return and(when, condition(freshKey()));
      return typeof value.value === 'string' && and(when, atomFor(kind, value.value));
    }),
  );
  return method === 'indexOf' ? position(found) : truthValue(found);
}
