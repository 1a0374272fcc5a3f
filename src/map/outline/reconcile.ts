// Lays what a map found over the stored flows. Nothing is deleted, and no decision of a person's is undone.
import { isDeepStrictEqual } from 'node:util';
import { byText } from '../../text/words';
import type { Flow, FlowStatus } from '../../model/map';
import { scriptOf, type Script } from '../play/calls';
import type { Candidate } from './candidate';
import { idOf, pairUp } from './identity';

export type Found = Candidate & Pick<Flow, 'who'>;

const noted = (flow: Flow, at: string, event: Flow['history'][number]['event'], note?: string): Flow => ({
  ...flow,
  history: [...flow.history, { at, event, ...(note !== undefined && { note }) }],
});

function factsOf(found: Found): Omit<Flow, 'id' | 'status' | 'history' | 'name'> {
  const { priority, folder, kind, object, page, who, identity, also } = found;
  return { priority, folder, kind, object, page, who, identity, ...scriptOf(found), also };
}

const returned = (flow: Flow, at: string): Flow =>
  flow.missing === undefined ? flow : noted({ ...flow, missing: undefined }, at, 'returned');

/** Without the keys that hold nothing, and whatever their order. */
const asStored = (script: Script): Script => JSON.parse(JSON.stringify(scriptOf(script))) as Script;

function updated(old: Flow, found: Found, at: string): Flow {
  // Its identity follows the app, so that it is still known after the next change.
  if (old.status === 'rejected') return { ...old, identity: found.identity, page: found.page };
  const isChanged = !isDeepStrictEqual(asStored(old), asStored(found));
  const keepsName = old.status === 'published' || (old.namedBy === 'model' && found.namedBy === undefined);
  const { name, namedBy } = keepsName ? old : found;
  const place = old.status === 'published' && { priority: old.priority, folder: old.folder };
  const flow = returned({ ...old, ...factsOf(found), ...place, name, namedBy }, at);
  return isChanged
    ? noted(
        flow,
        at,
        'changed',
        isDeepStrictEqual(asStored(old).assert, asStored(found).assert) ? 'its steps' : 'what it asserts',
      )
    : flow;
}

/** Two flows of one name are told apart by their controls or their pages. The older one keeps the name. */
function withDistinctNames(flows: Flow[], stored: readonly Flow[]): Flow[] {
  const isOld = (flow: Flow): boolean => stored.some(({ id, name }) => id === flow.id && name === flow.name);
  const taken = new Set<string>();
  return flows
    .toSorted((a, b) => Number(isOld(b)) - Number(isOld(a)) || byText(a.id, b.id))
    .map((flow) => {
      const rivals = flows.filter(({ name }) => name === flow.name);
      const hints = [flow.identity.label, flow.page].filter(
        (hint) => hint !== '' && rivals.filter((other) => [other.identity.label, other.page].includes(hint)).length === 1,
      );
      const name = [flow.name, ...[...hints, flow.id.slice(-6)].map((hint) => `${flow.name} (${hint})`)].find(
        (each) => !taken.has(each),
      );
      taken.add(name ?? flow.name);
      return { ...flow, name: name ?? flow.name };
    });
}

/** `rechecked` has, for stored flows that were not found and were replayed, why each failed, or undefined if it passed. */
export function reconcile(
  stored: readonly Flow[],
  found: readonly Found[],
  rechecked: ReadonlyMap<string, string | undefined>,
  at: string,
): Flow[] {
  const pairs = pairUp(stored, found);
  const paired = new Set(pairs.values());
  const ids = new Set(stored.map(({ id }) => id));
  const present = found
    .toSorted((a, b) => byText(a.identity.key, b.identity.key))
    .map((each): Flow => {
      const old = pairs.get(each);
      if (old) return updated(old, each, at);
      // A stored flow may have had this key once, and have kept its id.
      let id = idOf(each.kind, each.identity);
      while (ids.has(id)) id = idOf(each.kind, { ...each.identity, key: `${each.identity.key} ${ids.size}${id}` });
      ids.add(id);
      return { id, name: each.name, namedBy: each.namedBy, status: 'draft', ...factsOf(each), history: [{ at, event: 'found' }] };
    });
  const absent = stored
    .filter((old) => !paired.has(old))
    .map((old) => {
      const missing = rechecked.get(old.id);
      if (!rechecked.has(old.id)) return old;
      if (missing === undefined) return returned(old, at);
      return old.missing === undefined ? noted({ ...old, missing }, at, 'missing', missing) : { ...old, missing };
    });
  return withDistinctNames([...present, ...absent], stored).sort((a, b) => byText(a.folder, b.folder) || byText(a.id, b.id));
}

export function moved(flow: Flow, status: FlowStatus, at: string, reason?: string): Flow {
  if (flow.status === status && flow.reason === reason) return flow;
  return noted({ ...flow, status, reason }, at, status, reason);
}
