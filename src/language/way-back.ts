/** Whether an address is that of the page on show or of one above it, with nothing added, as "Cancel" and "Clear filters" have. */
export function leadsBack(to: URL, from: URL): boolean {
  const pathOf = ({ pathname, hash }: URL): string => `${pathname}/${/^#!?\/[^?]*/.exec(hash)?.[0] ?? ''}/`.replace(/\/+/g, '/');
  const addsNothing = [...to.searchParams].every(([name, value]) => from.searchParams.getAll(name).includes(value));
  return to.origin === from.origin && pathOf(from).startsWith(pathOf(to)) && addsNothing;
}
