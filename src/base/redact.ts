import { isPlainWord, noteSecrets, REDACTED, scrub } from './secrets';

const SECRET_NAME =
  /passw|pwd|secret|(?<!page.?|next.?)token|authorization|cookie|session.?id|api.?key|signature|credential|[cx]srf|jwt/i;
/** `tokenId` and `passwordChangedAt` only speak of a secret. */
const ABOUT_A_SECRET = /(?<!session.?)id$|(name|type|url|uri|path|endpoint|at|date|time|expires?|expiry|policy)$/i;
const SECRET_SHAPES = [/\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, /(?<=\b(Bearer|Basic) )(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}/g];
/** A name with what leads up to its value, in JSON, in a multipart body and in a query. */
const NAMED_VALUES = [
  /("([\w.-]+)"\s*:\s*")[^"\\]+(?:\\.[^"\\]*)*/g,
  /(; name="([^"]+)"\r\n\r\n)[^\r]+/g,
  /((?:[?&;\s"']|^)([\w.-]+)=)[^&\s"'#;]+/g,
];

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** Notes a value that goes by a secret's name and looks like one, so that it is hidden wherever else it turns up. */
export function noteIfSecret(name: string, value: string): void {
  if (!isSecretName(name) || ABOUT_A_SECRET.test(name)) return;
  const token = value.replace(/^(Bearer|Basic|Token) /i, '');
  if (/^\S{8,4000}$/.test(token) && (/\d/.test(token) || token.length >= 16) && !/^(\/|\w+:\/\/)/.test(token))
    noteSecrets([token]);
}

/** Takes credentials out of what an app showed or sent: the known ones, and what is named or shaped like one. */
export class Redactor {
  private readonly plainWords: string[];
  private readonly shapes: RegExp[];

  /** `patterns` are the sources of regular expressions. */
  constructor(secrets: readonly string[] = [], patterns: readonly string[] = []) {
    noteSecrets(secrets.filter(Boolean));
    this.plainWords = secrets.filter(isPlainWord);
    this.shapes = [...SECRET_SHAPES, ...patterns.map((pattern) => new RegExp(pattern, 'g'))];
  }

  text(text: string): string {
    const unshaped = this.shapes.reduce((result, shape) => result.replace(shape, (found) => found && REDACTED), scrub(text));
    return NAMED_VALUES.reduce(
      (result, named) =>
        result.replace(named, (whole, before: string, name: string) => (isSecretName(name) ? before + REDACTED : whole)),
      unshaped,
    );
  }

  log(text: string): string {
    return this.text(text).replace(/[^\s"',:=&]+/g, (word) => (this.plainWords.includes(word) ? REDACTED : word));
  }

  named(name: string, value: string): string {
    return isSecretName(name) && value !== '' ? REDACTED : this.text(value);
  }

  /** A copy of a JSON value with every string in it redacted. */
  deep<T>(value: T): T {
    return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
      typeof inner === 'string' ? this.text(inner) : inner,
    ) as T;
  }
}
