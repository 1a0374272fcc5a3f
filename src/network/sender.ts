// Who a request is sent as. Only kinds, names and hashes are kept, never a credential.
import { CSRF_NAME } from '../language/identifiers';
import { sha256 } from '../model/ids';
import type { Sender } from '../model/observation';
import { isRecord, parseJson } from '../text/json';
import type { SentRequest } from './request';
import type { Session } from './session';

const CREDENTIAL_HEADER =
  /^(authorization|authentication|token|jwt|api-?key)$|(auth|access|api|session|user|admin|private)-(token|key)$|^x-(token|auth|authorization|apikey)$/;
const SESSION_COOKIE = /sess|sid$|auth|token|jwt|login|remember/i;
/** What a template makes of a token that is not there. */
const NO_VALUE = /^(undefined|null|false|\[object Object\])?$/;

const hashOf = (text: string): string => sha256(text).slice(0, 8);

export function senderOf(request: SentRequest, fields: readonly string[], session: Session): Sender | undefined {
  const headers = Object.entries(request.headers());
  const credential = headers
    .filter(([name]) => CREDENTIAL_HEADER.test(name) && !CSRF_NAME.test(name))
    .map(([name, value]) => ({ name, ...schemeAndSecret(value) }))
    .find(({ secret }) => !NO_VALUE.test(secret));
  const cookies = (request.headers().cookie ?? '')
    .split(/;\s*/)
    .map((pair) => pair.split('=', 1)[0] ?? '')
    .filter((name) => SESSION_COOKIE.test(name) && !CSRF_NAME.test(name))
    .sort();
  const sender: Sender = {
    header: credential && [credential.name, credential.scheme].filter(Boolean).join(': '),
    names: credential && namesIn(credential),
    csrf:
      headers.find(([name, value]) => CSRF_NAME.test(name) && !NO_VALUE.test(value))?.[0] ??
      fields.find((name) => CSRF_NAME.test(name.replace(/^body\./, ''))),
    cookies: cookies.length > 0 ? cookies : undefined,
    loginCookie: session.storageState?.cookies.some(({ name }) => cookies.includes(name)) || undefined,
  };
  return Object.values(sender).some((value) => value !== undefined) ? sender : undefined;
}

function schemeAndSecret(value: string): { scheme: string; secret: string } {
  const [, scheme = '', secret = ''] =
    /^(?:(bearer|basic|token|jwt|digest|dpop|apikey|api-key)(?: +|$))?(.*)$/i.exec(value) ?? [];
  return { scheme: scheme.toLowerCase(), secret };
}

function namesIn({ scheme, secret }: { scheme: string; secret: string }): Sender['names'] {
  if (scheme === 'basic')
    return { issuer: scheme, user: hashOf(Buffer.from(secret, 'base64').toString().split(':', 1)[0] ?? '') };
  const claims = parseJson(Buffer.from(secret.split('.')[1] ?? '', 'base64url').toString());
  return isRecord(claims) && claims.sub !== undefined
    ? { issuer: hashOf(String(claims.iss)), user: hashOf(String(claims.sub)) }
    : undefined;
}
