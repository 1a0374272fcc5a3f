import { condition } from '../gates/formula';
import { truthOf } from './conditions';
import type { Machine } from './machine';
import { importModule } from './modules';
import { spreadInto } from './operands';
import {
  ANY_ARGS,
  concatenate,
  constant,
  fieldsOf,
  freshKey,
  listOf,
  mapOptions,
  native,
  NOTHING,
  pathOf,
  patternText,
  stringOf,
  truthValue,
  unknown,
  unwrap,
  type Pattern,
  type Site,
  type Struct,
  type Unknown,
  type Value,
} from './values';

const PURE_TEXT_METHODS = new Set([
  'toLowerCase',
  'toUpperCase',
  'trim',
  'trimStart',
  'trimEnd',
  'startsWith',
  'endsWith',
  'includes',
  'indexOf',
  'lastIndexOf',
  'slice',
  'substring',
  'charAt',
  'split',
  'replace',
  'replaceAll',
  'toString',
  'concat',
]);

/** The app's own patterns are never run, since one may take for ever. */
export function textMethod(text: Value, method: string, args: Value[]): Value {
  const plain = args.flatMap((arg) => (arg.kind === 'constant' ? [arg.value] : []));
  if (
    text.kind === 'constant' &&
    typeof text.value === 'string' &&
    PURE_TEXT_METHODS.has(method) &&
    plain.length === args.length
  ) {
    const result: unknown = Reflect.apply(Reflect.get(String.prototype, method) as () => unknown, text.value, plain);
    return Array.isArray(result)
      ? listOf(result.map((part) => constant(String(part))))
      : constant(result as string | number | boolean);
  }
  if (method === 'concat') return concatenate([text, ...args]);
  const head = text.kind === 'text' ? text.parts[0] : undefined;
  const prefix = stringOf(args[0]);
  if (method === 'startsWith' && typeof head === 'string' && prefix && head.length >= prefix.length)
    return constant(head.startsWith(prefix));
  return /^(trim|toString|replace|replaceAll)$/.test(method) ? text : unknown(method);
}

export function patternTest(machine: Machine, pattern: Pattern, input: Value | undefined): Value {
  const atom = condition(freshKey());
  const subject = input && unwrap(input);
  if (subject?.kind === 'unknown')
    machine.checks.set(atom, { subject, whenFalse: { rule: 'pattern', value: patternText(pattern) } });
  return truthValue(atom);
}

function promised(machine: Machine, executor: Value, site: Site): Value {
  let result: Value | undefined;
  machine.invoke(executor, [
    native(([value]) => {
      result = result ? unknown('result') : value;
      return NOTHING;
    }),
    ...ANY_ARGS,
  ]);
  return result ?? unknown(site.name ?? 'result', { origin: site.place.file });
}

/** Models of the standard library and of CommonJS. */
export function builtIn(machine: Machine, callee: Unknown, args: Value[], site: Site): Value | undefined {
  const first = unwrap(args[0] ?? NOTHING);
  const known = first.kind === 'struct' && !first.rest;
  switch (pathOf(callee).join('.')) {
    case 'Object.keys':
      return known ? listOf(fieldsOf(first).map(([key]) => constant(key))) : undefined;
    case 'Object.values':
      return known ? listOf(fieldsOf(first).map(([, read]) => read())) : undefined;
    case 'Object.entries':
      return known ? listOf(fieldsOf(first).map(([key, read]) => listOf([constant(key), read()]))) : undefined;
    case 'Object.assign': {
      if (first.kind !== 'struct') return first;
      const merged: Struct = { kind: 'struct', props: new Map(), place: site.place };
      if (!args.map((arg) => spreadInto(machine, merged.props, arg)).every(Boolean)) merged.rest = (key) => unknown(key);
      return merged;
    }
    case 'Array.isArray':
      return mapOptions(first, (option) => (option.kind === 'unknown' ? unknown('isArray') : constant(option.kind === 'list')));
    case 'Boolean':
      return truthValue(truthOf(machine, first));
    case 'Set':
    case 'Array.from':
      return args.length === 1 ? first : undefined;
    case 'Number':
    case 'parseInt':
    case 'parseFloat':
      return first.kind === 'constant' ? constant(Number(first.value)) : first;
    case 'Number.isInteger':
    case 'Number.isFinite':
    case 'Number.isNaN':
    case 'isNaN': {
      const atom = condition(freshKey());
      const rule = { rule: callee.name === 'isInteger' ? 'integer' : 'number' } as const;
      if (first.kind === 'unknown')
        machine.checks.set(atom, { subject: first, [callee.name === 'isNaN' ? 'whenTrue' : 'whenFalse']: rule });
      return truthValue(atom);
    }
    case 'String':
    case 'encodeURIComponent':
    case 'encodeURI':
    case 'Object.freeze':
    case 'Promise.resolve':
    case 'Promise.all':
    case 'structuredClone':
    case 'URL':
      return first;
    case 'Symbol':
      return constant(`symbol ${site.place.file}:${site.place.line}`);
    case 'RegExp': {
      const source = stringOf(first);
      return source === undefined ? undefined : { kind: 'pattern', source, flags: stringOf(args[1]) ?? '' };
    }
    case 'Promise':
      return promised(machine, first, site);
    case 'require':
      return importModule(machine, stringOf(first.kind === 'list' ? first.items[0]?.value : first), site.place);
    default:
      return undefined;
  }
}
