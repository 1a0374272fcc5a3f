export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Each leaf of a JSON value under its dotted path. A null is the same as no value. */
export function flatten(value: unknown, name: string): Record<string, string> {
  if (value === null || value === undefined) return {};
  if (!isRecord(value)) return { [name]: JSON.stringify(value) };
  return Object.fromEntries(Object.entries(value).flatMap(([key, inner]) => Object.entries(flatten(inner, `${name}.${key}`))));
}
