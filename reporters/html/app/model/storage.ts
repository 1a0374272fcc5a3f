/** A page in a sandbox has no storage, and then what would be stored lasts until the page is closed. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
