// All that the page shows follows from the URL's hash, so that every state can be linked to.

export const FILTERS = ['q', 'domain', 'check', 'status', 'show'] as const;
const KEYS = ['view', 'finding', 'unit', 'cell', 'item', ...FILTERS] as const;

export type Address = Partial<Record<(typeof KEYS)[number], string>>;

export function addressOf(hash: string): Address {
  const parameters = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(KEYS.flatMap((key) => (parameters.get(key) ? [[key, parameters.get(key)]] : [])));
}

export function hashOf(address: Address): string {
  const parameters = new URLSearchParams(KEYS.flatMap((key) => (address[key] ? [[key, address[key]]] : [])));
  // Ids read better with their slashes and colons, which a hash may hold.
  // An empty hash would scroll to the top.
  return `#${parameters.toString().replaceAll('%2F', '/').replaceAll('%3A', ':') || 'overview'}`;
}

/** Another page, with the filters that every page shares. */
export const linkTo = ({ q, domain, check }: Address, page: Address): string => hashOf({ q, domain, check, ...page });

/** Changes the address without adding to the history, as typing in the search box does. */
export function amend(changes: Address): void {
  location.replace(hashOf({ ...addressOf(location.hash), ...changes }));
}
