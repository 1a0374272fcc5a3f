import { CSRF_NAME } from '../../language/identifiers';
import type { Call, Subject } from '../../model/observation';
import { guessRoute } from '../../model/route-patterns';
import { plainName } from '../../network/answers/known-data';
import { groupBy, unique } from '../../text/collections';
import { parseJson } from '../../text/json';
import { quote } from '../../text/words';
import { PATH_IDS } from './endpoints';
import { isCacheBuster } from './parameters';
import type { FieldChange } from './writes';

// Compares a posted form with a write of another shape by the values that they carry. Their names and addresses are each app's own.
const YES = /^(on|true|1|yes|0, 1)$/i;
const NO = /^(|off|false|0|no)$/i;
const LOCAL_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const LARGEST_OFFSET_MS = 14 * 3_600_000;

/** The browser posted one of them for a form, and they are not two posts to one address. */
export const areOfTwoShapes = (old: Call, rewritten: Call): boolean =>
  Boolean(old.navigates) !== Boolean(rewritten.navigates) ||
  (Boolean(old.navigates) && guessRoute(old.path) !== guessRoute(rewritten.path));

/** `body.user[first_name]` and `body.firstName` are one field, and so are `role_id` and `role.id`. */
function keyOf(name: string): string {
  const parts = name.split(/[.[\]]/).filter((part) => !/^(\d*|body)$/.test(part));
  const last = parts.length > 1 && parts.at(-1) === 'id' ? parts.at(-2) : parts.at(-1);
  return plainName((last ?? '').replace(/(?<=.)(_ids?|Ids?)$/, ''));
}

function valuesOf({ params }: Call): Map<string, { name: string; value: string }> {
  const telling = Object.entries(params).filter(
    ([name, value]) => !CSRF_NAME.test(name.replace(/^body\./, '')) && !isCacheBuster(name, value),
  );
  const textOf = (value: string): string =>
    String(value.startsWith('"') ? (parseJson(value) ?? value) : value)
      .replaceAll('\r\n', '\n')
      .trim();
  const groups = [...groupBy(telling, ([name]) => keyOf(name))];
  return new Map(
    groups.map(([key, alike]) => [
      key,
      {
        name: alike[0][0],
        value: unique(alike.map(([, value]) => textOf(value)))
          .sort()
          .join(', '),
      },
    ]),
  );
}

function areSame(one: string, other: string): boolean {
  const [first = 0, second = 0] = [one, other].map((value) =>
    LOCAL_TIME.test(value) ? Date.parse(`${value.slice(0, 16).replace(' ', 'T')}Z`) : NaN,
  );
  // One may be the user's time and the other UTC. What is stored shows whether it is the right moment.
  const isSameMoment =
    Math.abs(first - second) <= LARGEST_OFFSET_MS &&
    (first - second) % 900_000 === 0 &&
    /Z|[+-]\d\d:\d\d$/.test(one.slice(16) + other.slice(16));
  const isSameDay = [one, other].some((value) => /^\d{4}-\d\d-\d\d$/.test(value)) && one.slice(0, 10) === other.slice(0, 10);
  return (
    one === other ||
    first === second ||
    isSameMoment ||
    isSameDay ||
    (one !== '' && other !== '' && Number(one) === Number(other)) ||
    [YES, NO].some((words) => words.test(one) && words.test(other))
  );
}

/** `filled` are the reference's fields that were given a value. What else a form carries is the old app's own plumbing. */
export function valueChanges(old: Call, rewritten: Call, filled?: readonly Subject[]): FieldChange[] {
  const [before, after] = [valuesOf(old), valuesOf(rewritten)];
  const spare = [...after].filter(([key]) => !before.has(key)).map(([, { value }]) => value);
  const changes = [...before].flatMap(([key, { name, value }]): FieldChange[] => {
    const field = filled?.find((each) => keyOf(each.field) === key);
    // A list may be sent as the option's value or as its label.
    const fits = (other: string): boolean => areSame(value, other) || (field?.chooses === true && field.state.value === other);
    const counterpart = after.get(key)?.value;
    const told = (words: string): FieldChange[] => [{ name, severity: 'error', words }];
    if (counterpart !== undefined)
      return fits(counterpart)
        ? []
        : told(
            name === PATH_IDS
              ? `goes to ${counterpart} in place of ${value}`
              : `sends ${quote(counterpart)} for ${key}, where the reference sends ${quote(value)}`,
          );
    // A date and a time may have become one value.
    const at = spare.findIndex((other) => fits(other) || (/^\d\d:\d\d/.test(value) && LOCAL_TIME.test(other)));
    if (at >= 0 && !LOCAL_TIME.test(spare[at] ?? '')) spare.splice(at, 1);
    const isRepeat = field?.type === 'password' && [...after.values()].some((other) => other.value === value);
    return at >= 0 || isRepeat || NO.test(value) || (filled && !field)
      ? []
      : told(`does not carry the ${quote(value)} that the reference sends for ${key}`);
  });
  // A form leaves out a box that is not ticked.
  const ticked = (filled ?? []).filter(
    ({ field, state }) => state.checked === false && !before.has(keyOf(field)) && YES.test(after.get(keyOf(field))?.value ?? ''),
  );
  return [
    ...changes,
    ...ticked.map(({ field }): FieldChange => ({
      name: field,
      severity: 'error',
      words: `sends ${keyOf(field)} as ticked, which it is not`,
    })),
  ];
}
