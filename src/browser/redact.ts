export const REDACTED = '[redacted]';

const SECRET_NAME =
  /passw|pwd|secret|(?<!page.?|next.?)token|authorization|cookie|session.?id|api.?key|signature|credential|[cx]srf|jwt/i;
const SECRET_SHAPES = [/\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, /(?<=\b(Bearer|Basic) )(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}/g];
const NAMED_VALUE = /([?&;\s"']|^)([\w.-]+)(=|"\s*:\s*")([^&\s"'#;]+)/g;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** Takes credentials out of whatever is stored or printed. */
export class Redactor {
  private readonly secrets: string[];
  private readonly plainWords: string[];

  constructor(secrets: readonly string[] = []) {
    const spellings = secrets
      .filter(Boolean)
      .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]);
    // A password such as "admin" is also a route and a menu item, so it is hidden in logs and by field name only.
    const isPlain = (secret: string): boolean => /^[a-z]{1,12}$/i.test(secret) || secret.length < 6;
    this.secrets = spellings.filter((secret) => !isPlain(secret)).sort((a, b) => b.length - a.length);
    this.plainWords = spellings.filter(isPlain);
  }

  text(text: string): string {
    const known = this.secrets.reduce((result, secret) => result.replaceAll(secret, REDACTED), text);
    return SECRET_SHAPES.reduce((result, shape) => result.replace(shape, REDACTED), known).replace(
      NAMED_VALUE,
      (whole, before: string, name: string, between: string) => (isSecretName(name) ? before + name + between + REDACTED : whole),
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
