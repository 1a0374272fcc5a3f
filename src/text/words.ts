export const count = (n: number, noun: string, plural = `${noun}s`): string => `${n} ${n === 1 ? noun : plural}`;

export const lowerFirst = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);

export const quote = (text: string): string => `"${text}"`;

/** `"a", "b" and 3 more`. */
export function listOf(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** Orders by code unit, so that the order is the same in every locale. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** `credit-limit` and `creditLimit` are "Credit limit". */
export function humanise(segment: string): string {
  const words = segment
    .replace(/\.\w+$/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const SPANS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

/** `3 days ago`. */
export function ageOf(at: string, now = Date.now()): string {
  const age = now - Date.parse(at);
  const [name, span] = Object.entries(SPANS).find(([, length]) => age >= length) ?? [];
  return name && span ? `${count(Math.floor(age / span), name)} ago` : 'just now';
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
