// Whether a request is still sent as the same user, and with a body that the server can read.
import type { Severity } from '../../model/finding';
import type { Call } from '../../model/observation';
import type { Difference } from '../outcome';
import { difference } from './differences';
import type { Calls } from './endpoints';
import type { Endpoints } from './pairing';

interface Change {
  what: string;
  severity: Severity;
  words: string;
}

const SAFE_METHODS = ['GET', 'HEAD'];

export function senderChanged(endpoint: string, old: Calls, rewritten: Calls, endpoints: Endpoints): Difference[] {
  // An app may ask once before it has its token, so the last call of each is the one that counts.
  const [before = old[0], after = rewritten[0]] = [old, rewritten].map((calls) => calls.findLast(({ kind }) => kind === 'data'));
  // A candidate that sends the header elsewhere has not moved its login to a cookie.
  const usesHeader = [...endpoints.rewritten.values()]
    .flat()
    .some(({ sender, thirdParty }) => sender?.header !== undefined && !thirdParty);
  const changes = [credential(before, after, usesHeader), csrf(before, after), bodyType(before, after)].filter(
    (change) => change !== undefined,
  );
  const change = changes.find(({ severity }) => severity === 'error') ?? changes[0];
  if (!change) return [];
  const message = `The candidate's ${endpoint} ${change.words}.`;
  const found = difference(endpoint, 'request-changed', change.severity, message, { old: before, rewritten: after });
  return [{ ...found, cause: `sender:${change.what}` }];
}

function credential(old: Call, rewritten: Call, usesHeader: boolean): Change | undefined {
  const [was = {}, is = {}] = [old.sender, rewritten.sender];
  const change = (severity: Severity, words: string): Change => ({ what: 'credential', severity, words });
  if (was.header !== undefined && is.header === undefined) {
    const cookie = usesHeader ? undefined : is.cookies?.find((name) => !was.cookies?.includes(name));
    return cookie === undefined
      ? change('error', `is sent without the reference's "${was.header}" header, so the server does not know who asks`)
      : change('warning', `is sent with the cookie "${cookie}" in place of the "${was.header}" header`);
  }
  if (was.names && is.names && was.names.issuer === is.names.issuer && was.names.user !== is.names.user)
    // Two back ends may know one user by two ids.
    return change(old.origin !== '' && old.origin === rewritten.origin ? 'error' : 'warning', 'is sent as another user');
  if (was.header !== undefined && was.header !== is.header)
    return change('warning', `sends its credential as "${is.header}" in place of "${was.header}"`);
  // The browser adds cookies unasked, so a public read that lacks them has lost nothing.
  const matters = old.write || old.digest !== rewritten.digest;
  return was.loginCookie && !is.cookies && is.header === undefined && matters
    ? change('error', "is sent without the login's cookie, so the server does not know who asks")
    : undefined;
}

function csrf({ sender: was = {}, method }: Call, { sender: is = {} }: Call): Change | undefined {
  if (was.csrf === undefined || is.csrf !== undefined || SAFE_METHODS.includes(method)) return undefined;
  // A credential in a header cannot be forged by another site.
  const isReplaced = was.header === undefined && is.header !== undefined;
  const words = `is sent without the reference's CSRF token, "${was.csrf.replace(/^body\./, '')}"`;
  return { what: 'csrf', severity: isReplaced ? 'warning' : 'error', words };
}

function bodyType({ type: was }: Call, { type: is }: Call): Change | undefined {
  const isPlain = (type: string): boolean => type === '' || type === 'text/plain';
  if (was === undefined || is === undefined || was === is || isPlain(was)) return undefined;
  const isAlike = [was, is].every((type) => /json$/.test(type)) || [was, is].every((type) => /form/.test(type));
  const words = `sends its body ${is === '' ? 'with no type' : `as ${is}`} in place of ${was}`;
  return { what: `type:${is}`, severity: isAlike ? 'warning' : 'error', words };
}
