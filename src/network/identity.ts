import type { Bodies } from './calls';
import { isRecord, parseJson } from '../text/json';

const WHO_AM_I =
  /\/(me|self|whoami|who-am-i|session|account|profile|userinfo|current[-_]?user|(users?|auth)\/current|user|auth)\/?$/i;
const NAMES = /^(user_?name|login|e?mail|preferred_username)$/i;
const HOLDERS = /^(user|data|me|account|profile|viewer|result)$/i;

/** Who the app was told that it is signed in as: `{ username: 'ada' }`. */
export function identityIn(bodies: Bodies): Record<string, string> | undefined {
  const namesIn = (value: unknown): [string, string][] =>
    Object.entries(isRecord(value) ? value : {}).flatMap(([key, inner]): [string, string][] =>
      typeof inner === 'string' && NAMES.test(key) ? [[key.toLowerCase(), inner]] : HOLDERS.test(key) ? namesIn(inner) : [],
    );
  const names = [...bodies].flatMap(([{ url }, body]) => (WHO_AM_I.test(url.pathname) ? namesIn(parseJson(body)) : []));
  return names.length > 0 ? Object.fromEntries(names) : undefined;
}
