// Files that people edit: read within limits, with every fault at its line.
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isCollection, isMap, isNode, isScalar, LineCounter, parseAllDocuments, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { firstLine, ParityError } from '../model/errors';
import { validateStored } from '../model/validate';

const MOST_MEGABYTES = 4;

const MOST_ALIASES = 100;

export interface YamlFile<T> {
  /** As messages name it. */
  name: string;
  text: string;
  document: Document;
  value: T;
  /** `name:line` of the node at this path, or of the nearest one above it. */
  placeOf(path: readonly PropertyKey[]): string;
}

interface Options {
  name: string;
  nextStep: string;
  /** Every value is text as it was typed, so that `01234` and `no` stay what they are. */
  asText?: boolean;
}

export function readTyped(file: string, name: string): string {
  if (statSync(file).size > MOST_MEGABYTES * 2 ** 20)
    throw new ParityError(`${name} is larger than ${MOST_MEGABYTES} MB.`, 'Split it, or take out what does not belong.');
  const bytes = readFileSync(file);
  const text = legacyHookDecode(bytes);
  const broken = text.indexOf('\uFFFD');
  if (broken >= 0 && !bytes.includes('\uFFFD'))
    throw new ParityError(`${name}:${text.slice(0, broken).split('\n').length} is not UTF-8.`, 'Save it as UTF-8.');
  return text;
}

export function parseYaml<S extends z.ZodType>(schema: S, text: string, options: Options): YamlFile<z.output<S>> {
  const { name, nextStep, asText } = options;
  const lines = new LineCounter();
  const at = (offset: number): string => `${name}:${Math.max(1, lines.linePos(offset).line)}`;
  const refuse = (offset: number, cause: string): ParityError => new ParityError(`${at(offset)} ${cause}.`, nextStep);

  const conflict = /^(<{7}|>{7}) /m.exec(text);
  if (conflict)
    throw new ParityError(`${name}:${text.slice(0, conflict.index).split('\n').length} has a merge conflict.`, 'Resolve it.');
  // The library's own test for repeated keys takes quadratic time.
  const parsing = { lineCounter: lines, uniqueKeys: false, ...(asText && { schema: 'failsafe', customTags: ['null' as const] }) };
  const [document, second] = parseAllDocuments(text.replace(/\r\n?/g, '\n'), { ...parsing, prettyErrors: false });
  if (!document?.contents || second?.contents?.toString().match(/^(?!null$)./))
    throw refuse(second?.range[0] ?? 0, second ? 'starts a second YAML document' : 'is empty');
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const hasOddSpace = text.split(/\r\n?|\n/)[lines.linePos(error.pos[0]).line - 1]?.includes('\u00A0');
    throw refuse(
      error.pos[0],
      hasOddSpace
        ? 'has a no-break space, where YAML needs a plain one'
        : `is not valid YAML: ${firstLine(error).replace(/:$/, '')}`,
    );
  }
  let firstAlias: number | undefined;
  visit(document, {
    Map(_key, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        const offset = (isNode(key) && key.range?.[0]) || 0;
        if (!isScalar(key)) throw refuse(offset, 'has a key that is not text');
        if (seen.has(key.value)) throw refuse(offset, `has the key "${String(key.value)}" for the second time`);
        seen.add(key.value);
      }
    },
    Alias(_key, alias) {
      firstAlias ??= alias.range?.[0];
      if (!alias.resolve(document)) throw refuse(alias.range?.[0] ?? 0, `starts with "*", so it needs quotes around it`);
    },
  });

  const placeOf = (path: readonly PropertyKey[]): string => at(offsetOf(document.contents, path));
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MOST_ALIASES, reviver: asText ? asTyped : undefined });
    JSON.stringify(data);
  } catch {
    throw refuse(firstAlias ?? 0, `has aliases that loop, or expand more than ${MOST_ALIASES} times`);
  }
  return { name, text, document, placeOf, value: validateStored(schema, data, name, nextStep, placeOf) };
}

/** A key with nothing after it is as good as left out. */
const asTyped = (key: unknown, value: unknown): unknown =>
  key === 'schemaVersion' && /^\d+$/.test(String(value))
    ? Number(value)
    : value === null && !/^\d*$/.test(String(key))
      ? undefined
      : value;

function offsetOf(node: unknown, [key, ...rest]: readonly PropertyKey[]): number {
  const own = (isNode(node) && node.range?.[0]) || 0;
  if (key === undefined || !isCollection(node)) return own;
  const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
  const inner = pair ? (rest.length > 0 && isCollection(pair.value) ? pair.value : pair.key) : node.get(key, true);
  return isNode(inner) ? offsetOf(inner, rest) : own;
}

/** The document as text, with the line ends that its file had. */
export function yamlText(document: Document, before = ''): string {
  const text = document.toString({ lineWidth: 0 });
  return before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
