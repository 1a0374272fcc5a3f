import type { Inventory, Place } from '../model/inventory';

/** What one piece of work found, before it is merged into an inventory. */
export interface Facts extends Omit<Inventory, 'frameworks' | 'gates' | 'skipped' | 'trace' | 'unreached'> {
  /** Requests that are made on the way to any page. */
  shellEndpoints: Inventory['endpoints'];
  /** The files of the components that were drawn. */
  drawn: { file: string; routes: string[] }[];
  /** The files that something drawn came from: a component, or markup that a function returned. */
  views: string[];
  /** The files whose routes were visited. */
  routeFiles: string[];
  /** The places, as `file:line`, from which a request with a known address was sent. */
  senders: string[];
  /** Requests whose address could not be worked out here. */
  blindRequests: (Place & { routes: string[] })[];
}

export const emptyFacts = (): Facts => ({
  routes: [],
  controls: [],
  validations: [],
  endpoints: [],
  unresolved: [],
  undefinedNames: [],
  accessComments: [],
  wildcards: [],
  shellEndpoints: [],
  senders: [],
  drawn: [],
  views: [],
  routeFiles: [],
  blindRequests: [],
});

export function addFacts(target: Facts, source: Facts): void {
  for (const key of Object.keys(target) as (keyof Facts)[]) {
    for (const item of source[key]) (target[key] as unknown[]).push(item);
  }
}

export const reachedItems = (facts: Facts): { routes: string[] }[] => [
  ...facts.controls,
  ...facts.validations,
  ...facts.endpoints,
  ...facts.unresolved,
  ...facts.undefinedNames,
  ...facts.blindRequests,
  ...facts.drawn,
];
