/** For pure functions of a name or a label, of which the same few thousand come up again and again. */
export function remembered<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size > 50_000) known.clear();
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as T;
  };
}
