import { getOrMake } from '../text/collections';
import { isRecord } from '../text/json';
import { isPlainWord, noteSecrets, REDACTED, scrub } from './known';
import { isAboutASecret, isNamedCredential, isSecretName } from './url-credentials';

const SCHEME_AND_TOKEN = /(?<=\b(Bearer|Basic) )(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}/g;
/** A name with what leads up to its value, in JSON, in a multipart body and in a query. */
const NAMED_VALUES = [
  /("([\w.-]+)"\s*:\s*")[^"\\]+(?:\\.[^"\\]*)*/g,
  /(; name="([^"]+)"\r\n\r\n)[^\r]+/g,
  /((?:[?&;\s"']|^)([\w.-]+)=)(?!\[redacted\](?:[?/]|$))[^&\s"'#;]+/g,
];

export { isSecretName };

/** Notes a value that goes by a secret's name and looks like one, so that it is hidden wherever else it turns up. */
export function noteIfSecret(name: string, value: string): void {
  if (!isSecretName(name) || isAboutASecret(name)) return;
  const token = value.replace(/^(Bearer|Basic|Token) /i, '');
  if (/^\S{8,4000}$/.test(token) && (/\d/.test(token) || token.length >= 16) && !/^(\/|\w+:\/\/)/.test(token))
    noteSecrets([token]);
}

/** Notes the keys and signatures in a URL's query. A shorter value may be a record's key, which pages show. */
export function noteQuery({ searchParams }: URL): void {
  noteSecrets([...searchParams].flatMap(([name, value]) => (value.length >= 16 && isNamedCredential(name, value) ? value : [])));
}

/** Takes credentials out of what an app showed or sent: the known ones, and what is named or shaped like one. */
export class Redactor {
  private readonly plainWords: string[];
  private readonly shapes: RegExp[];

  /** `patterns` are the sources of regular expressions. */
  constructor(secrets: readonly string[] = [], patterns: readonly string[] = []) {
    noteSecrets(secrets.filter(Boolean));
    this.plainWords = secrets.filter(isPlainWord);
    this.shapes = [SCHEME_AND_TOKEN, ...patterns.map((pattern) => new RegExp(pattern, 'g'))];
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

  /** The parameters of a request. Those of its query are hidden as in its URL. */
  parameters(params: Record<string, string>, { search }: URL): Record<string, string> {
    const query = new URLSearchParams(scrub(search));
    const hidden = (name: string, value: string): string => (query.get(name) === REDACTED ? REDACTED : this.named(name, value));
    return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, hidden(name, value)]));
  }

  /** A copy of a JSON value with every string in it redacted. */
  deep<T>(value: T): T {
    // A page repeats the same few strings many times over.
    const known = new Map<string, string>();
    const copy = (inner: unknown): unknown => {
      if (typeof inner === 'string') return getOrMake(known, inner, () => this.text(inner));
      if (Array.isArray(inner)) return inner.map(copy);
      if (!isRecord(inner)) return inner;
      return Object.fromEntries(Object.entries(inner).flatMap(([key, each]) => (each === undefined ? [] : [[key, copy(each)]])));
    };
    return copy(value) as T;
  }
}
