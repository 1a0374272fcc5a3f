// Finds the credentials in URLs, by their names and by their shapes, and leaves ids, slugs and sort keys alone.
import { isDatabaseId, isEncodedText, isOpaque, isRandom } from '../text/random-text';

export const REDACTED = '[redacted]';

const SECRET_NAME =
  /passw|pwd|secret|(?<!page.?|next.?)token|authorization|cookie|session.?id|api.?key|signature|credential|[cx]srf|jwt/i;
/** Whatever is not a word under one of these is a credential. */
const PROOF = /^(sig|sign|hmac|mac|otp|auth|pass|bearer|(php|j)?sess(ion)?(id)?|saml(art|response))$/;
/** These also name sort keys, product codes and the like, so the value decides. */
const MAYBE_PROOF = /(^|_)(key|auth|sig|sid|sas|ticket|invite|nonce|access)$|^(app|access|auth|r|res|resource)key$/;
const MAYBE_CODE = /(^|_)code$/;
/** Long and random, and no credential: ids, cursors, versions and the marks of advertisers. */
const POINTER =
  /ids?$|(^|_)(cursor|after|before|next|page|continuation|v|ver|version|rev|ref|commit|sha\d*|md5|etag|checksum)(_|$)/;
/** What a signature covers, and what changes with each one: the terms of S3, Google Cloud, CloudFront and Azure. */
const TERM =
  /^(x_(amz|goog)_(date|expires)|expires?|expiry|exp|timestamp|ts|nonce|policy|key_pair_id|s[te]|sk[te]|(aws|google)_?access_\w+)$/;
/** The segment before a token in a path. */
const TOKEN_FOLLOWS =
  /^(token|key|secret|auth|sig|magic(-link)?|invite|share|unsubscribe|verify|confirm|activate|(password-)?reset(-password)?)$/i;

/** Formats that their issuers have made recognisable: JWT, AWS, Google, GitHub, GitLab, Slack, Stripe and model APIs. */
const ISSUED_KEY =
  /\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{35}|ya29\.[\w-]{20,}|gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{20,}|[sr]k_(live|test)_\w{16,}|sk-(ant|proj)-[\w-]{20,})/g;

const URL_IN_TEXT = /(?:\b[a-z][a-z\d+]{1,15}:\/\/|(?<![\w+/=,.~-])\.{0,2}\/|[?#](?=[\w.%-]+=))[^\s"'`<>\\]+/gi;
const USER_INFO = /^([a-z\d+]+:\/\/)([^/?#]+)@/i;
const PARAMETER = /(?<=[?&#;])([\w.%[\]-]+)=((?:\[redacted\]|[^&#;()[\]{}|])*[^&#;()[\]{}|.,:]|\[redacted\])/g;
const SEGMENT = /(?<=(?:^|\/)([^/]*)\/)[\w.~=+-]{16,}(?=[/?#;]|$)/g;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** `tokenId` and `passwordChangedAt` only speak of a secret. */
export const isAboutASecret = (name: string): boolean =>
  /(?<!session.?)id$|(name|type|url|uri|path|endpoint|at|date|time|expires?|expiry|policy)$/i.test(name);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `X-Amz-Date` and `user[authKey]` as `x_amz_date` and `user_auth_key`. */
const inSnakeCase = (name: string): string =>
  (name.replace(/([a-z\d]|[A-Z](?=[A-Z][a-z]))([A-Z])/g, '$1_$2').match(/[a-z\d]+/gi) ?? []).join('_').toLowerCase();

/** Whether a parameter's name says that this value is a credential. */
export function isNamedCredential(given: string, value: string): boolean {
  const name = inSnakeCase(given);
  if (isSecretName(given) ? !isAboutASecret(given) : PROOF.test(name))
    return isOpaque(value) || /^(?=.*\d)[\w.~+/=:-]{8,}$|^\d{6,}$/.test(value);
  if (MAYBE_CODE.test(name)) return value.length >= 16 && isOpaque(value);
  // The key of a stored file is its path.
  return MAYBE_PROOF.test(name) && !/\/.*\.\w{2,4}$|\s/.test(value) && isOpaque(value);
}

function isCredential(name: string, value: string): boolean {
  if (isNamedCredential(name, value)) return true;
  const isShapedSo = /^(?=.*\d)(?=.*[a-z])[a-z\d]{32,}$/i.test(value) && !/[a-z].*[A-Z]|[A-Z].*[a-z]/.test(value);
  return (isShapedSo || (isRandom(value, 24) && !isEncodedText(value))) && !POINTER.test(inSnakeCase(name));
}

const isToken = (segment: string, before: string): boolean =>
  TOKEN_FOLLOWS.test(before)
    ? isOpaque(segment) && (!isDatabaseId(segment) || /token|reset|secret|magic/i.test(before)) && !/\.\w{2,5}$/.test(segment)
    : isRandom(segment, 32) && !isEncodedText(segment);

type Found = (secret: string) => void;

function withoutParameters(url: string, found: Found): string {
  const isHidden = (name: string, value: string): boolean => value === REDACTED || isCredential(decoded(name), decoded(value));
  const isSigned = [...url.matchAll(PARAMETER)].some(([, name = '', value = '']) => isHidden(name, value));
  return url.replace(PARAMETER, (whole, name: string, value: string) => {
    if (isHidden(name, value)) return (found(decoded(value)), `${name}=${REDACTED}`);
    if (isSigned && TERM.test(inSnakeCase(name))) return `${name}=${REDACTED}`;
    // An address to return to has a query of its own.
    const inner = decoded(value);
    const hidden = /[/?]/.test(inner) ? hideIn(inner, found) : inner;
    if (hidden === inner) return whole;
    return `${name}=${inner === value ? hidden : hidden.split(REDACTED).map(encodeURIComponent).join(REDACTED)}`;
  });
}

function hideIn(text: string, found: Found): string {
  const hide = (secret: string): string => (found(secret), REDACTED);
  return text.replace(ISSUED_KEY, hide).replace(URL_IN_TEXT, (url) => {
    const [place = ''] = /^[^?]*/.exec(url) ?? [];
    const hidden = place
      .replace(USER_INFO, (_whole, scheme: string, user: string) => `${scheme}${hide(decoded(user.replace(/^[^:]*:/, '')))}@`)
      .replace(SEGMENT, (segment, before: string) => (isToken(segment, before) ? hide(segment) : segment));
    return withoutParameters(hidden, found) + withoutParameters(url.slice(place.length), found);
  });
}

/** The text with each credential of its URLs and paths replaced. Links that differ only in those come out equal. */
export const hideUrlCredentials = (text: string): string => hideIn(text, () => undefined);

export function credentialsIn(url: string): string[] {
  const secrets: string[] = [];
  hideIn(url, (secret) => secrets.push(secret));
  return secrets.filter((secret) => secret !== REDACTED);
}
