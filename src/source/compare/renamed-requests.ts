// A request that the new app no longer makes may only have another name there.
import type { SourceEndpoint } from '../../model/inventory';
import { shapeOf } from '../routes/paths';
import { endpointName, withoutPrefix } from './app-index';
import type { Comparison } from './comparison';

const plain = (path: string): string =>
  shapeOf(path.replace(/\{(\w+)[^}]*\}/g, ':$1'))
    .replace(/^\/?|\/$/g, '/')
    .replace(/\/$/, '');

/** What the new app calls in its place, and how that is known. */
export function renameOf(
  { reference, candidate, controlPairs, aliases }: Comparison,
  endpoint: SourceEndpoint,
): { to: string; because: string } | undefined {
  const name = endpointName(endpoint);
  const old = new Set(
    reference.inventory.endpoints.filter(({ called }) => called).map((each) => withoutPrefix(endpointName(each))),
  );
  const added = candidate.inventory.endpoints.filter((other) => other.called && !old.has(withoutPrefix(endpointName(other))));

  // An alias may be only a part of the path, as a controller's prefix or one of its methods is.
  const spellings = aliases.flatMap((group) =>
    group
      .map(plain)
      .flatMap((one) =>
        one && `${endpoint.path}/`.includes(`${one}/`)
          ? group.map((other) => `${endpoint.path}/`.replace(`${one}/`, `${plain(other)}/`))
          : [],
      ),
  );
  const alias = added.find(({ method, path }) => method === endpoint.method && spellings.includes(`${path}/`));
  if (alias) return { to: endpointName(alias), because: 'the back end serves both from one handler' };

  const isWrite = (request: string): boolean => !request.startsWith('GET ');
  const isOfKind = (request: string): boolean => isWrite(request) === isWrite(name);
  for (const [before, after] of controlPairs) {
    const gone = before.calls?.filter((request) => isOfKind(request) && !after.calls?.includes(request)) ?? [];
    const come =
      after.calls?.filter((request) => isOfKind(request) && added.some((other) => endpointName(other) === request)) ?? [];
    // Another method at the same address is a change of what is done, and no new name for it.
    const [to] = come.filter((request) => request.split(' ')[1] !== name.split(' ')[1]);
    if (to && gone.includes(name) && come.length >= gone.length)
      return { to, because: `"${before.label ?? before.handler ?? before.field}" calls that in its place` };
  }
  return undefined;
}
