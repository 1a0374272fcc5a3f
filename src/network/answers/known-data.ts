import { isMarked } from '../../model/marks';
import type { List } from '../../model/trial';
import { isSecretName } from '../../secrets/redact';
import { isRecord, parseJson } from '../../text/json';
import { dataStringsOf, type Bodies } from '../calls';

const MOST_SAMPLES = 200;

/** `creditLimit`, `credit_limit` and "Credit limit" are one name. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** What the responses of one page have held so far. It is never stored. */
export class KnownData {
  readonly strings = new Set<string>();
  private readonly byName = new Map<string, Set<string>>();

  learn(bodies: Bodies): void {
    for (const text of dataStringsOf(bodies)) this.strings.add(text);
    for (const body of bodies.values()) this.visit(parseJson(body), '');
  }

  note(name: string, value: string): void {
    const values = this.byName.get(plainName(name)) ?? new Set();
    if (values.size < MOST_SAMPLES) values.add(value);
    this.byName.set(plainName(name), values);
  }

  /** A value that some record has under one of these names, and so a valid one. */
  sample(names: readonly string[]): string | undefined {
    return names
      .filter((name) => name !== '' && !isSecretName(name))
      .flatMap((name) => [...(this.byName.get(plainName(name)) ?? [])])
      .find((value) => value !== '' && !isMarked(value));
  }

  /** Whether a request's parameter, such as `body.owner.name`, only hands back what a response held. */
  echoes(parameter: string, value: string): boolean {
    const name = parameter.split('.').findLast((part) => /\D/.test(part)) ?? '';
    return this.byName.get(plainName(name))?.has(String(parseJson(value) ?? value)) ?? false;
  }

  /** The lists of records, without the run's own. Look-alike siblings count only when they hold data. */
  listsAmong(lists: List[], ownMark: string | undefined): List[] {
    return lists.flatMap((list) => {
      const rows = list.rows.filter((row) => row.some((text) => /\p{L}/u.test(text)) && !isMarked(row.join(' '), ownMark));
      const isList = list.declared
        ? rows.length > 0
        : rows.length > 1 && rows.every((row) => row.some((text) => this.strings.has(text)));
      return isList ? [{ ...list, rows }] : [];
    });
  }

  private visit(value: unknown, name: string): void {
    if (!isRecord(value)) return value === null || value === undefined ? undefined : this.note(name, String(value));
    for (const [key, inner] of Object.entries(value)) this.visit(inner, Array.isArray(value) ? name : key);
  }
}
