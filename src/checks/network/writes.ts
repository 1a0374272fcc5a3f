import type { Severity } from '../../model/finding';
import type { Call } from '../../model/observation';
import { unwrapped, wrapperOf } from '../../network/conventions';
import { unique } from '../../text/collections';
import { listOf, quote } from '../../text/words';
import type { Difference } from '../outcome';
import { difference } from './differences';
import { PATH_IDS } from './endpoints';
import { isCacheBuster, isSameKind } from './parameters';

export interface FieldChange {
  name: string;
  severity: Severity;
  words: string;
}

/** What a server keeps about a record by itself, and a client may or may not hand back. */
const BOOKKEEPING = /(^|[._])(id|version|(created|updated|(last_?)?modified)_?(at|on|by|date|time)?)$/i;
const ITEM = /\.\d+$/;
const LONGEST_SHOWN = 80;
/** Stands for a field's name when the body as a whole has moved under a key, or out of one. */
const WRAPPER = 'wrapper';

const shown = (value: string): string =>
  value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}… (${value.length} characters)` : value;

/** A list of plain values is a set, such as a role's permissions, whose order hangs on the order of clicks. */
function fieldsOf({ params }: Call): Map<string, string> {
  const telling = Object.entries(params).filter(([name, value]) => !isCacheBuster(name, value));
  const names = unique(telling.map(([name]) => name.replace(ITEM, '[]')));
  const valuesOf = (name: string): string[] =>
    telling.flatMap(([own, value]) => (own.replace(ITEM, '[]') === name ? [value] : []));
  return new Map(names.map((name) => [name, valuesOf(name).sort().join(', ')]));
}

/** How a write differs from the reference's, field by field. Unlike in a read, an empty value is not the same as none. */
export function fieldChanges(old: Call, rewritten: Call, earlier?: Call): FieldChange[] {
  const [was, is] = [wrapperOf(old), wrapperOf(rewritten)];
  const inside = was === is ? [] : changesOfFields(unwrapped(old), unwrapped(rewritten), earlier && unwrapped(earlier));
  const asSent = changesOfFields(old, rewritten, earlier);
  if (was === is || inside.length >= asSent.length) return asSent;
  const how = is === undefined ? `does not put its body under ${quote(was ?? '')}` : `puts its body under ${quote(is)}`;
  return [
    ...inside,
    { name: WRAPPER, severity: 'error', words: `${how} (if the API takes both, add that key to "ignore.wrappers")` },
  ];
}

function changesOfFields(old: Call, rewritten: Call, earlier?: Call): FieldChange[] {
  const [before, after, again] = [fieldsOf(old), fieldsOf(rewritten), earlier && fieldsOf(earlier)];
  const echoes = (call: Call, name: string): boolean => call.echoes?.some((own) => own.replace(ITEM, '[]') === name) ?? false;
  return unique([...before.keys(), ...after.keys()]).flatMap((name): FieldChange[] => {
    const [was, is] = [before.get(name), after.get(name)];
    const change = (severity: Severity, words: string): FieldChange[] => [{ name, severity, words }];
    if (was === is || (was !== undefined && again && !again.has(name))) return [];
    // An object with the same id is the same record, however much of it is spelled out.
    const id = name.replace(/[^.]+$/, 'id');
    const isOfSameRecord = name.split('.').length > 2 && before.has(id) && before.get(id) === after.get(id);
    const isIdle = BOOKKEEPING.test(name) || isOfSameRecord;
    if (was === undefined) return change(echoes(rewritten, name) ? 'info' : 'error', `adds ${name}=${shown(is ?? '')}`);
    if (is === undefined) return change(isIdle && echoes(old, name) ? 'info' : 'error', `drops ${name}=${shown(was)}`);
    const varies = again !== undefined && again.get(name) !== was;
    if ((varies && isSameKind(was, is)) || (isIdle && name !== 'body.id' && echoes(old, name) && echoes(rewritten, name)))
      return [];
    return change(
      'error',
      name === PATH_IDS ? `goes to ${is} in place of ${was}` : `sends ${name}=${shown(is)} for ${name}=${shown(was)}`,
    );
  });
}

/** One field that is sent wrongly is one finding, whichever form, method or record showed it. */
export function writeDifference(endpoint: string, old: Call, rewritten: Call, changes: FieldChange[]): Difference[] {
  const errors = changes.filter(({ severity }) => severity === 'error');
  const told = errors.length > 0 ? errors : changes;
  const [first] = told;
  if (!first) return [];
  const message = `The candidate's ${endpoint} ${listOf(told.map(({ words }) => words))}.`;
  const collection = endpoint.replace(/^\S+ /, '').replace(/\/:id$/, '');
  return [
    {
      ...difference(endpoint, 'request-changed', first.severity, message, { old, rewritten }),
      details: told.map(({ words }) => words),
      cause: first.name === WRAPPER ? WRAPPER : `body:${collection}:${first.name}`,
    },
  ];
}
