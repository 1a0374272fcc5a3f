// Records that are named by words, and that no list links to, are told by their screens: those are all built alike.
import type { Recording } from '../../driver/probes/load';
import { SCREENS } from '../../match/thresholds';
import { joinRoute, segmentsOf } from '../../model/route-patterns';

const LEAST_CONTROLS = 3;

const ownKeys = ({ observation }: Recording): string[] =>
  observation.subjects.flatMap(({ key, landmark }) => (landmark === undefined ? key : []));

/** When two loads show one screen with two records: the number of segments up to the one that names the record. */
export function recordDepthOf(one: Recording, other: Recording): number | undefined {
  const [own = [], theirs = []] = [one, other].map(({ observation }) => segmentsOf(observation.handle.path));
  const [at, ...more] = own.flatMap((segment, index) => (segment === theirs[index] ? [] : index));
  if (!at || more.length > 0 || own.length !== theirs.length) return undefined;

  // The items of a menu that a server sends are in its answers too, but each of those screens asks for data of its own.
  const requestsOf = ({ observation }: Recording): string =>
    [...new Set(observation.calls.flatMap(({ kind, path }) => (kind === 'data' ? path : [])))].sort().join();
  const areData = [own, theirs].every((segments) => one.data.has(segments[at] ?? '') && other.data.has(segments[at] ?? ''));
  const columnsOf = ({ observation }: Recording): string => observation.screen.columns.map(({ name }) => name).join();
  const [keys, otherKeys] = [ownKeys(one), ownKeys(other)];
  const shared = keys.filter((key) => otherKeys.includes(key)).length;
  const isAlike = shared >= Math.max(LEAST_CONTROLS, SCREENS.twin * Math.max(keys.length, otherKeys.length));
  return areData && isAlike && columnsOf(one) === columnsOf(other) && requestsOf(one) === requestsOf(other) ? at + 1 : undefined;
}

export const startOf = (path: string, depth: number): string => joinRoute(segmentsOf(path).slice(0, depth));
