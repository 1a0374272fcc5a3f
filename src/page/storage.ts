export type Items = [name: string, value: string][];

// An app may replace these to hear of its own writes.
const { clear, setItem } = Storage.prototype;

export function restoreStorage({ local, session }: { local: Items; session: Items }): void {
  window.name = '';
  for (const [storage, items] of [
    [localStorage, local],
    [sessionStorage, session],
  ] as const) {
    clear.call(storage);
    for (const [name, value] of items) setItem.call(storage, name, value);
  }
}

/** Whether the app has stored something that cannot be put back. */
export async function hasLastingStorage(): Promise<boolean> {
  const firstFile = async (): Promise<string[]> => {
    const { value } = await (await navigator.storage.getDirectory()).keys().next();
    return value === undefined ? [] : [value];
  };
  const kept = await Promise.all([indexedDB.databases(), ...(isSecureContext ? [caches.keys(), firstFile()] : [])]);
  return kept.flat().length > 0;
}
